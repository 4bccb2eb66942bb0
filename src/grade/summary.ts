// The class at a glance: how it did, where it went wrong first, and what is left for the teacher.

import type { Assignment } from '../check/assignment';
import { leadOf, type Report } from '../check/report/report';
import { toneOf, type ReportView } from '../check/report/reportView';
import { grouped } from '../core/lists';
import { counted, lines, printable } from '../core/text';
import type { HandInReport } from './handIn/checkHandIn';
import type { ClassList, HandIn } from './handIn/classList';
import type { Marks } from './points';

/** All that is kept of a report once its row is written. */
export interface HandInOutcome {
  readonly kind: ReportView['tone'];
  readonly firstMistake: string | undefined;
  /** Why it is unchecked, and any remarks. */
  readonly comment: string;
  readonly lacksHandOut: boolean;
  readonly hasOpenPoints: boolean;
}

const MAX_MISTAKES = 5;
const NO_START: Partial<Record<string, string>> = {
  crash: 'The program crashed',
  hang: 'The program hangs',
  flood: 'The program prints without end',
  tooMuchMemory: 'The program uses too much memory',
  tooMuchWritten: 'The program writes too much',
  noHandOut: 'The program does not compile without a hand-out',
  badMain: 'The main method is not public and static',
};

export function outcomeOf(report: HandInReport, { byHand }: Marks): HandInOutcome {
  const { verdict, reason, remarks = [] } = report;
  return {
    kind: toneOf(report),
    firstMistake: firstMistakeOf(report),
    comment: [...(verdict === 'unchecked' ? [reason] : []), ...remarks].join(' '),
    lacksHandOut: leadOf(report)?.lacksHandOut === true,
    hasOpenPoints: byHand > 0,
  };
}

/** In words that are the same for all who made it. */
function firstMistakeOf(report: Report): string | undefined {
  const lead = leadOf(report);
  if (!lead) return undefined;
  const stage = report.stages.find(({ id }) => id === lead.stage)?.title ?? '';
  if (report.unfinished) return `${stage}: not written, or not all of it`;
  if (lead.id === 'runs') return NO_START[lead.finding ?? ''] ?? 'The program does not compile';
  return `${stage}: fails "${lead.title}"`;
}

export function summaryOf(
  { title }: Assignment,
  { handIns, unplaced }: ClassList,
  outcomes: ReadonlyMap<HandIn, HandInOutcome>,
): string {
  const all = handIns.flatMap((handIn) => outcomes.get(handIn) ?? []);
  const count = (wanted: HandInOutcome['kind']): number =>
    all.filter(({ kind }) => kind === wanted).length;
  const [unfinished, failed] = [count('unfinished'), count('unfinished') + count('wrong')];
  const open = all.filter(({ hasOpenPoints }) => hasOpenPoints).length;
  const lacking = all.filter(({ lacksHandOut }) => lacksHandOut).length;
  const comments = (ofUnchecked: boolean): string[] =>
    handIns.flatMap((handIn) => {
      const { kind, comment } = outcomes.get(handIn) ?? {};
      return comment && (kind === 'unchecked') === ofUnchecked
        ? [`${handIn.student}: ${comment}`]
        : [];
    });
  const unmarked = handIns.filter((handIn) => !outcomes.has(handIn)).map(({ student }) => student);
  return lines(
    `${title}: ${counted(all.length, 'hand-in')}. ${count('pass')} pass, ${failed} fail${unfinished > 0 ? ` (${unfinished} only unfinished)` : ''}, ${count('unchecked')} unchecked.`,
    ...(open > 0 ? [`Points are left to mark by hand in ${counted(open, 'row')}.`] : []),
    ...(lacking > 0
      ? [`A hand-out is missing from ${counted(lacking, 'hand-in')}; --provide FOLDER adds it.`]
      : []),
    ...section(
      'Most common first mistakes',
      commonest(all.flatMap(({ firstMistake }) => firstMistake ?? [])),
    ),
    ...section('Unchecked', comments(true)),
    ...section('Worth a look', comments(false)),
    ...section('Could not be placed with a student', unplaced),
    ...section('Stopped before these were marked', unmarked),
  );
}

function commonest(mistakes: readonly string[]): string[] {
  return [...grouped(mistakes, (mistake) => mistake)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_MISTAKES)
    .map(([mistake, { length }]) => `${String(length).padStart(3)}  ${mistake}`);
}

function section(title: string, entries: readonly string[]): string[] {
  return entries.length > 0
    ? ['', `${title}:`, ...entries.map((entry) => `  ${printable(entry, 400)}`)]
    : [];
}
