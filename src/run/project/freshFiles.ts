// Notices what a game writes in the scratch folder, and undoes it, so that each finds the same files.

import { lstat, readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { isWithin } from './files';
import { CACHES, removeAll, type Scratch } from './scratch';

interface Inventory {
  /** By path, with each folder before what is in it. A folder's stamp changes when a file comes or goes. */
  readonly stamps: ReadonlyMap<string, string>;
  readonly bytes: number;
}

const OF_FOLDER = 'folder';
const HIDDEN = /EACCES|ENAMETOOLONG/;
/** What even an empty file takes, so that a flood of them is bounded too. */
const LEAST_FILE_BYTES = 4096;

export class FreshFiles {
  /** It stays, so that what cannot be undone still counts. */
  readonly #bytes: number;

  private constructor(
    private readonly scratch: Scratch,
    private fresh: Inventory,
  ) {
    this.#bytes = fresh.bytes;
  }

  static async of(scratch: Scratch): Promise<FreshFiles> {
    return new FreshFiles(scratch, await survey(scratch));
  }

  async hasGrownBy(bytes: number): Promise<boolean> {
    const limit = this.#bytes + bytes;
    return (await survey(this.scratch, limit)).bytes >= limit;
  }

  /** Says whether there was anything to undo. */
  async restore(): Promise<boolean> {
    const { scratch, fresh } = this;
    if (this.#changesIn(await survey(scratch)).length === 0) return false;
    await scratch.enclosure?.clear();
    const now = await survey(scratch);
    const stuck: string[] = [];
    for (const path of this.#changesIn(now)) {
      // Nothing is put back through a link that stands in a file's or a folder's place.
      if (stuck.some((other) => isWithin(path, other))) continue;
      const original = scratch.originals.get(path);
      const [wasFolder, isFolder] = [fresh, now].map(({ stamps }) =>
        stamps.get(path)?.startsWith(OF_FOLDER),
      );
      try {
        if (original ?? wasFolder !== isFolder) await removeAll(path);
        if (original) await scratch.copyOne(original);
      } catch {
        stuck.push(path);
      }
    }
    this.fresh = await survey(scratch);
    return true;
  }

  #changesIn({ stamps }: Inventory): string[] {
    const { scratch, fresh } = this;
    const caches = CACHES.flatMap((name) => (scratch.home ? [join(scratch.home, name)] : []));
    return [...new Set([...fresh.stamps.keys(), ...stamps.keys()])].filter(
      (path) =>
        stamps.get(path) !== fresh.stamps.get(path) && !caches.some((it) => isWithin(path, it)),
    );
  }
}

/** It follows no link, and stops once it has counted `maxBytes`. */
async function survey(scratch: Scratch, maxBytes = Infinity): Promise<Inventory> {
  const { project, home } = scratch.enclosure?.folders ?? {};
  // As bytes, since a program may make a name that is no text.
  const paths = (project && home ? [project, home] : [scratch.folder]).map((it) => Buffer.from(it));
  const stamps = new Map<string, string>();
  let bytes = 0;
  for (const path of paths) {
    if (bytes > maxBytes) break;
    if (String(path) === scratch.copies) continue;
    try {
      const facts = await lstat(path);
      const kind = facts.isDirectory() ? OF_FOLDER : facts.isFile() ? 'file' : 'other';
      stamps.set(String(path), `${kind} ${facts.size} ${facts.mtimeMs}`);
      bytes += Math.max(facts.size, facts.blocks * 512 || 0, LEAST_FILE_BYTES);
      const names = facts.isDirectory() ? await readdir(path, { encoding: 'buffer' }) : [];
      for (const name of names) paths.push(Buffer.concat([path, Buffer.from(sep), name]));
    } catch (error) {
      // A running program may delete what was listed a moment ago. What it hides could be any size.
      if (scratch.enclosure && HIDDEN.test((error as NodeJS.ErrnoException).code ?? '')) {
        bytes = Infinity;
      }
    }
  }
  return { stamps, bytes };
}
