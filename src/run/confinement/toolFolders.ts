// What a confined command has to read of a tool that is installed outside the system's folders.

import { existsSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { isWithin } from '../project/files';

/** Never the whole folder, since a virtual environment may lie among a teacher's own files. */
export const LIBRARY_PARTS = ['lib', 'lib64', 'pyvenv.cfg'];
const TOOL_PARTS = [...LIBRARY_PARTS, 'bin', 'conf', 'include', 'jre', 'libexec'];

export function foldersOfTool(program: string): string[] {
  if (!existsSync(program)) return [];
  const bin = dirname(realpathSync(program));
  const home = dirname(bin);
  const isOfUser = [homedir(), join(homedir(), '.local')].map(realOf).includes(home);
  const parts = basename(bin) === 'bin' && !isOfUser ? TOOL_PARTS : [];
  // Conda's tools reach all over their environment.
  return [...condaAround(bin), ...parts.map((part) => join(home, part)), program];
}

function condaAround(folder: string): string[] {
  if (existsSync(join(folder, 'conda-meta'))) return [folder];
  return dirname(folder) === folder ? [] : condaAround(dirname(folder));
}

/** Adds where their links lead. It leaves out what lies in another, and what is too much to show. */
export function withMoreTools(known: readonly string[], paths: readonly string[]): string[] {
  const added = paths
    .filter((path) => isAbsolute(path) && existsSync(path))
    .map((path) => [realpathSync(path), join(path, '.')] as const)
    .filter(([real]) => ![homedir(), tmpdir()].some((it) => isWithin(realOf(it), real)));
  const all = [...new Set([...known, ...added.flat()])];
  return all.filter((path) => !all.some((other) => other !== path && isWithin(path, other)));
}

function realOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}
