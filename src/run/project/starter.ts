// Writes an assignment's starting files around whatever work a folder already holds.

import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Assignment } from '../../check/assignment';
import { isBriefOf } from '../../check/report/brief';
import { messageOf } from '../../core/result';
import { listed, printable } from '../../core/text';
import { NO_WINDOW } from '../languages/java/flags';
import { readJava, type JavaSource } from '../languages/java/javaSource';
import { CannotStart } from './cannotStart';
import { filesUnder, isFolder, JAVA_FILE, readSource } from './files';
import { findProgram, programAt } from './findProgram';

/** Every path is absolute. */
export interface Started {
  /** The folder that was asked for, or one inside it if that is another game's. */
  readonly folder: string;
  /** That other game. */
  readonly givesWayTo: Assignment | undefined;
  readonly added: string[];
  /** The files that were there already in the place of one of ours. */
  readonly kept: string[];
  readonly brief: string;
  /** The source to open first. */
  readonly firstFile: string;
  /** The other new sources that are to be filled in. */
  readonly laterFiles: string[];
}

interface WorkFile extends JavaSource {
  readonly file: string;
  readonly text: string;
}

const BRIEF = 'BRIEF.md';
const CAUSES: Partial<Record<string, string>> = {
  ENOTDIR: 'a part of that path is a file, not a folder',
  ENOENT: 'that path does not exist',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'the name is too long',
};

/** `resources` is the `dist` folder. It cannot overwrite, and what it throws is for the user. */
export async function startAssignment(
  game: Assignment,
  all: readonly Assignment[],
  folder: string,
  resources: string,
): Promise<Started> {
  const names = [BRIEF, ...classesOf(game).map(fileNameOf)];
  const texts = await Promise.all(
    names.map(async (name) => {
      return [name, await readFile(join(resources, 'starter', game.id, name), 'utf8')] as const;
    }),
  );
  try {
    const site = await siteFor(game, all, resolve(folder));
    return { ...site, ...(await addWhatIsMissing(game, all, site.folder, new Map(texts))) };
  } catch (error) {
    const { code = '', path = folder, syscall } = error as NodeJS.ErrnoException;
    const isFile = code === 'EEXIST' && syscall === 'mkdir';
    const cause = isFile ? 'it is a file, not a folder' : CAUSES[code];
    throw new Error(
      `"${printable(path)}" cannot be used: ${cause ?? printable(messageOf(error))}.`,
      {
        cause: error,
      },
    );
  }
}

/** "Mystery21" */
export function folderNameOf(game: Assignment): string {
  return game.title.replaceAll(' ', '');
}

export function startedText({ folder, givesWayTo, added, kept }: Started): string {
  const named = (files: readonly string[]): string =>
    listed(
      files.map((file) => printable(relative(folder, file))),
      'and',
    );
  const place = `"${printable(basename(folder) || folder)}"`;
  if (added.length === 0) return `Nothing was added: ${place} already has ${named(kept)}.`;
  const left = kept.length > 0 ? ` It already had ${named(kept)}, which did not change.` : '';
  const why = givesWayTo
    ? `${givesWayTo.title} is already in that folder, so this game gets a folder of its own. `
    : '';
  return `${why}Added ${named(added)} to ${place}.${left}`;
}

/** Two games in one folder would share a brief, and might share the name of a class. */
async function siteFor(
  game: Assignment,
  all: readonly Assignment[],
  folder: string,
): Promise<Pick<Started, 'folder' | 'givesWayTo'>> {
  await mkdir(folder, { recursive: true });
  const residents = await gamesIn(folder, all);
  const [other] = residents.includes(game) ? [] : residents;
  if (!other) return { folder, givesWayTo: undefined };
  const name = folderNameOf(game);
  const own = (await projectIn(folder, game)) ?? (await entryNamed(name, folder));
  return { folder: own ?? join(folder, name), givesWayTo: other };
}

/** The games whose brief or work lies in this very folder, and not in one inside it. */
async function gamesIn(folder: string, all: readonly Assignment[]): Promise<Assignment[]> {
  const briefed = await gameOfBrief(folder, all);
  const games: Assignment[] = [];
  for (const game of all) {
    const begun = await entryNamed(fileNameOf(game.starter.mainClass), folder);
    if (game === briefed || begun || (await projectIn(folder, game)) === folder) games.push(game);
  }
  return games;
}

/** A Card by itself could be either game's. */
async function projectIn(folder: string, game: Assignment): Promise<string | undefined> {
  const program = await programAt(folder, game);
  return program?.entry.starts === 'if-alone' ? undefined : program?.project;
}

/** Goes by the heading, since a student may have ticked off or added to the rest. */
async function gameOfBrief(
  folder: string,
  all: readonly Assignment[],
): Promise<Assignment | undefined> {
  const brief = await entryNamed(BRIEF, folder);
  const text = brief ? await readSource(brief) : '';
  return all.find((game) => isBriefOf(text, game));
}

async function addWhatIsMissing(
  game: Assignment,
  all: readonly Assignment[],
  folder: string,
  texts: ReadonlyMap<string, string>,
): Promise<Omit<Started, 'folder' | 'givesWayTo'>> {
  const { mainClass, skeletons, drawing } = game.starter;
  const classes = classesOf(game);
  await mkdir(folder, { recursive: true });
  const work = await javaUnder(folder);
  const { hasProgram, program } = await programIn(folder, game, work);
  const declaring = (name: string): WorkFile | undefined =>
    work.find(({ code }) =>
      new RegExp(`\\b(class|enum|interface|record)\\s+${name}\\b`).test(code),
    );

  const neighbour =
    work.find(({ file }) => file === program) ??
    [mainClass, ...classes].map(declaring).find((source) => source !== undefined);
  const home = neighbour ? dirname(neighbour.file) : await sourceFolderOf(folder);
  const packageName = neighbour?.packagePath.join('.');
  const heading = packageName ? `package ${packageName};\n\n` : '';
  const hasOtherWindow = declaring(drawing.window)?.text.includes(NO_WINDOW) === false;

  const [added, kept] = [new Set<string>(), new Set<string>()];
  async function add(place: string, name: string, text = ''): Promise<string> {
    const existing = await entryNamed(name, place);
    const file = existing ?? join(place, name);
    if (!existing) await writeFile(file, text, { flag: 'wx' });
    (existing ? kept : added).add(file);
    return file;
  }

  // Work that has been begun beside the other game's stays there, and needs a brief all the same.
  const isBriefTaken = ((await gameOfBrief(folder, all)) ?? game) !== game;
  const briefName = isBriefTaken ? `BRIEF-${folderNameOf(game)}.md` : BRIEF;
  const brief = await add(folder, briefName, texts.get(BRIEF));
  for (const name of classes) {
    const file = fileNameOf(name);
    const own = (name === mainClass ? program : undefined) ?? declaring(name)?.file;
    const wouldClash =
      (name === mainClass && hasProgram) || (name === drawing.caller && hasOtherWindow);
    if (own) kept.add(own);
    else if (!wouldClash) await add(home, file, heading + (texts.get(file) ?? ''));
  }
  const [toWrite, ...laterFiles] = skeletons
    .map((name) => join(home, fileNameOf(name)))
    .filter((file) => added.has(file));
  const firstFile =
    toWrite ?? program ?? neighbour?.file ?? [...kept].find((file) => file !== brief) ?? brief;
  return { added: [...added], kept: [...kept], brief, firstFile, laterFiles };
}

function classesOf(game: Assignment): string[] {
  return [...game.starter.skeletons, ...game.starter.handOuts];
}

function fileNameOf(className: string): string {
  return `${className}.java`;
}

async function javaUnder(folder: string): Promise<WorkFile[]> {
  const work: WorkFile[] = [];
  for (const file of (await filesUnder(folder)).filter((name) => JAVA_FILE.test(name))) {
    const text = await readSource(file);
    work.push({ file, text, ...readJava(file, text) });
  }
  return work;
}

/** Looks for the work's own solution, in any language. Of several, it may be able to name none. */
async function programIn(
  folder: string,
  game: Assignment,
  work: readonly WorkFile[],
): Promise<{ hasProgram: boolean; program: string | undefined }> {
  let hasSeveral = false;
  try {
    const { entry } = await findProgram(folder, game);
    if (entry.starts !== 'if-alone') return { hasProgram: true, program: entry.file };
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    hasSeveral = error.finding.id === 'severalPrograms';
  }
  // A program that is hardly begun is not like the game yet, but it may use a hand-out.
  const usesHandOut = new RegExp(`\\b(${game.starter.handOuts.join('|')})\\b`);
  const program = work
    .filter(({ mainClass }) => mainClass && !classesOf(game).includes(mainClass))
    .find(({ code }) => usesHandOut.test(code))?.file;
  return { hasProgram: hasSeveral || program !== undefined, program };
}

/** Eclipse and Maven compile only what lies in their source folder. */
async function sourceFolderOf(folder: string): Promise<string> {
  for (const place of [join(folder, 'src', 'main', 'java'), join(folder, 'src')]) {
    if (await isFolder(place)) return place;
  }
  return folder;
}

/** Ignores case everywhere, since the folder may be handed in to a machine that does. */
async function entryNamed(name: string, folder: string): Promise<string | undefined> {
  const entry = (await readdir(folder)).find((other) => other.toLowerCase() === name.toLowerCase());
  return entry && join(folder, entry);
}
