import { GAME_IDS, type GameId } from '../core/game';

/** How a solution's source looks. Activation needs this, and must not load the judges with it. */
const SOLUTIONS: Record<GameId, { signs: readonly RegExp[]; mainClass: RegExp }> = {
  mot: {
    signs: [/\bmot(game)?\b/i, /invalid position/i, /\bwinner\b/i, /\bloser\b/i, /discard/i],
    mainClass: /(^|\.)mot/i,
  },
  mystery21: {
    signs: [/mystery/i, /\b21\b/, /\b52\b/, /shuffl/i, /which row|your card/i],
    mainClass: /(^|\.)(board$|mystery)/i,
  },
};
const SIGNS_NEEDED = 3;

/** How much a source file, with its name, looks like a solution of this game. */
export function likeness(game: GameId, text: string): number {
  return SOLUTIONS[game].signs.filter((sign) => sign.test(text)).length;
}

export function isNamedForGame(game: GameId, className: string): boolean {
  return SOLUTIONS[game].mainClass.test(className);
}

export function detectGame(text: string): GameId | undefined {
  const [best] = GAME_IDS.toSorted((a, b) => likeness(b, text) - likeness(a, text));
  return best && likeness(best, text) >= SIGNS_NEEDED ? best : undefined;
}
