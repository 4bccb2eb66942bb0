import type { Game, Turn } from './game';
import type { History } from './history';
import type { FinishedGame } from './storage/record';
import type { Retry } from './timeline';

/** What can be opened on or under a table. Each costs nothing until it is. */
export const AIDS = [
  'help',
  'record',
  'hint',
  'odds',
  'review',
  'feedback',
  'array',
  'explanation',
  'spoiler',
  'method',
  'layouts',
] as const;
export type Aid = (typeof AIDS)[number];

/** These are for a pause in play, so they close when the cards change. */
export const PASSING_AIDS: readonly Aid[] = ['hint', 'review', 'spoiler', 'layouts'];

export interface Scene<State> {
  readonly history: History<State>;
  /** The latest input, if the rules refused it. */
  readonly refused: string | undefined;
  readonly aids: ReadonlySet<Aid>;
  readonly retry: Retry | undefined;
}

/** Turns a game into what its table draws and says, so that the webview needs no rule. */
export interface Presenter<State, View> {
  readonly game: Game<State>;
  view(scene: Scene<State>): View;
  /** What just happened; may be empty when `advise` says it all. */
  announce(before: State, turn: Turn<State>): string;
  /** What to do next, or how the game ended. */
  advise(scene: Scene<State>): string;
  /** The whole table in words. */
  readOut(state: State): string;
  /** Fetches what an aid needs before it is first shown. */
  prepare?(aid: Aid): Promise<void>;
  /** Whether the open aids make this a game played with help. */
  isHelped?(scene: Scene<State>): boolean;
  /** A line of the game's own for the record. */
  remarkOn?(games: readonly FinishedGame[]): string | undefined;
}
