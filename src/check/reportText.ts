import { GAME_NAMES } from '../core/game';
import { counted, lines, printable } from '../core/text';
import type { CheckResult, Report } from './report';

const LABELS = { passed: 'passed', failed: 'FAILED', 'not-reached': 'not reached' };

/** "fail. 12 passed, 1 failed, 5 not reached, in 3 games." */
export function tallyOf({ verdict, checks, games }: Report): string {
  const counts = Object.entries(LABELS).flatMap(([status, label]) => {
    const { length } = checks.filter((check) => check.status === status);
    return length > 0 ? [`${length} ${label.toLowerCase()}`] : [];
  });
  return `${verdict}. ${counts.join(', ')}, in ${counted(games, 'game')}.`;
}

export function summaryOf(report: Report): string {
  return `${GAME_NAMES[report.game].title}: ${tallyOf(report)}`;
}

/** A failure in words, without the cards expected and printed, which the editor shows as a diff. */
export function explanationOf({ message, rule, before, input, hint }: CheckResult): string[] {
  return [
    message,
    `Rule: ${rule}`,
    ...(hint ? [`Hint: ${hint}`] : []),
    ...block('Cards before', before),
    ...(input ? [`Input: ${input}`] : []),
  ];
}

/** Safe for a terminal, whatever a file was named or a program printed. */
export function reportAsText(report: Report): string {
  const { checks, reason, notes, program } = report;
  const parts = [
    ...(program === undefined ? [] : [`Program: ${printable(program, Infinity)}`, '']),
    ...checks.map(({ status, title }) => `${LABELS[status].padEnd(13)}${title}`),
    ...checks.flatMap((check) => {
      if (check.status !== 'failed') return block('\nTranscript', check.transcript);
      const details = [
        ...explanationOf(check),
        ...block('Expected', check.expected),
        ...block('Printed', check.actual),
        ...(check.locations ?? []).map(({ file, line, message }) => `${file}:${line}: ${message}`),
        ...block('Transcript', check.transcript),
      ];
      return block(`\nFAILED ${check.title}`, details.join('\n'));
    }),
    '',
    ...notes.map((note) => `Note: ${note}`),
    ...(reason ? [`Could not check: ${reason}`] : []),
    summaryOf(report),
  ];
  return lines(
    ...parts.flatMap((part) => part.split('\n')).map((line) => printable(line, Infinity)),
  );
}

function block(title: string, text: string | undefined): string[] {
  if (!text) return [];
  return [
    `${title}:`,
    ...text
      .trimEnd()
      .split('\n')
      .map((line) => `  ${line}`.trimEnd()),
  ];
}
