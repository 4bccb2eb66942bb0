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
export function launchEnv(seed: string, { game, isRerun }: Launch): Record<string, string> {
  return {
    MOT_LAUNCH: String(game),
    MOT_SEED: String(seededRandom(seed, `launch ${game}`)(2 ** 31 - 1) + 1),
    MOT_SECONDS_AHEAD: String(isRerun ? 0 : game * SECONDS_APART),
  };
}

/** `trouble` is what befell the process itself. */
export type TroubledAnswer<State> = Answer<State> & { readonly trouble: Finding | undefined };

/** What a game is played against: a program, or a changed copy of one. */
export interface Opponent {
  /** `judge` tells whether a reply is whole. */
  reply<State>(judge: (reply: Reply) => Step<State>): Promise<TroubledAnswer<State>>;
  /** With a listener, the program's tracer reports each line that it runs for this input. */
  send(line: string, listener?: Listener): void;
  stop(): Promise<void>;
}

export class RunningProgram implements Opponent {
  readonly dialogue: Dialogue;
  #inputs = 0;

  constructor(
    private readonly setting: Setting,
    launch: Launch,
    signal: AbortSignal,
  ) {
    const { program, processes, seed, patience } = setting;
    const command = {
      ...program.command,
      env: { ...program.command.env, ...launchEnv(seed, launch) },
    };
    this.dialogue = new Dialogue(processes.start(command, signal), program, patience);
  }

  reply<State>(judge: (reply: Reply) => Step<State>): Promise<TroubledAnswer<State>> {
    return this.#heard(this.dialogue.answer(judge), judge);
  }

  /** Leaves the program's own questions to a person. */
  pause<State>(judge: (reply: Reply) => Step<State>): Promise<TroubledAnswer<State>> {
    return this.#heard(this.dialogue.pause(judge), judge);
  }

  async #heard<State>(
    coming: Promise<Answer<State>>,
    judge: (reply: Reply) => Step<State>,
  ): Promise<TroubledAnswer<State>> {
    const [{ dialogue }, began] = [this, Date.now()];
    const heard = await coming;
    // A stack trace is no part of the game, though it could pass for the words that end one.
    const answer =
      dialogue.child.events('crash').length > 0
        ? { ...heard, step: judge({ text: dialogue.printed, ending: heard.ending }) }
        : heard;
    this.setting.patience.noteAnswer(Date.now() - began, answer.overtime === 'busy');
    const trouble = await troubleWith(dialogue, answer, this.#inputs, this.setting);
    // What was printed before the trouble tells which rule the program had got to.
    const error = trouble && (trouble.id === 'crash' ? String(trouble.values[0]) : trouble.id);
    const step = trouble ? judge({ text: dialogue.printed, ending: 'cut', error }) : answer.step;
    return { ...answer, step, text: this.setting.scratch.withOriginalPaths(answer.text), trouble };
  }

  send(line: string, listener?: Listener): void {
    this.#inputs++;
    if (listener) this.dialogue.child.listener = listener;
    this.dialogue.send(listener ? TRACE_MARK + line : line);
  }

  stop(): Promise<void> {
    return this.dialogue.child.stop();
  }
}
