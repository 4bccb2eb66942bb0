// What a student reads about a hand-in: its points, and then the checker's own words.

import type { Report } from '../check/report';
import { shortReport } from '../check/reportText';
import { viewOfReport, type CheckView } from '../check/reportView';
import { GAME_NAMES } from '../core/game';
import { grouped } from '../core/lists';
import { lines, printable } from '../core/text';
import { USUAL_SEED } from '../run/checkProgram';
import type { Marks, StageMark } from './points';

const TITLE_WIDTH = 10;

export function feedbackOf(report: Report, marks: Marks, student?: string): string {
  const { title } = GAME_NAMES[report.game];
  const details = marks.stages.flatMap((stage) => {
    const remarks = remarksOn(stage, report);
    return remarks.length > 0 ? ['', `${stage.title}:`, ...remarks.map((line) => `  ${line}`)] : [];
  });
  return [
    lines(student === undefined ? title : `${title}: ${student}`),
    pointsText(marks),
    shortReport(report, { offersVerbose: false }) + lines(...details),
    ...(report.repeatable ? [lines(howToRepeat(report))] : []),
  ].join('\n');
}

export function pointsText({ points, byHand, outOf, stages }: Marks): string {
  const rest = byHand > 0 ? `, and ${byHand} still to be marked by hand` : '';
  return lines(
    points === undefined
      ? `Points: all ${outOf} are to be marked by hand.`
      : `Points: ${points} of ${outOf}${rest}.`,
    ...stages.map(
      (stage) =>
        `  ${stage.title.padEnd(TITLE_WIDTH)}${stage.points ?? 'by hand, out'} of ${stage.outOf}`,
    ),
  );
}

/** Why a stage has not earned all of its points, as the editor lists it under that stage. */
export function remarksOn({ id, points, outOf }: StageMark, report: Report): string[] {
  if (points === outOf || report.verdict === 'unchecked') return [];
  const { checks = [] } = viewOfReport(report).stages.find((stage) => stage.id === id) ?? {};
  // One failure often blocks several checks, and that is said once.
  const byReason = grouped(
    checks.filter(({ status }) => status !== 'done'),
    ({ remarks }) => remarks.join(' '),
  );
  return [...byReason].flatMap(([reason, alike]) => {
    const consequences = alike.flatMap((check) => check.consequences);
    const isWholeStage = alike.length === checks.length;
    return [
      printable(isWholeStage ? reason : `${titlesOf(alike)}: ${reason}`, Infinity),
      ...(consequences.length > 0 ? [`Likely the same bug: ${titlesOf(consequences)}.`] : []),
    ];
  });
}

function titlesOf(checks: readonly CheckView[]): string {
  return checks.map(({ title }) => title).join('; ');
}

function howToRepeat({ game, seed = USUAL_SEED }: Report): string {
  return seed === USUAL_SEED
    ? `Check My Program, or "mot check ${game}", plays these same games.`
    : `"mot check ${game}" plays these same games if its --seed is "${printable(seed, Infinity)}".`;
}
