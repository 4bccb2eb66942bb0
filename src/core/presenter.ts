import type { Face } from './face';
import type { Game, Turn } from './game';
import type { History } from './history';
import type { FinishedGame } from './storage/record';
import type { Retry } from './timeline';

/** The aids that need room of their own. Only one is open at a time. */
export const PAGES = [
  'help',
  'record',
  'review',
  'array',
  'explanation',
  'deck',
  'layouts',
] as const;
export type Page = (typeof PAGES)[number];

/** What can be opened on or beside a table. Each costs nothing until it is. */
export const AIDS = [...PAGES, 'hint', 'odds', 'feedback', 'spoiler'] as const;
export type Aid = (typeof AIDS)[number];

/** These are for a pause in play, so they close when the cards change. */
export const PASSING_AIDS: readonly Aid[] = ['hint', 'review', 'layouts'];

/** These are switches, so they stay on from one game to the next. */
export const STAYING_AIDS: readonly Aid[] = ['odds'];

export interface Scene<State> {
  readonly history: History<State>;
  /** The latest input, if the rules refused it. */
  readonly refused: string | undefined;
  /** The parts of a move that is not yet whole. */
  readonly held: readonly string[];
  readonly aids: ReadonlySet<Aid>;
  readonly retry: Retry | undefined;
  /** How many of the first moves are not the player's own. */
  readonly copied: number;
}

export interface Advice {
  /** News, or a question. */
  readonly title?: string;
  readonly text: string;
}

/** What tells a game from the others in the list of kept games. */
export interface GameLabel {
  readonly name?: string;
  readonly cards?: readonly Face[];
}

/** Turns a game into what its table draws and says, so that the webview needs no rule. */
export interface Presenter<State, View> {
  readonly game: Game<State>;
  view(scene: Scene<State>): View;
  /** What just happened, for those who cannot see it; may be empty when `advise` says it all. */
  announce(before: State, turn: Turn<State>): string;
  /** What to do next, or how the game ended. */
  advise(scene: Scene<State>): Advice;
  /** The best move, if there is one to give. Only called while the hint is open. */
  hint(scene: Scene<State>): Advice | undefined;
  /** The rules, a paragraph at a time. */
  rules(state: State): readonly string[];
  label(history: History<State>): GameLabel;
  /** The whole table in words. */
  readOut(state: State): string;
  /** For a move that is made in parts: all that it takes now. Together they are its line. */
  partsOfMove?(state: State): readonly string[];
  /** Fetches what an aid needs before it is first shown. */
  prepare?(aid: Aid): Promise<void>;
  /** Whether the open aids make this a game played with help. */
  isHelped?(scene: Scene<State>): boolean;
  /** A line of the game's own for the record. The games come oldest first. */
  remarkOn?(games: readonly FinishedGame[]): Promise<string | undefined>;
}
