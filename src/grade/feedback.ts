// What a student reads about a hand-in: its points, and then the checker's own words.

import { ASSIGNMENTS } from '../assignments/assignments';
import { leadOf, type Report } from '../check/report/report';
import { shortReport } from '../check/report/reportText';
import { viewOfReport, type CheckView } from '../check/report/reportView';
import { GAME_NAMES } from '../core/game';
import { lines, printable } from '../core/text';
import { USUAL_SEED } from '../run/checkProgram';
import type { Marks } from './points';

const TITLE_WIDTH = 10;

export function feedbackOf(report: Report, marks: Marks, student?: string): string {
  const { title } = GAME_NAMES[report.game];
  // The short report only names these, and each has cost points.
  const otherFailures = viewOfReport(report, ASSIGNMENTS[report.game])
    .stages.flatMap(({ checks }) => checks)
    .filter((check) => check.status === 'wrong' && check.title !== leadOf(report)?.title)
    .map((check) => lines(...remarksText([check])));
  return [
    lines(student === undefined ? title : `${title}: ${student}`),
    pointsText(marks),
    shortReport(report, ASSIGNMENTS[report.game], { offersVerbose: false }),
    ...otherFailures,
    ...(report.repeatable ? [lines(howToRepeat(report))] : []),
  ].join('\n');
}

export function pointsText({ points, byHand, outOf, stages }: Marks): string {
  const rest = byHand > 0 ? `, and ${byHand} still to be marked by hand` : '';
  return lines(
    points === undefined
      ? `Points: all ${outOf} are to be marked by hand.`
      : `Points: ${points} of ${outOf}${rest}.`,
    ...stages.map(({ title, points: earned, byHand: open, outOf: most }) => {
      const part = earned !== undefined && open > 0 ? `, and ${open} by hand` : '';
      return `  ${title.padEnd(TITLE_WIDTH)}${earned ?? 'by hand, out'} of ${most}${part}`;
    }),
  );
}

/** For checks that have the same remarks. */
export function remarksText(alike: readonly CheckView[]): string[] {
  const titlesOf = (checks: readonly CheckView[]): string =>
    checks.map(({ title }) => title).join('; ');
  const consequences = alike.flatMap((check) => check.consequences);
  const details = [
    ...(alike[0]?.remarks ?? []),
    ...(consequences.length > 0 ? [`Likely the same bug: ${titlesOf(consequences)}.`] : []),
  ];
  return [`${titlesOf(alike)}:`, ...details.map((line) => `  ${printable(line, Infinity)}`)];
}

function howToRepeat({ game, seed = USUAL_SEED }: Report): string {
  return seed === USUAL_SEED
    ? `Check My Program, or "mot check ${game}", plays these same games.`
    : `"mot check ${game}" plays these same games if its --seed is "${printable(seed, Infinity)}".`;
}
