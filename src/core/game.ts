import { randomText } from './random';
import type { Result } from './result';

export const GAME_IDS = ['mot', 'mystery21'] as const;
export type GameId = (typeof GAME_IDS)[number];

/** A `codeTag` is the three capital letters that start a game code. */
export const GAME_NAMES: Record<GameId, { readonly title: string; readonly codeTag: string }> = {
  mot: { title: 'Mot', codeTag: 'MOT' },
  mystery21: { title: 'Mystery 21', codeTag: 'MYS' },
};

/** All that decides a game before its first move. Empty text means "not chosen". */
export interface Deal {
  readonly seed: string;
  /** The opening cards, as `writeCards` writes them. The seed supplies what is missing. */
  readonly cards: string;
  /** The next cards to be drawn, in the same form. */
  readonly draws: string;
  /** Which of a game's ways to play this is. */
  readonly variant: string;
}

export function freshDeal(chosen: Partial<Deal> = {}): Deal {
  return { seed: randomText(7), cards: '', draws: '', variant: '', ...chosen };
}

/** A trick that is only watched has no winner, so it is just `ended`. */
export const OUTCOMES = ['won', 'lost', 'ended'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Turn<State> {
  /** The input in its one standard spelling: " 03" is kept as "3". */
  readonly move: string;
  readonly state: State;
}

/** A game's rules and console text. States never change, so history just keeps the old ones. */
export interface Game<State> {
  readonly id: GameId;
  /** Turns card lists, as people type them, into part of a deal. */
  chooseCards(cards: string | undefined, draws?: string): Result<Partial<Deal>>;
  start(deal: Deal): Result<State>;
  /** `input` is the line a student would type. Only called while there is no outcome. */
  play(state: State, input: string): Result<Turn<State>>;
  outcome(state: State): Outcome | undefined;
  readonly console: GameConsole<State>;
}

export interface GameConsole<State> {
  /** Printed once, before the first cards. */
  welcome(state: State): string;
  /** Printed on reaching a state: the cards, and the verdict if there is one. */
  show(state: State): string;
  /** Printed before `show` after a jump, where `show` relies on cards printed earlier. */
  recap?(state: State): string;
  /** Asks for the next line; empty when nothing more is asked. */
  prompt(state: State): string;
  /** Printed after input that the rules refuse. */
  refusal(state: State): string;
  /** Whether this answer to a finished game's last prompt asks for another go. */
  wantsAnotherGo?(state: State, input: string): boolean;
}
