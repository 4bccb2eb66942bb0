import { GAME_NAMES, type Game } from '../core/game';
import { messageOf } from '../core/result';
import { isSave, readSave, withGames, writeSave } from '../core/storage/save';
import type { Timeline } from '../core/timeline';

/** The part of VS Code's Memento that is needed here. */
export interface Storage {
  get(key: string): unknown;
  update(key: string, value: unknown): PromiseLike<void>;
}

/** Where one game is saved. It never writes over something that it could not read. */
export class SaveSlot<State> {
  readonly #key: string;
  readonly #asideKey: string;
  /** Pending while an unreadable save is being moved; false if it could not be. */
  #mayWrite = Promise.resolve(true);
  #failing = false;
  /** The games that this window last read or wrote. Any others belong to another window. */
  #ownIds: readonly string[] = [];

  constructor(
    private readonly game: Game<State>,
    private readonly storage: Storage,
    private readonly warn: (message: string) => void,
    /** Always a wait, however short, so that the table is answered before the save is sent. */
    private readonly whenQuiet: () => Promise<void> = () => Promise.resolve(),
  ) {
    this.#key = `${game.id}.save`;
    this.#asideKey = `${game.id}.keptAside`;
  }

  get keptAside(): unknown[] {
    return [this.storage.get(this.#asideKey) ?? []].flat();
  }

  /** Moves in what this game has stored in `old`. Call it before `load`, without waiting. */
  async takeOver(old: Storage): Promise<void> {
    const [theirs, theirAside] = [old.get(this.#key), old.get(this.#asideKey)];
    if (theirs === undefined && theirAside === undefined) return;
    const ours = this.storage.get(this.#key);
    const aside = [...this.keptAside, ...[theirAside ?? []].flat()];
    const canJoin = isSave(ours) && isSave(theirs);
    if (!canJoin && ours !== undefined && theirs !== undefined) {
      aside.push(isSave(ours) ? theirs : ours);
    }
    const save = canJoin ? withGames(theirs, ours.games) : isSave(ours) ? ours : (theirs ?? ours);
    try {
      await Promise.all([
        this.storage.update(this.#key, save),
        this.storage.update(this.#asideKey, aside),
      ]);
      await Promise.all([this.#key, this.#asideKey].map(async (key) => old.update(key, undefined)));
    } catch (error) {
      this.warn(`Your saved ${this.#title} game could not be moved: ${messageOf(error)}`);
    }
  }

  load(): Timeline<State> | undefined {
    const stored = this.storage.get(this.#key);
    if (stored === undefined) return undefined;
    const timeline = readSave(this.game, stored);
    if (timeline.ok) {
      this.#ownIds = timeline.value.entries.map(({ id }) => id);
      return timeline.value;
    }
    this.#mayWrite = this.#keepAside(stored, timeline.error);
    return undefined;
  }

  async save(timeline: Timeline<State>): Promise<void> {
    await this.whenQuiet();
    if (!(await this.#mayWrite)) return;
    try {
      const [save, stored] = [writeSave(timeline), this.storage.get(this.#key)];
      const others = isSave(stored)
        ? stored.games.filter(({ id }) => !this.#ownIds.includes(id))
        : [];
      await this.storage.update(this.#key, withGames(save, others));
      this.#ownIds = save.games.map(({ id }) => id);
      this.#failing = false;
    } catch (error) {
      // Once is enough: the game goes on, and the next move tries again.
      if (!this.#failing) this.warn(`Your ${this.#title} game is not saved: ${messageOf(error)}`);
      this.#failing = true;
    }
  }

  get #title(): string {
    return GAME_NAMES[this.game.id].title;
  }

  async #keepAside(stored: unknown, problem: string): Promise<boolean> {
    const subject = `The saved ${this.#title} game ${problem}`;
    try {
      await this.storage.update(this.#asideKey, [...this.keptAside, stored]);
      await this.storage.update(this.#key, undefined);
      this.warn(`${subject} and has been kept aside.`);
      return true;
    } catch (error) {
      this.warn(`${subject}. To keep it, new games are not saved: ${messageOf(error)}`);
      return false;
    }
  }
}
