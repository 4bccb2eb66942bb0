import type { Aid, Presenter } from '../core/presenter';
import { summarise, type FinishedGame } from '../core/storage/record';
import type { RecordView } from '../protocol';

export interface RecordStore {
  add(game: FinishedGame): Promise<void>;
  read(): Promise<{ games: FinishedGame[]; unreadable: number }>;
}

/** Which aids are open. One counts as open only once what it shows has been fetched. */
export class Aids<State, View> {
  readonly #wanted = new Set<Aid>();
  readonly #open = new Set<Aid>();
  #record: RecordView | undefined;

  constructor(
    private readonly presenter: Presenter<State, View>,
    private readonly recordStore: RecordStore,
  ) {}

  get open(): ReadonlySet<Aid> {
    return this.#open;
  }

  get record(): RecordView | undefined {
    return this.#open.has('record') ? this.#record : undefined;
  }

  isWanted(aid: Aid): boolean {
    return this.#wanted.has(aid);
  }

  async show(aid: Aid): Promise<void> {
    this.#wanted.add(aid);
    await this.presenter.prepare?.(aid);
    if (aid === 'record') {
      const { games, unreadable } = await this.recordStore.read();
      this.#record = { ...summarise(games), unreadable, remark: this.presenter.remarkOn?.(games) };
    }
    // It may have been closed again while it was loading.
    if (this.#wanted.has(aid)) this.#open.add(aid);
  }

  close(aids: readonly Aid[]): void {
    for (const aid of aids) {
      this.#wanted.delete(aid);
      this.#open.delete(aid);
    }
  }
}
