// The folder that `mot grade` fills. No run loses what an earlier one found, or a person changed.

import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { ASSIGNMENTS } from '../../assignments/assignments';
import type { Assignment } from '../../check/assignment';
import { decodeText } from '../../check/read/text';
import { printable } from '../../core/text';
import { digestOf } from '../handIn/fingerprint';
import { bytesOfTable } from '../table';
import { migrated } from './earlierFolder';
import {
  classRecord,
  handInRecord,
  RECORDS_VERSION,
  type ClassRecord,
  type HandInRecord,
} from './records';
import { assertWritable, explaining, writeWhole } from './safeFiles';
import { fillSheet, type FilledSheet } from './sheet';
import { readSheet, withLostRows } from './sheetLines';

export const OUTPUTS = {
  grades: 'grades.csv',
  page: 'index.html',
  summary: 'summary.txt',
  feedback: 'feedback',
  pictures: 'pictures',
  records: 'records',
  upload: 'upload',
};

const CLASS_FILE = join(OUTPUTS.records, 'class.json');
const LAST_SHEET = join(OUTPUTS.records, 'last-sheet.csv');
const OF_RECORD = /^[\da-f]+\.json$/;
const OF_PICTURE = /^[\da-f]{10}\.png$/;
const WORKBOOKS = ['xlsx', 'xls', 'ods', 'numbers'].map((ending) => `grades.${ending}`);

/** The options that hold until the teacher gives others. */
export type Remembered = Omit<ClassRecord, 'version' | 'game' | 'written'>;

export class MarkBook {
  /** The folder that has a copy of each file that a person had changed, once there is one. */
  earlier: string | undefined;
  /** The paths of those files. */
  readonly setAside: string[] = [];
  /** The teacher may have saved marks there, in place of the sheet. */
  readonly workbook: string | undefined;
  /** How many rows were missing from the sheet, and have been put back. */
  restored = 0;
  readonly #records = new Map<string, HandInRecord>();
  readonly #unsaved: HandInRecord[] = [];
  #ofClass: ClassRecord;

  /** It writes nothing yet. What it throws is for the user. */
  constructor(
    readonly folder: string,
    private readonly assignment: Assignment,
  ) {
    const grades = join(folder, OUTPUTS.grades);
    assertWritable(grades);
    this.workbook = WORKBOOKS.find((name) => existsSync(join(folder, name)));

    const kept = this.#read(CLASS_FILE, classRecord);
    if (kept) this.#ofClass = kept;
    else if (existsSync(join(folder, CLASS_FILE))) {
      throw new Error(
        `"${printable(join(folder, CLASS_FILE), Infinity)}" is damaged. Delete it, and run mot grade again with all of your options.`,
      );
    } else {
      const { ofClass, records } = migrated(folder, readSheet(grades), assignment);
      this.#ofClass = ofClass;
      this.#unsaved.push(...records);
    }
    if (this.#ofClass.game !== assignment.id) {
      throw new Error(
        `"${printable(folder, Infinity)}" holds the marks of ${ASSIGNMENTS[this.#ofClass.game].title}. Choose another folder with --out.`,
      );
    }
    // A damaged record costs only a check.
    for (const name of this.#namesIn(OUTPUTS.records, OF_RECORD)) {
      const record = this.#read(join(OUTPUTS.records, name), handInRecord);
      if (record) this.#records.set(record.key, record);
    }
  }

  get remembered(): Remembered {
    return this.#ofClass;
  }

  get records(): HandInRecord[] {
    return [...this.#records.values()];
  }

  /** Makes sure, before any check changes a record, that every row knows what was typed in it. */
  begin(options: Remembered): void {
    const known = new Set(this.records.map(({ student }) => student));
    const added = this.#unsaved.splice(0).filter(({ student }) => !known.has(student));
    const { lackedStamp, table } = this.#filled([...this.records, ...added]);
    for (const record of added) this.keep(record);
    if (lackedStamp) {
      this.#saveClass();
      this.#write(OUTPUTS.grades, bytesOfTable(table));
    }
    this.#ofClass = { ...this.#ofClass, ...options };
    this.#saveClass();
  }

  /** It is on the disk at once, so that no way of stopping can lose it. */
  keep(record: HandInRecord, pngs: readonly Uint8Array[] = []): void {
    for (const png of pngs) writeWhole(join(this.folder, picturePath(digestOf(png))), png);
    if (isDeepStrictEqual(record, this.#records.get(record.key))) return;
    writeWhole(join(this.folder, OUTPUTS.records, `${record.key}.json`), JSON.stringify(record));
    this.#records.set(record.key, record);
  }

  /** Reads the sheet only now, since the teacher may have typed in it during the checks. */
  fillSheet(): FilledSheet {
    const filled = this.#filled(this.records);
    const bytes = bytesOfTable(filled.table);
    this.#write(OUTPUTS.grades, bytes);
    writeWhole(join(this.folder, LAST_SHEET), bytes);
    this.#saveClass();
    return filled;
  }

  /** Writes these, by their paths with "/", and removes the results that they do not include. */
  finish(results: ReadonlyMap<string, string | Uint8Array>): void {
    const { written } = this.#ofClass;
    // First, since an old name may differ from a new one only by its case.
    for (const path of Object.keys(written)) {
      if (!results.has(path) && path !== OUTPUTS.grades) this.#write(path, undefined);
    }
    for (const [path, content] of results) this.#write(path, content);
    this.#saveClass();
    const used = new Set(
      this.records.flatMap(({ outcome }) => outcome.pictures.map(({ png }) => `${png}.png`)),
    );
    for (const name of this.#namesIn(OUTPUTS.pictures, OF_PICTURE)) {
      if (!used.has(name)) rmSync(join(this.folder, OUTPUTS.pictures, name), { force: true });
    }
  }

  /** With no content, it removes the file. */
  #write(path: string, content: string | Uint8Array | undefined): void {
    const [file, { written }] = [join(this.folder, path), this.#ofClass];
    const digest = content === undefined ? undefined : digestOf(content);
    assertWritable(file);
    const old = existsSync(file) ? readFileSync(file) : undefined;
    const oldDigest = old && digestOf(old);
    if (old && oldDigest !== digest && oldDigest !== written[path]) {
      this.earlier ??= this.#freeFolder();
      writeWhole(join(this.earlier, path), old, true);
      this.setAside.push(path);
    }
    if (content === undefined) explaining(file, () => rmSync(file, { force: true }));
    else if (oldDigest !== digest) writeWhole(file, content, path === OUTPUTS.grades);
    if (digest === undefined) Reflect.deleteProperty(written, path);
    else written[path] = digest;
  }

  #filled(records: readonly HandInRecord[]): FilledSheet {
    const saved = readSheet(join(this.folder, OUTPUTS.grades));
    const sheet = withLostRows(saved, readSheet(join(this.folder, LAST_SHEET)));
    this.restored = Math.max(this.restored, sheet.rows.length - saved.rows.length);
    return fillSheet(sheet, records, this.#ofClass.worths, this.assignment);
  }

  #saveClass(): void {
    writeWhole(join(this.folder, CLASS_FILE), JSON.stringify(this.#ofClass), true);
  }

  #freeFolder(): string {
    let number = 1;
    while (existsSync(join(this.folder, `earlier-${number}`))) number++;
    return join(this.folder, `earlier-${number}`);
  }

  #namesIn(folder: string, pattern: RegExp): string[] {
    const path = join(this.folder, folder);
    return existsSync(path) ? readdirSync(path).filter((name) => pattern.test(name)) : [];
  }

  #read<Shape>(path: string, schema: v.GenericSchema<unknown, Shape>): Shape | undefined {
    const file = join(this.folder, path);
    if (!existsSync(file)) return undefined;
    const json = v.safeParse(
      v.pipe(v.string(), v.parseJson()),
      decodeText(readFileSync(file)),
    ).output;
    if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(RECORDS_VERSION)) }), json)) {
      throw new Error(
        `"${printable(this.folder, Infinity)}" was marked by a newer version of mot. Update mot, and run it again.`,
      );
    }
    const read = v.safeParse(schema, json);
    return read.success ? read.output : undefined;
  }
}

export function picturePath(digest: string): string {
  return `${OUTPUTS.pictures}/${digest}.png`;
}
