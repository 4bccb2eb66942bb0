// Make a Zip to Hand In: a program's own files and what they need, and nothing else of the folder.

import { openAsBlob } from 'node:fs';
import { open, rm, stat } from 'node:fs/promises';
import { basename, extname, join, relative, sep } from 'node:path';
import { sum } from '../../core/lists';
import { MEGABYTE } from '../../run/process/bounds';
import { filesUnder, readSource } from '../../run/project/files';
import { isSource } from '../../run/project/findProgram';
import { MAX_BYTES, MAX_FILES } from '../../run/project/scratch';
import { packagesFor } from './packages';

export interface Packed {
  readonly zip: string;
  /** These two are paths within the project. */
  readonly held: readonly string[];
  readonly leftOut: readonly string[];
}

/** Nobody misses these. */
const MADE_OR_GIVEN = /\.(class|zip|o|exe|pyc)$|(^|[\\/])BRIEF[^\\/]*\.md$/i;
const STRING = /"([^"\n]*)"|'([^'\n]*)'|`([^`]*)`/g;
const LIBRARY_IMPORT = /^\s*import\s+(?!(static\s+)?javax?\.)/m;

/** The zip is put in the project's folder under a name that is free. What it throws is for the user. */
export async function packHandIn(
  project: string,
  sources: readonly string[],
  name: string,
): Promise<Packed> {
  const texts = await Promise.all(sources.map(readSource));
  const others = (await filesUnder(project)).filter(
    (file) => !sources.includes(file) && !MADE_OR_GIVEN.test(file),
  );
  const isNeeded = needsOf(texts.join('\n'));
  const needed = others.filter((file) => isNeeded(relative(project, file)));
  const own = [...sources, ...needed].map((file) => [relative(project, file), file] as const);
  const entries = new Map([...own, ...(await packagesFor(sources, project))]);
  const sizes = await Promise.all(
    [...entries.values()].map(async (file) => (await stat(file)).size),
  );
  if (entries.size > MAX_FILES || sum(sizes) > MAX_BYTES) {
    throw new Error(
      `Your program and the files that it names are over the limit of ${MAX_FILES.toLocaleString('en')} files or ${MAX_BYTES / MEGABYTE} MB. Put it in a folder of its own, and try again.`,
    );
  }

  // Node compresses by itself, and the library's own codec would make the extension much larger.
  const { BlobReader, Uint8ArrayWriter, ZipWriter } =
    await import('@zip.js/zip.js/lib/zip-core-custom.js');
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [path, file] of entries) {
    await writer.add([name, ...path.split(sep)].join('/'), new BlobReader(await openAsBlob(file)));
  }
  return {
    zip: await writeNew(join(project, name), await writer.close()),
    held: own.map(([path]) => path),
    leftOut: others.map((file) => relative(project, file)).filter((path) => !entries.has(path)),
  };
}

/** A program may build a file's name from parts, such as a folder, a card and ".gif". */
function needsOf(code: string): (path: string) => boolean {
  const strings = [...code.matchAll(STRING)].map(([, a, b, c]) =>
    (a ?? b ?? c ?? '').toLowerCase(),
  );
  const names = new Set(strings.flatMap((text) => text.split(/[\\/]+/)));
  const endings = new Set(strings.map((text) => /(?:^|[}]|%\w)(\.\w+)$/.exec(text)?.[1]));
  return (path) => {
    const parts = path.toLowerCase().split(sep);
    if (path.endsWith('.jar')) return LIBRARY_IMPORT.test(code);
    if (/^readme(\.\w+)?$/i.test(path) || names.has(basename(path).toLowerCase())) return true;
    // Another program beside this one could be marked in its place.
    if (isSource(path)) return false;
    return parts.some((part) => names.has(part)) || endings.has(extname(path).toLowerCase());
  };
}

async function writeNew(stem: string, bytes: Uint8Array): Promise<string> {
  for (let number = 1; ; number++) {
    const path = number === 1 ? `${stem}.zip` : `${stem}-${number}.zip`;
    const file = await open(path, 'wx').catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    });
    if (!file) continue;
    try {
      await file.writeFile(bytes).finally(() => file.close());
      return path;
    } catch (error) {
      // Half a zip might be handed in.
      await rm(path, { force: true });
      throw error;
    }
  }
}
