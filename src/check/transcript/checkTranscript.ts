// Check a Transcript: the judges of a running program, applied to output that was saved.

import { failure, success, type Result } from '../../core/result';
import { printable } from '../../core/text';
import type { Assignment } from '../assignment';
import { noGameInText } from '../judge/commonFindings';
import { Scorecard } from '../judge/scorecard';
import { linesOf, plainText } from '../read/text';
import type { Report } from '../report/report';

export const MAX_TRANSCRIPT_BYTES = 10 * 1024 * 1024;
export const TRANSCRIPT_TOO_LONG = 'That transcript is larger than the limit of 10 MB.';

/** With the `file` that the text is in, a failure gets its line there. */
export function checkTranscript(
  assignment: Assignment,
  text: string,
  file?: string,
): Result<Report> {
  if (text.length > MAX_TRANSCRIPT_BYTES) return failure(TRANSCRIPT_TOO_LONG);
  const scorecard = new Scorecard(assignment, 'transcript');
  assignment.judgeTranscript(plainText(text), scorecard);
  const { verdict, checks } = scorecard.report();
  if (verdict === 'pass' && checks.every(({ status }) => status !== 'passed')) {
    scorecard.record(checks[0]?.id ?? '', noGameInText(assignment.title));
  }
  if (verdict === 'fail' && file !== undefined) locateFailures(scorecard, text, file);
  return success(scorecard.report());
}

/** The judges saw no blank lines, and broke some lines that an editor does not. */
function locateFailures(scorecard: Scorecard, text: string, file: string): void {
  const savedLines = text.split(/\r\n?|\n/);
  const numbers = savedLines.flatMap((line, index) => linesOf(plainText(line)).map(() => index));
  for (const { id } of scorecard.report().checks) {
    const index = numbers[scorecard.failureOf(id)?.savedLine ?? -1];
    if (index === undefined) continue;
    const code = printable(plainText(savedLines[index] ?? '').trim());
    const place = { file, line: index + 1, message: 'In the transcript', code };
    scorecard.addEvidence(id, { locations: [place] });
  }
}
