// What the names in a course site's download say about who handed in what, and when.

import { grouped } from '../../core/lists';
import { isSource } from '../../run/project/findProgram';
import { isOtherArchive, isZip, withoutEnding, withoutTxt, type Item } from './items';

export interface SiteName {
  readonly student: string;
  /** The site's number for the student, which tells namesakes apart. */
  readonly id: string;
  /** The files of one attempt belong together. A later attempt sorts later. */
  readonly attempt: string;
  /** Of two files with one name, the later upload has the higher number. */
  readonly upload: number;
  /** The name that the student gave. A receipt has none, nor has Moodle's folder. */
  readonly file: string | undefined;
  readonly isLate: boolean;
}

export interface Upload extends SiteName {
  readonly item: Item;
}

/** No file system has longer names, and the cut keeps the patterns quick. */
const MAX_NAME_LENGTH = 255;

const PATTERNS = [
  // Blackboard: Program 4_student02_attempt_2011-02-21-23-51-33_Board.java, and a .txt receipt.
  // The assignment's name ends with its last part that has a space, a small number or a game in it.
  /^(?:.* [^_]*|.*_(?:\d\d?|mot|game|motgame|mystery(?:21)?)|[^_]*)_(?<student>.+)_attempt_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/i,
  // Moodle: Student 03_48213_assignsubmission_file_, with the files inside it or after it.
  /^(?<student>.+)_(?<id>\d+)_assignsubmission_[a-z]+(?:_(?<file>.+)|_?)$/i,
  // Canvas: student01_LATE_3143_207797_MotGame.zip. A short number before two more is in the name.
  /^(?<student>.+?)(?<late>[_-]late)?_(?<id>\d{3,}|\d\d?(?!_\d+_\d+_))_(?<upload>\d+)_(?<file>.+)$/i,
  // Canvas, where text or an address was handed in.
  /^(?<student>.+?)(?<late>[_-]late)?_(?<id>\d+)_(?<file>(?:text|link)\.html)$/i,
];

/** What a site or a browser adds to a name that it has seen before. The 21 is the trick's own. */
const REPEAT = /(?:-(?!21\.)\d+|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}| ?\(\d+\))(?=\.\w+$)/i;

export function siteNameOf(name: string): SiteName | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  const found = PATTERNS.map((pattern) => pattern.exec(name)?.groups).find(Boolean);
  if (!found) return undefined;
  const { student = '', id = '', attempt = '', upload = '0', file, late } = found;
  return { student, id, attempt, upload: Number(upload), file, isLate: late !== undefined };
}

/** The items that a site has named, by student. */
export function uploadsAmong(items: readonly Item[]): Upload[][] {
  const named = items.flatMap((item) => {
    const site = siteNameOf(item.name);
    return site ? [{ ...site, item }] : [];
  });
  const byStudent = grouped(named, ({ id, student }) => `${id} ${student}`);
  // Names such as lab_4_2011_NAME.zip only look like Canvas's, and would make a class one student.
  return [...byStudent.values()].filter((uploads) => {
    const projects = uploads.filter(
      ({ upload, item }) => upload > 0 && (item.kind === 'folder' || isZip(item.name)),
    );
    return new Set(projects.map(({ file = '' }) => withoutEnding(ownName(file)))).size < 3;
  });
}

/** Only those with some work, since a picture's name may have numbers in it just like a site's. */
export function studentsAmong(items: readonly Item[]): Upload[][] {
  return uploadsAmong(items).filter((uploads) => uploads.some(mayBeWork));
}

function mayBeWork({ item: { kind, name } }: Upload): boolean {
  return kind === 'folder' || isZip(name) || isOtherArchive(name) || isSource(withoutTxt(name));
}

/** The attempts that hold work, or else a file of any kind, earliest first. */
export function attemptsOf(uploads: readonly Upload[]): string[] {
  const work = uploads.filter(mayBeWork);
  const held = work.length > 0 ? work : uploads.filter(({ file }) => file !== undefined);
  return [...new Set(held.map(({ attempt }) => attempt))].sort();
}

export function withoutUploads(items: readonly Item[], uploads: readonly Upload[]): Item[] {
  const named = new Set(uploads.map(({ item }) => item));
  return items.filter((item) => !named.has(item));
}

/** One student's latest files, under the names that the student gave them. */
export async function latestFiles(uploads: readonly Upload[]): Promise<Item[]> {
  const latest = attemptsOf(uploads).at(-1);
  const sent = uploads
    .filter(
      ({ attempt, file, item }) =>
        attempt === latest && (file !== undefined || item.kind !== 'file'),
    )
    .sort((a, b) => a.upload - b.upload || repeatOf(a) - repeatOf(b));
  const files = new Map<string, Item>();
  for (const { file, item } of sent) {
    const renamed = { ...item, name: file === undefined ? item.name : ownName(file) };
    const own = file === undefined && item.kind === 'folder' ? await item.items() : [renamed];
    for (const one of own) files.set(one.name, one);
  }
  return [...files.values()];
}

/** Pictures keep their numbers, since card-1.png and card-2.png are two files. */
function ownName(file: string): string {
  const name = withoutTxt(file.replace(REPEAT, ''));
  return name !== file && (isSource(name) || isZip(name)) ? ownName(name) : file;
}

function repeatOf({ file = '' }: Upload): number {
  return Number(/\d+/.exec(REPEAT.exec(file)?.[0] ?? '')?.[0] ?? 0);
}
