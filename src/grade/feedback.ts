// What a student reads about a hand-in: its points, and then the checker's own words.

import type { Report } from '../check/report';
import { shortReport } from '../check/reportText';
import { viewOfReport, type CheckView } from '../check/reportView';
import { GAME_NAMES } from '../core/game';
import { lines, printable } from '../core/text';
import type { Marks, StageMark } from './points';

const TITLE_WIDTH = 10;

export function feedbackOf(report: Report, marks: Marks, student?: string): string {
  const { title } = GAME_NAMES[report.game];
  const details = marks.stages.flatMap((stage) => {
    const remarks = remarksOn(stage, report);
    return remarks.length > 0 ? ['', `${stage.title}:`, ...remarks.map((line) => `  ${line}`)] : [];
  });
  const again = `To see the same games, run Check My Program with the usual settings, or mot check with the seed "${printable(report.seed ?? '', Infinity)}".`;
  return [
    lines(student === undefined ? title : `${title}: ${student}`),
    pointsText(marks),
    shortReport(report, { offersVerbose: false }) + lines(...details),
    ...(report.games > 0 && report.repeatable ? [lines(again)] : []),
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
  const open = checks.filter(({ status }) => status !== 'done');
  const reasons = new Set(open.map(({ remarks }) => remarks.join(' ')));
  const isOneReason = reasons.size === 1 && open.length === checks.length && open.length > 1;
  const remarks = isOneReason ? [...reasons] : open.flatMap(checkInWords);
  return remarks.map((line) => printable(line, Infinity));
}

function checkInWords({ title, remarks, consequences }: CheckView): string[] {
  const others = consequences.map((other) => other.title).join('; ');
  return [
    `${title}: ${remarks.join(' ')}`,
    ...(others ? [`  Likely the same bug: ${others}.`] : []),
  ];
}
