// What the names in a course site's download say about who handed in what, and when.

import { grouped } from '../../core/lists';
import { isSource } from '../../run/project/findProgram';
import { UNKNOWN_DATE, type SiteName, type Upload } from '../sites/site';
import { SITES } from '../sites/sites';
import { isOtherArchive, isZip, Refusal, withoutEnding, withoutTxt, type Item } from './items';

/** No file system has longer names, and the cut keeps the patterns quick. */
const MAX_NAME_LENGTH = 255;

/** What a site or a browser adds to a name that it has seen before. The 21 is the trick's own. */
const REPEAT = /(?:-(?!21\.)\d+|-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}| ?\(\d+\))(?=\.\w+$)/i;

export function siteNameOf(name: string): SiteName | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  return Object.values(SITES)
    .map((site) => site.nameOf(name))
    .find(Boolean);
}

/** The items that a site has named, by student. */
export function uploadsAmong(items: readonly Item[]): Upload[][] {
  const named = items.flatMap((item) => {
    const site = siteNameOf(item.name);
    return site ? [{ ...site, item }] : [];
  });
  const byStudent = grouped(named, ({ site, id, student }) => `${site} ${id} ${student}`);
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
  // Canvas numbers its files into the millions, and a student's own lab_4_1_mot.py does not.
  const isLikely = ({ site, upload }: Upload): boolean => site !== 'canvas' || upload >= 100;
  return uploadsAmong(items).filter((uploads) =>
    uploads.some((it) => mayBeWork(it) && isLikely(it)),
  );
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

/** Of one student's uploads, in the order in which they came. */
export function latestAttempt(uploads: readonly Upload[]): Upload[] {
  const latest = attemptsOf(uploads).at(-1);
  return uploads
    .filter(
      ({ attempt, file, item }) =>
        attempt === latest && (file !== undefined || item.kind !== 'file'),
    )
    .sort((a, b) => a.upload - b.upload || repeatOf(a) - repeatOf(b));
}

/** One student's latest files, under the names that the student gave them. */
export async function latestFiles(uploads: readonly Upload[]): Promise<Item[]> {
  const attempts = attemptsOf(uploads);
  if (attempts.length > 1 && attempts.some((attempt) => attempt.startsWith(UNKNOWN_DATE))) {
    throw new Refusal(
      'There are several attempts, and their dates could not be read. Remove the earlier attempts from the download.',
    );
  }
  const sent = latestAttempt(uploads);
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
