// One hand-in as Gradescope's results.json, with a test for each stage.

import { ASSIGNMENTS } from '../assignments/assignments';
import type { Report } from '../check/report/report';
import { viewOfReport } from '../check/report/reportView';
import { grouped } from '../core/lists';
import { feedbackOf, remarksText } from './feedback';
import { rounded, type Marks, type StageMark } from './points';

export function gradescopeResults(report: Report, marks: Marks): object {
  return {
    output: feedbackOf(report, marks),
    // In any other format, what a program printed would be read as HTML.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: marks.stages.map((stage) => {
      const { title, points, byHand, outOf } = stage;
      const remarks = remarksOn(stage, report);
      if (points !== undefined) {
        const open = byHand > 0 ? [`Another ${byHand} points are to be marked by hand.`] : [];
        const output = [...open, ...remarks].join('\n') || 'Nothing is wrong.';
        return { name: title, score: points, max_score: rounded(outOf - byHand), output };
      }
      // 0 of 0 leaves these points open, where 0 of 10 would take them away.
      const output = [`Its ${outOf} points are to be marked by hand.`, ...remarks].join('\n');
      return { name: `${title} (by hand)`, score: 0, max_score: 0, output };
    }),
  };
}

/** Why a stage has not earned all of its points, as the editor lists it under that stage. */
function remarksOn({ id, points, outOf }: StageMark, report: Report): string[] {
  if (points === outOf || report.verdict === 'unchecked') return [];
  const { checks = [] } =
    viewOfReport(report, ASSIGNMENTS[report.game]).stages.find((stage) => stage.id === id) ?? {};
  // One failure often blocks several checks, and that is said once.
  const byReason = grouped(
    checks.filter(({ status }) => status !== 'done'),
    ({ remarks }) => remarks.join(' '),
  );
  return [...byReason.values()].flatMap(remarksText);
}
