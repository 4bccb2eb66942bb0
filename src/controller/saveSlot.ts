import { GAME_NAMES, type Game } from '../core/game';
import { messageOf } from '../core/result';
import { isSave, readSave, writeSave, type Save, type SavedGame } from '../core/storage/save';
import { SaveShare, withGames } from '../core/storage/sharedSave';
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
  #share = new SaveShare();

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
    const saves: Save[] = [];
    const aside: unknown[] = [theirAside ?? []].flat();
    for (const stored of [this.storage.get(this.#key), theirs]) {
      if (stored === undefined) continue;
      // Joined to the other, one bad game would make both unreadable.
      const timeline = readSave(this.game, stored);
      if (timeline.ok) {
        saves.push(writeSave(timeline.value));
      } else {
        aside.push(stored);
        this.warn(`The saved ${this.#title} game ${timeline.error} and has been kept aside.`);
      }
    }
    // A game that is in both was moved before, and may have been played on since.
    const [first, second] = saves;
    const save = first && second ? withGames(second, first.games) : first;
    try {
      await Promise.all([this.storage.update(this.#key, save), this.#addAside(aside)]);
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
      this.#share = new SaveShare(writeSave(timeline.value).games);
      return timeline.value;
    }
    this.#mayWrite = this.#keepAside(stored, timeline.error);
    return undefined;
  }

  async save(timeline: Timeline<State>): Promise<void> {
    await this.whenQuiet();
    const mayWrite = this.#mayWrite;
    if (!(await mayWrite)) return;
    try {
      const others = mayWrite === this.#mayWrite ? this.#otherGames() : undefined;
      if (!others) {
        // An unreadable save is on its way out, and this one waits its turn.
        await this.save(timeline);
        return;
      }
      const { save, onStored } = this.#share.join(writeSave(timeline), others);
      await this.storage.update(this.#key, save);
      onStored();
      this.#failing = false;
    } catch (error) {
      // Once is enough: the game goes on, and the next move tries again.
      if (!this.#failing) {
        this.warn(`Your ${this.#title} game could not be saved: ${messageOf(error)}`);
      }
      this.#failing = true;
    }
  }

  get #title(): string {
    return GAME_NAMES[this.game.id].title;
  }

  /** What other windows have saved meanwhile. If that is unreadable, it is kept aside instead. */
  #otherGames(): SavedGame[] | undefined {
    const stored = this.storage.get(this.#key);
    if (stored === undefined) return [];
    const others = isSave(stored) ? this.#share.othersIn(stored) : undefined;
    if (others?.length === 0) return others;
    const timeline = readSave(this.game, stored);
    if (timeline.ok) return others;
    this.#mayWrite = this.#keepAside(stored, timeline.error);
    return undefined;
  }

  async #addAside(saves: readonly unknown[]): Promise<void> {
    const all = [...this.keptAside, ...saves];
    const distinct = new Map(all.map((save) => [JSON.stringify(save), save]));
    await this.storage.update(this.#asideKey, [...distinct.values()]);
  }

  async #keepAside(stored: unknown, problem: string): Promise<boolean> {
    const subject = `The saved ${this.#title} game ${problem}`;
    try {
      await this.#addAside([stored]);
      await this.storage.update(this.#key, undefined);
      this.warn(`${subject} and has been kept aside.`);
      return true;
    } catch (error) {
      this.warn(
        `${subject}. New games will not be saved, so that it is not lost: ${messageOf(error)}`,
      );
      return false;
    }
  }
}
