import { accessSync, constants, lstatSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';

const EXTENSIONS = process.platform === 'win32' ? ['.exe', '.com', '.cmd', '.bat', ''] : [''];

/** The path of the first of these programs that is installed. A name is looked for on PATH. */
export function findTool(names: readonly string[]): string | undefined {
  return possiblePaths(names).find(isProgram);
}

/** Every installed program of these names, in the order that `findTool` prefers them. */
export function findTools(names: readonly string[]): string[] {
  return possiblePaths(names).filter(isProgram);
}

function possiblePaths(names: readonly string[]): string[] {
  // A relative entry would find a program in whatever folder is being checked.
  const folders = (process.env.PATH ?? '').split(delimiter).filter(isAbsolute);
  return names
    .flatMap((name) => (isAbsolute(name) ? [name] : folders.map((folder) => join(folder, name))))
    .flatMap((path) => EXTENSIONS.map((extension) => path + extension));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    // `stat` throws on the aliases that the Microsoft Store installs, such as its python.exe.
    return !lstatSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** These are not always on PATH. */
export function windowsTool(name: string): string {
  return join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', `${name}.exe`);
}
