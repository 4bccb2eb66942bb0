// The judge on single replies, with each way that a program can go on after them.

import assert from 'node:assert/strict';
import { mysteryReferee } from '../../src/assignments/mystery21/referee';
import { inWords } from '../../src/check/judge/finding';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { Scorecard } from '../../src/check/judge/scorecard';
import { chunks } from '../../src/core/lists';
import { fixture } from '../samples';
import { inShort } from './helpers';

describe('the judge of Mystery 21', () => {
  const [fresh, shuffled, ...tables] = fixture('mystery21-sample.txt')
    .match(/(^ ?[rbgy]\d.*\n)+/gm)
    .map((grid) => `Cards:\n${grid}`);
  const ASK = 'Which row?';
  const opening = (text, ending = 'asks') => mysteryReferee.opening({ text, ending });
  const ALL = 'deck deck-display shuffle first-21';
  const regrouped = (grid, size) =>
    `Cards:\n${chunks(grid.match(/[rbgy]\d+/g), size)
      .map((row) => row.join(' '))
      .join('\n')}\n`;
  const byNumber = fresh
    .match(/[rbgy]\d+/g)
    .sort((a, b) => a.slice(1) - b.slice(1))
    .join(' ');
  const inOrder = regrouped(
    fresh
      .match(/[rbgy]\d+/g)
      .slice(0, 21)
      .join(' '),
    7,
  );

  // prettier-ignore
  for (const [name, text, ending, expected] of [
    ['both decks', fresh + shuffled + tables[0], 'asks', `${ALL} /  / on`],
    ['the shuffled deck alone', shuffled + tables[0], 'asks', `${ALL} /  / on`],
    ['the fresh deck alone', fresh + tables[0], 'asks', 'deck deck-display /  / on'],
    ['no deck', tables[0], 'asks', '/  / on'],
    ['the 21 in another order', fresh + shuffled + tables[1], 'asks', `${ALL} /  / on`],
    ['no shuffle', fresh + fresh + inOrder, 'asks', 'deck deck-display first-21 / broken-rule shuffle / on'],
    ['no shuffle and one deck', fresh + inOrder, 'asks', 'deck deck-display first-21 / broken-rule shuffle / on'],
    ['other cards', fresh + shuffled + inOrder, 'asks', 'deck deck-display shuffle / broken-rule first-21 / on'],
    ['a card twice', tables[0].replace('g8', 'r4'), 'asks', '/ broken-rule first-21 / on'],
    ['an unreal card', tables[0].replace('g8', 'g0'), 'asks', '/ broken-rule first-21 / on'],
    ['a deck in rows of 26', regrouped(fresh, 26) + shuffled + tables[0], 'asks', 'deck shuffle first-21 / broken-rule deck-display / on'],
    ['a deck with a 0', fresh.replace('r13', 'r0'), 'exit', 'deck-display / broken-rule deck, left-out shuffle / end'],
    ['nothing', 'Hello', 'exit', '/ left-out deck / end'],
    ['the shuffled deck and no table', shuffled, 'exit', 'deck deck-display shuffle / left-out first-21 / end'],
    ['squares without toString', 'Square@75b84c92 Square@6bc7c054', 'exit', '/ not-written deck-display / end'],
    ['a table whose line breaks are out of place', fresh + shuffled + regrouped(tables[0], 6), 'asks', `${ALL} / broken-rule first-21 / on`],
    ['no table', fresh + shuffled, 'exit', 'deck deck-display shuffle / left-out first-21 / end'],
    ['a broken-off deck', fresh + shuffled.slice(0, -9), 'cut', 'deck deck-display / cut-short shuffle / end'],
    ['a table in columns', regrouped(tables[0], 3), 'asks', '/ other-trick deck / end'],
    ['plain numbers', '1 2 3 4 5 6 7\nRow?', 'asks', '/ unreadable deck / end'],
    ['a whole deck, then nothing', fresh, 'cut', 'deck deck-display / cut-short shuffle / end'],
    ['a short deck, then the end', fresh.slice(0, -5), 'exit', 'deck-display / broken-rule deck, left-out shuffle / end'],
    ['a deck in order by number', regrouped(byNumber, 13) + tables[0], 'asks', 'deck deck-display /  / on'],
    ['one shuffled deck twice', shuffled + shuffled + tables[0], 'asks', `${ALL} /  / on`],
    ['no question', fresh + shuffled + tables[0], 'exit', `${ALL} / left-out round-1 / end`],
  ]) {
    it(`an opening with ${name}: ${expected}`, () => assert.equal(inShort(opening(text, ending)), expected));
  }

  function round(answered, text, ending, { input = '231'[answered], asked = ASK } = {}) {
    let turn = opening(tables[0] + asked).next;
    for (let n = 0; n < answered; n++) {
      turn = mysteryReferee.move(turn, '231'[n], {
        text: tables[n + 1] + ASK,
        ending: 'asks',
      }).next;
    }
    return mysteryReferee.move(turn, input, { text, ending });
  }

  const hintOf = ({ faults }) => inWords(faults[0]).hint;

  // prettier-ignore
  for (const [name, args, expected] of [
    ['a right deal', [0, tables[1] + ASK, 'asks'], 'round-1 /  / on'],
    ['the gathered rows first', [0, tables[0] + tables[1], 'asks'], 'round-1 /  / on'],
    ['a guess on the way', [1, `${tables[2]}Maybe r4.\n${ASK}`, 'asks'], 'round-2 /  / on'],
    ['a guess at a known prompt', [1, `${tables[2]}Maybe r4.`, 'asks'], 'round-2 /  / on'],
    ['a table with empty cells', [0, tables[1].replace(/[rbgy]\d+\n/g, 'null\n') + ASK, 'asks'], '/ broken-rule round-1 / on'],
    ['a wrong last table, and its centre', [2, `${tables[0]}It is y6`, 'exit'], 'reveal / broken-rule round-3 / end'],
    ['no deal', [0, ASK, 'asks'], '/ left-out round-1 / end'],
    ['a pause taken for the question', [0, ASK, 'asks', { asked: 'Ready?' }], '/  / on'],
    ['a question that we do not know', [0, 'Ready?', 'asks', { asked: 'Ready?' }], '/ unknown-question round-1 / end'],
    ['half a table', [0, 'r3 r10 g8 g2', 'asks'], '/ unreadable round-1 / end'],
    ['half a table and the end', [0, 'r3 r10 g8 g2', 'exit'], '/ unreadable round-1 / end'],
    ['an early end', [1, tables[2], 'exit'], 'round-2 / not-written round-3 / end'],
    ['the reveal', [2, `${tables[3]}It is r9`, 'exit'], 'round-3 reveal /  / end'],
    ['the reveal with no last table', [2, 'It is red 9', 'exit'], 'round-3 reveal /  / end'],
    ['nothing after the last answer', [2, '', 'exit'], '/ left-out round-3 / end'],
    ['a name cut short', [2, `${tables[3]}It is r`, 'cut'], 'round-3 / cut-short reveal / end'],
    ['the wrong card', [2, `${tables[3]}It is g1`, 'cut'], 'round-3 / broken-rule reveal / end'],
    ['no reveal', [2, `${tables[3]}Bye`, 'exit'], 'round-3 / left-out reveal / end'],
    ['a fourth question', [2, `${tables[3]}Which row is your card in?`, 'asks'], 'round-3 / broken-rule reveal / end'],
    ['a reveal that we cannot read', [2, `${tables[3]}Your card is neuf`, 'exit'], 'round-3 / unreadable reveal / end'],
    ['a reveal cut short', [2, `${tables[3]}Your card is`, 'cut'], 'round-3 / cut-short reveal / end'],
  ]) {
    it(`a round with ${name}: ${expected}`, () => assert.equal(inShort(round(...args)), expected));
  }

  it('takes the outer rows either way round, and knows a pile dealt by rows', () => {
    const [, ...rows] = tables[0].trimEnd().split('\n');
    const cards = rows.join(' ').match(/\w+/g);
    const dealt = [0, 1, 2].map((row) => cards.filter((_, i) => i % 3 === row).join(' '));
    assert.equal(inShort(round(0, dealt.join('\n'), 'asks')), 'round-1 /  / on');
    assert.match(hintOf(round(0, rows.toReversed().join('\n'), 'exit')), /row by row/);
    assert.match(hintOf(round(0, tables[0], 'asks')), /has not changed/);
  });

  it('notes a shuffle that leaves many cards in their places', () => {
    const swapped = fresh.replace(' r1 ', ' y1 ').replace(/\n y1 {2}y2/, '\n r1  y2');
    assert.match(opening(fresh + swapped + tables[0]).notes.join(), /enough swaps/);
    assert.deepEqual(opening(fresh + shuffled + tables[0]).notes, []);
  });

  it('notes a deal that repeats, and only that', () => {
    const notesFor = (deals) => {
      const scorecard = new Scorecard(ASSIGNMENTS.mystery21);
      scorecard.deals.push(...deals);
      mysteryReferee.finish(scorecard);
      return scorecard.report().notes.length;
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

  it('gives a hint only where the pattern fits, with the cards expected and printed', () => {
    const deck = shuffled.match(/[rbgy]\d+/g);
    const from = (start) => regrouped(deck.slice(start, start + 21).join(' '), 7);
    const faultOf = (text) => inWords(opening(text).faults[0]);
    assert.match(faultOf(fresh + shuffled + from(1)).hint, /index 0/);
    assert.equal(faultOf(fresh + shuffled + from(2)).hint, undefined);
    assert.match(faultOf(fresh + shuffled + from(2)).message, /Missing: r4 r5\./);
    assert.match(faultOf(fresh.replace('r13', 'r0')).hint, /start at 1/);
    assert.equal(faultOf(fresh.replace('r13', 'r1')).hint, undefined);
    assert.match(faultOf(regrouped(fresh, 26)).message, /26, 26 cards/);
    assert.match(faultOf('Hello\n1 2 3 4 5 6 7').message, /"1 2 3 4 5 6 7"/);
    assert.equal(hintOf(round(2, `${tables[3]}It is b4`, 'exit')), undefined);
    assert.match(
      hintOf(round(1, `${tables[2]}It is b4`, 'exit')),
      /^Two rounds leave .* 3 positions/,
    );

    const swapped = tables[1].replace(' r3 r10', 'r10  r3');
    const { expected, actual } = round(0, swapped, 'asks').faults[0];
    assert.deepEqual(
      [expected, actual],
      [tables[1], swapped].map((text) => text.slice('Cards:\n'.length, -1)),
    );
    assert.deepEqual(
      [tables[0], shuffled + tables[0]].map((text) => opening(text).gaps[0]?.cause),
      ['not-written', undefined],
    );
    assert.deepEqual(mysteryReferee.describe(opening(tables[0]).next, '2').replay, {
      cards: deck.slice(0, 21).join(' '),
      inputs: ['', '2'],
    });
  });
});
