import { execFile } from 'node:child_process';
import {
  chmod,
  copyFile,
  mkdir,
  mkdtemp,
  readdir,
  realpath,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { Enclosure } from '../confinement/enclosure';
import type { Confinement } from '../confinement/confinement';
import { filesUnder, isWithin, properName, readSource } from './files';

export const MAX_FILES = 2000;
export const MAX_BYTES = 100 * 1024 * 1024;
const SOURCE_FILE = /\.(java|py|[cm]?js|json|c|cc|cpp|cxx|h|hh|hpp)$/i;
/** Java and its fonts keep these in a home folder, and are slow to make them again. */
export const CACHES = ['.java', '.cache'];
/** The number is the process that owns the folder. */
const FOLDER_NAME = /^mot-check-(\d+)-\w+$/;

export interface Seclusion {
  /** For a stranger's program: it gets a home of its own, and next to nothing of our environment. */
  readonly isolated?: boolean;
  /** All that touches the program's code then runs in this way. */
  readonly confinement?: Confinement | undefined;
}

/** A temporary folder to build and run in, so that nothing is written into the student's own. */
export class Scratch {
  /** The original of each file copied, by its path here. */
  readonly originals = new Map<string, string>();
  isPartial = false;
  enclosure: Enclosure | undefined;
  #source: string | undefined;

  private constructor(
    readonly folder: string,
    readonly isIsolated: boolean,
    /** The home folder of an isolated or confined program. */
    readonly home: string | undefined,
  ) {}

  static async create({ isolated = false, confinement }: Seclusion = {}): Promise<Scratch> {
    await removeAbandoned();
    const folder = await realpath(await mkdtemp(join(tmpdir(), `mot-check-${process.pid}-`)));
    const home = join(folder, 'home');
    const scratch = new Scratch(folder, isolated, isolated || confinement ? home : undefined);
    const { project, build } = scratch;
    const caches = scratch.home ? CACHES.map((name) => join(home, name)) : [];
    await Promise.all([project, build, ...caches].map((path) => mkdir(path, { recursive: true })));
    const folders = { folder, project, home, build, display: join(folder, 'display') };
    scratch.enclosure = confinement && (await Enclosure.open(confinement, folders));
    return scratch;
  }

  get project(): string {
    return join(this.folder, 'project');
  }

  get build(): string {
    return join(this.folder, 'build');
  }

  /** Holds the changed copies of a Java program. */
  get copies(): string {
    return join(this.folder, 'copies');
  }

  /** Where a virtual display keeps its files. */
  get display(): string {
    return this.enclosure?.folders.display ?? this.build;
  }

  /** Copies a project: first `needed`, then sources, so that no limit can leave them out. */
  async copy(root: string, needed: readonly string[]): Promise<void> {
    this.#source = root;
    // A stale class file would be taken in place of its source.
    const files = (await filesUnder(root)).filter((file) => !file.endsWith('.class'));
    let bytes = 0;
    for (const file of new Set([
      ...needed,
      ...files.filter((name) => SOURCE_FILE.test(name)),
      ...files,
    ])) {
      const facts = await stat(file).catch(() => undefined);
      if (!facts?.isFile() || this.originals.has(this.pathOf(file))) continue;
      if (this.originals.size >= MAX_FILES || bytes + facts.size > MAX_BYTES) {
        this.isPartial = true;
        continue;
      }
      bytes += facts.size;
      await this.copyOne(file);
    }
  }

  async copyOne(file: string): Promise<void> {
    const copy = this.pathOf(file);
    try {
      await mkdir(dirname(copy), { recursive: true });
      await copyFile(file, copy);
      await chmod(copy, (await stat(file)).mode | 0o600);
      this.originals.set(copy, file);
    } catch {
      this.isPartial = true;
    }
  }

  /** Puts one of our own files in the build folder. */
  async provide(resources: string, name: string, newName = name): Promise<string> {
    const copy = join(this.build, newName);
    await copyFile(join(resources, name), copy);
    return copy;
  }

  pathOf(original: string): string {
    const way = this.#source ? relative(this.#source, original) : basename(original);
    return join(this.project, properName(way));
  }

  /**
   * Where we may read a file of the copy. A confined program could put a link to any file of the
   * user's in its place, but cannot reach the original.
   */
  safePathOf(copy: string): string {
    return this.enclosure && isWithin(copy, this.project) ? (this.originals.get(copy) ?? '') : copy;
  }

  /** The student's file that a compiler or a stack trace names. Java may add a package's folders. */
  originalOf(name: string, from: string): string | undefined {
    const original = this.originals.get(resolve(from, name));
    return (
      original ??
      (name.endsWith('.java') ? this.originals.get(join(from, basename(name))) : undefined)
    );
  }

  /** Compilers are told UTF-8, whatever the student's editor saved. */
  async recode(kind: RegExp): Promise<void> {
    for (const copy of [...this.originals.keys()].filter((path) => kind.test(path))) {
      const text = await readSource(copy);
      if (text) await writeFile(copy, text);
    }
  }

  /** Makes paths in a message point at the student's files, and the same in every check. */
  withOriginalPaths(text: string): string {
    // An isolated program's originals are a copy too, whose place means nothing to the student.
    const shown = this.isIsolated
      ? text.replaceAll(this.project + sep, '')
      : text.replaceAll(this.project, () => this.#source ?? this.project);
    return shown.replaceAll(this.folder + sep, '');
  }

  async remove(): Promise<void> {
    await this.enclosure?.clear();
    await removeFolder(this.folder);
    this.enclosure?.close();
  }
}

/** Windows can hold on to a file after its process has ended. The next check then removes it. */
async function removeFolder(folder: string): Promise<void> {
  await removeAll(folder).catch(() => leftOver.add(folder));
}

/** Node gives up on a folder that a program has locked, or has nested too deeply for one path. */
export async function removeAll(path: string): Promise<void> {
  await rm(path, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === 'EBUSY') throw error;
    const script = 'test -h "$1" || chmod -R u+rwx "$1"; rm -rf "$1"';
    return promisify(execFile)('/bin/sh', ['-c', script, 'sh', path]);
  });
}

const leftOver = new Set<string>();

async function removeAbandoned(): Promise<void> {
  const names = await readdir(tmpdir()).catch(() => []);
  const ownerless = names.filter((name) => {
    const owner = FOLDER_NAME.exec(name)?.[1];
    return owner !== undefined && !isRunning(Number(owner));
  });
  const folders = [...leftOver, ...ownerless.map((name) => join(tmpdir(), name))];
  leftOver.clear();
  await Promise.all(folders.map(removeFolder));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
