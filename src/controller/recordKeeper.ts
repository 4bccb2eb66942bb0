import type { GameId } from '../core/game';
import { messageOf } from '../core/result';
import { readFinishedGame, type FinishedGame } from '../core/storage/record';
import type { Storage } from './saveSlot';

export interface RecordContents {
  readonly games: FinishedGame[];
  readonly unreadable: number;
}

export interface RecordStore {
  /** Adding a game twice is the same as adding it once. */
  add(game: FinishedGame): Promise<void>;
  read(): Promise<RecordContents>;
  reset(): Promise<void>;
}

/** Sees each finished game into the record. One that cannot be written waits beside the save. */
export class RecordKeeper {
  readonly #key: string;
  readonly #unwritten = new Map<string, FinishedGame>();
  /** Games that need wait no longer, but that storage may still list. */
  readonly #done = new Set<string>();
  #writing = Promise.resolve();
  #reading: Promise<unknown> = Promise.resolve();

  constructor(
    game: GameId,
    private readonly store: RecordStore,
    private readonly storage: Storage,
    private readonly warn: (message: string) => void,
  ) {
    this.#key = `${game}.unrecorded`;
    void this.#catchUp();
  }

  async add(game: FinishedGame): Promise<void> {
    this.#unwritten.set(game.id, game);
    await this.#catchUp((error) => {
      this.warn(`This game could not be added to your record yet, but it is not lost: ${error}`);
    });
  }

  /** The games come oldest first, those still waiting among them. */
  read(): Promise<RecordContents> {
    // One at a time, so that a slow reading cannot arrive after a newer one.
    const contents = this.#reading.then(() => this.#read());
    this.#reading = contents.catch(() => undefined);
    return contents;
  }

  async reset(): Promise<void> {
    this.#takeUpListed();
    for (const id of this.#unwritten.keys()) this.#finish(id);
    await this.#catchUp();
    await this.store.reset();
  }

  async #read(): Promise<RecordContents> {
    await this.#catchUp();
    const { games, unreadable } = await this.store.read();
    const all = games.filter(({ id }) => !this.#unwritten.has(id));
    all.push(...this.#unwritten.values());
    return { games: all.sort((a, b) => a.endedAt - b.endedAt), unreadable };
  }

  #catchUp(onError?: (error: string) => void): Promise<void> {
    return (this.#writing = this.#writing.then(async () => {
      this.#takeUpListed();
      try {
        for (const game of this.#unwritten.values()) {
          await this.store.add(game);
          this.#finish(game.id);
        }
      } catch (error) {
        onError?.(messageOf(error));
      }
      await this.#listUnwritten();
    }));
  }

  #finish(id: string): void {
    this.#unwritten.delete(id);
    this.#done.add(id);
  }

  /** Another window may share the list. Returns the items that are no games to this version. */
  #takeUpListed(): unknown[] {
    const unreadable: unknown[] = [];
    for (const item of [this.storage.get(this.#key) ?? []].flat()) {
      const game = readFinishedGame(item);
      if (!game.ok) unreadable.push(item);
      else if (!this.#done.has(game.value.id)) this.#unwritten.set(game.value.id, game.value);
    }
    return unreadable;
  }

  async #listUnwritten(): Promise<void> {
    const unreadable = this.#takeUpListed();
    const items = [...unreadable, ...this.#unwritten.values()];
    try {
      if (items.length > 0) await this.storage.update(this.#key, items);
      else if (this.storage.get(this.#key)) await this.storage.update(this.#key, undefined);
      else this.#done.clear();
    } catch {
      // The save slot reports storage that fails, and the games are still in memory.
    }
  }
}
