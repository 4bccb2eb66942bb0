import type { History } from './history';
import { itemAt } from './lists';
import { randomText } from './random';

/** A game and what the record needs to know about it. */
export interface Entry<State> {
  readonly id: string;
  readonly history: History<State>;
  /** Undo or a teaching aid was used before the game ended, or its cards were known. */
  helped: boolean;
  /** Already in the record, where a game goes only the first time it ends. */
  counted: boolean;
  /** How many of the first moves came with the game. Read it with `copiedMoves`. */
  copied?: number | undefined;
  /** The higher, the more lately it was dealt or played. Its place in the row does not tell. */
  lastPlayed?: number | undefined;
  /** The player typed the seed, so it is no secret. */
  readonly seedChosen?: boolean | undefined;
  /** Set when this game is a second try at one move of another. */
  readonly retry?: Retry | undefined;
}

export interface Retry {
  /** How many moves came before the one being tried again. */
  readonly after: number;
  readonly firstChoice: string;
}

export const MAX_GAMES_KEPT = 10;

export function newEntry<State>(
  history: History<State>,
  facts: Pick<Entry<State>, 'seedChosen' | 'retry'> = {},
): Entry<State> {
  const counted = history.outcome !== undefined;
  return { id: randomText(16), history, helped: false, counted, copied: history.played, ...facts };
}

/** The moves that the player did not make in this game. A save may know only of its `retry`. */
export function copiedMoves({ copied, retry }: Entry<unknown>): number {
  return copied ?? retry?.after ?? 0;
}

function haveSameDeal(a: Entry<unknown>, b: Entry<unknown>): boolean {
  const parts = ['seed', 'cards', 'draws', 'variant'] as const;
  return parts.every((part) => a.history.deal[part] === b.history.deal[part]);
}

/**
 * The latest games in a row. Starting one never ends another, which is why it needs no
 * "are you sure?".
 */
export class Timeline<State> {
  readonly #entries: Entry<State>[];
  #current: Entry<State>;
  /** For each variant, the game of it that was left last. */
  readonly #left = new Map<string, Entry<State>>();

  constructor(entries: readonly Entry<State>[], index = 0) {
    this.#entries = [...entries];
    this.#current = itemAt(entries, index);
  }

  get entries(): readonly Entry<State>[] {
    return this.#entries;
  }

  get current(): Entry<State> {
    return this.#current;
  }

  get index(): number {
    return this.#entries.indexOf(this.#current);
  }

  get previous(): Entry<State> | undefined {
    return this.#entries[this.index - 1];
  }

  get next(): Entry<State> | undefined {
    return this.#entries[this.index + 1];
  }

  /** The game at which the current one is a second try, if that is still kept. */
  get firstTry(): Entry<State> | undefined {
    const { retry } = this.#current;
    if (!retry) return undefined;
    const earlier = this.#entries.slice(0, this.index);
    const tries = earlier.filter((entry) => haveSameDeal(entry, this.#current));
    // Another second try at the same game may have come between them.
    const { after, firstChoice } = retry;
    return tries.findLast(({ history }) => history.allMoves[after] === firstChoice) ?? tries.at(-1);
  }

  /** The game of a variant that was last on the table, whether or not it is over. */
  lastOf(variant: string): Entry<State> | undefined {
    const games = this.oldestFirst.filter(({ history }) => history.deal.variant === variant);
    const candidates = [this.#current, this.#left.get(variant), games.at(-1)];
    return candidates.find((entry) => entry && games.includes(entry));
  }

  notePlayed(): void {
    const latest = Math.max(...this.#entries.map(({ lastPlayed = 0 }) => lastPlayed));
    this.#current.lastPlayed = latest + 1;
  }

  /** A move in one game gives away the cards to come in every other with its deal. */
  noteKnownCards(): void {
    const current = this.#current;
    const isPlayed = ({ history }: Entry<State>): boolean => history.allMoves.length > 0;
    for (const twin of this.#entries) {
      if (twin === current || !haveSameDeal(twin, current)) continue;
      if (isPlayed(current)) twin.helped = true;
      if (isPlayed(twin)) current.helped = true;
    }
  }

  /** Puts a game just after the current one, so that the previous game is the one just left. */
  begin(entry: Entry<State>): void {
    while (this.#entries.length >= MAX_GAMES_KEPT) this.drop(this.#leastMissed);
    this.#entries.splice(this.index + 1, 0, entry);
    this.goTo(entry);
    this.notePlayed();
  }

  goTo(entry: Entry<State>): void {
    this.#left.set(this.#current.history.deal.variant, this.#current);
    this.#current = entry;
  }

  /** If it is the current game, `goTo` must follow. */
  drop(entry: Entry<State>): void {
    this.#entries.splice(this.#entries.indexOf(entry), 1);
  }

  get oldestFirst(): Entry<State>[] {
    return this.#entries.toSorted((a, b) => (a.lastPlayed ?? 0) - (b.lastPlayed ?? 0));
  }

  get #leastMissed(): Entry<State> {
    const others = this.oldestFirst.filter((other) => other !== this.#current);
    const isAwaited = (entry: Entry<State>): boolean =>
      !entry.history.outcome && entry === this.lastOf(entry.history.deal.variant);
    // A run of New Game presses must not push out a game that was played.
    const untouched = others.find(({ history }) => history.allMoves.length === 0);
    return untouched ?? others.find((entry) => !isAwaited(entry)) ?? itemAt(others, 0);
  }
}
