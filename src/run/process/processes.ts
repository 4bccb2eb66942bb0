import { spawn, type ChildProcess } from 'node:child_process';
import type { Enclosure } from '../confinement/enclosure';
import {
  MAX_PROCESSES,
  USUAL_MEMORY_MEGABYTES,
  watchBounds,
  withFileLimit,
  type Bounds,
} from './bounds';
import { Child, type Command } from './child';

/** It keeps the last list of process groups that it read, and ends those when its input closes. */
const GUARD = 'while read -r line; do groups=$line; done; for g in $groups; do kill -9 "-$g"; done';

interface Terms {
  /** The memory that one start of a student's program may use, unless that is the usual. */
  readonly maxMegabytes?: number | undefined;
  /** Where the commands are confined. */
  readonly enclosure?: Enclosure | undefined;
}

/**
 * Starts the processes of one check. None outlives us, even if we are killed outright, as on a
 * window reload. On Windows, Node's own job object sees to that.
 */
export class Processes {
  readonly maxMegabytes: number;
  /** What tells how much the program has written, once it is built. */
  files: Bounds['files'];
  readonly #enclosure: Enclosure | undefined;
  readonly #running = new Set<Child>();
  readonly #guard: ChildProcess | undefined;

  constructor(
    readonly signal: AbortSignal,
    { maxMegabytes = USUAL_MEMORY_MEGABYTES, enclosure }: Terms = {},
  ) {
    [this.maxMegabytes, this.#enclosure] = [maxMegabytes, enclosure];
    if (process.platform === 'win32') return;
    this.#guard = spawn('/bin/sh', ['-c', GUARD], {
      detached: true,
      stdio: ['pipe', 'ignore', 'ignore'],
    });
    // A check is worth having even without its guard.
    for (const part of [this.#guard, this.#guard.stdin]) part?.on('error', () => undefined);
  }

  /** More processes on the same terms, which this signal also ends. */
  branch(signal: AbortSignal): Processes {
    const terms = { maxMegabytes: this.maxMegabytes, enclosure: this.#enclosure };
    const branch = new Processes(AbortSignal.any([this.signal, signal]), terms);
    branch.files = this.files;
    return branch;
  }

  start(command: Command, signal = this.signal): Child {
    const { role = 'program' } = command;
    const enclosure = role === 'trusted' ? undefined : this.#enclosure;
    const child =
      enclosure?.start(command, signal) ??
      new Child(role === 'program' ? withFileLimit(command) : command, signal);
    const maxProcesses = enclosure ? MAX_PROCESSES : Infinity;
    if (role === 'program' || role === 'own-command') {
      const { maxMegabytes, files } = this;
      watchBounds(child, {
        maxMegabytes,
        maxProcesses,
        files,
        strays: () => enclosure?.strays() ?? [],
      });
    } else if (enclosure) {
      watchBounds(child, { maxMegabytes: USUAL_MEMORY_MEGABYTES, maxProcesses });
    }
    this.#running.add(child);
    this.#tellGuard();
    void child.closed.then(() => {
      this.#running.delete(child);
      this.#tellGuard();
    });
    return child;
  }

  /** Runs a command that needs no input, and stops it if it takes too long. */
  async runToEnd(command: Command, seconds: number): Promise<{ child: Child; output: string }> {
    const child = this.start(command);
    const deadline = Date.now() + seconds * 1000;
    try {
      while (!child.exit && !child.isWaiting && Date.now() < deadline) {
        await child.stirsWithin(deadline - Date.now());
      }
    } finally {
      await child.stop();
    }
    return { child, output: child.out + child.err + (child.exit?.startError?.message ?? '') };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running].map((child) => child.stop()));
    this.#guard?.stdin?.end();
  }

  #tellGuard(): void {
    this.#guard?.stdin?.write(`${[...this.#running].map(({ pid }) => pid).join(' ')}\n`);
  }
}
