// Lists a zip. Nothing in it is unpacked until it is asked for.

import {
  BlobReader,
  ERR_UNSUPPORTED_COMPRESSION,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { openAsBlob } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { messageOf } from '../../core/result';
import { printable } from '../../core/text';
import { inOrder, IS_A_LINK, isClutter, Refusal, type Item } from './items';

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
      ? new Refusal(`${zip} is packed in an unusual way, and only the usual one can be read.`)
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
      const parts = partsOf(entry.filename);
      const escape = ABSOLUTE.test(entry.filename) ? 0 : parts.indexOf('..');
      const [folders, last] = [parts.slice(0, -1), parts.at(-1) ?? ''];
      if (escape >= 0) {
        const why = 'leads out of its folder';
        const item = { kind: 'refused', name: entry.filename, why } as const;
        all.push({ folders: parts.slice(0, escape), item });
      } else if (entry.directory || /\\$/.test(entry.filename)) {
        // A student whose folder is empty still gets a row.
        if (last) all.push({ folders, item: { kind: 'folder', name: last, items: nothing } });
      } else if (last && !parts.some(isClutter)) {
        all.push({ folders, item: itemOf(entry, last, asRefusal) });
      }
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

function nothing(): Promise<Item[]> {
  return Promise.resolve([]);
}

function itemOf(entry: FileEntry, name: string, asRefusal: (error: unknown) => Refusal): Item {
  if (entry.symlink) return { kind: 'refused', name, why: IS_A_LINK };
  if (entry.encrypted) return { kind: 'refused', name, why: 'is encrypted with a password' };
  async function saveAs(path: string): Promise<void> {
    // The library stops as soon as an entry outgrows the size that it states.
    const bytes = await entry.getData(new Uint8ArrayWriter()).catch((error: unknown) => {
      throw asRefusal(error);
    });
    await writeFile(path, bytes);
  }
  return { kind: 'file', name, size: entry.uncompressedSize, saveAs };
}

function itemsAmong(all: readonly Placed[], depth: number): Item[] {
  const here = new Map<string, Item>();
  const below = new Map<string, Placed[]>();
  for (const placed of all) {
    const folder = placed.folders[depth];
    if (folder === undefined) here.set(placed.item.name, placed.item);
    else if (below.has(folder)) below.get(folder)?.push(placed);
    else below.set(folder, [placed]);
  }
  for (const [name, inside] of below) {
    const items = (): Promise<Item[]> => Promise.resolve(itemsAmong(inside, depth + 1));
    here.set(name, { kind: 'folder', name, items });
  }
  return inOrder(
    [...here.values()].filter((item) => item.kind !== 'folder' || !isClutter(item.name)),
  );
}
