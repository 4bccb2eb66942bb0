import assert from 'node:assert/strict';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../src/assignments/assignments';
import { unwrap } from '../../../src/core/result';
import { gradescopeResults } from '../../../src/grade/gradescope';
import { withoutOurPaths } from '../../../src/grade/handIn/hidePaths';
import { pointsText } from '../../../src/grade/marks/feedback';
import { earningsOf, marksOf, readPoints, usualWorths } from '../../../src/grade/marks/points';
import { itOnUnix } from '../../platform';
import { NO_GAME, reportWith, unseen } from './reports';

const BY_HAND = undefined;

const usual = (game) => usualWorths(ASSIGNMENTS[game]);
const marks = (report) => marksOf(earningsOf(report), usual(report.game));
const cells = (report) => marks(report).stages.map(({ points }) => points);
const totals = ({ points, byHand, outOf }) => [points, byHand, outOf];

describe('points', () => {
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
    ['are left open for a game that does not compile', 'mot', { runs: 'compile-error', ...NO_GAME }, [30, ...Array(5).fill(BY_HAND)]],
    ['are earned by what was judged of an unchecked program', 'mot', { runs: 'limit', ...NO_GAME }, [30, ...Array(5).fill(BY_HAND)]],
    ['for the three rounds are a third each', 'mystery21', { 'round-3': 'broken-rule', reveal: 'unseen', 'all-starts': 'unseen' }, [5, 5, 5, 10, 10, BY_HAND, BY_HAND]],
  ]) {
    it(what, () => assert.deepEqual(cells(reportWith(game, findings)), expected));
  }

  it('add up, without Card in another language, and to nothing where nothing was judged', () => {
    assert.deepEqual(totals(marks(reportWith('mystery21'))), [45, 10, 55]);
    assert.deepEqual(totals(marks(reportWith('mot', {}, 'mot.py'))), [70, 0, 70]);
    assert.deepEqual(
      totals(marks(reportWith('mot', { runs: 'limit', ...NO_GAME, card: 'unseen' }))),
      [BY_HAND, 100, 100],
    );
  });

  it('are left open for just the share that a limit of ours kept from being judged', () => {
    const report = reportWith('mot', { win: 'limit', 'invalid-range': 'broken-rule' });
    assert.deepEqual(totals(marks(report)), [91.25, 3.75, 100]);
    const { score, max_score, output } = gradescopeResults(report, usual(report.game)).tests.at(-1);
    assert.deepEqual([score, max_score], [11.25, 11.25]);
    assert.match(output, /^Your teacher will mark another 3.75 points by hand/);
    assert.match(pointsText(marks(report)), /Ending +11.25 of 15, and 3.75 to be marked by hand/);
  });

  it('can be changed, as people type them', () => {
    const worths = unwrap(readPoints(ASSIGNMENTS.mot, ' Card = 0, deal=0.1;draw=0.2 play=40,'));
    assert.deepEqual(
      worths.map(({ points }) => points),
      [0, 0.1, 0.2, 15, 40, 15],
    );
    assert.deepEqual(totals(marksOf(earningsOf(reportWith('mot')), worths)), [70.3, 0, 70.3]);
  });

  for (const [changes, message] of [
    ['mark=5', /"mark" cannot be a stage, because the sheet already uses that name/],
    ['=A1=5', /is not a stage with/],
    ['play=-1', /"play=-1" is not a stage with 0 to 1000 points/],
    ['play=1001', /0 to 1000/],
    ['play=7,5', /"5" is not a stage with/],
    ['play', /"play" is not a stage with/],
    ['play=1,play=2', /given twice/],
  ]) {
    it(`cannot be ${changes}`, () =>
      assert.match(readPoints(ASSIGNMENTS.mot, changes).error, message));
  }

  it('under a new name are marked by hand, until that is worth none', () => {
    const styled = unwrap(readPoints(ASSIGNMENTS.mot, 'Style=10,constructor=1'));
    assert.deepEqual(totals(marksOf(earningsOf(reportWith('mot')), styled)), [100, 11, 111]);
    assert.deepEqual(
      unwrap(readPoints(ASSIGNMENTS.mot, 'style=0,constructor=0', styled)),
      usual('mot'),
    );
  });

  it('show nothing green on Gradescope for a program that does not compile', () => {
    const report = reportWith('mot', { runs: 'compile-error', ...NO_GAME }, 'mot.py');
    const { tests } = gradescopeResults(report, usual('mot'));
    assert.deepEqual(
      tests.map(({ status }) => status),
      Array(5).fill('failed'),
    );
  });

  it('of a whole game in Python are the whole score on Gradescope', () => {
    assert.equal(gradescopeResults(reportWith('mot', {}, 'mot.py'), usual('mot')).score, 100);
  });

  it('that are left open take nothing away on Gradescope', () => {
    const report = reportWith('mystery21', { shuffle: 'broken-rule' });
    const { tests } = gradescopeResults(report, usual(report.game));
    assert.deepEqual(
      [tests[0], tests[2], tests[6]],
      [
        {
          name: 'Deck',
          status: 'passed',
          score: 5,
          max_score: 5,
          output: 'The checker found no mistake in this stage.',
        },
        {
          name: 'Shuffle',
          status: 'failed',
          score: 0,
          max_score: 5,
          output: 'Shuffles and keeps every card:\n  It went wrong.',
        },
        {
          name: 'Graphics (by hand)',
          status: 'failed',
          score: 0,
          max_score: 0,
          output: 'Your teacher will mark this stage by hand, out of 10.',
        },
      ],
    );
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
