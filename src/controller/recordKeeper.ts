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
  #unwritten: FinishedGame[];
  #writing = Promise.resolve();

  constructor(
    game: GameId,
    private readonly store: RecordStore,
    private readonly storage: Storage,
    private readonly warn: (message: string) => void,
  ) {
    this.#key = `${game}.unrecorded`;
    this.#unwritten = [storage.get(this.#key)]
      .flat()
      .map(readFinishedGame)
      .flatMap((read) => (read.ok ? [read.value] : []));
  }

  async add(game: FinishedGame): Promise<void> {
    this.#unwritten.push(game);
    await this.#catchUp((error) => {
      this.warn(`This game is not in your record yet, and will be tried again: ${error}`);
    });
  }

  /** The games come oldest first, those still waiting among them. */
  async read(): Promise<RecordContents> {
    await this.#catchUp();
    const { games, unreadable } = await this.store.read();
    const waiting = this.#unwritten.filter(({ id }) => !games.some((game) => game.id === id));
    return { games: games.concat(waiting).sort((a, b) => a.endedAt - b.endedAt), unreadable };
  }

  async reset(): Promise<void> {
    this.#unwritten = [];
    await this.#catchUp();
    await this.store.reset();
  }

  #catchUp(onError?: (error: string) => void): Promise<void> {
    return (this.#writing = this.#writing.then(async () => {
      try {
        for (const game of [...this.#unwritten]) {
          await this.store.add(game);
          this.#unwritten = this.#unwritten.filter((other) => other !== game);
        }
      } catch (error) {
        onError?.(messageOf(error));
      }
      await this.#noteUnwritten();
    }));
  }

  async #noteUnwritten(): Promise<void> {
    const games = this.#unwritten.length > 0 ? [...this.#unwritten] : undefined;
    try {
      if (games ?? this.storage.get(this.#key)) await this.storage.update(this.#key, games);
    } catch {
      // The save slot reports storage that fails, and the games are still in memory.
    }
  }
}
