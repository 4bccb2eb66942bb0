// Bounds the memory, the disk and the processes that one command may use, in any language.

import type { Child, Command, Excess } from './child';
import { usageOf } from './usage';

export const MEGABYTE = 1024 * 1024;
export const USUAL_MEMORY_MEGABYTES = 1024;
export const MAX_WRITTEN_MEGABYTES = 100;
export const MAX_PROCESSES = 50;
/** For a shell. It holds a file to the limit wherever it lies, in halves of a kilobyte. */
export const FILE_LIMIT = `ulimit -f ${MAX_WRITTEN_MEGABYTES * 2048}`;
/** Linux is asked by reading files, and the others by starting a program. */
const MILLISECONDS_BETWEEN_LOOKS = process.platform === 'linux' ? 100 : 500;

export interface Bounds {
  readonly maxMegabytes: number;
  readonly maxProcesses: number;
  /** Other processes that count as the command's own. */
  readonly strays?: (() => number[]) | undefined;
  readonly files?: { hasGrownBy(bytes: number): Promise<boolean> } | undefined;
}

export function withFileLimit(command: Command): Command {
  if (process.platform === 'win32') return command;
  const script = `${FILE_LIMIT} 2>/dev/null; exec "$@"`;
  return { ...command, words: ['/bin/sh', '-c', script, 'sh', ...command.words] };
}

/** Stops the command once it has gone over a bound. */
export function watchBounds(child: Child, bounds: Bounds): void {
  async function look(): Promise<void> {
    if (child.pid === undefined || child.exit) return;
    const excess = await excessOf(child.pid, bounds);
    if (excess) child.kill(excess);
    else watchBounds(child, bounds);
  }
  setTimeout(() => void look(), MILLISECONDS_BETWEEN_LOOKS).unref();
}

async function excessOf(pid: number, bounds: Bounds): Promise<Excess | undefined> {
  const { memoryBytes, processes, unseenBytes } = await usageOf(pid, bounds.strays?.());
  // The memory that a crowd of processes shares is counted for each, so their number comes first.
  if (processes > bounds.maxProcesses) return 'processes';
  if (memoryBytes > bounds.maxMegabytes * MEGABYTE) return 'memory';
  const room = MAX_WRITTEN_MEGABYTES * MEGABYTE - unseenBytes;
  return (await bounds.files?.hasGrownBy(room)) ? 'files' : undefined;
}
