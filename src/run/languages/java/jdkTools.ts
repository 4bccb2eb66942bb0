// Compiling the tracer takes as long as running it, so its classes are kept from check to check.

import { createHash } from 'node:crypto';
import { cp, mkdir, mkdtemp, readFile, rename, rm, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';

/** A folder for these sources and this compiler. It is the user's own, since what it holds is run. */
export async function cacheFor(javac: string, sources: readonly string[]): Promise<string> {
  const hash = createHash('sha256').update(`${javac} ${(await stat(javac)).mtimeMs}`);
  for (const source of sources) hash.update(await readFile(source));
  const { XDG_CACHE_HOME = '', LOCALAPPDATA = '' } = process.env;
  const root = [XDG_CACHE_HOME, LOCALAPPDATA].find(isAbsolute) ?? join(homedir(), '.cache');
  return join(root, 'mot-games', `tracer-${hash.digest('hex').slice(0, 16)}`);
}

/** Copies whatever has been kept, which may be nothing. */
export async function restore(cache: string, classes: string): Promise<void> {
  await cp(cache, classes, { recursive: true }).catch(() => undefined);
}

/** The folder appears whole or not at all, since other checks may be running. */
export async function keep(classes: string, cache: string): Promise<void> {
  let draft: string | undefined;
  try {
    await mkdir(dirname(cache), { recursive: true });
    draft = await mkdtemp(`${cache}-`);
    await cp(classes, draft, { recursive: true });
    await rename(draft, cache);
  } catch {
    // Another check was first, or nothing can be written there. The next one compiles again.
    if (draft) await rm(draft, { recursive: true, force: true });
  }
}
