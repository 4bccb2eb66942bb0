// Tells a card that went wrong from the headings and prompts around a list. Each function returns
// the text from that card on, or undefined if there is none.

import { afterFiller, endOf } from './cardRuns';
import { COLORS } from './face';

const OTHER_COLORS = /^(?:black|white|gr[ae]y|brown|orange|pink|purple|violet)$/;
/** "Turn 3" has the shape of a card, but nobody means one by it. */
const COUNTING_WORD = /^(?:turn|round|row|question|step|move|game|lab|week|group|of)(?!\p{L})/iu;

const WORD_AND_NUMBER = String.raw`\p{L}+,?[ -]{0,2}\d\d?(?!\d)`;
const CARD_SHAPE_AT_END = new RegExp(String.raw`${WORD_AND_NUMBER}[^\p{L}\d:?]*$`, 'u');
/** Not the start of a sentence, such as "Enter 0 to draw" or "Pick 1-4". */
const CARD_SHAPE_AT_START = new RegExp(
  String.raw`^(?:\p{L}\d|${WORD_AND_NUMBER}(?![-–]\d| ?[:(=]|,? (?:to|or|\p{Ll}+ \p{Ll})))`,
  'u',
);

/** Something like a colour, with a number, anywhere in the gap. */
export function misspeltWithin(gap: string): string | undefined {
  for (const { 0: word, index } of gap.matchAll(/(?<!\p{L})\p{L}+(?=,?[ -]{0,2}\d)/gu)) {
    if (resemblesColor(word)) return gap.slice(index);
  }
  return undefined;
}

/** In the place of the card after a list. */
export function misspeltAtStart(gap: string): string | undefined {
  const rest = afterFiller(gap);
  const isCardShaped = CARD_SHAPE_AT_START.test(rest) && !COUNTING_WORD.test(rest);
  return isCardShaped || resemblesColor(/^\p{L}*/u.exec(rest)?.[0] ?? '') ? rest : undefined;
}

/** In the place of the card before a list. */
export function misspeltAtEnd(gap: string): string | undefined {
  const shaped = CARD_SHAPE_AT_END.exec(endOf(gap))?.[0];
  if (shaped) return COUNTING_WORD.test(shaped) ? undefined : shaped;
  const word = /\p{L}+(?=[ ,;]*$)/u.exec(endOf(gap))?.[0] ?? '';
  return resemblesColor(word) ? word : undefined;
}

/** With letters dropped, doubled or swapped ("grn", "bleu"), or with one wrong ("blie"). */
function resemblesColor(written: string): boolean {
  const word = written.toLowerCase();
  const letters = Array.from(word);
  const resembles = (color: string): boolean =>
    (word[0] === color[0] && letters.every((letter) => color.includes(letter))) ||
    (word.length === color.length &&
      letters.filter((letter, at) => letter !== color[at]).length === 1);
  return word.length > 2 && (OTHER_COLORS.test(word) || COLORS.some(resembles));
}
