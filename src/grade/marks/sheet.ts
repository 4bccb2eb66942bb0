// grades.csv is the teacher's, so we change only our own cells of it.

import type { Assignment } from '../../check/assignment';
import { printable } from '../../core/text';
import { byName, toldApart } from '../handIn/classList';
import { digestOf } from '../handIn/fingerprint';
import { numberCell, textCell, textIn, type CsvTable, type TableStyle } from '../table';
import { AFTER_STAGES, BEFORE_STAGES, NOTES } from './columns';
import type { Worth } from './points';
import type { HandInRecord } from './records';
import { remarksOnRow, sentencesOf } from './remarks';
import {
  columnName,
  linesOfSheet,
  nameIn,
  ownersOf,
  ownNameOf,
  type Pupil,
  type SheetLine,
} from './sheetLines';
import { stampCell, stampIn } from './stamp';
import { studentRowOf, type StudentRow } from './studentRow';

export interface FilledSheet {
  readonly table: CsvTable;
  /** In the order of the sheet. */
  readonly rows: readonly StudentRow[];
  /** The names in rows that belong to no hand-in. Those rows stay as they are. */
  readonly strangers: readonly string[];
  /** A row that was there already did not say which of its numbers are ours. */
  readonly lackedStamp: boolean;
}

export function fillSheet(
  sheet: CsvTable,
  records: readonly HandInRecord[],
  worths: readonly Worth[],
  assignment: Assignment,
): FilledSheet {
  const pupils = toldApart(
    records
      .toSorted((a, b) => a.key.localeCompare(b.key))
      .map((record) => ({ student: ownNameOf(record), record })),
    ({ record }) => record.sender?.id ?? '',
  ).sort(byName);
  const lines = linesOfSheet(sheet);
  const owners = ownersOf(lines, pupils);
  const placed = new Set(owners.values());
  const entries: { line?: SheetLine; pupil: Pupil | undefined }[] = [
    ...lines.map((line) => ({ line, pupil: owners.get(line) })),
    ...pupils.filter((pupil) => !placed.has(pupil)).map((pupil) => ({ pupil })),
  ];
  // New rows go last, unless the sheet is still in the order of the names.
  const inOrder = pupils.filter((pupil) => placed.has(pupil));
  if (lines.every((line, at) => owners.has(line) && owners.get(line) === inOrder[at])) {
    entries.sort((a, b) => (a.pupil && b.pupil ? byName(a.pupil, b.pupil) : 0));
  }

  // Without the mark at its start, Excel misreads every accent.
  const style = { ...sheet.style, encoding: 'utf-8', hasByteOrderMark: true } as const;
  const filled = entries.map(({ line, pupil }) => {
    const cellOf = line?.cellOf ?? (() => '');
    const row = pupil && studentRowOf(pupil.student, pupil.record, worths, cellOf);
    return { line, row, ours: row && ourCells(row, cellOf, assignment, style) };
  });
  const columns = columnsOf(
    sheet.header,
    worths,
    filled.some(({ ours }) => ours?.has(NOTES)),
  );
  const cells = filled.map(({ line, ours }) =>
    columns.map(
      ({ heading, from }) => ours?.get(columnName(heading)) ?? textCell(line?.cells[from] ?? ''),
    ),
  );
  return {
    table: {
      style,
      above: sheet.above,
      header: columns.map(({ heading }) => heading),
      rows: cells,
    },
    rows: filled.flatMap(({ row }) => row ?? []),
    strangers: lines
      .filter((line) => !owners.has(line))
      .map(nameIn)
      .filter(Boolean),
    lackedStamp: [...owners.keys()].some(({ stamp }) => !stamp),
  };
}

/** By column. Words that were typed into `summary` move to a column of their own. */
function ourCells(
  row: StudentRow,
  cellOf: SheetLine['cellOf'],
  assignment: Assignment,
  style: TableStyle,
): Map<string, string> {
  const { outcome, sender, who } = row.record;
  const summary = printable(
    [outcome.headline, ...remarksOnRow(row, assignment)].join(' '),
    Infinity,
  );
  const [saved, before] = [textIn(cellOf('summary')), stampIn(cellOf('checker'))];
  const isEdited = before ? before.summary !== gistOf(saved) : who === '';
  const typed = isEdited
    ? sentencesOf(saved).filter((sentence) => !summary.includes(sentence))
    : [];
  const texts = Object.entries({
    ...{
      student: row.student,
      verdict: outcome.verdict,
      program: printable(outcome.program, Infinity),
    },
    ...{ summary, checker: stampCell({ ...row.stamp, summary: gistOf(summary) }) },
    ...(sender && { id: printable(sender.id) }),
    ...(typed.length > 0 && { [NOTES]: [textIn(cellOf(NOTES)), ...typed].join(' ') }),
  });
  return new Map([
    ...texts.map(([column, text]) => [column, textCell(text.trim())] as const),
    ...[...row.numbers].map(([column, number]) => [column, numberCell(number, style)] as const),
  ]);
}

/** Of the letters that every encoding keeps. */
function gistOf(text: string): string {
  return digestOf(text.replace(/[^a-z\d]/gi, '')).slice(0, 4);
}

/** The teacher's columns in the teacher's order, and any of ours that are missing. */
function columnsOf(
  header: readonly string[],
  worths: readonly Worth[],
  hasNotes: boolean,
): { heading: string; from: number }[] {
  const columns = header.map((heading, from) => ({ heading, from }));
  const stages = worths.map(({ id }) => id);
  for (const name of [...BEFORE_STAGES, ...stages, ...AFTER_STAGES, ...(hasNotes ? [NOTES] : [])]) {
    const { length } = columns.filter(({ heading }) => columnName(heading) === name);
    if (length > 1) {
      throw new Error(`grades.csv has ${length} columns named "${name}". Rename all but one.`);
    }
    if (length === 1) continue;
    const lastStage = columns.findLastIndex(({ heading }) => stages.includes(columnName(heading)));
    const at = stages.includes(name) && lastStage >= 0 ? lastStage + 1 : columns.length;
    columns.splice(at, 0, { heading: name, from: -1 });
  }
  return columns;
}
