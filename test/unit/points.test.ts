import { parse } from 'csv-parse/sync';
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { CARD_CHECKS } from '../../src/assignments/mot/cardChecks';
import { Scorecard } from '../../src/check/judge/scorecard';
import { unwrap } from '../../src/core/result';
import { pointsText } from '../../src/grade/feedback';
import { gradescopeResults } from '../../src/grade/gradescope';
import { withoutOurPaths } from '../../src/grade/handIn/hidePaths';
import { MarkBook } from '../../src/grade/markBook';
import { marksOf, readPoints } from '../../src/grade/points';
import { folderWith } from '../check/helpers';
import { itOnUnix } from '../platform';

const BY_HAND = undefined;

/** A report in which every check passed, but for those given a cause, or `unseen`. */
function reportWith(game, findings = {}, program = 'Main.java') {
  const scorecard = new Scorecard(ASSIGNMENTS[game]);
  const hasCard = game === 'mot' && program.endsWith('.java');
  const checks = { ...(hasCard && CARD_CHECKS), ...ASSIGNMENTS[game].checks };
  scorecard.expect(checks);
  for (const id of ['runs', ...Object.keys(checks)]) {
    const cause = findings[id] ?? findings[checks[id]?.stage];
    if (!cause) scorecard.pass(id);
    else if (cause !== 'unseen')
      scorecard.record(id, { cause, values: [], wording: () => 'It went wrong.' });
  }
  return { ...scorecard.report(), program, seed: 'mot' };
}

const usual = (game) => unwrap(readPoints(ASSIGNMENTS[game]));
const marks = (report) => marksOf(report, usual(report.game));
const cells = (report) => marks(report).stages.map(({ points }) => points);
const totals = ({ points, byHand, outOf }) => [points, byHand, outOf];
const unseen = (...ids) => Object.fromEntries(ids.map((id) => [id, 'unseen']));

describe('points', () => {
  const noGame = unseen('deal', 'draw', 'refuse', 'play', 'ending');
  // prettier-ignore
  for (const [what, game, findings, expected] of [
    ['are all earned by a correct Mot', 'mot', {}, [30, 10, 10, 15, 20, 15]],
    ['for graphics are always left to the teacher', 'mystery21', {}, [5, 5, 5, 10, 15, 5, BY_HAND]],
    ['go in proportion to the checks passed', 'mot', { 'card-equals': 'broken-rule', 'position-8': 'trouble' }, [25, 10, 10, 15, 17.14, 15]],
    ['are not lost to a case that never came up', 'mot', unseen('match-both', 'win'), [30, 10, 10, 15, 20, 15]],
    ['of a stage that never came up are left open', 'mot', unseen('ending'), [30, 10, 10, 15, 20, BY_HAND]],
    ['of a stage that an earlier failure blocks are left open', 'mot', { draw: 'trouble', ...unseen('win', 'play') }, [30, 10, 0, 15, BY_HAND, 15]],
    ['are none for a stage that is not written', 'mot', { win: 'not-written', ...unseen('nine-stuck', 'draw-at-nine') }, [30, 10, 10, 15, 20, 0]],
    ['are some for a stage that is partly written', 'mot', { 'card-equals': 'not-written' }, [25, 10, 10, 15, 20, 15]],
    ['are left open for a game that does not compile', 'mot', { runs: 'compile-error', ...noGame }, [30, ...Array(5).fill(BY_HAND)]],
    ['are earned by what was judged of an unchecked program', 'mot', { runs: 'limit', ...noGame }, [30, ...Array(5).fill(BY_HAND)]],
    ['for the three rounds are a third each', 'mystery21', { 'round-3': 'broken-rule', reveal: 'unseen', 'all-starts': 'unseen' }, [5, 5, 5, 10, 10, BY_HAND, BY_HAND]],
  ]) {
    it(what, () => assert.deepEqual(cells(reportWith(game, findings)), expected));
  }

  it('add up, without Card in another language, and to nothing where nothing was judged', () => {
    assert.deepEqual(totals(marks(reportWith('mystery21'))), [45, 10, 55]);
    assert.deepEqual(totals(marks(reportWith('mot', {}, 'mot.py'))), [70, 0, 70]);
    assert.deepEqual(
      totals(marks(reportWith('mot', { runs: 'limit', ...noGame, card: 'unseen' }))),
      [BY_HAND, 100, 100],
    );
  });

  it('are left open for just the share that a limit of ours kept from being judged', () => {
    const report = reportWith('mot', { win: 'limit', 'invalid-range': 'broken-rule' });
    assert.deepEqual(totals(marks(report)), [91.25, 3.75, 100]);
    const { score, max_score, output } = gradescopeResults(report, marks(report)).tests.at(-1);
    assert.deepEqual([score, max_score], [11.25, 11.25]);
    assert.match(output, /^Another 3.75 points are to be marked by hand/);
    assert.match(pointsText(marks(report)), /Ending +11.25 of 15, and 3.75 by hand/);
  });

  it('can be changed, as people type them', () => {
    const worths = unwrap(readPoints(ASSIGNMENTS.mot, ' Card = 0, deal=0.1;draw=0.2 play=40,'));
    assert.deepEqual(
      worths.map(({ points }) => points),
      [0, 0.1, 0.2, 15, 40, 15],
    );
    assert.deepEqual(totals(marksOf(reportWith('mot'), worths)), [70.3, 0, 70.3]);
  });

  for (const [changes, message] of [
    ['deck=5', /"deck" is no stage. The stages are card, deal, draw, refuse, play and ending/],
    ['play=-1', /"play=-1" is not a stage with 0 to 1000 points/],
    ['play=1001', /0 to 1000/],
    ['play=7,5', /"5" is not a stage with/],
    ['play', /"play" is not a stage with/],
    ['play=1,play=2', /given twice/],
  ]) {
    it(`cannot be ${changes}`, () =>
      assert.match(readPoints(ASSIGNMENTS.mot, changes).error, message));
  }

  it('that are left open take nothing away on Gradescope', () => {
    const report = reportWith('mystery21', { shuffle: 'broken-rule' });
    const { tests } = gradescopeResults(report, marks(report));
    assert.deepEqual(
      [tests[0], tests[2], tests[6]],
      [
        { name: 'Deck', score: 5, max_score: 5, output: 'Nothing is wrong.' },
        {
          name: 'Shuffle',
          score: 0,
          max_score: 5,
          output: 'Shuffles and keeps every card:\n  It went wrong.',
        },
        {
          name: 'Graphics (by hand)',
          score: 0,
          max_score: 0,
          output: 'Its 10 points are to be marked by hand.',
        },
      ],
    );
  });
});

describe('the mark book', () => {
  function fill(folder, students, report = reportWith('mot')) {
    const handIns = students.map((student) => ({ student }));
    const book = new MarkBook(folder, handIns, usual('mot'));
    for (const handIn of handIns.toReversed()) book.add(handIn, report, marks(report));
    const rows = (options) =>
      parse(readFileSync(join(folder, 'grades.csv')), { bom: true, ...options });
    return { book, rows };
  }

  it('has each row at once, and at the end in order, as Excel reads them', () => {
    const folder = folderWith();
    const { book, rows } = fill(folder, ['Élève, "1"', 'two']);
    assert.deepEqual(
      rows().map(([student]) => student),
      ['student', 'two', 'Élève, "1"'],
    );
    book.close('');
    const rest = 'pass,100,0,100,30,10,10,15,20,15,Main.java,Every check passed.\r\n';
    assert.equal(
      readFileSync(join(folder, 'grades.csv'), 'utf8'),
      `\uFEFFstudent,verdict,points,by_hand,out_of,card,deal,draw,refuse,play,ending,program,summary\r\n"Élève, ""1""",${rest}two,${rest}`,
    );
  });

  it('says what an unfinished program lacks', () => {
    const { rows } = fill(folderWith(), ['one'], reportWith('mot', { card: 'not-written' }));
    assert.equal(rows({ columns: true })[0].summary, 'It went wrong. Still to write: Card.');
  });

  it('has no formula, whether a spreadsheet splits at commas or at semicolons', () => {
    const formulas = ['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', 'a\n=1', 'a;=1', 'a; "=1'];
    const report = { ...reportWith('mot'), program: '=A1.java', headline: '=HYPERLINK("a");@b' };
    const { rows } = fill(folderWith(), formulas, report);
    assert.equal(rows().length, formulas.length + 1);
    for (const cell of rows()
      .flat()
      .flatMap((text) => text.split(';'))) {
      assert.doesNotMatch(cell, /^[\s"]*[=+@-]/);
    }
  });

  it('has a feedback file for each row, under a name that every system allows', () => {
    const folder = folderWith();
    fill(folder, ['same', 'Same', '../a:b', 'CON', '語'.repeat(200)]);
    assert.deepEqual(readdirSync(join(folder, 'feedback')).sort(), [
      'CON_.txt',
      'Same (2).txt',
      '_._a_b.txt',
      'same.txt',
      `${'語'.repeat(60)}.txt`,
    ]);
  });

  it('keeps the marks that were typed into an earlier one, and none of its feedback is mixed in', () => {
    const folder = folderWith({ 'own notes.txt': '' });
    fill(folder, ['one']);
    writeFileSync(join(folder, 'grades.csv'), 'typed by hand');
    fill(folder, ['two']);
    assert.equal(fill(folder, ['three']).book.earlier, join(folder, 'earlier-2'));
    assert.equal(readFileSync(join(folder, 'earlier-1', 'grades.csv'), 'utf8'), 'typed by hand');
    assert.deepEqual(readdirSync(join(folder, 'feedback')), ['three.txt']);
    assert.ok(readdirSync(folder).includes('own notes.txt'));
  });
});

describe('a report for a student', () => {
  const root = join(tmpdir(), 'mot-check-1-a', 'hand-in');
  const shown = (headline) => withoutOurPaths({ headline }, root).headline;

  it("has paths within the hand-in, and none of the teacher's", () => {
    assert.equal(shown(join(root, 'src', 'Card.java')), join('src', 'Card.java'));
    assert.match(shown(`at ${join(homedir(), 'jdk', 'bin', 'javac')} now`), /^at ….*javac now$/);
    assert.match(
      shown('File "D:\\Course work\\lib\\random.py", line 3'),
      /^File "….random.py", line 3$/,
    );
  });

  itOnUnix("has no path of the system, and the program's own slashes as they were", () => {
    assert.equal(shown('File "/usr/lib/python3/random.py"'), 'File "…/random.py"');
    const own = 'red /blue/ green, images/tmp/a.png, 1/2/3, https://example.org/usr/a';
    assert.equal(shown(own), own);
  });
});
