import { GAME_IDS, type GameId } from '../core/game';
import { sum } from '../core/lists';

type Sign = readonly [pattern: RegExp, weight: number];

const COLOURS = /^(?=[^]*\bred\b)(?=[^]*\byellow\b)|[rgby]{4}["']|["']y["'] *[\]}]/i;

/** How a solution's source looks. Activation needs this, and must not load the judges with it. */
const SOLUTIONS: Record<GameId, { signs: readonly Sign[]; fileName: RegExp; mainClass: RegExp }> = {
  mot: {
    signs: [
      [/\bmot(game)?\b/i, 2],
      [/invalid position/i, 2],
      [/\b(winner|wins?|won|loser?|lost)\b/i, 1],
      [/discard|\bpile\b/i, 1],
      [/card|hand/i, 1],
      [/\b9\b/, 1],
      [COLOURS, 1],
    ],
    fileName: /^mot[_-]?(game)?\.\w+$/i,
    mainClass: /(^|\.)mot/i,
  },
  mystery21: {
    signs: [
      [/mystery/i, 2],
      [/which row/i, 2],
      [/\b21\b/, 1],
      [/\b(52|13|14)\b/, 1],
      [/shuffl|\bdeck/i, 1],
      [/\brows?\b/i, 1],
      [COLOURS, 1],
    ],
    fileName: /^mystery[_-]?(21)?\.\w+$/i,
    mainClass: /(^|\.)(board$|mystery)/i,
  },
};
const LIKENESS_NEEDED = 4;

/** How much some source looks like a solution of this game. A file may say so by its name. */
function likeness(game: GameId, text: string, name: string): number {
  const { signs, fileName } = SOLUTIONS[game];
  const weights = signs.map(([pattern, weight]) => (pattern.test(text) ? weight : 0));
  return sum(weights) + (fileName.test(name) ? LIKENESS_NEEDED : 0);
}

export function looksLikeGame(game: GameId, text: string, name: string): boolean {
  const own = likeness(game, text, name);
  return (
    own >= LIKENESS_NEEDED && GAME_IDS.every((other) => likeness(other, text, name) <= own + 1)
  );
}

export function isNamedForGame(game: GameId, className: string): boolean {
  return SOLUTIONS[game].mainClass.test(className);
}

export function detectGame(text: string, name = ''): GameId | undefined {
  const [best] = GAME_IDS.toSorted((a, b) => likeness(b, text, name) - likeness(a, text, name));
  return best && looksLikeGame(best, text, name) ? best : undefined;
}
