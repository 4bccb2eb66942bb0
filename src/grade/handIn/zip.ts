// Lists a zip. Nothing in it is unpacked until it is asked for.

import {
  BlobReader,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayWriter,
  ZipReader,
  type Entry,
  type FileEntry,
} from '@zip.js/zip.js';
import { openAsBlob } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { grouped } from '../../core/lists';
import { messageOf } from '../../core/result';
import { printable } from '../../core/text';
import { IS_A_LINK, isClutter, listing, Refusal, type Item } from './items';

/** An item, and the folders that it lies in. */
interface Placed {
  readonly folders: readonly string[];
  readonly item: Item;
}

// One bad path must cost only its own hand-in, so paths are judged here and not by the library.
const OPTIONS = { filenameValidation: 'tolerant', checkCrc32: true, useWebWorkers: false } as const;
const ABSOLUTE = /^([\\/]|[a-z]:)/i;

export async function itemsInZip(path: string, name: string, maxEntries: number): Promise<Item[]> {
  const zip = `The zip "${printable(name)}"`;
  const asRefusal = (error: unknown): Refusal => {
    if (error instanceof Refusal) return error;
    return messageOf(error) === ERR_UNSUPPORTED_COMPRESSION
      ? new Refusal(`${zip} uses a kind of compression that the checker cannot read.`)
      : new Refusal(`${zip} is damaged, or is not a zip (${printable(messageOf(error))}).`);
  };
  const all: Placed[] = [];
  try {
    const reader = new ZipReader(new BlobReader(await openAsBlob(path)), OPTIONS);
    let entries = 0;
    for await (const entry of reader.getEntriesGenerator()) {
      if (++entries > maxEntries) {
        throw new Refusal(
          `${zip} is over the limit of ${maxEntries.toLocaleString('en')} entries.`,
        );
      }
      all.push(...placed(entry, asRefusal));
    }
  } catch (error) {
    throw asRefusal(error);
  }
  return itemsAmong(all, 0);
}

/** Some Windows tools write backslashes. */
export function partsOf(path: string): string[] {
  return path
    .normalize()
    .split(/[\\/]/)
    .filter((part) => part !== '' && part !== '.');
}

/** Nothing, for clutter. */
function placed(entry: Entry, asRefusal: (error: unknown) => Refusal): Placed[] {
  const path = entry.filename;
  const parts = partsOf(path);
  if (ABSOLUTE.test(path) || parts.includes('..')) {
    // It belongs to the folder in which it starts, if to any. ".." counts as clutter.
    const folders = ABSOLUTE.test(path) ? [] : parts.slice(0, parts.findIndex(isClutter));
    return [{ folders, item: { kind: 'refused', name: path, why: 'leads out of its folder' } }];
  }
  const clutter = parts.findIndex(isClutter);
  const isFile = clutter < 0 && !path.endsWith('\\');
  const folders = clutter < 0 ? parts : parts.slice(0, clutter);
  const name = folders.pop();
  if (name === undefined) return [];
  // A folder with nothing in it but clutter may still be a student's, who gets a row.
  const empty = { kind: 'folder', name, items: () => Promise.resolve([]) } as const;
  return [{ folders, item: isFile && !entry.directory ? itemOf(entry, name, asRefusal) : empty }];
}

function itemOf(entry: FileEntry, name: string, asRefusal: (error: unknown) => Refusal): Item {
  if (entry.symlink) return { kind: 'refused', name, why: IS_A_LINK };
  if (entry.encrypted) return { kind: 'refused', name, why: 'is encrypted with a password' };
  // The library stops as soon as an entry outgrows the size that it states.
  const read = (): Promise<Uint8Array> =>
    entry.getData(new Uint8ArrayWriter()).catch((error: unknown) => {
      throw asRefusal(error);
    });
  return {
    kind: 'file',
    name,
    size: entry.uncompressedSize,
    saveAs: async (path) => writeFile(path, await read()),
    read,
    checksum: () => Promise.resolve(entry.crc32 ?? 0),
  };
}

function itemsAmong(all: readonly Placed[], depth: number): Item[] {
  const byFolder = grouped(all, ({ folders }) => folders[depth]);
  const here = new Map(byFolder.get(undefined)?.map(({ item }) => [item.name, item]));
  for (const [name, inside] of byFolder) {
    const items = (): Promise<Item[]> => Promise.resolve(itemsAmong(inside, depth + 1));
    if (name !== undefined) here.set(name, { kind: 'folder', name, items });
  }
  return listing([...here.values()]);
}
