// One confined compiler serves a whole class, and sees only its own scratch folder. So each
// request's files are laid out in there, and are cleared away before the next.

import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { isWithin, readSource } from '../../project/files';
import type { Scratch } from '../../project/scratch';

export interface CompilerFiles {
  readonly files: readonly string[];
  /** The folder for the classes. */
  readonly out: string;
  readonly sourcePath?: string | undefined;
  readonly classPath?: readonly string[] | undefined;
}

interface Parties {
  /** The student's. */
  readonly theirs: Scratch;
  /** The compiler's. */
  readonly ours: Scratch;
  readonly signal: AbortSignal;
}

/** The answer names the files as the request did. */
export async function atDesk<Answer>(
  { theirs, ours, signal }: Parties,
  { files, out, sourcePath, classPath = [] }: CompilerFiles,
  compile: (laidOut: CompilerFiles) => Promise<Answer>,
): Promise<Answer> {
  const desk = join(ours.build, 'desk');
  const onDesk = (path: string): string => join(desk, relative(theirs.folder, path));
  try {
    const needed = [...files, ...classPath, ...(sourcePath ? [sourcePath] : [])];
    for (const [copy, original] of theirs.originals) {
      if (!/\.(java|jar)$/.test(copy) || !needed.some((path) => isWithin(copy, path))) continue;
      // The copy will not do, since the program may have run by now.
      const text = copy.endsWith('.java') ? await readSource(original) : '';
      mkdirSync(dirname(onDesk(copy)), { recursive: true });
      if (text) writeFileSync(onDesk(copy), text);
      else cpSync(original, onDesk(copy), { dereference: true });
    }
    for (const path of needed.filter((it) => !isWithin(it, theirs.project))) {
      cpSync(path, onDesk(path), { recursive: true });
    }
    mkdirSync(onDesk(out), { recursive: true });
    ours.enclosure?.share();

    const answer = await compile({
      files: files.map(onDesk),
      out: onDesk(out),
      sourcePath: sourcePath && onDesk(sourcePath),
      classPath: classPath.map(onDesk),
    });
    // A check that was cancelled has no folder any more.
    signal.throwIfAborted();
    for (const name of readdirSync(onDesk(out), { recursive: true, encoding: 'utf8' })) {
      if (name.endsWith('.class')) cpSync(join(onDesk(out), name), join(out, name));
    }
    const inJson = (path: string): string => JSON.stringify(path).slice(1, -1);
    const renamed = JSON.stringify(answer).replaceAll(inJson(desk), () => inJson(theirs.folder));
    return JSON.parse(renamed) as Answer;
  } finally {
    rmSync(desk, { recursive: true, force: true });
  }
}
