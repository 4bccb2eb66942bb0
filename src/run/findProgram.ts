import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

const EXTENSIONS = process.platform === 'win32' ? ['.exe', '.com', '.cmd', '.bat', ''] : [''];

/** The path of the first of these programs that is installed, on PATH or in `moreFolders`. */
export function findProgram(
  names: readonly string[],
  moreFolders: readonly string[] = [],
): string | undefined {
  return possiblePaths(names, moreFolders).find(isProgram);
}

/** Every installed program of these names, in the order that `findProgram` prefers them. */
export function findPrograms(names: readonly string[]): string[] {
  return possiblePaths(names, []).filter(isProgram);
}

function possiblePaths(names: readonly string[], moreFolders: readonly string[]): string[] {
  // A relative entry would find a program in whatever folder is being checked.
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...moreFolders].filter(isAbsolute);
  return names
    .flatMap((name) => (isAbsolute(name) ? [name] : folders.map((folder) => join(folder, name))))
    .flatMap((path) => EXTENSIONS.map((extension) => path + extension));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
