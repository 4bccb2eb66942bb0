// Reads grades.csv as it was saved, and finds out whose each row is.

import { existsSync, statSync } from 'node:fs';
import { grouped } from '../../core/lists';
import { printable, quoted } from '../../core/text';
import { PLAIN_STYLE, readTable, textIn, type CsvTable } from '../table';
import type { HandInRecord } from './records';
import { stampIn, type Stamp } from './stamp';

export interface Pupil {
  readonly student: string;
  readonly record: HandInRecord;
}

/** A row as it was saved. */
export interface SheetLine {
  /** As a spreadsheet counts. */
  readonly number: number;
  readonly cells: readonly string[];
  readonly cellOf: (column: string) => string;
  readonly stamp: Stamp | undefined;
}

const NO_SHEET: CsvTable = { style: PLAIN_STYLE, above: [], header: [], rows: [] };

export const columnName = (heading: string): string => heading.trim().toLowerCase();

/** What it throws is for the user. */
export function readSheet(file: string): CsvTable {
  if (!existsSync(file) || statSync(file).size === 0) return NO_SHEET;
  const table = readTable(file, (row) => row.map(columnName).includes('student'));
  if (table) return table;
  throw new Error(
    `"${printable(file, Infinity)}" has no column named "student". If a spreadsheet shows each whole row in one cell, open the file again with the comma as its separator.`,
  );
}

/** Without the empty rows. */
export function linesOfSheet({ above, header, rows }: CsvTable): SheetLine[] {
  const names = header.map(columnName);
  return rows
    .map((cells, at) => {
      const cellOf = (column: string): string => cells[names.indexOf(column)] ?? '';
      return { number: above.length + at + 2, cells, cellOf, stamp: stampIn(cellOf('checker')) };
    })
    .filter(({ cells }) => cells.some((cell) => cell.trim() !== ''));
}

export function nameIn(line: SheetLine): string {
  return textIn(line.cellOf('student')).normalize();
}

/** Without anything that tells namesakes apart. */
export function ownNameOf({ sender, student }: HandInRecord): string {
  return sender?.name ?? student;
}

/** With the rows of `last` that it lacks, as after a spreadsheet has saved an older copy over it. */
export function withLostRows(sheet: CsvTable, last: CsvTable): CsvTable {
  if (sheet.header.length === 0) return last;
  const signsOf = (line: SheetLine): string[] =>
    [line.stamp?.key ?? '', nameIn(line), line.cellOf('id').trim()].filter(Boolean);
  const present = new Set(linesOfSheet(sheet).flatMap(signsOf));
  const lost = linesOfSheet(last).filter(
    (line) => line.stamp && !signsOf(line).some((sign) => present.has(sign)),
  );
  const names = sheet.header.map(columnName);
  const more = last.header.filter(
    (heading, at) => !names.includes(columnName(heading)) && lost.some(({ cells }) => cells[at]),
  );
  const header = [...sheet.header, ...more];
  const rows = lost.map(({ cellOf }) => header.map((heading) => cellOf(columnName(heading))));
  return { ...sheet, header, rows: [...sheet.rows, ...rows] };
}

/** A spreadsheet may spoil a name or an id, so the stamp comes first. Any doubt stops the run. */
export function ownersOf(
  lines: readonly SheetLine[],
  pupils: readonly Pupil[],
): Map<SheetLine, Pupil> {
  const byKey = new Map(pupils.map((pupil) => [pupil.record.key, pupil]));
  const named = new Map(pupils.map((pupil) => [pupil.student, pupil]));
  const byId = grouped(pupils, ({ record }) => record.sender?.id);
  const claims = lines.flatMap((line) => {
    const name = nameIn(line);
    const [stamped, ofName] = [byKey.get(line.stamp?.key ?? ''), named.get(name)];
    const ofId = byId.get(line.cellOf('id').trim());
    if (stamped && ofName && name !== ownNameOf(stamped.record) && name !== stamped.student) {
      throw new Error(
        `Row ${line.number} of grades.csv has the name ${quoted(name)}, but its cell "checker" belongs to ${quoted(stamped.student)}. Were only some of the columns sorted? Put each student's cells back in one row.`,
      );
    }
    const pupil = stamped ?? (ofId?.length === 1 ? ofId[0] : undefined) ?? ofName;
    return pupil ? [{ line, pupil }] : [];
  });
  for (const [{ student }, [first, second]] of grouped(claims, ({ pupil }) => pupil)) {
    if (!first || !second) continue;
    throw new Error(
      `Rows ${first.line.number} and ${second.line.number} of grades.csv both belong to ${quoted(student)}. Delete one, or empty its cells "id" and "checker" and give it another name.`,
    );
  }
  return new Map(claims.map(({ line, pupil }) => [line, pupil]));
}
