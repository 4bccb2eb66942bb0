// One hand-in as Gradescope's results.json, with a test for each stage.

import { ASSIGNMENTS } from '../assignments/assignments';
import { viewOfReport, type CheckView } from '../check/report/reportView';
import { grouped } from '../core/lists';
import { counted, printable } from '../core/text';
import type { HandInReport } from './handIn/checkHandIn';
import { feedbackOf } from './marks/feedback';
import { outcomeOf } from './marks/outcome';
import { marksOf, rounded, scaled, wholeOf, type StageMark, type Worth } from './marks/points';
import { markOf } from './marks/studentRow';

/** Its usual container has half a CPU, and 768 MB for the program, javac, Xvfb and ourselves. */
export const GRADESCOPE_LIMITS = { lanes: 1, maxMegabytes: 384 };

/** What a student sees if the check is killed. */
export const FALLBACK_RESULTS = {
  score: 0,
  output:
    'The checker was stopped before it could mark your program, so this score is not your mark. Hand it in again, and tell your teacher if you see this a second time.',
};

export function refusedResults(why: string): object {
  const output = `The checker did not run your program, so this score is not your mark. Show this to your teacher:\n\n${why}`;
  return { score: 0, output, output_format: 'text' };
}

export function gradescopeResults(report: HandInReport, worths: readonly Worth[]): object {
  const { earnings, feedback } = outcomeOf(report);
  const [marks, whole] = [marksOf(earnings, worths), wholeOf(worths)];
  const marking = { marks, whole, mark: markOf(marks, whole) };
  return {
    // Without this, the score is the sum of the tests.
    ...(marks.outOf !== whole && { score: scaled(marks.points ?? 0, marks.outOf, whole) }),
    output: feedbackOf(ASSIGNMENTS[report.game].title, marking, feedback),
    // In any other format, what a program printed would be read as HTML.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: marks.stages.map((stage) => {
      const { id, title, points, byHand, outOf } = stage;
      const share = earnings.shares[id];
      // Gradescope has no third status, and by itself would show 0 of 0 as passed.
      const status = share?.earned === 1 ? 'passed' : 'failed';
      const remarks = status === 'passed' ? [] : remarksOn(stage, report);
      if (points !== undefined) {
        const open =
          byHand > 0 ? [`Your teacher will mark another ${counted(byHand, 'point')} by hand.`] : [];
        const output =
          [...open, ...remarks].join('\n') || 'The checker found no mistake in this stage.';
        return { name: title, status, score: points, max_score: rounded(outOf - byHand), output };
      }
      // 0 of 0 leaves these points open, where 0 of 10 would take them away.
      const output = [
        `Your teacher will mark this stage by hand, out of ${outOf}.`,
        ...remarks,
      ].join('\n');
      return { name: `${title} (by hand)`, status, score: 0, max_score: 0, output };
    }),
  };
}

/** Why a stage has not earned all of its points, as the editor lists it under that stage. */
function remarksOn({ id }: StageMark, report: HandInReport): string[] {
  if (report.verdict === 'unchecked') return [];
  const { checks = [] } =
    viewOfReport(report, ASSIGNMENTS[report.game]).stages.find((stage) => stage.id === id) ?? {};
  // One failure often blocks several checks, and that is said once.
  const byReason = grouped(
    checks.filter(({ status }) => status !== 'done'),
    ({ remarks }) => remarks.join(' '),
  );
  return [...byReason.values()].flatMap(remarksText);
}

/** For checks that have the same remarks. */
function remarksText(alike: readonly CheckView[]): string[] {
  const titlesOf = (checks: readonly CheckView[]): string =>
    checks.map(({ title }) => title).join('; ');
  const consequences = alike.flatMap((check) => check.consequences);
  const details = [
    ...(alike[0]?.remarks ?? []),
    ...(consequences.length > 0
      ? [`These checks probably fail for the same reason: ${titlesOf(consequences)}.`]
      : []),
  ];
  return [`${titlesOf(alike)}:`, ...details.map((line) => `  ${printable(line, Infinity)}`)];
}
