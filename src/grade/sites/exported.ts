// What the sites' exports have in common: finding our column, and a student's row.

import { grouped, itemAt } from '../../core/lists';
import { failure, success, type Result } from '../../core/result';
import { listed, printable } from '../../core/text';
import { numberIn, readTable, type CsvTable } from '../table';
import type { CsvRow, WantedColumn } from './site';

const MAX_LISTED = 12;
/** "Lab 4: Mot" is surely our column, and "Mot quiz" is not. */
const FILLER =
  /\d+|\b(lab|program|project|assignment|homework|hw|exercise|week|game|the)(?![a-z])/gi;

/** `mark` finishes "… has no …". */
export function readExport(
  file: string,
  site: string,
  mark: string,
  isHeader: Parameters<typeof readTable>[1],
): CsvTable {
  const table = readTable(file, isHeader);
  if (table) return table;
  throw new Error(
    `The hand-ins come from ${site}, but "${printable(file, Infinity)}" is not an export of its gradebook, because it has no ${mark}.`,
  );
}

/** `titleOf` gives the assignment's title for each header that takes marks. In doubt it throws. */
export function columnFor(
  { header, rows }: Pick<CsvTable, 'header' | 'rows'>,
  titleOf: (heading: string) => string | undefined,
  { gameTitle, given, earlier }: WantedColumn,
  isKnown: (title: string) => boolean = () => false,
): number {
  const columns = header.flatMap((heading, at) => {
    const title = titleOf(heading.trim());
    return title === undefined ? [] : [{ at, heading, title }];
  });
  if (columns.length === 0) throw new Error('The export has no column for marks.');
  type Column = (typeof columns)[number];
  const essence = (title: string): string => bare(title.replace(FILLER, ''));
  const isUnused = ({ at }: Column): boolean =>
    rows.every((row) => numberIn(row[at] ?? '') === undefined);
  const tests: ((column: Column) => boolean)[] =
    given === undefined
      ? [
          ({ heading }) => heading === earlier?.heading,
          ({ title }) => isKnown(title),
          ({ title }) => essence(title) === essence(gameTitle),
          (column) => columns.length === 1 && isUnused(column),
        ]
      : [
          ({ title }) => bare(title) === bare(given),
          ({ heading }) => heading.toLowerCase().includes(given.toLowerCase()),
        ];
  const fitting = tests.map((test) => columns.filter(test)).find(({ length }) => length > 0) ?? [];
  if (fitting.length === 1) return itemAt(fitting, 0).at;
  const names = (fitting.length > 0 ? fitting : columns)
    .slice(0, MAX_LISTED)
    .map(({ heading }) => `"${printable(heading, 60)}"`);
  throw new Error(
    `Use --column to say which column of the export the marks go into: ${listed(names, 'or')}.`,
  );
}

/** No row is found by an empty key. */
export function rowsBy(
  rows: readonly CsvRow[],
  keyOf: (row: CsvRow) => string,
): (key: string) => CsvRow[] {
  const index = grouped(rows, keyOf);
  index.delete('');
  return (key) => index.get(key) ?? [];
}

/** `what` finishes "The export has no row with …". */
export function onlyRow(rows: readonly CsvRow[], what: string): Result<CsvRow> {
  if (rows.length === 1) return success(itemAt(rows, 0));
  return failure(
    `The export has ${rows.length > 0 ? `${rows.length} rows` : 'no row'} with ${what}.`,
  );
}

/** Sites drop a name's spaces and signs in a download. */
export function bare(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}
