// A student's program at work: it takes a line, gives its reply, and is stopped.

import type { Finding } from '../../check/judge/finding';
import type { Reply, Step } from '../../check/judge/referee';
import { seededRandom } from '../../core/random';
import type { Listener } from '../process/child';
import { TRACE_MARK } from '../process/helperEvents';
import { Dialogue, type Answer } from './dialogue';
import { troubleWith, type Setting } from './trouble';

export interface Launch {
  /** Counts the games from 1. */
  readonly game: number;
  /** The game is started a second time, to see whether the seed fixes its deal. */
  readonly isRerun?: boolean;
}

/** Games start within one second. A program that seeds from the clock must not find it the same. */
const SECONDS_APART = 100;

/** What tells the helper how to deal. */
export function launchEnv(seed: string, { game, isRerun }: Launch): NodeJS.ProcessEnv {
  return {
    MOT_LAUNCH: String(game),
    MOT_SEED: String(seededRandom(seed, `launch ${game}`)(2 ** 31 - 1) + 1),
    MOT_SECONDS_AHEAD: String(isRerun ? 0 : game * SECONDS_APART),
  };
}

export class RunningProgram {
  readonly #dialogue: Dialogue;
  #inputs = 0;

  constructor(
    private readonly setting: Setting,
    launch: Launch,
    signal: AbortSignal,
  ) {
    const { program, processes, seed, timeLimit } = setting;
    const env = { ...program.command.env, ...launchEnv(seed, launch) };
    const child = processes.start({ ...program.command, env }, signal);
    this.#dialogue = new Dialogue(child, program.hasHelper, timeLimit * 1000);
  }

  /** `judge` tells whether a reply is whole. `trouble` is what befell the process itself. */
  async reply<State>(
    judge: (reply: Reply) => Step<State>,
  ): Promise<Answer<State> & { trouble: Finding | undefined }> {
    const answer = await this.#dialogue.answer(judge);
    const trouble = await troubleWith(this.#dialogue, answer, this.#inputs, this.setting);
    return { ...answer, text: this.setting.scratch.withOriginalPaths(answer.text), trouble };
  }

  /** With a listener, the program's tracer reports each line that it runs for this input. */
  send(line: string, listener?: Listener): void {
    this.#inputs++;
    this.#dialogue.child.listener = listener;
    this.#dialogue.send(listener ? TRACE_MARK + line : line);
  }

  stop(): Promise<void> {
    return this.#dialogue.child.stop();
  }
}
