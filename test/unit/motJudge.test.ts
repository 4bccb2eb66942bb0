// The judge on single replies, with each way that a program can go on after them.

import assert from 'node:assert/strict';
import { motReferee } from '../../src/assignments/mot/referee';
import { inWords } from '../../src/check/judge/finding';
import { sideAnswer } from '../../src/check/read/questions';
import { mot } from '../../src/games/mot/game';
import { MOT_FULL, MOT_NEAR_LOSS } from '../samples';
import { inShort, played } from './helpers';

const COLORS = { r: 'red', b: 'blue', g: 'green', y: 'yellow' };
/** "r1 b2" as a listing. */
const list = (cards) =>
  cards
    .split(' ')
    .map((card, cell) => `${cell}: ${COLORS[card[0]]} ${card.slice(1)}\n`)
    .join('');

describe('the judge of Mot', () => {
  const seen = motReferee.opening({
    text: `Cards:\n${list('r1 r2 r3 r4 r5')}Pick:`,
    ending: 'asks',
  });
  const turn = motReferee.move(seen.next, '9', {
    text: 'INVALID POSITION\nPick:',
    ending: 'asks',
  }).next;
  const judge = (cards, input, printed, ending) => {
    const { position } = played(mot, cards).state;
    const text = ending === 'asks' ? `${printed}\nPick:` : printed;
    return motReferee.move({ ...turn, position }, input, { text, ending });
  };
  const HAND = 'r1 r2 b1 r1 g4 y5';
  const EIGHT = MOT_NEAR_LOSS.split(' then')[0];
  const STUCK = `${EIGHT} g9`;
  const OPEN = 'r1 r2 g3 g4 g5 g6 g7 g8';
  const AFTER = 'r2 y5 b1 r1 g4';

  // prettier-ignore
  for (const [cards, input, text, ending, expected] of [
    [HAND, '1', list(AFTER), 'asks', 'match-color move-first /  / on'],
    [HAND, '2', list('b1 r2 y5 r1 g4'), 'asks', 'match-number move-middle /  / on'],
    [HAND, '3', list('r1 r2 b1 y5 g4'), 'asks', 'match-both move-middle /  / on'],
    ['r1 r2 b3', '1', list('r2 b3'), 'asks', 'match-color /  / on'],
    ['r1 b3 r2', '2', list('r2 b3'), 'asks', 'match-color move-last /  / on'],
    [MOT_FULL, '8', list('g1 g2 g3 g4 g5 g6 g7 g8'), 'asks', 'match-number move-last position-8 nine-playable /  / on'],
    [MOT_FULL, '8', 'INVALID POSITION', 'asks', '/ broken-rule position-8 / on'],
    [HAND, '0', 'INVALID POSITION', 'asks', '/ broken-rule draw / on'],
    [HAND, '1', 'INVALID POSITION', 'silence', '/ broken-rule match-color / on'],
    [HAND, '1', list(HAND), 'asks', '/ broken-rule match-color / on'],
    [HAND, '1', list(HAND), 'silence', '/ silence move-first / end'],
    [HAND, '1', '', 'asks', '/ left-out move-first / end'],
    [HAND, '1', list('r2 y5'), 'cut', '/ cut-short move-first / end'],
    [HAND, '1', list('r2 y5'), 'asks', 'match-color / broken-rule move-first / on'],
    [HAND, '1', `${list('r2 y5')}2: ???x`, 'asks', '/ unreadable move-first / end'],
    [HAND, '1', `${list('r2 y5')}2: bl`, 'cut', '/ cut-short move-first / end'],
    [HAND, '1', `${list(AFTER)}Top card is 0: red 2`, 'asks', 'match-color move-first /  / on'],
    [HAND, '1', `${list(AFTER)}Soon you win!`, 'silence', 'match-color move-first /  / on'],
    [HAND, '1', `${list(AFTER)}WINNER`, 'asks', 'match-color move-first / broken-rule win / end'],
    [HAND, '1', `${list(AFTER)}WINNER!`, 'silence', 'match-color move-first / broken-rule win / end'],
    [HAND, '1', `${list(AFTER)}You lose`, 'exit', 'match-color move-first / broken-rule nine-stuck / end'],
    [HAND, '1', `${list(AFTER)}LOSER`, 'silence', 'match-color move-first / broken-rule nine-stuck / end'],
    [HAND, '1', list(AFTER), 'exit', 'match-color move-first / broken-rule win / end'],
    ['r1 r2 b3', '1', `${list('r2 b3')}LOSER`, 'exit', 'match-color / broken-rule win / end'],
    [HAND, '0', list('r1 b9 r2 b1 r1 g4 y5'), 'asks', 'valid-cards / broken-rule draw / on'],
    [HAND, '0', list(`${HAND} b10`), 'asks', 'draw / broken-rule valid-cards / on'],
    [HAND, '1', 'WINNER', 'exit', '/ broken-rule win / end'],

    [HAND, '9', 'INVALID POSITION', 'silence', 'invalid-range /  / on'],
    [HAND, '6', `Hmm\n${list(HAND)}`, 'asks', 'invalid-empty /  / on'],
    [HAND, '4', 'No match, or you win\n0: red 1', 'asks', 'invalid-mismatch /  / on'],
    [HAND, '4', 'Hmm', 'silence', 'invalid-mismatch /  / on'],
    [HAND, '4', '', 'silence', '/ silence invalid-mismatch / end'],
    [HAND, '4', '', 'asks', '/ left-out invalid-mismatch / on'],
    [HAND, '6', list(HAND).slice(9), 'asks', '/ broken-rule invalid-empty / end'],
    [HAND, '4', '4: green 4 will not do', 'asks', 'invalid-mismatch /  / on'],
    [HAND, '4', 'INVALID POSITION', 'exit', 'invalid-mismatch / left-out invalid-mismatch / end'],
    [HAND, '4', `INVALID POSITION\n${list('g4 r2')}`, 'asks', '/ broken-rule invalid-mismatch / on'],
    [HAND, '6', `0: 4\n${list(AFTER).slice(9)}`, 'asks', '/ broken-rule invalid-empty / end'],
    [HAND, '6', '0: ???x', 'asks', '/ unreadable invalid-empty / end'],
    ['r1 b2', '1', 'WINNER', 'exit', '/ broken-rule invalid-mismatch / end'],

    [HAND, '0', list(`${HAND} b9`), 'asks', 'draw valid-cards /  / on'],
    [HAND, '0', list(HAND), 'asks', '/ broken-rule draw / on'],
    [HAND, '0', list(HAND), 'silence', '/ silence draw / end'],
    [HAND, '0', list('r9 r2'), 'silence', 'valid-cards / broken-rule draw / on'],
    [HAND, '0', 'LOSER\nYou drew: red 1 blue 2', 'exit', '/ broken-rule draw / end'],
    [HAND, '0', '0: Card@1', 'asks', '/ unreadable draw / end'],
    [HAND, '0', '0: Card@1', 'exit', '/ unreadable draw / end'],
    [EIGHT, '0', list(STUCK), 'asks', 'draw valid-cards /  / on'],
    [EIGHT, '0', `${list(STUCK)}Draw and you lose`, 'asks', 'draw valid-cards /  / on'],
    [EIGHT, '0', `${list(STUCK)}You lose`, 'cut', 'draw valid-cards nine-stuck /  / end'],
    [EIGHT, '0', `${list(STUCK)}LOSER`, 'silence', 'draw valid-cards nine-stuck /  / end'],
    [EIGHT, '0', list(STUCK), 'cut', 'draw valid-cards /  / on'],
    [EIGHT, '0', list(STUCK), 'exit', 'draw valid-cards / left-out nine-stuck / end'],
    [EIGHT, '0', `${list(EIGHT)}LOSER`, 'exit', 'nine-stuck /  / end'],
    [EIGHT, '0', `${list('r9 g2')}LOSER`, 'exit', 'valid-cards / broken-rule draw / end'],
    [EIGHT, '0', '', 'exit', '/ left-out draw / end'],
    [OPEN, '0', 'LOSER', 'exit', '/ broken-rule nine-playable / end'],
    [OPEN, '0', list(`${OPEN} g9`), 'exit', 'draw valid-cards / broken-rule nine-playable / end'],

    [STUCK, '0', `${list(STUCK)}LOSER`, 'exit', 'draw-at-nine nine-stuck /  / end'],
    [STUCK, '0', 'Game over', 'exit', 'draw-at-nine nine-stuck /  / end'],
    [STUCK, '0', 'No room', 'asks', '/ left-out nine-stuck / end'],
    [STUCK, '0', 'You win, game over', 'exit', '/ unreadable nine-stuck / end'],
    [STUCK, '0', 'WINNER', 'exit', '/ broken-rule nine-stuck / end'],
    [STUCK, '0', 'You cannot win this one', 'exit', 'draw-at-nine nine-stuck /  / end'],
    [MOT_FULL, '0', '0: red 1\nLOSER', 'asks', '/ broken-rule draw-at-nine / end'],
    [MOT_FULL, '0', 'No room', 'asks', 'draw-at-nine /  / on'],
    [MOT_FULL, '0', '', 'silence', '/ silence draw-at-nine / end'],
    [MOT_FULL, '0', '', 'asks', '/ left-out draw-at-nine / end'],
    [MOT_FULL, '0', list(STUCK), 'asks', '/ broken-rule draw-at-nine / end'],

    ['r1 r2', '1', 'WINNER', 'exit', 'match-color win /  / end'],
    ['r1 r2', '1', `${list('r1 r2')}WINNER`, 'exit', 'match-color win /  / end'],
    ['r1 r2', '1', 'Hurra', 'exit', 'match-color win /  / end'],
    ['r1 r2', '1', 'Thanks\nGame over', 'exit', 'match-color / left-out win / end'],
    ['r1 r2', '1', 'INVALID POSITION', 'asks', '/ broken-rule match-color / on'],
    ['r1 r2', '1', list('r2 r2'), 'asks', 'match-color / broken-rule move-last / on'],
  ]) {
    it(`${cards}, ${input}, then ${JSON.stringify(text.slice(-24))} and ${ending}: ${expected}`, () => {
      assert.equal(inShort(judge(cards, input, text, ending)), expected);
    });
  }

  // prettier-ignore
  for (const [text, ending, expected] of [
    [`WINNER\n${list(AFTER)}`, 'silence', 'opening valid-cards /  / on'],
    [list(AFTER) + list('r1 r2'), 'silence', 'opening valid-cards /  / on'],
    [`You win with one card.\n${list(AFTER)}`, 'exit', 'opening valid-cards / not-written draw / end'],
    [list(HAND), 'cut', 'valid-cards / broken-rule opening / on'],
    [list('r1 r2'), 'cut', '/ cut-short opening / end'],
    [list(AFTER).replace('2: blue 1\n', ''), 'silence', 'valid-cards / broken-rule opening / end'],
    ['0: rouge 1\n1: vert 2', 'silence', '/ unreadable opening / end'],
  ]) {
    it(`an opening of ${JSON.stringify(text.slice(0, 20))} and ${ending}: ${expected}`, () => {
      assert.equal(inShort(motReferee.opening({ text, ending })), expected);
    });
  }

  it('reports the cards dealt, and remembers the lines of an ordinary turn', () => {
    const { dealt, next } = judge(HAND, '0', `Move 7\n${list(`${HAND} b9`)}`, 'asks');
    assert.deepEqual([dealt, [...next.style.lines]], [['blue 9'], ['cards:', 'pick:', 'move #']]);
    assert.equal(
      judge(OPEN, '0', `Careful\n${list(`${OPEN} g9`)}`, 'asks').next.style.lines,
      turn.style.lines,
    );
    assert.deepEqual(judge(HAND, '1', list(AFTER), 'asks').dealt, []);
  });

  it('describes the position so that our own game can open it', () => {
    const { position } = played(mot, 'r1 b2').state;
    assert.deepEqual(motReferee.describe({ ...turn, position }, '7'), {
      before: '0: red 1\n1: blue 2',
      cardsBefore: ['red 1', 'blue 2'],
      replay: { cards: 'red 1, blue 2', inputs: ['7'] },
    });
  });

  it('shows the cards expected and printed', () => {
    for (const [cards, input, printed, expected, words] of [
      [HAND, '1', HAND, list(AFTER), /^red 2 can be played on red 1,/],
      [HAND, '1', 'r2 b1', list(AFTER), /not where/],
      [HAND, '0', HAND, `${list(HAND)}6: any new card`, /added no card/],
      [HAND, '0', AFTER, `${list(HAND)}6: any new card`, /add one card at the end/],
      [MOT_FULL, '0', STUCK, 'LOSER', /all nine positions/],
      ['r1 b2', '0', 'r1 b2 r0', undefined, /"red 0"/],
    ]) {
      const [fault] = judge(cards, input, list(printed), 'asks').faults;
      assert.deepEqual([fault.expected, fault.actual], [expected?.trim(), list(printed).trim()]);
      assert.match(inWords(fault).message, words);
    }
    const text = list(HAND).replace('2: blue 1\n', '');
    assert.match(
      inWords(motReferee.opening({ text, ending: 'silence' }).faults[0]).message,
      /5 cards, up to position 5/,
    );
    assert.match(judge(MOT_FULL, '0', 'No room', 'asks').notes[0], /allows both/);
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
