import type { History } from './history';
import { itemAt } from './lists';
import { randomText } from './random';

/** A game and what the record needs to know about it. */
export interface Entry<State> {
  readonly id: string;
  readonly history: History<State>;
  /** Undo or a teaching aid was used before the game ended. */
  helped: boolean;
  /** Already in the record, where a game goes only the first time it ends. */
  counted: boolean;
  /** Set when this game is a second try at one move of another. */
  readonly retry?: Retry | undefined;
}

export interface Retry {
  /** How many moves came before the one being tried again. */
  readonly after: number;
  readonly firstChoice: string;
}

export const MAX_GAMES_KEPT = 10;

export function newEntry<State>(history: History<State>, retry?: Retry): Entry<State> {
  const counted = history.outcome !== undefined;
  return { id: randomText(16), history, helped: false, counted, retry };
}

/**
 * The latest games in a row. Undo at the start of one steps back into the game before it,
 * which is why starting a game needs no "are you sure?".
 */
export class Timeline<State> {
  #entries: Entry<State>[];
  #index: number;

  constructor(entries: readonly Entry<State>[], index = 0) {
    this.#entries = [...entries];
    this.#index = index;
  }

  get entries(): readonly Entry<State>[] {
    return this.#entries;
  }

  get index(): number {
    return this.#index;
  }

  get current(): Entry<State> {
    return itemAt(this.#entries, this.#index);
  }

  get canUndo(): boolean {
    return this.current.history.canUndo || this.#index > 0;
  }

  get canRedo(): boolean {
    return this.current.history.canRedo || this.#index < this.#entries.length - 1;
  }

  begin(entry: Entry<State>): void {
    this.forgetUndone();
    if (this.#entries.length >= MAX_GAMES_KEPT) {
      // A run of New Game presses must not push out a game that is half played.
      const spare = this.#entries
        .slice(0, -1)
        .findIndex(({ history }) => history.played === 0 || history.outcome);
      this.#entries.splice(Math.max(spare, 0), 1);
    }
    this.#index = this.#entries.push(entry) - 1;
  }

  undo(): void {
    if (this.current.history.canUndo) {
      this.current.history.undo();
      this.current.helped = true;
    } else if (this.canUndo) {
      this.#index--;
    }
  }

  redo(): void {
    if (this.current.history.canRedo) this.current.history.redo();
    else if (this.canRedo) this.#index++;
  }

  /** Whether the current game is a second try at the one before it. */
  get isRetrying(): boolean {
    return this.current.retry !== undefined && this.#index > 0;
  }

  /** Drops a second try, and returns to the game that it came from. */
  leaveRetry(): void {
    if (this.isRetrying) this.#entries.length = this.#index--;
  }

  forgetUndone(): void {
    this.current.history.forgetUndone();
    this.#entries.length = this.#index + 1;
  }
}
