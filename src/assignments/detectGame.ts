import { GAME_IDS, GAME_NAMES, type GameId } from '../core/game';
import { sum } from '../core/lists';
import { listed } from '../core/text';

type Sign = readonly [pattern: RegExp, weight: number, name: string];

const COLOURS = /^(?=[^]*\bred\b)(?=[^]*\byellow\b)|[rgby]{4}["']|["']y["'] *[\]}]/i;

/** How a solution's source looks. Activation needs this, and must not load the judges with it. */
const SOLUTIONS: Record<GameId, { signs: readonly Sign[]; fileName: RegExp; mainClass: RegExp }> = {
  mot: {
    signs: [
      [/\bmot(game)?\b/i, 2, 'Mot'],
      [/invalid position/i, 2, 'INVALID POSITION'],
      [/\b(winner|wins?|won|loser?|lost)\b/i, 1, 'winning'],
      [/discard|\bpile\b/i, 1, 'a discard pile'],
      [/card|hand/i, 1, 'cards'],
      [/\b9\b/, 1, 'the number 9'],
      [COLOURS, 1, 'the four colours'],
    ],
    fileName: /^mot[_-]?(game)?\.\w+$/i,
    mainClass: /(^|\.)mot/i,
  },
  mystery21: {
    signs: [
      [/mystery/i, 2, 'a mystery'],
      [/which row/i, 2, '"which row"'],
      [/\b21\b/, 1, '21 cards'],
      [/\b(52|13|14)\b/, 1, '52 cards'],
      [/shuffl|\bdeck/i, 1, 'a deck'],
      [/\brows?\b/i, 1, 'rows'],
      [COLOURS, 1, 'the four colours'],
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

/** Finishes a sentence about a program that does not look like this game. */
export function unlikeGame(game: GameId, text: string, name: string): string {
  const other = detectGame(text, name);
  if (other) return `looks more like ${GAME_NAMES[other].title}`;
  const [has = [], lacks = []] = [true, false].map((isThere) =>
    SOLUTIONS[game].signs
      .filter(([pattern]) => pattern.test(text) === isThere)
      .map(([, , what]) => what),
  );
  return `${has.length > 0 ? `mentions ${listed(has, 'and')}, but not` : 'does not mention'} ${listed(lacks, 'or')}`;
}

export function isNamedForGame(game: GameId, className: string): boolean {
  return SOLUTIONS[game].mainClass.test(className);
}

export function detectGame(text: string, name = ''): GameId | undefined {
  const [best] = GAME_IDS.toSorted((a, b) => likeness(b, text, name) - likeness(a, text, name));
  return best && looksLikeGame(best, text, name) ? best : undefined;
}
