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
      'Cells to correct in grades.csv, before these rows get a mark',
      rows.flatMap(({ student, badCells }) => badCells.map((words) => `${student}: ${words}`)),
    ),
    ...section('Rows that belong to no hand-in, and stay as they are', strangers),
    ...section('Could not be placed with a student', unplaced),
    ...section('Stopped before these were marked', unmarked),
    ...section('Left out of the upload, for you to enter on the site', ofSome(upload?.leftOut)),
    ...section('The upload replaces a mark that is on the site', ofSome(upload?.replaced)),
  );
}

function section(title: string, entries: readonly string[]): string[] {
  return entries.length > 0
    ? ['', `${title}:`, ...entries.map((entry) => `  ${printable(entry, Infinity)}`)]
    : [];
}
