import { AIDS, PAGES, STAYING_AIDS, type Aid, type Presenter } from '../core/presenter';
import { summarise } from '../core/storage/record';
import type { RecordView, Snapshot } from '../protocol';
import type { RecordKeeper } from './recordKeeper';

/** Which aids are open. One counts as open only once what it shows has been fetched. */
export class Aids<State, View> {
  readonly #wanted = new Set<Aid>();
  readonly #open = new Set<Aid>();
  #openings = 0;
  #record: RecordView | undefined;

  constructor(
    private readonly presenter: Presenter<State, View>,
    private readonly recordKeeper: RecordKeeper,
  ) {}

  get open(): ReadonlySet<Aid> {
    return this.#open;
  }

  get page(): Snapshot['page'] {
    const name = PAGES.find((page) => this.#open.has(page));
    return name && { name, opening: this.#openings };
  }

  get record(): RecordView | undefined {
    return this.#open.has('record') ? this.#record : undefined;
  }

  isWanted(aid: Aid): boolean {
    return this.#wanted.has(aid);
  }

  /** Opens an aid, or brings it up to date. */
  async show(aid: Aid): Promise<void> {
    const rivals = PAGES.some((page) => page === aid) ? PAGES.filter((page) => page !== aid) : [];
    for (const rival of rivals) this.#wanted.delete(rival);
    this.#wanted.add(aid);
    await this.presenter.prepare?.(aid);
    if (aid === 'record') await this.#readRecord();
    // It may have been closed again while it was loading.
    if (!this.#wanted.has(aid) || this.#open.has(aid)) return;
    this.close(rivals);
    this.#open.add(aid);
    if (rivals.length > 0) this.#openings++;
  }

  close(aids: readonly Aid[]): void {
    for (const aid of aids) {
      this.#wanted.delete(aid);
      this.#open.delete(aid);
    }
  }

  /** An aid belongs to one game and must not spoil another, but a switch may stay on. */
  leaveGame({ keepsSwitches }: { keepsSwitches: boolean }): void {
    this.close(AIDS.filter((aid) => !keepsSwitches || !STAYING_AIDS.includes(aid)));
  }

  async #readRecord(): Promise<void> {
    const { games, unreadable } = await this.recordKeeper.read();
    const remark = await this.presenter.remarkOn?.(games);
    this.#record = { ...summarise(games), unreadable, remark };
  }
}
