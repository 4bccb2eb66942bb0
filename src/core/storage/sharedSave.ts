// Windows with no folder share one save, and none of them may write over another's games.

import { randomText } from '../random';
import { MAX_GAMES_KEPT } from '../timeline';
import type { Save, SavedGame } from './save';

/** Room for all the games of two more windows. */
export const MAX_OTHER_GAMES = 2 * MAX_GAMES_KEPT;

/** `save`, with `others` in place of its games of the same id, and the rest before its own. */
export function withGames(save: Save, others: readonly SavedGame[]): Save {
  const own = save.games.map((game) => others.find(({ id }) => id === game.id) ?? game);
  const added = others.filter((game) => !own.includes(game)).slice(-MAX_OTHER_GAMES);
  return { ...save, current: save.current + added.length, games: [...added, ...own] };
}

/** One window's part in a save. It tells its own games from those that another has written. */
export class SaveShare {
  /** What this window last read or stored, and then each write that is not known to be stored. */
  #writes: Set<string>[];
  /** A game that two windows played differently goes on here under a new id. */
  readonly #newIds = new Map<string, string>();

  constructor(read: readonly SavedGame[] = []) {
    this.#writes = [new Set(read.map(stateOf))];
  }

  othersIn(stored: Save): SavedGame[] {
    return stored.games.filter((game) => !this.#isOwn(game));
  }

  /** Joins this window's games to the others. Call `onStored` once the result is stored. */
  join(own: Save, others: readonly SavedGame[]): { save: Save; onStored: () => void } {
    const games = own.games.map((game) => this.#keptApart(game, others));
    const write = new Set(games.map(stateOf));
    this.#writes.push(write);
    return {
      save: withGames({ ...own, games }, others),
      onStored: () => {
        this.#writes = this.#writes.slice(Math.max(this.#writes.indexOf(write), 0));
      },
    };
  }

  #isOwn(game: SavedGame): boolean {
    const state = stateOf(game);
    return this.#writes.some((write) => write.has(state));
  }

  #keptApart(game: SavedGame, others: readonly SavedGame[]): SavedGame {
    const ours = { ...game, id: this.#newIds.get(game.id) ?? game.id };
    const theirs = others.find(({ id }) => id === ours.id);
    if (!theirs || stateOf(theirs) === stateOf(ours)) return ours;
    const isBehind = this.#isOwn(ours) && ours.moves.every((move, n) => move === theirs.moves[n]);
    if (isBehind) return ours;
    const id = randomText(16);
    this.#newIds.set(game.id, id);
    return { ...game, id };
  }
}

function stateOf({ id, moves, played, helped, counted }: SavedGame): string {
  return JSON.stringify([id, moves, played, helped, counted]);
}
