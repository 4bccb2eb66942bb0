// What a game's judge is given and what it answers. Programs and transcripts share the judges.

import type { CheckInfo, Evidence } from './report';
import type { Scorecard } from './scorecard';

/** All that a program printed in answer to one input. */
export interface Reply {
  readonly text: string;
  /**
   * What it did next: asked as it has before (`prompt`), asked something new (`question`),
   * ended (`exit`), or nothing that we can see (`cut`).
   */
  readonly ending: 'prompt' | 'question' | 'exit' | 'cut';
}

export interface Fault extends Pick<Evidence, 'expected' | 'actual' | 'hint'> {
  /** `missing` means that more had to follow; whether that fails depends on the ending. */
  readonly kind: 'wrong' | 'missing' | 'unreadable';
  readonly check: string;
  /** For `wrong`, a sentence. Otherwise what was expected, such as "the cards". */
  readonly message: string;
  /** The line that could not be read. */
  readonly line?: string;
}

/** With neither faults nor a next state, the game has ended as it should. */
export interface Step<State> {
  /** The check that a crash or a hang at this step counts against. */
  readonly check: string;
  readonly passed?: readonly string[];
  readonly faults?: readonly Fault[];
  readonly notes?: readonly string[];
  readonly dealt?: readonly string[];
  readonly next?: State | undefined;
}

export interface Referee<State> {
  readonly checks: Readonly<Record<string, CheckInfo>>;
  opening(reply: Reply): Step<State>;
  move(state: State, input: string, reply: Reply): Step<State>;
  describe(state: State, input: string): Pick<Evidence, 'before' | 'replay'>;
  /** Judges what only shows over all games. */
  finish(scorecard: Scorecard): void;
}

/** Chooses the inputs for a running program. */
export interface Player<State> {
  wantsGame(): boolean;
  /** Undefined leaves the game unfinished. */
  nextInput(state: State, movesMade: number): string | undefined;
  gameEnded(wasRight: boolean): void;
}

export const REPEATED_DEAL =
  'The same cards were dealt in more than one game. Is the seed a constant, or the time in seconds?';

export function isOver<State>({ faults = [], next }: Step<State>): boolean {
  return faults.length === 0 && next === undefined;
}

export function faulted<State>(fault: Fault, passed: readonly string[] = []): Step<State> {
  return { check: fault.check, passed, faults: [fault] };
}
