// The judges on single replies, with each way that a program can go on after them.

import assert from 'node:assert/strict';
import { motReferee } from '../../src/check/mot/referee';
import { mysteryReferee } from '../../src/check/mystery21/referee';
import { sideAnswer } from '../../src/check/prompts';
import { chunks } from '../../src/core/lists';
import { mot } from '../../src/games/mot/game';
import { fixture, MOT_FULL, MOT_NEAR_LOSS } from '../samples';
import { played } from './helpers';

const COLORS = { r: 'red', b: 'blue', g: 'green', y: 'yellow' };
/** "r1 b2" as a listing. */
const list = (cards) =>
  cards
    .split(' ')
    .map((card, cell) => `${cell}: ${COLORS[card[0]]} ${card.slice(1)}\n`)
    .join('');

/** "passed checks / faults / what follows" */
function inShort({ passed = [], faults = [], next }) {
  const problems = faults.map(({ kind, check }) => `${kind} ${check}`);
  return `${passed.join(' ')} / ${problems.join(', ')} / ${next ? 'on' : 'end'}`.trim();
}

describe('the judge of Mot', () => {
  const familiar = new Set(['cards:', 'pick:']);
  const judge = (cards, input, text, ending) => {
    const { position } = played(mot, cards).state;
    return motReferee.move({ position, familiar }, input, { text, ending });
  };
  const HAND = 'r1 r2 b1 r1 g4 y5';
  const EIGHT = MOT_NEAR_LOSS.split(' then')[0];
  const STUCK = `${EIGHT} g9`;
  const OPEN = 'r1 r2 g3 g4 g5 g6 g7 g8';
  const AFTER = 'r2 y5 b1 r1 g4';

  // prettier-ignore
  for (const [cards, input, text, ending, expected] of [
    [HAND, '1', list(AFTER), 'prompt', 'match-color move-first /  / on'],
    [HAND, '2', list('b1 r2 y5 r1 g4'), 'prompt', 'match-number move-middle /  / on'],
    [HAND, '3', list('r1 r2 b1 y5 g4'), 'prompt', 'match-both move-middle /  / on'],
    ['r1 r2 b3', '1', list('r2 b3'), 'prompt', 'match-color /  / on'],
    ['r1 b3 r2', '2', list('r2 b3'), 'prompt', 'match-color move-last /  / on'],
    [MOT_FULL, '8', list('g1 g2 g3 g4 g5 g6 g7 g8'), 'prompt', 'match-number move-last position-8 nine-playable /  / on'],
    [MOT_FULL, '8', 'INVALID POSITION', 'prompt', '/ wrong position-8 / end'],
    [HAND, '1', 'INVALID POSITION', 'question', '/ wrong match-color / end'],
    [HAND, '1', list(HAND), 'prompt', '/ wrong match-color / end'],
    [HAND, '1', list(HAND), 'question', '/ missing move-first / end'],
    [HAND, '1', 'Pick:', 'prompt', '/ missing move-first / end'],
    [HAND, '1', list('r2 y5'), 'cut', '/ missing move-first / end'],
    [HAND, '1', list('r2 y5'), 'prompt', '/ wrong move-first / end'],
    [HAND, '1', `${list('r2 y5')}2: ???x`, 'prompt', '/ unreadable move-first / end'],
    [HAND, '1', `${list('r2 y5')}2: bl`, 'cut', '/ missing move-first / end'],
    [HAND, '1', `${list(AFTER)}Top card is 0: red 2`, 'prompt', 'match-color move-first /  / on'],
    [HAND, '1', `${list(AFTER)}Soon you win!`, 'question', 'match-color move-first /  / on'],
    [HAND, '1', `${list(AFTER)}WINNER`, 'prompt', 'match-color move-first /  / on'],
    [HAND, '1', `${list(AFTER)}WINNER!`, 'question', 'match-color move-first / wrong win / end'],
    [HAND, '1', `${list(AFTER)}You lose`, 'exit', 'match-color move-first / wrong nine-stuck / end'],
    [HAND, '1', `${list(AFTER)}LOSER`, 'question', 'match-color move-first / wrong nine-stuck / end'],
    [HAND, '1', list(AFTER), 'exit', 'match-color move-first / wrong win / end'],
    [HAND, '1', 'WINNER', 'exit', '/ wrong win / end'],

    [HAND, '9', 'INVALID POSITION', 'question', 'invalid-range /  / on'],
    [HAND, '6', `Hmm\n${list(HAND)}`, 'prompt', 'invalid-empty /  / on'],
    [HAND, '4', 'No match, or you win\n0: red 1', 'prompt', 'invalid-mismatch /  / on'],
    [HAND, '4', 'Hmm', 'question', '/ missing invalid-mismatch / end'],
    [HAND, '4', 'Pick:', 'prompt', '/ missing invalid-mismatch / end'],
    [HAND, '4', 'INVALID POSITION', 'exit', '/ missing invalid-mismatch / end'],
    [HAND, '4', `INVALID POSITION\n${list('g4 r2')}`, 'prompt', '/ wrong invalid-mismatch / end'],
    ['r1 b2', '1', 'WINNER', 'exit', '/ wrong invalid-mismatch / end'],

    [HAND, '0', list(`${HAND} b9`), 'prompt', 'draw valid-cards /  / on'],
    [HAND, '0', list(HAND), 'prompt', '/ wrong draw / end'],
    [HAND, '0', list(HAND), 'question', '/ missing draw / end'],
    [HAND, '0', list('r9 r2'), 'question', '/ wrong draw / end'],
    [HAND, '0', 'LOSER', 'exit', '/ missing draw / end'],
    [HAND, '0', '0: Card@1', 'prompt', '/ unreadable draw / end'],
    [HAND, '0', '0: Card@1', 'exit', '/ missing draw / end'],
    [EIGHT, '0', list(STUCK), 'prompt', 'draw valid-cards /  / on'],
    [EIGHT, '0', `${list(STUCK)}Draw and you lose`, 'prompt', 'draw valid-cards /  / on'],
    [EIGHT, '0', `${list(STUCK)}You lose`, 'cut', 'draw valid-cards nine-stuck /  / end'],
    [EIGHT, '0', `${list(STUCK)}LOSER`, 'question', 'draw valid-cards nine-stuck /  / end'],
    [EIGHT, '0', list(STUCK), 'cut', 'draw valid-cards /  / on'],
    [EIGHT, '0', list(STUCK), 'exit', 'draw valid-cards / missing nine-stuck / end'],
    [EIGHT, '0', `${list(EIGHT)}LOSER`, 'exit', 'nine-stuck /  / end'],
    [EIGHT, '0', `${list('r9 g2')}LOSER`, 'exit', '/ wrong draw / end'],
    [EIGHT, '0', '', 'exit', '/ missing draw / end'],
    [OPEN, '0', 'LOSER', 'exit', '/ wrong nine-playable / end'],
    [OPEN, '0', list(`${OPEN} g9`), 'exit', 'draw valid-cards / wrong nine-playable / end'],

    [STUCK, '0', `${list(STUCK)}LOSER`, 'exit', 'draw-at-nine nine-stuck /  / end'],
    [STUCK, '0', 'Game over', 'exit', 'draw-at-nine nine-stuck /  / end'],
    [STUCK, '0', 'No room', 'prompt', '/ missing nine-stuck / end'],
    [STUCK, '0', 'You win, game over', 'exit', '/ wrong nine-stuck / end'],
    [MOT_FULL, '0', '0: red 1\nLOSER', 'prompt', 'draw-at-nine /  / end'],
    [MOT_FULL, '0', 'No room', 'prompt', 'draw-at-nine /  / on'],
    [MOT_FULL, '0', 'No room', 'question', '/ missing draw-at-nine / end'],
    [MOT_FULL, '0', 'Pick:', 'prompt', '/ missing draw-at-nine / end'],
    [MOT_FULL, '0', list(STUCK), 'prompt', '/ wrong draw-at-nine / end'],

    ['r1 r2', '1', 'WINNER', 'exit', 'match-color win /  / end'],
    ['r1 r2', '1', `${list('r1 r2')}WINNER`, 'exit', 'match-color win /  / end'],
    ['r1 r2', '1', 'Hurra', 'exit', 'match-color / unreadable win / end'],
    ['r1 r2', '1', 'Thanks\nGame over', 'exit', 'match-color / missing win / end'],
    ['r1 r2', '1', 'INVALID POSITION', 'prompt', '/ wrong match-color / end'],
    ['r1 r2', '1', list('r2 r2'), 'prompt', '/ wrong move-last / end'],
  ]) {
    it(`${cards}, ${input}, then ${JSON.stringify(text.slice(-24))} and ${ending}: ${expected}`, () => {
      assert.equal(inShort(judge(cards, input, text, ending)), expected);
    });
  }

  // prettier-ignore
  for (const [text, ending, expected] of [
    [`WINNER\n${list(AFTER)}`, 'question', 'opening valid-cards /  / on'],
    [list(AFTER) + list('r1 r2'), 'question', 'opening valid-cards /  / on'],
    [`You win with one card.\n${list(AFTER)}`, 'exit', 'opening valid-cards / wrong win / end'],
    [list(HAND), 'cut', '/ wrong opening / end'],
    [list('r1 r2'), 'cut', '/ missing opening / end'],
    [list(AFTER).replace('2: blue 1\n', ''), 'question', '/ wrong opening / end'],
    ['0: rouge 1\n1: vert 2', 'question', '/ unreadable opening / end'],
  ]) {
    it(`an opening of ${JSON.stringify(text.slice(0, 20))} and ${ending}: ${expected}`, () => {
      assert.equal(inShort(motReferee.opening({ text, ending })), expected);
    });
  }

  it('reports the cards dealt, and remembers the lines of an ordinary turn', () => {
    const { dealt, next } = judge(HAND, '0', `Move 7\n${list(`${HAND} b9`)}`, 'prompt');
    assert.deepEqual([dealt, [...next.familiar]], [['blue 9'], [...familiar, 'move #']]);
    assert.equal(
      judge(OPEN, '0', `Careful\n${list(`${OPEN} g9`)}`, 'prompt').next.familiar,
      familiar,
    );
    assert.deepEqual(judge(HAND, '1', list(AFTER), 'prompt').dealt, []);
  });

  it('describes the position so that our own game can open it', () => {
    const { position } = played(mot, 'r1 b2').state;
    assert.deepEqual(motReferee.describe({ position }, '7'), {
      before: '0: red 1\n1: blue 2',
      replay: { cards: 'red 1, blue 2', inputs: ['7'] },
    });
  });
});

describe('the judge of Mystery 21', () => {
  const [fresh, shuffled, ...tables] = fixture('mystery21-sample.txt')
    .match(/(^ ?[rbgy]\d.*\n)+/gm)
    .map((grid) => `Cards:\n${grid}`);
  const ASK = 'Which row?';
  const opening = (text, ending = 'question') => mysteryReferee.opening({ text, ending });
  const ALL = 'deck deck-display shuffle first-21';
  const regrouped = (grid, size) =>
    `Cards:\n${chunks(grid.match(/[rbgy]\d+/g), size)
      .map((row) => row.join(' '))
      .join('\n')}\n`;
  const inOrder = regrouped(
    fresh
      .match(/[rbgy]\d+/g)
      .slice(0, 21)
      .join(' '),
    7,
  );

  // prettier-ignore
  for (const [name, text, ending, expected] of [
    ['both decks', fresh + shuffled + tables[0], 'question', `${ALL} /  / on`],
    ['the shuffled deck alone', shuffled + tables[0], 'question', `${ALL} /  / on`],
    ['the fresh deck alone', fresh + tables[0], 'question', 'deck deck-display /  / on'],
    ['no deck', tables[0], 'question', '/  / on'],
    ['the 21 in another order', fresh + shuffled + tables[1], 'question', `${ALL} /  / on`],
    ['no shuffle', fresh + fresh + inOrder, 'question', 'deck deck-display first-21 / wrong shuffle / on'],
    ['no shuffle and one deck', fresh + inOrder, 'question', 'deck deck-display / wrong shuffle / on'],
    ['other cards', fresh + shuffled + inOrder, 'question', 'deck deck-display shuffle / wrong first-21 / on'],
    ['a card twice', tables[0].replace('g8', 'r4'), 'question', '/ wrong first-21 / end'],
    ['an unreal card', tables[0].replace('g8', 'g0'), 'question', '/ wrong first-21 / on'],
    ['a deck in rows of 26', regrouped(fresh, 26) + shuffled + tables[0], 'question', 'deck shuffle first-21 / wrong deck-display / on'],
    ['a deck with a 0', fresh.replace('r13', 'r0'), 'exit', 'deck-display / wrong deck, missing shuffle / end'],
    ['nothing', 'Hello', 'exit', '/ missing deck / end'],
    ['no table', fresh + shuffled, 'exit', 'deck deck-display shuffle / missing first-21 / end'],
    ['a broken-off deck', fresh + shuffled.slice(0, -9), 'cut', 'deck deck-display / missing shuffle / end'],
    ['a table in columns', regrouped(tables[0], 3), 'question', '/ unreadable deck / end'],
    ['plain numbers', '1 2 3 4 5 6 7\nRow?', 'question', '/ unreadable deck / end'],
    ['no question', fresh + shuffled + tables[0], 'exit', `${ALL} / missing round-1 / end`],
  ]) {
    it(`an opening with ${name}: ${expected}`, () => assert.equal(inShort(opening(text, ending)), expected));
  }

  function round(answered, text, ending, { input = '231'[answered], asked = ASK } = {}) {
    let turn = opening(tables[0] + asked).next;
    for (let n = 0; n < answered; n++) {
      turn = mysteryReferee.move(turn, '231'[n], {
        text: tables[n + 1] + ASK,
        ending: 'prompt',
      }).next;
    }
    return mysteryReferee.move(turn, input, { text, ending });
  }

  // prettier-ignore
  for (const [name, args, expected] of [
    ['a right deal', [0, tables[1] + ASK, 'question'], 'round-1 /  / on'],
    ['the gathered rows first', [0, tables[0] + tables[1], 'question'], 'round-1 /  / on'],
    ['a guess on the way', [1, `${tables[2]}Maybe r4.\n${ASK}`, 'question'], 'round-2 /  / on'],
    ['a guess at a known prompt', [1, `${tables[2]}Maybe r4.`, 'prompt'], 'round-2 /  / on'],
    ['no deal', [0, ASK, 'prompt'], '/ missing round-1 / end'],
    ['a pause taken for the question', [0, ASK, 'question', { asked: 'Ready?' }], '/  / on'],
    ['a question that we do not know', [0, 'Ready?', 'prompt', { asked: 'Ready?' }], '/ unreadable round-1 / end'],
    ['half a table', [0, 'r3 r10 g8 g2', 'question'], '/ unreadable round-1 / end'],
    ['half a table and the end', [0, 'r3 r10 g8 g2', 'exit'], '/ missing round-1 / end'],
    ['an early end', [1, tables[2], 'exit'], 'round-2 / missing round-3 / end'],
    ['the reveal', [2, `${tables[3]}It is r9`, 'exit'], 'round-3 reveal /  / end'],
    ['the reveal with no last table', [2, 'It is red 9', 'exit'], 'reveal /  / end'],
    ['nothing after the last answer', [2, '', 'exit'], '/ missing round-3 / end'],
    ['the wrong card', [2, `${tables[3]}It is g1`, 'cut'], 'round-3 / wrong reveal / end'],
    ['no reveal', [2, `${tables[3]}Bye`, 'exit'], 'round-3 / missing reveal / end'],
    ['a fourth question', [2, `${tables[3]}Which row is your card in?`, 'question'], 'round-3 / missing reveal / end'],
    ['a reveal that we cannot read', [2, `${tables[3]}Your card is neuf`, 'exit'], 'round-3 / unreadable reveal / end'],
    ['a reveal cut short', [2, `${tables[3]}Your card is`, 'cut'], 'round-3 / missing reveal / end'],
  ]) {
    it(`a round with ${name}: ${expected}`, () => assert.equal(inShort(round(...args)), expected));
  }

  it('takes the outer rows either way round, and knows a pile dealt by rows', () => {
    const [, ...rows] = tables[0].trimEnd().split('\n');
    const cards = rows.join(' ').match(/\w+/g);
    const dealt = [0, 1, 2].map((row) => cards.filter((_, i) => i % 3 === row).join(' '));
    assert.equal(inShort(round(0, dealt.join('\n'), 'prompt')), 'round-1 /  / on');
    assert.match(round(0, rows.toReversed().join('\n'), 'prompt').faults[0].hint, /row by row/);
    assert.match(round(0, tables[0], 'prompt').faults[0].hint, /has not changed/);
  });

  it('notes a deal that repeats, and only that', () => {
    const notesFor = (deals) => {
      const notes = [];
      mysteryReferee.finish({ deals, note: (text) => notes.push(text) });
      return notes.length;
    };
    assert.deepEqual(
      [
        [['r1'], ['r1']],
        [['r1'], ['r2']],
        [[], []],
      ].map(notesFor),
      [1, 0, 0],
    );
  });
});

describe("a program's own questions", () => {
  it('get an answer only where one is safe', () => {
    for (const [line, answer] of [
      ["Press enter when you're ready.", ''],
      ['Enter 1 when you are ready:', '1'],
      ['Are you sure? (yes/no)', 'yes'],
      ['Do you want instructions? (y/n)', 'n'],
      ['What is your name?', 'Checker'],
      ['Play again? (y/n)', undefined],
      ['Type the row and press enter:', undefined],
      ['Pick 1-8, or 0 to draw, then hit return', undefined],
    ]) {
      assert.equal(sideAnswer(line), answer, line);
    }
  });
});
