// Notices what a game writes in the scratch folder, and undoes it, so that each finds the same files.

import { lstat, readdir, rm } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { MEGABYTE } from '../process/bounds';
import { Scratch } from './scratch';

interface Inventory {
  /** By path. A folder's stamp changes when a file in it comes or goes. */
  readonly stamps: ReadonlyMap<string, string>;
  readonly bytes: number;
}

/** What even an empty file takes, so that a flood of them is bounded too. */
const LEAST_FILE_BYTES = 4096;
/** Java and its fonts keep these in a home folder, and are slow to make them again. */
const CACHES = /[\\/]home[\\/]\.(java|cache)([\\/]|$)/;

export class FreshFiles {
  private constructor(
    private readonly scratch: Scratch,
    private fresh: Inventory,
  ) {}

  static async of(scratch: Scratch): Promise<FreshFiles> {
    return new FreshFiles(scratch, await survey(scratch.folder));
  }

  async hasGrownBy(megabytes: number): Promise<boolean> {
    const limit = this.fresh.bytes + megabytes * MEGABYTE;
    return (await survey(this.scratch.folder, limit)).bytes >= limit;
  }

  /** Says whether there was anything to undo. */
  async restore(): Promise<boolean> {
    const { scratch, fresh } = this;
    const { stamps } = await survey(scratch.folder);
    const changed = [...new Set([...fresh.stamps.keys(), ...stamps.keys()])].filter(
      (path) =>
        stamps.get(path) !== fresh.stamps.get(path) &&
        !CACHES.test(relative(dirname(scratch.folder), path)),
    );
    for (const path of changed) {
      const original = scratch.originals.get(path);
      if (original ?? !fresh.stamps.has(path)) {
        await rm(path, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
      }
      if (original) await scratch.copyOne(original);
    }
    if (changed.length > 0) this.fresh = await survey(scratch.folder);
    return changed.length > 0;
  }
}

/** It follows no link, and stops once it has counted `maxBytes`. */
async function survey(root: string, maxBytes = Infinity): Promise<Inventory> {
  const [paths, stamps] = [[root], new Map<string, string>()];
  let bytes = 0;
  for (const path of paths) {
    if (bytes >= maxBytes) break;
    // A running program may delete what was listed a moment ago.
    const facts = await lstat(path).catch(() => undefined);
    if (!facts) continue;
    stamps.set(path, `${facts.size} ${facts.mtimeMs}`);
    bytes += Math.max(facts.size, LEAST_FILE_BYTES);
    const names = facts.isDirectory() ? await readdir(path).catch(() => []) : [];
    for (const name of names) paths.push(join(path, name));
  }
  return { stamps, bytes };
}
