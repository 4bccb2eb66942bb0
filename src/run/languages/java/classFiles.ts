import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { redirectCalls } from './redirectCalls';

/** Gives the classes by their full names. */
export async function classesIn(folder: string): Promise<Map<string, Buffer>> {
  const classes = new Map<string, Buffer>();
  for (const file of (await readdir(folder, { recursive: true })).sort()) {
    if (!file.endsWith('.class')) continue;
    const code = await readFile(join(folder, file));
    classes.set(file.slice(0, -'.class'.length).replaceAll(sep, '.'), code);
  }
  return classes;
}

export async function redirectClasses(
  folder: string,
  classes: ReadonlyMap<string, Buffer>,
  opensWindows: boolean,
): Promise<void> {
  for (const [name, code] of classes) {
    await writeFile(
      join(folder, `${name.replaceAll('.', sep)}.class`),
      redirectCalls(code, opensWindows),
    );
  }
}
