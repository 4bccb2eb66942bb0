// Writes one hand-in into a scratch folder, with its zips opened, or refuses it.

import { mkdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { printable, quoted } from '../../core/text';
import { MAX_BYTES, MAX_FILES } from '../../run/project/scratch';
import {
  isOtherArchive,
  isZip,
  Refusal,
  withoutEnding,
  withoutTxt,
  type FileItem,
  type Item,
} from './items';
import { latestFiles, studentsAmong, withoutUploads } from './siteNames';
import { itemsInZip, partsOf } from './zip';

/** More than `MAX_FILES`, since clutter such as a .git folder is passed over. */
const MAX_ZIP_ENTRIES = 20_000;
const MAX_ZIP_DEPTH = 3;
const MAX_FOLDER_DEPTH = 20;
/** Windows answers a longer name as it does a file that is missing. */
const MAX_NAME_LENGTH = 255;

const TOO_LONG = 'has a name that is too long for a file';
const CLASH = 'has a file and a folder of the same name';
/** What the disk may say to a name that a zip allows. */
const BAD_NAMES: Partial<Record<string, string>> = {
  ENAMETOOLONG: TOO_LONG,
  EEXIST: CLASH,
  EISDIR: CLASH,
  ENOTDIR: CLASH,
};

interface Nesting {
  readonly path: string;
  /** How many folders and how many zips lie around it. */
  readonly folders: number;
  readonly zips: number;
  /** Whether all that the student handed in lies in it. */
  readonly isTop: boolean;
}

export class Unpacker {
  /** The innermost folder that holds the whole hand-in. */
  top: string;
  /** The archives that stay closed. */
  readonly unopened: string[] = [];
  #files = 0;
  #bytes = { packed: 0, unpacked: 0 };

  /** Zips wait in the folder `spare` while they are read. */
  constructor(
    private readonly root: string,
    private readonly spare: string,
    private readonly signal: AbortSignal,
  ) {
    this.top = root;
  }

  async unpack(items: readonly Item[]): Promise<void> {
    try {
      await this.#write(items, { path: this.root, folders: 0, zips: 0, isTop: true });
    } catch (error) {
      const { code = '', path = '' } = error as NodeJS.ErrnoException;
      const why = BAD_NAMES[code];
      throw why ? badName(why, basename(path)) : error;
    }
  }

  async #write(given: readonly Item[], place: Nesting): Promise<void> {
    const items = place.isTop ? await withOwnNames(given) : given;
    this.#admit(items, place);
    await mkdir(place.path, { recursive: true });
    if (place.isTop) this.top = place.path;
    const isAlone = items.length === 1;
    const names = new Set(items.map(({ name }) => name));
    const inner = (name: string): Nesting => ({
      ...place,
      path: join(place.path, ...safeParts(name)),
      folders: place.folders + 1,
      isTop: place.isTop && isAlone,
    });
    for (const item of items) {
      this.signal.throwIfAborted();
      const stem = withoutEnding(item.name);
      if (item.kind === 'folder') await this.#write(await item.items(), inner(item.name));
      else if (item.kind === 'refused') throw new Refusal(`"${printable(item.name)}" ${item.why}.`);
      // A zip beside the folder that it was made from would be a second program.
      else if (isZip(item.name) && names.has(stem)) this.unopened.push(item.name);
      else if (isZip(item.name)) await this.#open(item, isAlone ? place : inner(stem));
      else {
        const name = withoutTxt(item.name);
        await this.#save(item, inner(names.has(name) ? item.name : name).path);
      }
    }
  }

  /** Goes by the sizes that are stated, so that what is too large is never written. */
  #admit(items: readonly Item[], { folders }: Nesting): void {
    this.#files += items.length;
    for (const item of items) {
      if (item.kind === 'file') this.#bytes[isZip(item.name) ? 'packed' : 'unpacked'] += item.size;
    }
    if (this.#files > MAX_FILES) throw overLimit(`${MAX_FILES.toLocaleString('en')} files`);
    if (Math.max(...Object.values(this.#bytes)) > MAX_BYTES) {
      throw overLimit(`${MAX_BYTES / 1024 ** 2} MB`);
    }
    if (folders > MAX_FOLDER_DEPTH) {
      throw overLimit(`${MAX_FOLDER_DEPTH} folders inside each other`);
    }
  }

  async #save(file: FileItem, path: string): Promise<void> {
    if (isOtherArchive(file.name)) this.unopened.push(file.name);
    await mkdir(dirname(path), { recursive: true });
    await file.saveAs(path);
  }

  async #open(zip: FileItem, place: Nesting): Promise<void> {
    const zips = place.zips + 1;
    if (zips > MAX_ZIP_DEPTH) throw overLimit(`${MAX_ZIP_DEPTH} zips inside each other`);
    const copy = join(this.spare, `${zips}.zip`);
    await zip.saveAs(copy);
    await this.#write(await itemsInZip(copy, zip.name, MAX_ZIP_ENTRIES), { ...place, zips });
    await rm(copy);
  }
}

function badName(why: string, name: string): Refusal {
  return new Refusal(`The hand-in ${why}: ${quoted(name)}.`);
}

function overLimit(limit: string): Refusal {
  return new Refusal(`The hand-in is over the limit of ${limit}.`);
}

/** A student's folder or zip may hold files that still have the site's names. */
async function withOwnNames(items: readonly Item[]): Promise<readonly Item[]> {
  const students = studentsAmong(items);
  if (students.length > 1) {
    throw new Refusal(
      `This hand-in holds the work of ${students.length} students. Run mot grade on it separately.`,
    );
  }
  const uploads = students.flat();
  return [...withoutUploads(items, uploads), ...(await latestFiles(uploads))];
}

/** A name on a Mac or on Linux may hold a Windows path, or signs that Windows does not allow. */
function safeParts(name: string): string[] {
  const parts = partsOf(name).map((part) => part.replace(/[<>:"|?*\p{Cc}]/gu, '_'));
  if (parts.includes('..')) throw new Refusal(`"${printable(name)}" leads out of its folder.`);
  const tooLong = parts.find(({ length }) => length > MAX_NAME_LENGTH);
  if (tooLong) throw badName(TOO_LONG, tooLong);
  return parts;
}
