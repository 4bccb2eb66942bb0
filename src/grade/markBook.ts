// The folder that `mot grade` fills: grades.csv, a feedback file for each row, and the summary.

import { stringify } from 'csv-stringify/sync';
import { appendFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printable } from '../core/text';
import { feedbackOf } from './feedback';
import type { HandInReport } from './handIn/checkHandIn';
import type { HandIn } from './handIn/classList';
import type { Marks, Worth } from './points';

type SheetCell = string | number | undefined;

export const OUTPUTS = { grades: 'grades.csv', feedback: 'feedback', summary: 'summary.txt' };

const CSV = { escape_formulas: true, record_delimiter: 'windows' } as const;
/** In letters, which take up to four of a name's 255 bytes each. */
const MAX_FILE_NAME_LENGTH = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Each row is on the disk as soon as it is known, so that no way of stopping can lose it. */
export class MarkBook {
  /** The folder that the results of the run before were moved to, if there were any. */
  readonly earlier: string | undefined;
  readonly #fileNames: ReadonlyMap<HandIn, string>;
  readonly #header: string;
  readonly #rows = new Map<HandIn, string>();

  constructor(
    private readonly folder: string,
    private readonly handIns: readonly HandIn[],
    private readonly worths: readonly Worth[],
  ) {
    this.earlier = setAside(folder);
    this.#fileNames = fileNamesOf(handIns);
    const stages = worths.map(({ id }) => id);
    const columns = [
      'student',
      'verdict',
      'points',
      'by_hand',
      'out_of',
      ...stages,
      'program',
      'summary',
    ];
    // Without the mark at its start, Excel misreads every accent.
    this.#header = stringify([columns], { ...CSV, bom: true });
    mkdirSync(join(folder, OUTPUTS.feedback), { recursive: true });
    writeFileSync(join(folder, OUTPUTS.grades), this.#header);
  }

  add(handIn: HandIn, report: HandInReport, marks: Marks): void {
    const { student } = handIn;
    const { points, byHand, outOf, stages } = marks;
    const cells: SheetCell[] = [
      ...[student, report.verdict, points, byHand, outOf],
      ...this.worths.map(({ id }) => stages.find((stage) => stage.id === id)?.points),
      report.program,
      summaryCell(report, marks),
    ];
    const row = stringify([cells.map(asOneCell)], CSV);
    const file = join(this.folder, OUTPUTS.feedback, this.#fileNames.get(handIn) ?? '');
    writeFileSync(file, feedbackOf(report, marks, student));
    appendFileSync(join(this.folder, OUTPUTS.grades), row);
    this.#rows.set(handIn, row);
  }

  /** Puts the rows, which came as they were finished, in the order of the class. */
  close(summary: string): void {
    writeFileSync(join(this.folder, OUTPUTS.summary), summary);
    const rows = this.handIns.map((handIn) => this.#rows.get(handIn) ?? '');
    writeFileSync(join(this.folder, OUTPUTS.grades), this.#header + rows.join(''));
  }
}

function summaryCell({ headline, stages, remarks = [] }: HandInReport, marks: Marks): string {
  const partlyOpen = marks.stages
    .filter(({ points, byHand }) => points !== undefined && byHand > 0)
    .map(({ title, byHand }) => `${byHand} of ${title}`);
  const missing = stages.filter(({ status }) => status === 'not-written').map(({ title }) => title);
  return [
    headline.replace(/[^.?!…]$/, '$&.'),
    ...(missing.length > 0 ? [`Still to write: ${missing.join(', ')}.`] : []),
    ...(partlyOpen.length > 0 ? [`To mark by hand: ${partlyOpen.join(', ')}.`] : []),
    ...remarks,
  ].join(' ');
}

/** In many countries a spreadsheet splits at semicolons, and no formula may follow one either. */
function asOneCell(cell: SheetCell): SheetCell {
  if (typeof cell !== 'string') return cell;
  return printable(cell, Infinity)
    .trim()
    .replace(/;(?=[\s"]*[=+@-])/g, ";'");
}

/** The teacher may have typed marks into an earlier grades.csv, so it is never written over. */
function setAside(folder: string): string | undefined {
  const present = Object.values(OUTPUTS).filter((name) => existsSync(join(folder, name)));
  if (present.length === 0) return undefined;
  let number = 1;
  while (existsSync(join(folder, `earlier-${number}`))) number++;
  const earlier = join(folder, `earlier-${number}`);
  mkdirSync(earlier);
  for (const name of present) renameSync(join(folder, name), join(earlier, name));
  return earlier;
}

/** Names that every system allows, and that differ by more than their case. */
function fileNamesOf(handIns: readonly HandIn[]): Map<HandIn, string> {
  const [names, taken] = [new Map<HandIn, string>(), new Set<string>()];
  for (const handIn of handIns) {
    const stem = Array.from(handIn.student)
      .slice(0, MAX_FILE_NAME_LENGTH)
      .join('')
      .replace(/[<>:"/\\|?*]|^[.-]/g, '_')
      .replace(WINDOWS_DEVICE, '$1_');
    let name = `${stem}.txt`;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} (${number}).txt`;
    taken.add(name.toLowerCase());
    names.set(handIn, name);
  }
  return names;
}
