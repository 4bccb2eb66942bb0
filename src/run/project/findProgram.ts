// Decides which file to start. It never picks one of several, nor one that is unlike the game.

import { stat } from 'node:fs/promises';
import { basename, dirname, relative, resolve, sep } from 'node:path';
import type { Assignment } from '../../check/assignment';
import { grouped } from '../../core/lists';
import { printable } from '../../core/text';
import { LIMIT } from '../findings';
import { c, cPlusPlus } from '../languages/c/buildC';
import { java } from '../languages/java/buildJava';
import { javaScript } from '../languages/javascript/buildJavaScript';
import { python } from '../languages/python/buildPython';
import { CannotStart } from './cannotStart';
import { filesUnder, properName, readSource } from './files';
import type { Found, Language, Outline } from './program';

export interface Candidate extends Found {
  readonly language: Language;
  /** The folder that it is started in. */
  readonly project: string;
}

export interface ChosenProgram extends Candidate {
  readonly passedOver: readonly Candidate[];
}

const LANGUAGES = [java, python, javaScript, c, cPlusPlus];
const BACKUP =
  /(^|[^a-z])(copy|copie|kopie|copia|backups?|bak|old|orig|archive|macosx|tests?)\d*([^a-z]|$)|\(\d+\)\.\w+$/i;
const READS_INPUT =
  /System\.(in|console)|\bIO\.read|JOptionPane|input\s*\(|stdin|readline|readSync|prompt|scanf|\bcin\b|getchar/i;

export function isSource(name: string): boolean {
  return LANGUAGES.some(({ files }) => files.test(name));
}

/** A program made of `untouched` files is only chosen when there is no work beside it. */
export async function findProgram(
  given: string,
  assignment: Assignment,
  untouched: ReadonlySet<string> = new Set(),
): Promise<ChosenProgram> {
  const path = resolve(given);
  const isFolder = (await stat(path)).isDirectory();
  const search = (wanted: Assignment): Promise<Candidate[]> =>
    (isFolder ? inFolder : aroundFile)(path, wanted);
  const found = await search(assignment);
  const best = found.filter((a) => !found.some((b) => outranks(b, a, path, assignment, untouched)));
  const [only, ...others] = best.length > 0 ? best : found;
  if (only && others.length === 0) {
    return { ...only, passedOver: found.filter((other) => other !== only) };
  }

  const folder = isFolder ? path : dirname(path);
  const nameOf = (file: string): string => printable(relative(folder, file));
  if (only) {
    throw new CannotStart(
      LIMIT.severalPrograms(
        basename(path),
        [only, ...others].map(({ entry }) => nameOf(entry.file)),
      ),
    );
  }

  const read = (isFolder ? await filesUnder(path) : [path]).filter(isSource).map(nameOf);
  if (read.length === 0) throw new CannotStart(LIMIT.noSource(basename(path)));
  const programs = await search({ ...assignment, looksLike: () => true });
  const [nearest] = programs.sort((a, b) => textOf(b).length - textOf(a).length);
  if (!nearest) throw new CannotStart(LIMIT.noMain(read));
  const { file } = nearest.entry;
  throw new CannotStart(
    LIMIT.unlikeGame(
      read,
      assignment,
      nameOf(file),
      assignment.unlikeness(textOf(nearest), basename(file)),
    ),
  );
}

/** For a caller that need not say why there is none. */
export function programAt(
  path: string,
  assignment: Assignment,
): Promise<ChosenProgram | undefined> {
  return findProgram(path, assignment).catch(() => undefined);
}

function textOf({ used }: Candidate): string {
  return used.map(({ text }) => text).join('\n');
}

async function inFolder(folder: string, assignment: Assignment): Promise<Candidate[]> {
  const files = await filesUnder(folder);
  const each = LANGUAGES.map((language) => candidatesAmong(files, language, folder, assignment));
  return (await Promise.all(each)).flat();
}

/** The file itself if it is a program, or else the programs that it belongs to. */
async function aroundFile(file: string, assignment: Assignment): Promise<Candidate[]> {
  const each = LANGUAGES.filter(({ files }) => files.test(file)).map(async (language) => {
    const { root } = language.outline({ file, text: await readSource(file) }, assignment);
    const files = [...new Set([file, ...(await filesUnder(root))])];
    const all = await candidatesAmong(files, language, root, assignment);
    const own = all.filter(({ entry }) => entry.file === file);
    const users = all.filter(({ used }) => used.some((source) => source.file === file));
    // A class may have a main of its own, only to try itself out.
    const isPart = users.length > own.length && !own.some(readsInput);
    if (own.length > 0 && !isPart) return own;
    return users.length > 0 || language !== java
      ? users
      : all.filter(({ entry }) => entry.root === root);
  });
  return (await Promise.all(each)).flat();
}

async function candidatesAmong(
  files: readonly string[],
  language: Language,
  top: string,
  assignment: Assignment,
): Promise<Candidate[]> {
  const read: Outline[] = [];
  for (const file of files.filter((name) => language.files.test(name))) {
    read.push(language.outline({ file, text: await readSource(file) }, assignment));
  }
  const byRoot = grouped(read, ({ root }) => root);
  const outlines = [...byRoot.values()].flat();
  return [...byRoot].flatMap(([root, own]) => {
    const isCurrent = ({ file }: Outline): boolean => !isBackup(file, root);
    // A script may import from the folders below its own.
    const near = outlines.filter(
      (other) => other.root === root || other.root.startsWith(root + sep),
    );
    const usedBy = usage(near.filter(isCurrent).sort((a, b) => a.root.length - b.root.length));
    const above = outlines.filter(
      (other) => root.startsWith(other.root + sep) && !isBackup(other.file, top),
    );
    const referrers = [...own.filter(isCurrent), ...above];
    const imported = new Set(
      referrers.flatMap((other) =>
        [...wordsOf(other)].filter((word) => !other.names.includes(word)),
      ),
    );
    const candidate = (entry: Outline): Candidate => ({
      entry,
      used: usedBy(entry),
      siblings: own.filter(isCurrent),
      language,
      project: projectOf(root),
    });
    const programs = own
      .filter(
        ({ starts, names }) =>
          starts === 'yes' || (starts === 'if-unused' && !names.some((name) => imported.has(name))),
      )
      .map(candidate)
      .filter((program) =>
        assignment.looksLike(textOf(program), basename(properName(program.entry.file))),
      );
    return programs.length > 0
      ? programs
      : own.filter(({ starts }) => starts === 'if-alone').map(candidate);
  });
}

export function wordsOf({ references }: Outline): Set<string> {
  return new Set(references.match(/[\p{L}\p{N}_$]+/gu));
}

/** Gives what a file refers to, directly or not. Of files with one name, the first counts. */
function usage(outlines: readonly Outline[]): (entry: Outline) => Outline[] {
  const byName = new Map<string, Outline[]>();
  for (const outline of outlines) {
    for (const name of outline.names) {
      const namesakes = byName.get(name) ?? [];
      if (namesakes.every(({ root }) => root === outline.root)) {
        byName.set(name, [...namesakes, outline]);
      }
    }
  }
  return (entry) => {
    const used = new Set([entry]);
    for (const user of used) {
      const others = [...wordsOf(user)].filter((word) => !entry.names.includes(word));
      for (const outline of others.flatMap((word) => byName.get(word) ?? [])) used.add(outline);
    }
    return [...used];
  };
}

/** Whether `a` is plainly the program and `b` is not. The first difference decides. */
function outranks(
  a: Candidate,
  b: Candidate,
  top: string,
  assignment: Assignment,
  untouched: ReadonlySet<string>,
): boolean {
  const isSameProject = a.project === b.project;
  const merits = (one: Candidate, other: Candidate): boolean[] => [
    one.used.some(({ file }) => !untouched.has(file)),
    !isBackup(one.entry.file, top),
    one.entry.starts !== 'if-alone',
    !untouched.has(one.entry.file),
    readsInput(one),
    one.project === top,
    // An older copy of the program may lie beside the source folder.
    isSameProject && one.entry.root !== one.project,
    // A program that uses another program is a test or a demonstration of it.
    isSameProject && !one.used.includes(other.entry),
    a.used.includes(b.entry) && one.entry.names.some((name) => assignment.isMainClass(name)),
  ];
  const theirs = merits(b, a);
  return merits(a, b).find((merit, index) => merit !== theirs[index]) ?? false;
}

function readsInput({ used }: Candidate): boolean {
  return used.some(({ text }) => READS_INPUT.test(text));
}

function isBackup(file: string, top: string): boolean {
  return BACKUP.test(relative(top, file).replace(/([a-z])([A-Z])/g, '$1 $2'));
}

/** Eclipse and Maven run a program from above its sources, so that is where its images lie. */
function projectOf(root: string): string {
  return root.replace(/[\\/]src([\\/]main[\\/]java)?$/, '') || root;
}
