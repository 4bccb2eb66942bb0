// summary.txt, which is also what `mot grade` prints.

import { lines, printable } from '../../core/text';
import {
  aboutConfinement,
  choresOf,
  commonestMistakes,
  needingAPerson,
  sharedAmong,
  tallyOfClass,
  type MarkedClass,
} from './overview';
import { LATE } from './remarks';
import type { AboutRow } from './studentRow';

export function summaryOf(marked: MarkedClass): string {
  const { assignment, rows, strangers, unplaced, unmarked, upload } = marked;
  const needing = needingAPerson(marked);
  const concerns = (ofUnchecked: boolean): string[] =>
    needing
      .filter(([{ record }]) => (record.outcome.verdict === 'unchecked') === ofUnchecked)
      .map(([{ student }, words]) => `${student}: ${words}`);
  const late = rows.filter(({ record }) => record.sender?.isLate);
  const ofSome = (facts: readonly AboutRow[] = []): string[] =>
    sharedAmong(facts).map(
      ([sentence, own]) => `${own.map(({ student }) => student).join(', ')}: ${sentence}`,
    );
  return lines(
    `${assignment.title}: ${tallyOfClass(marked)}`,
    ...aboutConfinement(marked),
    ...choresOf(marked),
    ...section(
      'Most common mistakes',
      commonestMistakes(marked).map(
        ([kind, { length }]) => `${String(length).padStart(3)}  ${kind}`,
      ),
    ),
    ...section('Unchecked', concerns(true)),
    ...section('Worth a look', [...concerns(false), ...ofSome(late.map((row) => [LATE, row]))]),
    ...section(
      'These rows get no mark until you fix a cell in grades.csv',
      rows.flatMap(({ student, badCells }) => badCells.map((words) => `${student}: ${words}`)),
    ),
    ...section('These rows belong to no hand-in, and stay as they are', strangers),
    ...section('These files could not be matched to a student', unplaced),
    ...section('The run was stopped before these were marked', unmarked),
    ...section(
      'These are not in the upload, so enter them on the site yourself',
      ofSome(upload?.leftOut),
    ),
    ...section('The upload replaces a mark that is on the site', ofSome(upload?.replaced)),
  );
}

function section(title: string, entries: readonly string[]): string[] {
  return entries.length > 0
    ? ['', `${title}:`, ...entries.map((entry) => `  ${printable(entry, Infinity)}`)]
    : [];
}
