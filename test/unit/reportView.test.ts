import assert from 'node:assert/strict';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { pictureOf } from '../../src/check/report/cardPicture';
import { ANY_NEW_CARD } from '../../src/check/report/report';
import { viewOfReport } from '../reportForms';
import { crash } from '../../src/check/judge/commonFindings';
import { LIMIT, noGame, UNBUILT } from '../../src/run/findings';
import { Scorecard } from '../../src/check/judge/scorecard';
import { fixture } from '../samples';
import { report } from './transcripts';

const wrongMove = report('mot', fixture('released/0.1.0/mot-wrong-move.txt'));
const spoken = ({ cells }) => cells.map((cell) => cell.spoken);

/** The view of that report, with other evidence in its first failure. */
function failureWith(evidence) {
  const checks = wrongMove.checks.map((check) =>
    check.id === wrongMove.lead ? { ...check, ...evidence } : check,
  );
  return viewOfReport({ ...wrongMove, checks }).failure;
}

describe('the view of a report', () => {
  it('draws a wrong move three times, and marks only the cells that differ', () => {
    const { tone, failure, untried } = viewOfReport(wrongMove);
    assert.equal(tone, 'wrong');
    assert.equal(failure.before.title, 'Before, with the input 3');
    assert.equal(failure.before.cells.length, 5);
    const differs = failure.expected.cells.map(
      ({ name }, at) => name !== failure.actual.cells[at].name,
    );
    assert.ok(differs.includes(true) && differs.includes(false));
    assert.deepEqual(
      failure.actual.cells.map(({ mark }) => mark === 'differs'),
      differs,
    );
    assert.match(untried, /^\d+ of \d+ checks could not be tried/);
  });

  it('shows a missing card as an empty cell', () => {
    const { expected, actual } = failureWith({
      cardsExpected: ['red 4', ANY_NEW_CARD],
      cardsActual: ['red 4'],
      wrongCells: [1],
    });
    assert.deepEqual(spoken(expected), ['position 0: red 4', 'position 1: any new card, differs']);
    assert.deepEqual(spoken(actual), ['position 0: red 4', 'position 1: empty, differs']);
  });

  it('folds a consequence under its cause', () => {
    const lead = wrongMove.checks.find(({ id }) => id === wrongMove.lead);
    const echo = { ...lead, id: 'echo', title: 'An echo', stage: 'ending', follows: lead.id };
    const { stages } = viewOfReport({ ...wrongMove, checks: [...wrongMove.checks, echo] });
    const wrong = stages.flatMap(({ checks }) => checks).filter(({ status }) => status === 'wrong');
    assert.deepEqual(
      wrong.map(({ title, consequences }) => [title, consequences.map((it) => it.title)]),
      [[lead.title, ['An echo']]],
    );
  });

  it('has no failure to draw for work that is only unfinished', () => {
    const { tone, failure } = viewOfReport({ ...wrongMove, unfinished: true });
    assert.deepEqual([tone, failure], ['unfinished', undefined]);
  });

  it("names the trick's cards by row and column, and quotes what is no card", () => {
    const picture = pictureOf(ASSIGNMENTS.mystery21.table, 'Table', [
      ...Array(8).fill('r12'),
      'Square@1b6d',
    ]);
    assert.equal(spoken(picture)[7], 'row 2, column 1: red 12');
    assert.equal(picture.text, 'row 2, column 2: Square@1b6d');
  });

  it('explains each error once, and has no rule beside them', () => {
    const scorecard = new Scorecard(ASSIGNMENTS.mot);
    const locations = ['The first.', 'The second.'].map((text, line) => ({
      file: 'Card.java',
      line: line + 1,
      message: 'Here',
      error: { text, from: 0, to: 1 },
    }));
    scorecard.record('runs', {
      ...UNBUILT.compileError("';' expected", 'Card'),
      explanation: 'The first.',
      locations,
    });
    const { headline, detail, failure } = viewOfReport(scorecard.report());
    assert.deepEqual(
      [headline, detail, failure.explanation, failure.rule],
      ['Card does not compile.', '', 'The first.', undefined],
    );
    assert.deepEqual(
      failure.lines.map(({ remark }) => remark),
      [undefined, 'The second.'],
    );
  });

  it('says what to do about the very thing that stopped a check', () => {
    for (const [finding, next] of [
      [LIMIT.noTool('javac', 'a JDK'), /^Install/],
      [LIMIT.waitsInWindow(), /^Ask only/],
      [LIMIT.severalPrograms('work', ['a.py', 'b.py']), /^Choose the file/],
    ]) {
      const scorecard = new Scorecard(ASSIGNMENTS.mot);
      scorecard.record('runs', finding);
      assert.match(viewOfReport(scorecard.report()).next, next);
    }
  });

  it('keeps what the headline leaves out of a message', () => {
    const exception = 'java.lang.NullPointerException';
    const why = 'Cannot invoke "Card.getColor()" because "cardArray[pos]" is null';
    for (const [finding, detail] of [
      [LIMIT.noTool('javac', 'a JDK'), 'Install a JDK.'],
      [crash(`${exception}: ${why}`), why],
      [crash(exception), ''],
      [crash('x'.repeat(200)), `The program crashed: ${'x'.repeat(200)}`],
      [noGame(), ''],
    ]) {
      const scorecard = new Scorecard(ASSIGNMENTS.mot);
      scorecard.record('runs', finding);
      assert.equal(viewOfReport(scorecard.report()).detail, detail);
    }
  });
});
