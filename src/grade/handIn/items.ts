// Files and folders that look the same whether they lie on the disk or in a zip.

import { createReadStream, createWriteStream } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { LEFT_OUT, withoutEnvironment } from '../../run/project/files';
import { isSource } from '../../run/project/findProgram';

export interface FolderItem {
  readonly kind: 'folder';
  readonly name: string;
  /** Without the clutter, and in the same order on every machine. */
  items(): Promise<Item[]>;
}

export interface FileItem {
  readonly kind: 'file';
  readonly name: string;
  /** In bytes. `saveAs` writes no more than that. */
  readonly size: number;
  saveAs(path: string): Promise<void>;
  read(): Promise<Uint8Array>;
  /** Its CRC-32, which a zip tells without being unpacked. */
  checksum(): Promise<number>;
}

export interface RefusedItem {
  readonly kind: 'refused';
  readonly name: string;
  /** Finishes a sentence that begins with its name. */
  readonly why: string;
}

export type Item = FolderItem | FileItem | RefusedItem;

/** Says, in a sentence for the teacher and the student, why files cannot be taken. */
export class Refusal extends Error {}

export const IS_A_LINK = 'is a link, and the checker does not follow links';

const SYSTEM_FILE = /^(__MACOSX|Thumbs\.db|desktop\.ini)$/i;

/** What systems and tools leave around. A JavaScript program does need its packages. */
export function isClutter(name: string): boolean {
  // A student with one name is ". Name" in many a register, and that is no hidden file.
  if (name === 'node_modules' || name.startsWith('. ')) return false;
  return LEFT_OUT.test(name) || SYSTEM_FILE.test(name);
}

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function isOtherArchive(name: string): boolean {
  return /\.(rar|7z|tar|tgz|gz)$/i.test(name);
}

export function withoutEnding(name: string): string {
  return name.replace(/(?<=.)(\.tar)?\.\w+$/, '');
}

/** Notepad adds an ending of its own to a source file, and so do students whose site takes none. */
export function withoutTxt(name: string): string {
  const stem = name.replace(/\.txt$/i, '');
  return isSource(stem) ? stem : name;
}

/** What one folder shows of its items. */
export function listing(items: readonly Item[]): Item[] {
  return withoutEnvironment(items).sort((a, b) => (a.name < b.name ? -1 : 1));
}

export async function itemsInFolder(folder: string): Promise<Item[]> {
  const names = (await readdir(folder)).filter((name) => !isClutter(name));
  return listing(await Promise.all(names.map((name) => itemOnDisk(join(folder, name), name))));
}

export async function itemOnDisk(path: string, spelling: string): Promise<Item> {
  // A Mac stores an accent apart from its letter.
  const name = spelling.normalize();
  const facts = await lstat(path).catch(() => undefined);
  if (facts?.isDirectory()) return { kind: 'folder', name, items: () => itemsInFolder(path) };
  if (facts?.isFile()) {
    // Unlike a plain copy, this is ours to change even where the original is read-only.
    const saveAs = (copy: string): Promise<void> =>
      pipeline(createReadStream(path), createWriteStream(copy));
    const read = (): Promise<Uint8Array> => readFile(path);
    const checksum = async (): Promise<number> => crc32(await read());
    return { kind: 'file', name, size: facts.size, saveAs, read, checksum };
  }
  const why = facts?.isSymbolicLink() ? IS_A_LINK : 'cannot be read as a file or a folder';
  return { kind: 'refused', name, why };
}
