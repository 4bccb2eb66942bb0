// Sorts what a course site gave out, or a teacher collected, into one hand-in for each student.

import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { grouped, itemAt } from '../../core/lists';
import { printable } from '../../core/text';
import { isSource } from '../../run/project/findProgram';
import { UNKNOWN_DATE, type Sender, type Upload } from '../sites/site';
import { SITES } from '../sites/sites';
import { isOtherArchive, isZip, itemsInFolder, Refusal, withoutEnding, type Item } from './items';
import {
  attemptsOf,
  latestAttempt,
  latestFiles,
  studentsAmong,
  uploadsAmong,
  withoutUploads,
} from './siteNames';
import { itemsInZip } from './zip';

export interface HandIn {
  /** No other hand-in of the download has this name. */
  readonly student: string;
  /** What the course site says, where the hand-in came from one. */
  readonly sender?: Sender | undefined;
  files(): Promise<Item[]>;
}

export interface ClassList {
  /** In the order of their names. */
  readonly handIns: readonly HandIn[];
  /** What belongs to no student. */
  readonly unplaced: readonly string[];
}

/** `detail` goes after the name where two students share one. */
type DetailedHandIn = HandIn & { readonly detail: string };

/** Each takes some 10 kB for as long as the class is being marked. */
const MAX_ZIP_ENTRIES = 50_000;
const MAX_ZIP_GIGABYTES = 2;
/** Names that a program's own parts have, and no student. */
const PROJECT_PART = /^(src|bin|main|card|board|starter.*|mot[ _-]?(game)?|mystery[ _-]?(21)?)$/i;
/** A teacher's own folder for some of the class. */
const SECTION = /^(section[ _-]?\w{1,3}|late)$/i;
const TWO_NAMES = /^(.+)(?:_| - )(.+)\.java$/;

/** `path` is a folder or a zip. Throws a Refusal if there is no class in it. */
export async function classListOf(path: string): Promise<ClassList> {
  const name = basename(resolve(path));
  const facts = await stat(path);
  if (facts.size > MAX_ZIP_GIGABYTES * 1024 ** 3) {
    throw new Refusal(
      `"${printable(name)}" is over ${MAX_ZIP_GIGABYTES} GB. Unpack it, and mark the folder instead.`,
    );
  }
  const top = await (facts.isDirectory()
    ? itemsInFolder(path)
    : itemsInZip(path, name, MAX_ZIP_ENTRIES));
  const items = await unwrapped(top);

  const students = uploadsAmong(items);
  const found: DetailedHandIn[] = [];
  for (const [site, own] of grouped(students, (uploads) => itemAt(uploads, 0).site)) {
    found.push(...((await SITES[site].identify?.(own)) ?? own).map(handInFrom));
  }
  const siteFiles = new Set(students.flat().map(({ site }) => SITES[site].ownFile));
  const unplaced: string[] = [];
  const classes = new Map<string, Item[]>();
  for (const item of withoutUploads(items, students.flat())) {
    if (siteFiles.has(item.name)) continue;
    // A site names every file that it gives out, so there the rest are strays.
    const isLoose = students.length === 0 && item.kind === 'file' && isSource(item.name);
    const [owner, file = ''] = isLoose ? ownerAndClassIn(item.name) : [];
    if (owner) classes.set(owner, [...(classes.get(owner) ?? []), { ...item, name: file }]);
    else if (isContainer(item) || (isLoose && isWholeProgram(item))) found.push(handInOf(item));
    else unplaced.push(item.kind === 'refused' ? `${item.name}, which ${item.why}` : item.name);
  }
  for (const [student, files] of classes) {
    found.push({
      student,
      detail: 'loose files',
      files: () => Promise.resolve(files),
    });
  }

  const isOneProgram = found.every(({ student }) => PROJECT_PART.test(student));
  if (isOneProgram || items.some((item) => item.name === 'src')) {
    throw new Refusal(
      `"${printable(name)}" does not look like a class, which has a folder, a zip or named files for each student. For one program, use mot check.`,
    );
  }
  return { handIns: toldApart(found, ({ detail }) => detail).sort(byName), unplaced };
}

const { compare } = new Intl.Collator('en', { numeric: true });

/** In the order in which people count. */
export function byName(a: Pick<HandIn, 'student'>, b: Pick<HandIn, 'student'>): number {
  return compare(a.student, b.student);
}

function handInFrom(uploads: readonly Upload[]): DetailedHandIn {
  const { site, student, id } = itemAt(uploads, 0);
  const sent = latestAttempt(uploads);
  const { attempt = '', upload = 0 } = sent.at(-1) ?? {};
  const isSure = uploads.some(({ otherIds }) => otherIds.length === 0);
  const sender = {
    ...{ site, name: student, id },
    otherIds: isSure ? [] : uploads.flatMap(({ otherIds }) => otherIds),
    sentAs: sent.map(({ item }) => item.name),
    sentAt: attempt.startsWith(UNKNOWN_DATE) ? '' : attempt + String(upload).padStart(20, '0'),
    isLate: uploads.some(({ isLate }) => isLate),
    hasEarlierAttempt: attemptsOf(uploads).length > 1,
  };
  return { student, detail: id, sender, files: () => latestFiles(uploads) };
}

/** A link in the place of a student's folder is that student's row, and a stray path is not. */
function isContainer({ kind, name }: Item): boolean {
  if (kind === 'refused' && /[\\/]|^\.\.$/.test(name)) return false;
  const isNoFile = kind === 'folder' || (kind === 'refused' && withoutEnding(name) === name);
  return isNoFile || isZip(name) || isOtherArchive(name);
}

/** Java needs a class's own name on its file, so NAME_Card.java and Card_NAME.java lose the rest. */
function ownerAndClassIn(name: string): string[] {
  const [, first = '', second = ''] = TWO_NAMES.exec(name) ?? [];
  const [owner, className] = PROJECT_PART.test(first) ? [second, first] : [first, second];
  return /^\p{Lu}/u.test(className) ? [owner, `${className}.java`] : [];
}

/** Such as NAME.py. */
function isWholeProgram({ name }: Item): boolean {
  return /\.(py|[cm]?js|c|cc|cpp)$/i.test(name) && !PROJECT_PART.test(withoutEnding(name));
}

function handInOf(item: Item): DetailedHandIn {
  const isFolder = item.kind === 'folder';
  return {
    student: isFolder ? item.name : withoutEnding(item.name),
    detail: isFolder ? 'folder' : item.name,
    files: () => (isFolder ? item.items() : Promise.resolve([item])),
  };
}

/** Opens the folders that are no student's: one around the whole class, or one for each section. */
async function unwrapped(items: readonly Item[]): Promise<Item[]> {
  const plain = new Set(withoutUploads(items, uploadsAmong(items).flat()));
  const isAlone = plain.size === items.length && items.filter(isContainer).length === 1;
  const opened: Item[][] = [];
  for (const item of items) {
    const inside = plain.has(item) ? await peekInto(item) : [];
    const isSection =
      studentsAmong(inside).length > 1 || (SECTION.test(item.name) && inside.some(isContainer));
    const isWrapper = isSection || (isAlone && (await isClass(inside)));
    opened.push(isWrapper ? await unwrapped(inside) : [item]);
  }
  return opened.flat();
}

async function isClass(items: readonly Item[]): Promise<boolean> {
  if (studentsAmong(items).length > 0) return true;
  if (items.some(({ name }) => isSource(name) || PROJECT_PART.test(withoutEnding(name)))) {
    return false;
  }
  const [first, second] = items.filter(isContainer);
  return second !== undefined || (first !== undefined && isClass(await peekInto(first)));
}

/** A folder that cannot be read says so later, in its own row. */
async function peekInto(item: Item): Promise<Item[]> {
  return item.kind === 'folder' ? item.items().catch(() => []) : [];
}

/** Namesakes get a detail after their name. */
export function toldApart<One extends Pick<HandIn, 'student'>>(
  all: readonly One[],
  detailOf: (one: One) => string,
): One[] {
  const nameOf = ({ student }: One): string => printable(student).trim() || 'unnamed';
  const namesakes = grouped(all, (one) => nameOf(one).toLowerCase());
  const taken = new Set<string>();
  return all.map((one) => {
    const isShared = namesakes.get(nameOf(one).toLowerCase())?.length !== 1 && detailOf(one) !== '';
    const name = nameOf(one) + (isShared ? ` (${printable(detailOf(one))})` : '');
    let student = name;
    for (let number = 2; taken.has(student); number++) student = `${name} (${number})`;
    taken.add(student);
    return { ...one, student };
  });
}
