// Transcripts of any length, each of a shape on which a careless reader takes quadratic time.

import { PROMPT } from '../../src/games/mot/console';
import { fixture } from '../samples';

const [MOT, TRICK] = [fixture('mot-sample.txt'), fixture('mystery21-sample.txt')];
const DEAL = MOT.slice(0, MOT.indexOf(PROMPT) + PROMPT.length);
const DECKS = TRICK.slice(0, TRICK.indexOf('b5 y12') + 'b5 y12\n'.length);
const ASK = 'Which row is your card in? ';
const COLUMNS = 'r10 y13 b9\ng5 b1 y2\ny10 g8 b12\nr9 b6 y11\ng2 r4 b10\nb7 r1 b3\nr5 b4 g13\n';

/** The start, and then the pieces, each repeated to an equal share of the length. */
const filled =
  (start, ...pieces) =>
  (length) =>
    start + pieces.map((piece) => piece.repeat(length / pieces.length / piece.length)).join('');

export const LONG_TRANSCRIPTS = [
  ['games of Mot', 'mot', filled('', `${MOT}\n`)],
  ['one long game', 'mot', filled(DEAL, `9\nINVALID POSITION\n${PROMPT}`)],
  ['carriage returns', 'mot', filled(MOT, '\r', 'x')],
  ['headings, then numbers', 'mot', filled(`${DEAL}\n`, 'Cards:\n', '7\n')],
  ['rows with no prompt', 'mot', filled(DEAL, '\n1: red 4\n0: blue 5\nred 6')],
  ['a stack trace', 'mot', filled(`${DEAL}1\n`, '\tat Mot.play(Mot.java:9)\n')],
  ['tricks', 'mystery21', filled('', TRICK)],
  ['one question', 'mystery21', filled(DECKS, `${ASK}\n`)],
  ['tricks in columns', 'mystery21', filled('', `Cards:\n${COLUMNS}${ASK}2\n`)],
];
