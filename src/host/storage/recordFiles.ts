import { FileSystemError, Uri, workspace } from 'vscode';
import type { RecordContents, RecordStore } from '../../controller/recordKeeper';
import { chunks } from '../../core/lists';
import { readFinishedGame, type FinishedGame } from '../../core/storage/record';

const FILES_AT_ONCE = 16;

/**
 * One file per finished game. Windows share nothing that they both write, so two that finish
 * at once cannot lose each other's game, as they would in `globalState`.
 */
export class RecordFiles implements RecordStore {
  /** A file never changes once written, so it is read only once. */
  #known = new Map<string, FinishedGame>();

  constructor(private readonly folder: Uri) {}

  async add(game: FinishedGame): Promise<void> {
    await workspace.fs.createDirectory(this.folder);
    const file = Uri.joinPath(this.folder, `${game.id}.json`);
    await workspace.fs.writeFile(file, new TextEncoder().encode(JSON.stringify(game)));
  }

  async read(): Promise<RecordContents> {
    const names = await this.#fileNames();
    const known = new Map<string, FinishedGame>();
    for (const batch of chunks(names, FILES_AT_ONCE)) {
      await Promise.all(
        batch.map(async (name) => {
          const game = this.#known.get(name) ?? (await this.#readFile(name));
          if (game) known.set(name, game);
        }),
      );
    }
    this.#known = known;
    return { games: [...known.values()], unreadable: names.length - known.size };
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
