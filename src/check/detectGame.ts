import { GAME_IDS, type GameId } from '../core/game';

const SIGNS: Record<GameId, readonly RegExp[]> = {
  mot: [/\bmot(game)?\b/i, /invalid position/i, /\bwinner\b/i, /\bloser\b/i, /discard/i],
  mystery21: [/mystery/i, /\b21\b/, /\b52\b/, /shuffl/i, /which row|your card/i],
};
const SIGNS_NEEDED = 3;

/** How much a source file, with its name, looks like a solution of this game. */
export function likeness(game: GameId, text: string): number {
  return SIGNS[game].filter((sign) => sign.test(text)).length;
}

export function detectGame(text: string): GameId | undefined {
  const [best] = GAME_IDS.toSorted((a, b) => likeness(b, text) - likeness(a, text));
  return best && likeness(best, text) >= SIGNS_NEEDED ? best : undefined;
}
