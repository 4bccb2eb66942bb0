import { GAME_NAMES } from '../core/game';
import { counted, lines } from '../core/text';
import type { CheckResult, Report } from './report';

const LABELS = { passed: 'passed', failed: 'FAILED', 'not-reached': 'not reached' };

/** "Mot: fail. 12 passed, 1 failed, 5 not reached, in 3 games." */
export function summaryOf({ game, verdict, checks, games }: Report): string {
  const counts = Object.entries(LABELS).flatMap(([status, label]) => {
    const { length } = checks.filter((check) => check.status === status);
    return length > 0 ? [`${length} ${label.toLowerCase()}`] : [];
  });
  return `${GAME_NAMES[game].title}: ${verdict}. ${counts.join(', ')}, in ${counted(games, 'game')}.`;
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

export function reportAsText(report: Report): string {
  const { checks, reason, notes } = report;
  return lines(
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
