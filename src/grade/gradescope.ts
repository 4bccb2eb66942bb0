// One hand-in as Gradescope's results.json, with a test for each stage.

import type { Report } from '../check/report';
import { feedbackOf, remarksOn } from './feedback';
import type { Marks } from './points';

export function gradescopeResults(report: Report, marks: Marks): object {
  return {
    score: marks.points ?? 0,
    output: feedbackOf(report, marks),
    // In any other format, what a program printed would be read as HTML.
    output_format: 'text',
    test_output_format: 'text',
    test_name_format: 'text',
    tests: marks.stages.map((stage) => {
      const { title, points, outOf } = stage;
      const remarks = remarksOn(stage, report);
      if (points !== undefined) {
        const output = remarks.join('\n') || 'Nothing is wrong.';
        return { name: title, score: points, max_score: outOf, output };
      }
      // 0 of 0 leaves these points open, where 0 of 10 would take them away.
      const output = [`Its ${outOf} points are to be marked by hand.`, ...remarks].join('\n');
      return { name: `${title} (by hand)`, score: 0, max_score: 0, output };
    }),
  };
}
