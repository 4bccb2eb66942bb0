import {
  chmod,
  copyFile,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  realpath,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { decodeText } from '../check/read/text';

/** A lone file may lie in a Downloads folder, so only so much around it is copied. */
const MAX_FILES = 2000;
const MAX_BYTES = 100 * 1024 * 1024;
const MAX_SOURCE_BYTES = 1024 * 1024;
const LEFT_OUT = /^\.|^(node_modules|__pycache__|venv|module-info\.java)$|\.class$/;

/** The files under a folder, nearest first. Links to folders are not followed, as they can loop. */
export async function filesUnder(root: string): Promise<string[]> {
  const [folders, files]: [string[], string[]] = [[root], []];
  for (const folder of folders) {
    if (files.length + folders.length > 2 * MAX_FILES) break;
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    for (const entry of entries.filter(({ name }) => !LEFT_OUT.test(name))) {
      (entry.isDirectory() ? folders : files).push(join(folder, entry.name));
    }
  }
  return files;
}

/** Empty for what cannot be a first-year program: a broken link, a device, or a huge file. */
export async function readSource(file: string): Promise<string> {
  const facts = await stat(file).catch(() => undefined);
  return facts?.isFile() && facts.size <= MAX_SOURCE_BYTES ? decodeText(await readFile(file)) : '';
}

/** A temporary folder to build and run in, so that nothing is written into the student's own. */
export class Scratch {
  /** The original of each file copied, by its path here. */
  readonly originals = new Map<string, string>();
  isPartial = false;
  #source: string | undefined;

  private constructor(private readonly folder: string) {}

  static async create(): Promise<Scratch> {
    const scratch = new Scratch(await realpath(await mkdtemp(join(tmpdir(), 'mot-check-'))));
    await Promise.all([mkdir(scratch.project), mkdir(scratch.build)]);
    return scratch;
  }

  get project(): string {
    return join(this.folder, 'project');
  }

  get build(): string {
    return join(this.folder, 'build');
  }

  /** Copies a project. The files in `needed` go first, so that no limit can leave them out. */
  async copy(root: string, needed: readonly string[]): Promise<void> {
    this.#source = root;
    let bytes = 0;
    for (const file of new Set([...needed, ...(await filesUnder(root))])) {
      const facts = await stat(file).catch(() => undefined);
      if (!facts?.isFile()) continue;
      if (this.originals.size >= MAX_FILES || bytes + facts.size > MAX_BYTES) {
        this.isPartial = true;
        continue;
      }
      bytes += facts.size;
      const copy = this.pathOf(file);
      await mkdir(dirname(copy), { recursive: true });
      try {
        await copyFile(file, copy);
        await chmod(copy, facts.mode | 0o600);
        this.originals.set(copy, file);
      } catch {
        this.isPartial = true;
      }
    }
  }

  pathOf(original: string): string {
    return join(this.project, this.#source ? relative(this.#source, original) : basename(original));
  }

  /** Compilers are told UTF-8, whatever the student's editor saved. */
  async recode(kind: RegExp): Promise<void> {
    for (const copy of [...this.originals.keys()].filter((path) => kind.test(path))) {
      const text = await readSource(copy);
      if (text) await writeFile(copy, text);
    }
  }

  /** Makes paths in a message point at the student's files. */
  withOriginalPaths(text: string): string {
    const source = this.#source;
    return source ? text.replaceAll(this.project, () => source) : text;
  }

  async remove(): Promise<void> {
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
