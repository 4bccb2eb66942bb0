import { FileSystemError, Uri, workspace } from 'vscode';
import type { RecordContents, RecordStore } from '../../controller/recordKeeper';
import { giveWay } from '../../core/giveWay';
import { chunks } from '../../core/lists';
import { readFinishedGame, type FinishedGame } from '../../core/storage/record';

const FILES_AT_ONCE = 16;

/**
 * One file per finished game. Windows share nothing that they both write, so two that finish
 * at once cannot lose each other's game, as they would in `globalState`.
 */
export class RecordFiles implements RecordStore {
  /** A file never changes once written, so it is read only once. */
  readonly #known = new Map<string, FinishedGame>();

  constructor(private readonly folder: Uri) {}

  async add(game: FinishedGame): Promise<void> {
    await workspace.fs.createDirectory(this.folder);
    const file = Uri.joinPath(this.folder, `${game.id}.json`);
    await workspace.fs.writeFile(file, new TextEncoder().encode(JSON.stringify(game)));
  }

  async read(): Promise<RecordContents> {
    const names = await this.#fileNames();
    await giveWay();
    const unread = names.filter((name) => !this.#known.has(name));
    for (const batch of chunks(unread, FILES_AT_ONCE)) {
      await Promise.all(
        batch.map(async (name) => {
          const game = await this.#readFile(name);
          if (game) this.#known.set(name, game);
        }),
      );
    }
    const listed = new Set(names);
    const games: FinishedGame[] = [];
    for (const [name, game] of this.#known) {
      if (listed.has(name)) games.push(game);
      else this.#known.delete(name);
    }
    await giveWay();
    // Sorted in a turn of its own, which leaves later sorts nothing to do.
    games.sort((a, b) => a.endedAt - b.endedAt);
    await giveWay();
    return { games, unreadable: names.length - games.length };
  }

  async reset(): Promise<void> {
    if ((await this.#fileNames()).length === 0) return;
    await workspace.fs.delete(this.folder, { recursive: true });
  }

  async #fileNames(): Promise<string[]> {
    try {
      const entries = await workspace.fs.readDirectory(this.folder);
      return entries.map(([name]) => name).filter((name) => name.endsWith('.json'));
    } catch (error) {
      if (error instanceof FileSystemError && error.code === 'FileNotFound') return [];
      throw error;
    }
  }

  async #readFile(name: string): Promise<FinishedGame | undefined> {
    try {
      const bytes = await workspace.fs.readFile(Uri.joinPath(this.folder, name));
      const game = readFinishedGame(JSON.parse(new TextDecoder().decode(bytes)));
      return game.ok ? game.value : undefined;
    } catch {
      // The record says how many entries it could not read.
      return undefined;
    }
  }
}
