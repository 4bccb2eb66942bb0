// What a student is told at each stage of the work, and about the first thing that is wrong.

import assert from 'node:assert/strict';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { fullReport, shortReport } from '../reportForms';
import { crash } from '../../src/check/judge/commonFindings';
import { Scorecard } from '../../src/check/judge/scorecard';
import { chunks, range } from '../../src/core/lists';
import { earningsOf, marksOf as pointsOf, usualWorths } from '../../src/grade/marks/points';
import { fixture } from '../samples';
import { leadOf, marksOf } from '../stages';
import { motReport, trickReport } from './students';
import { report as transcriptReport } from './transcripts';

/** The made-up program never looks for a play by itself. */
const LATE_LOSS = /waits for a 0 before it ends the game/;
const otherNotes = ({ notes }) => notes.filter((note) => !LATE_LOSS.test(note));

describe('unfinished work is right so far, with the next step', () => {
  // prettier-ignore
  for (const [reportOn, work, marks, next, message] of [
    [motReport, { upTo: 'nothing' }, '–––––', /deal five cards/, /without printing five cards/],
    [motReport, { upTo: 'deal' }, '✓––––', /input is 0, draw a new card/, /ended after the deal/],
    [motReport, { upTo: 'draw' }, '✓✓–––', /^Refuse a position/, /INVALID POSITION/],
    [motReport, { upTo: 'range' }, '✓✓–––', /an empty position too/, /INVALID POSITION/],
    [motReport, { upTo: 'empty' }, '✓✓–––', /does not match too/, /INVALID POSITION/],
    [motReport, { upTo: 'mismatch' }, '✓✓✓––', /^Play a matching card/, /without printing the cards/],
    [motReport, { upTo: 'play' }, '✓✓✓✓–', /WINNER .* LOSER/, /nine positions|LOSER/],
    [motReport, { upTo: 'win' }, '✓✓✓✓–', /^End the game with LOSER/, /nine positions|LOSER/],
    [motReport, { without: ['win'] }, '✓✓✓✓–', /^End the game with WINNER when only the discard pile is left\.$/, /WINNER/],
    [motReport, { without: ['range', 'empty', 'mismatch'] }, '✓✓–✓✓', /^Refuse a position/, /INVALID POSITION/],
    [trickReport, { upTo: 'nothing' }, '––––––', /^Make the 52 cards/, /the deck in 4 rows of 13/],
    [trickReport, { upTo: 'deck' }, '✓✓––––', /^Shuffle the deck/, /the shuffled deck/],
    [trickReport, { upTo: 'shuffle' }, '✓✓✓–––', /first 21 cards/, /21 cards in 3 rows/],
    [trickReport, { upTo: 'shuffle', without: ['deck'] }, '✓✓✓–––', /first 21 cards/, /21 cards in 3 rows/],
    [trickReport, { upTo: 'first-21' }, '✓✓✓✓––', /ask for the row/, /a question about the row/],
    [trickReport, { upTo: 'question' }, '✓✓✓✓––', /column by column/, /3 rows of 7/],
    [trickReport, { upTo: 'round' }, '✓✓✓✓––', /^Repeat the round/, /the next question/],
    [trickReport, { upTo: 'rounds' }, '✓✓✓✓✓–', /name the card/, /the name of the card/],
    [trickReport, { without: ['shuffle'] }, '✓✓–✓✓✓', /make sure that it is called/, /still in order/],
  ]) {
    it(`${reportOn.name} ${JSON.stringify(work)}: ${marks}`, () => {
      const report = reportOn(work);
      assert.deepEqual([report.verdict, report.unfinished, marksOf(report)], ['fail', true, marks]);
      assert.equal(report.headline.startsWith('Right so far: '), marks.includes('✓'));
      assert.match(report.next, next);
      const failed = report.checks.filter(({ status }) => status === 'failed');
      assert.deepEqual(failed.map(({ cause, hint }) => [cause, hint]), [['not-written', undefined]]);
      assert.match(failed[0].message, message);
      assert.deepEqual(otherNotes(report), []);
      assert.doesNotMatch(shortReport(report), /✗|fail|Fix/i);
    });
  }

  it('even if it refuses a tenth card', () => {
    const report = motReport({ upTo: 'mismatch', refusesTenth: true });
    assert.deepEqual([report.unfinished, marksOf(report)], [true, '✓✓✓––']);
  });

  it('until every stage is done', () => {
    for (const report of [motReport(), trickReport()]) {
      assert.match(marksOf(report), /^✓+$/);
      assert.deepEqual(
        [report.verdict, report.unfinished, report.next],
        ['pass', false, undefined],
      );
    }
  });
});

/** A play that copies only one of colour and number to the pile. */
const copyingOnly = (part) => (cards, cell) => {
  cards[0] = { ...cards[0], [part]: cards[cell][part] };
  cards[cell] = cards.at(-1);
  cards.pop();
};
const namedRowFirst = (row) => [row, (row + 1) % 3, (row + 2) % 3];

describe('a report leads with the cause', () => {
  // prettier-ignore
  for (const [bug, reportOn, work, lead, words] of [
    ['only the colour copied', motReport, { play: copyingOnly('color') }, /^move-/, /kept its own number.* both/],
    ['only the number copied', motReport, { play: copyingOnly('number') }, /^move-/, /kept its own colour.* both/],
    ['a wrong play in unfinished work', motReport, { upTo: 'play', play: copyingOnly('color') }, /^move-/, /kept/],
    ['one refusal missing from a whole game', motReport, { without: ['empty'] }, /invalid-empty/, /INVALID POSITION/],
    ['one refusal missing before a wrong play', motReport, { without: ['empty'], play: (cards) => cards.push(cards[0]) }, /invalid-empty/, /INVALID/],
    ['one card in all five cells', motReport, { deal: (newCard) => Array(5).fill(newCard()) }, /variety/, /same card five times.*Each position/],
    ['a shuffle that does nothing', trickReport, { swaps: 0 }, /shuffle/, /every card in its place.*Is the shuffle called/],
    ['a deal by rows', trickReport, { deal: (pile) => chunks(pile, 7) }, /round-1/, /row by row/],
    ['a wrong order for one answer', trickReport, { order: (row) => (row === 0 ? [1, 0, 2] : [0, 1, 2]) }, /round-1/, /Row 3 was picked up last/],
    ['a table that is not kept', trickReport, { keepsTable: false }, /round-2/, /from the first table/],
    ['a fourth round', trickReport, { rounds: 4 }, /reveal/, /fourth question/],
    ['the card beside the centre', trickReport, { reveals: 11 }, /reveal/, /index 10/],
  ]) {
    it(`of ${bug}`, () => {
      const report = reportOn(work);
      const { id, message, hint } = leadOf(report);
      assert.deepEqual([report.verdict, report.unfinished], ['fail', false]);
      assert.match(id, lead);
      assert.match(`${message} ${hint}`, words);
      assert.match(report.next, /^Fix the mistake in the/);
      assert.deepEqual(otherNotes(report), []);
    });
  }

  it('and folds the other failures of its stage under it', () => {
    const { checks, lead } = motReport({ play: copyingOnly('color') });
    const others = checks.filter(({ id, status }) => status === 'failed' && id !== lead);
    assert.deepEqual([...new Set(others.map(({ follows }) => follows))], [lead]);
  });

  it('and says what each later check waits for', () => {
    const { checks } = trickReport({ order: namedRowFirst });
    const waiting = checks.filter(({ status }) => status === 'not-reached');
    assert.deepEqual(
      waiting.map(({ id, cause, follows }) => `${id} ${cause} ${follows}`),
      ['all-starts blocked round-1'],
    );
    assert.match(waiting[0].message, /until "Round 1: picks up and deals" passes/);
  });

  it("with the outer rows in the program's own order", () => {
    for (const [wrong, right] of [
      [
        [0, 1, 2],
        [1, 0, 2],
      ],
      [
        [0, 2, 1],
        [2, 0, 1],
      ],
      [
        [1, 2, 0],
        [1, 0, 2],
      ],
      [
        [2, 1, 0],
        [2, 0, 1],
      ],
    ]) {
      const { input, cardsBefore, cardsExpected } = leadOf(trickReport({ order: () => wrong }));
      const pile = right.flatMap((row) => chunks(cardsBefore, 7)[row]);
      const firstRow = pile.filter((_, at) => at % 3 === 0);
      assert.deepEqual([input, cardsExpected.slice(0, 7)], ['1', firstRow], String(wrong));
    }
  });

  it('in a headline of one short sentence', () => {
    const exception = 'java.lang.NullPointerException';
    for (const [what, headline] of [
      ['Stop. Now', 'The program crashed: Stop. Now'],
      [
        `${exception}: Cannot invoke "Card.getColor()" because "cardArray[pos]" is null`,
        `The program crashed: ${exception}.`,
      ],
      ['x'.repeat(200), `The program crashed: ${'x'.repeat(88)}…`],
    ]) {
      const scorecard = new Scorecard(ASSIGNMENTS.mot);
      scorecard.record('runs', crash(what));
      assert.equal(scorecard.report().headline, headline);
    }
  });
});

describe('after a mistake, the later rules are still judged:', () => {
  const drawsIntoOne = (cards, card) => cards.splice(1, 0, card);
  // prettier-ignore
  for (const [what, reportOn, work, marks, points] of [
    ['a wrong draw', motReport, { draw: drawsIntoOne }, '✓✗✓✓✓', [10, 0, 15, 20, 15]],
    ['a wrong draw and an early win', motReport, { draw: drawsIntoOne, winsAt: 2 }, '✓✗✓✓✗', [10, 0, 15, 20, 11.25]],
    ['a draw that adds nothing to a whole game', motReport, { draw: () => {} }, '✓✗✓??', [10, 0, 15, 20, 15]],
    ['one card drawn again and again', motReport, { draw: (cards, card) => cards.push((cards.drawn ??= card)) }, '✓✗✓??', [10, 0, 15, 20, 15]],
    ['a card numbered 10', motReport, { deal: (newCard) => [...range(4).map(newCard), { color: 'red', number: 10 }] }, '✗✓✓✓✓', [7.5, 10, 15, 20, 15]],
    ['one round', trickReport, { rounds: 1 }, '✓✓✓✓✗?', [5, 5, 5, 10, 5, 5, undefined]],
    ['two answers gathered wrongly', trickReport, { order: () => [0, 1, 2] }, '✓✓✓✓✗?', [5, 5, 5, 10, 5, 5, undefined]],
    ['wrong rounds and a wrong reveal', trickReport, { order: namedRowFirst, reveals: 3 }, '✓✓✓✓✗✗', [5, 5, 5, 10, 0, 0, undefined]],
  ]) {
    it(what, () => {
      const report = { ...reportOn(work), program: 'game.py' };
      const { stages } = pointsOf(earningsOf(report), usualWorths(ASSIGNMENTS[report.game]));
      assert.deepEqual([report.unfinished, marksOf(report), stages.map((stage) => stage.points)], [false, marks, points]);
    });
  }
});

describe('other words for WINNER, LOSER and INVALID POSITION', () => {
  it('pass, with a warning for each', () => {
    const own = { WINNER: 'You win!', LOSER: 'You lose', 'INVALID POSITION': 'Try again' };
    const report = motReport({ say: (phrase) => own[phrase] });
    assert.deepEqual([report.verdict, otherNotes(report)], ['pass', report.warnings]);
    assert.match(report.notes.join(), LATE_LOSS);
    for (const [phrase, words] of Object.entries(own)) {
      assert.match(shortReport(report), new RegExp(`^Warning: .*${phrase}.*"${words}"`, 'm'));
    }
  });
});

describe("a transcript's stages", () => {
  const sample = fixture('mot-sample.txt');

  it('are done only where every check was tried', () => {
    const report = transcriptReport('mot', sample);
    assert.equal(marksOf(report), '?✓???');
    assert.match(report.headline, /11 of 18 checks could not be tried/);
  });

  it('come with how much was not tried, after a failure too', () => {
    const report = transcriptReport('mot', sample.replace('4: yellow 9\n', ''));
    assert.match(shortReport(report), /^Not reached \(1\d of 18\)/m);
  });

  it('are not written where its squares have no toString', () => {
    const report = transcriptReport('mystery21', 'The deck is:\nSquare@75b84c92 Square@6bc7c054\n');
    assert.equal(report.unfinished, true);
    assert.match(report.next, /^In Square, write a method named exactly toString/);
  });
});

describe('the short report', () => {
  it('shows the first of three bugs in under 40 lines, and names the others', () => {
    const play = (cards, cell) => {
      if (cell === 1) copyingOnly('number')(cards, cell);
      else [cards[0], cards[cell]] = [cards[cell], cards.at(-1)];
      if (cell !== 1) cards.pop();
    };
    const report = motReport({ without: ['empty'], play, winsAt: 3 });
    const text = shortReport(report);
    assert.equal(marksOf(report), '✓✓✗✗✗');
    assert.ok(text.trimEnd().split('\n').length < 40, text);
    assert.match(
      text,
      /^✗ Refuse: [^]*^The last turns:[^]*^Also wrong: Plays .*; Wins [^]*^Next: /m,
    );
    assert.equal(fullReport(report).match(/^FAILED: /gm).length, 3);
  });

  it('marks the cell that differs', () => {
    const report = motReport({ play: copyingOnly('color') });
    const marked = shortReport(report).match(/\d: \w+ \d \*$/gm);
    assert.deepEqual(marked, [`0: ${leadOf(report).cardsActual[0]} *`]);
  });

  it("fits the trick's tables into 80 columns, with the wrong cards marked", () => {
    const report = trickReport({ order: namedRowFirst });
    const { cardsActual, wrongCells } = leadOf(report);
    const text = shortReport(report);
    const tables = /^ {2}Round 1, with the answer 1:\n([^]*)\n {2}Rule:/m.exec(text)[1].split('\n');
    assert.deepEqual([tables.length, tables.filter(({ length }) => length > 80)], [8, []]);
    assert.deepEqual(
      text.match(/\w+(?=\*)/g),
      wrongCells.map((cell) => cardsActual[cell]),
    );
    assert.ok(text.trimEnd().split('\n').length < 40, text);
  });
});
