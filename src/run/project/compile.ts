import { isAbsolute, relative, sep } from 'node:path';
import { plainText } from '../../check/read/text';
import { LIMIT } from '../findings';
import { USUAL_MEMORY_MEGABYTES } from '../process/bounds';
import type { Role } from '../process/child';
import { findTool } from '../process/findTool';
import type { Processes } from '../process/processes';
import { CannotStart } from './cannotStart';
import type { Scratch } from './scratch';

export const COMPILE_SECONDS = 180;
export const MAX_COMPILER_OUTPUT = 8000;

/** Where a tool is run. */
export interface Bench {
  readonly scratch: Scratch;
  readonly processes: Processes;
  /** The folder that holds the helpers. */
  readonly resources: string;
  /** Where the program is built and started, within the scratch copy. */
  readonly cwd: string;
}

export function requireTool(names: readonly string[], install: string): string {
  const path = findTool(names);
  if (path) return path;
  throw new CannotStart(LIMIT.noTool(names.find((name) => !isAbsolute(name)) ?? '', install));
}

/**
 * A path to give to a tool. On Windows, javac and MinGW cannot open an absolute one that has an
 * accent in it, as the user's own folder may.
 */
export function nearby(path: string, { cwd }: Bench): string {
  const way = relative(cwd, path);
  return /^[\w.]/.test(way) ? way : `.${sep}${way}`;
}

/** Gives what the compiler said, in English, unless it succeeded. */
export async function compile(
  words: readonly string[],
  bench: Bench,
  role: Role = 'tool',
): Promise<string | undefined> {
  const { scratch, processes, cwd } = bench;
  const temporary = nearby(scratch.build, bench);
  const env = {
    LC_MESSAGES: 'C',
    LANGUAGE: 'en',
    TMPDIR: temporary,
    TMP: temporary,
    TEMP: temporary,
  };
  const { child, output } = await processes.runToEnd({ words, cwd, env, role }, COMPILE_SECONDS);
  if (child.excess) throw new CannotStart(LIMIT.compilerStopped(USUAL_MEMORY_MEGABYTES));
  return child.exit?.code === 0 ? undefined : plainText(output);
}
