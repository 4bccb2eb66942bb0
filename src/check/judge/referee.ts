// What a game's judge is given and what it answers. Programs and transcripts share the judges.

import type { Evidence } from '../report/report';
import type { Finding, Warning } from './finding';
import type { Scorecard } from './scorecard';

/**
 * What a program did next: read its input (`asks`), ended (`exit`), printed no more for a while
 * where we cannot see it read (`silence`), or something that we do not get to see (`cut`).
 */
export type Ending = 'asks' | 'exit' | 'silence' | 'cut';

/** All that a program printed in answer to one input. */
export interface Reply {
  readonly text: string;
  readonly ending: Ending;
  /** What cut the reply short, where that was a crash or a hang. */
  readonly error?: string | undefined;
}

export interface Fault extends Finding {
  readonly check: string;
}

/** With neither faults nor a next state, the game has ended as it should. */
export interface Step<State> {
  /** The check that a crash or a hang at this step counts against. */
  readonly check: string;
  /** Tells apart the ways in which a check is tried. */
  readonly case?: string;
  /** An earlier mistake may be behind whatever goes wrong here, so only what is right counts. */
  readonly isAstray?: boolean;
  readonly passed?: readonly string[];
  readonly faults?: readonly Fault[];
  /** Why the input may not have been the move that we took it for. It covers the whole step. */
  readonly doubt?: Finding | undefined;
  /** What the reply has passed over, though it is complete and the game goes on. */
  readonly gaps?: readonly Fault[];
  /** The input was one to guard against, so a bad index here means that the guard is missing. */
  readonly needsGuard?: boolean;
  readonly notes?: readonly string[];
  readonly warnings?: readonly Warning[];
  /** Words to compare once all games are over, with what they stand for. */
  readonly observed?: readonly [meaning: string, words: string] | undefined;
  readonly dealt?: readonly string[];
  readonly next?: State | undefined;
}

export interface Referee<State> {
  opening(reply: Reply): Step<State>;
  move(state: State, input: string, reply: Reply): Step<State>;
  describe(
    state: State,
    input: string,
  ): Pick<Evidence, 'before' | 'cardsBefore' | 'replay' | 'round'>;
  /** Judges what only shows over all games. `isSeeded` says that our seed fixed their deals. */
  finish(scorecard: Scorecard, isSeeded?: boolean): void;
}

/** Chooses the inputs of one game. */
export interface Player<State> {
  /** Undefined leaves the game unfinished. */
  nextInput(state: State): string | undefined;
}

/**
 * Plans games in waves. Those of one wave know only what the earlier waves showed, so they can
 * be played side by side, and the report is the same whichever ends first.
 */
export interface Search<State> {
  /** No players ends the check. */
  nextWave(scorecard: Scorecard): Player<State>[];
  /** Whether the first failure makes the games after it pointless. */
  readonly stopsAtFailure: boolean;
}

export const REPEATED_DEAL =
  'The same cards were dealt in more than one game. Do your random numbers have a fixed seed, or the time in seconds as their seed?';

const OWN_SEED = /(Random|[sS]eed|srand)\s*\(\s*[^)\s]|mt19937|random_engine|minstd|random_shuffle/;

/** Each game gets another seed. Only a program that sets its own can be random and not show it. */
export function ignoresChance(
  deals: readonly (readonly string[])[],
  code: string | undefined,
): boolean {
  const dealt = deals.filter(({ length }) => length > 0).map(String);
  return (
    code !== undefined && dealt.length > 1 && new Set(dealt).size === 1 && !OWN_SEED.test(code)
  );
}

export function isOver<State>({ faults = [], next }: Step<State>): boolean {
  return faults.length === 0 && next === undefined;
}

export function faulted<State>(fault: Fault, passed: readonly string[] = []): Step<State> {
  return { check: fault.check, passed, faults: [fault] };
}
