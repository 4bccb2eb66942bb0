// Plays copies of a program in one process, which is Copies.java or mot_copies.py.
//
// A request names a copy, its seed, the most `turns` that its loops may take for one reply, and
// each `line` to type. A request with lines alone goes on with the game before it.

import type { Watched } from '../../check/explain/crashes/badValues';
import type { Child, Command } from '../process/child';
import type { Processes } from '../process/processes';
import { ask, NoAnswer, queryOf, startServer, type Fields } from '../process/server';

export interface CopyAnswer {
  /** What it printed before each read, and at the end. */
  readonly replies: readonly string[];
  /** "asks", "exit", "endless", or the exception that ended it. */
  readonly ending: string;
  /** The most turns that a reply took, of those that came to an end. */
  readonly turns: number;
  /** The `if` statements whose condition has been true. */
  readonly reached: readonly number[];
  readonly seen: Readonly<Partial<Record<number, Watched>>>;
}

/** Turns bound a copy. Time is only a backstop, for one line that takes very long. */
const SECONDS = 20;

export class CopyServer {
  #child: Child;

  constructor(
    private readonly command: Command,
    private readonly processes: Processes,
  ) {
    this.#child = startServer(command, processes);
  }

  async ask(request: Fields): Promise<CopyAnswer> {
    if (this.#child.exit) this.#child = startServer(this.command, this.processes);
    const child = this.#child;
    try {
      const answer = await ask<CopyAnswer>(child, queryOf(request), SECONDS);
      // A thread that is left would print into the next game.
      if (answer.ending === 'threads') await child.stop();
      return answer;
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      return { replies: [''], ending: 'endless', turns: 0, reached: [], seen: {} };
    }
  }
}
