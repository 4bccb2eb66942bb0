import { COLORS, shortName, type Face } from './face';
import { failure, success, type Failure, type Result } from './result';
import { MAX_INPUT_LENGTH, quoted, TOO_LONG } from './text';

export const COLOR = `(?:${COLORS.join('|')})`;
/** "red 4", "Red-4", "r4". */
export const CARD = String.raw`(?:${COLOR}|[rbgy])[ _-]{0,8}\d+(?![.]?\d)`;

const CARD_OR_FILLER = new RegExp(
  String.raw`(${CARD})|[ ,;.|/"'“”‘’\x60[\](){}]+|and\b|(.+)`,
  'gi',
);

/** Reads cards and nothing else: "red 4, blue 5" or "r4b5". Pastes go to `readPastedCards`. */
export function readCards(input: string, highestNumber: number): Result<Face[]> {
  // Most deals choose no cards, and the patterns below are slow to compile.
  if (input === '') return success([]);
  if (input.length > MAX_INPUT_LENGTH) return failure(TOO_LONG);
  const cards: string[] = [];
  for (const [, card, rest] of tidy(input).matchAll(CARD_OR_FILLER)) {
    if (rest) return unreadable(rest);
    if (card) cards.push(card);
  }
  return facesOf(cards, highestNumber);
}

/** The compact form kept in saves and codes; `readCards` reads it back. */
export function writeCards(faces: readonly Face[]): string {
  return faces.map(shortName).join('');
}

/** Each text starts with a colour's first letter and ends with a number. */
export function facesOf(cards: readonly string[], highestNumber: number): Result<Face[]> {
  const faces: Face[] = [];
  for (const card of cards) {
    const color = COLORS.find((name) => name.startsWith(card.charAt(0).toLowerCase()));
    const number = Number(card.replace(/\D/g, ''));
    if (!color || number < 1 || number > highestNumber) {
      return failure(
        `${quoted(card)} is not a card, because the numbers go from 1 to ${highestNumber}.`,
      );
    }
    faces.push({ color, number });
  }
  return success(faces);
}

/**
 * Evens out what terminals, chat and word processors add: colour codes, invisible marks, wide
 * digits and odd spaces. Line breaks go too, since the editor's input box drops them anyway.
 */
export function tidy(input: string): string {
  // `normalize` is slow over a pile of accents, and makes a whole phrase of some letters.
  return input
    .replace(/\p{Cc}\[[\d;]*m|\p{Cf}/gu, '')
    .replace(/[^\p{ASCII}\p{Lo}\p{M}]/gu, (character) => character.normalize('NFKC'))
    .replace(/\s+/g, ' ');
}

/** Names the word that `text` starts with, and its number if it has one. */
export function unreadable(text: string): Failure {
  const card = /[^ ,;]+(?:,? -?\d[^ ,;:]*(?![\d:]))?/.exec(text)?.[0] ?? text;
  return failure(
    `${quoted(card)} is not a card. Write red, blue, green or yellow and a number, as in "red 4" or "r4".`,
  );
}
