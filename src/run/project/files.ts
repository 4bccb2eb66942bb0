// Reading a student's folder.

import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { decodeText } from '../../check/read/text';

/** A lone file may lie in a Downloads folder, so only so much around it is looked at. */
const MAX_ENTRIES = 20_000;
const MAX_SOURCE_BYTES = 1024 * 1024;
export const LEFT_OUT = /^\.|^(node_modules|__pycache__|venv|module-info\.java)$/;

const ENVIRONMENT_MARK = /^(pyvenv\.cfg|conda-meta)$/;
const ENVIRONMENT_PART =
  /^(pyvenv\.cfg|conda-meta|bin|Scripts|lib(64|s|rary)?|include|share|etc|DLLs|Tools|ssl|man)$/i;

/** One folder's entries, less a virtual environment of Python. That may share the program's folder. */
export function withoutEnvironment<Entry extends { readonly name: string }>(
  entries: readonly Entry[],
): Entry[] {
  const isOne = entries.some(({ name }) => ENVIRONMENT_MARK.test(name));
  return entries.filter(({ name }) => !isOne || !ENVIRONMENT_PART.test(name));
}

/** Windows hides a file's ending, so it gets typed in capitals, or twice. */
export const JAVA_FILE = /(\.java)+$/i;

export function properName(file: string): string {
  return file.replace(JAVA_FILE, '.java');
}

/** The files under a folder, nearest first, and in the same order on every machine. */
export async function filesUnder(root: string): Promise<string[]> {
  const [folders, files]: [string[], string[]] = [[root], []];
  const top = await realpath(root);
  const visited = new Set<string>();
  for (const folder of folders) {
    if (files.length + folders.length > MAX_ENTRIES) break;
    // Links can loop, or lead up and out of the project.
    const real = await realpath(folder).catch(() => folder);
    if (visited.has(real) || top.startsWith(join(real, sep))) continue;
    visited.add(real);
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    for (const entry of withoutEnvironment(entries).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (LEFT_OUT.test(entry.name)) continue;
      const path = join(folder, entry.name);
      // Windows lists a cloud folder, such as OneDrive's, as a link.
      const facts = entry.isSymbolicLink() ? await stat(path).catch(() => entry) : entry;
      (facts.isDirectory() ? folders : files).push(path);
    }
  }
  return files;
}

/** Empty for what cannot be a first-year program: a broken link, a device, or a huge file. */
export async function readSource(file: string): Promise<string> {
  const facts = await stat(file).catch(() => undefined);
  return facts?.isFile() && facts.size <= MAX_SOURCE_BYTES ? decodeText(await readFile(file)) : '';
}

/** By their names alone. A folder is within itself. */
export function isWithin(path: string, folder: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() === true;
}

export async function readSourceLines(file: string): Promise<string[]> {
  return (await readSource(file)).split(/\r\n?|\n/);
}
