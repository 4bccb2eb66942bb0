import { CARD, COLOR, facesOf, readCards, tidy, unreadable } from './cardList';
import { afterFiller, cardRuns, endOf, type Label, type CardRun } from './cardRuns';
import type { Face } from './face';
import { holeIn } from './listHoles';
import { itemAt } from './lists';
import { misspeltAtEnd, misspeltAtStart, misspeltWithin } from './misspeltCards';
import { failure, type Result } from './result';
import { MAX_INPUT_LENGTH, quoted, TOO_LONG } from './text';

/** Any of these tells a heading or a prompt from a stray word. */
const SIGNS_OF_PROSE = [
  /\p{Lu}\p{L}{1,20}\P{L}{1,12}\p{L}{2}/u, // "Here you go"
  /\p{L} \p{L}+ \p{L}/u, // "here you go"
  /\p{L}\P{L}{0,12}[:?>]|> ?\d|\d-\d/u, // "Next:", "> 2", "Pick 1-4"
  /card|deck|hand|table|shuffl|turn|round|winner|loser/i,
];
const TWO_ENTRIES = /(?:\d: ?\p{L}{3,9},? ?\d ?){2}/u;
const CARD_AMONG_WORDS = new RegExp(String.raw`\b${CARD}\b`, 'i');
const SPELT_OUT = new RegExp(String.raw`^${COLOR}\W+\d\d?$`, 'i');

/** Reads the last list of cards in a text, passing over the headings and prompts around it. */
export function readPastedCards(input: string, highestNumber: number): Result<Face[]> {
  if (input.length > MAX_INPUT_LENGTH) return failure(TOO_LONG);
  const runs = cardRuns(input, highestNumber);
  const at = Math.max(runs.findLastIndex(isList), 0);
  const [before, list, after] = [runs[at - 1], runs[at], runs.slice(at + 1)];
  if (!list) {
    const misspelt = misspeltWithin(tidy(input));
    return misspelt ? unreadable(misspelt) : readCards(input, highestNumber);
  }

  const gaps = [
    ...list.entries.map(({ lead }) => lead),
    list.tail,
    ...after.map((run) => run.tail),
  ];
  const misspelt = gaps.map(misspeltWithin).find(Boolean);
  const hole = misspelt ? undefined : holeIn(list, before, after[0]);
  if (hole) return failure(hole);
  const fault = misspelt ?? faultBefore(list, before) ?? faultAfter(list);
  if (fault) return unreadable(fault);

  const faces = facesOf(cardsOf(list), highestNumber);
  // Only a listing that is numbered from 0 is known to be whole.
  if (!faces.ok || list.entries[0].label?.number === 0) return faces;
  const nameOf = (card: string): string => card.toLowerCase().replace(/(?<=.)\D/g, '');
  const names = new Set(cardsOf(list).map(nameOf));
  const loose = [...(before && !isList(before) ? [before] : []), ...after]
    .flatMap(cardsOf)
    .find((card) => !names.has(nameOf(card)));
  return loose
    ? failure(
        `It is not clear whether ${quoted(loose)} belongs to the list. Move it into the list, or remove it.`,
      )
    : faces;
}

/** Whether the text was meant as cards, even if some are misspelt. "lab 3 group B2" was not. */
export function meansCards(input: string): boolean {
  const text = tidy(input);
  const hasPlainCard = CARD_AMONG_WORDS.test(text);
  const runs = cardRuns(text, Infinity);
  if (runs.length === 0) return (hasPlainCard || TWO_ENTRIES.test(text)) && !!misspeltWithin(text);
  return runs.some(({ entries, tail }) => {
    const [{ card, lead, label }] = entries;
    const isSpeltOut = SPELT_OUT.test(card);
    if (entries.length > 1) {
      // Letters and digits also meet by chance, as in "a1b2r4".
      const standsAlone = runs.length === 1 && /^$|^\D*: ?$/.test(afterFiller(lead));
      return hasPlainCard || isSpeltOut || (standsAlone && afterFiller(tail) === '');
    }
    if (isSpeltOut && (label?.number === 0 || misspeltWithin(`${lead} ${tail}`))) return true;
    const misspelt =
      misspeltWithin(`${lead} ${tail}`) ?? misspeltAtEnd(lead) ?? misspeltAtStart(tail);
    return hasPlainCard && (misspelt !== undefined || !/\p{L}{3}/u.test(lead + tail));
  });
}

function cardsOf({ entries }: CardRun): string[] {
  return entries.map(({ card }) => card);
}

function isList({ entries }: CardRun): boolean {
  return entries.length > 1 || (entries[0].label?.number ?? Infinity) <= 1;
}

/** What stands before the list and is no heading. */
function faultBefore({ entries }: CardRun, before: CardRun | undefined): string | undefined {
  const [{ lead, label }, ...others] = entries;
  if (label?.number === 0 || afterFiller(lead) === '') return undefined;
  const lost = label && afterEarlierLabel(lead, label);
  if (lost) return lost;
  const next = others.find((entry) => entry.label)?.label;
  if (label && next?.mark === label.mark && next.number === label.number + 1) {
    // A listing that starts late has been cut in two by whatever stands here.
    return before && label.number > 1 ? afterFiller(lead) : undefined;
  }
  return misspeltAtEnd(lead) ?? (before && misspeltAtStart(lead)) ?? unlessProse(lead);
}

/** What stands after the list and is no prompt. */
function faultAfter({ entries, tail }: CardRun): string | undefined {
  const { lead, label } = itemAt(entries, entries.length - 1);
  if (!label) return misspeltAtStart(tail) ?? unlessProse(tail);
  const next = afterNextLabel(tail, lead, label);
  if (next === undefined) return entries.length === 1 ? misspeltAtStart(tail) : undefined;
  // Without a mark, the next number may just start a sentence: "5 cards left".
  if (label.mark.trim() === '') return misspeltAtStart(next);
  return /^(?:null|none|empty|-|$)/i.test(next) ? undefined : next;
}

/** The "rouge 4" of a lead that ends in "0: rouge 4 1:". */
function afterEarlierLabel(lead: string, { number }: Label): string | undefined {
  const entry = String.raw`${number - 1}(\W+)(\S+(?: \d+)?)\W*(?:\p{L}+\W)?${number}\1$`;
  return new RegExp(entry, 'u').exec(endOf(lead))?.[2];
}

/** The rest of a tail that starts with "Card 3:", if the last card's lead had "Card 2:". */
function afterNextLabel(tail: string, lead: string, { number, mark }: Label): string | undefined {
  const [start = '', word = ''] = /^[^\p{L}\d]*(\p{L}*)\W?/u.exec(tail) ?? [];
  const next = `${start}${number + 1}${mark}`;
  return lead.includes(word) && tail.startsWith(next) ? tail.slice(next.length) : undefined;
}

function unlessProse(gap: string): string | undefined {
  const rest = afterFiller(gap);
  return rest === '' || SIGNS_OF_PROSE.some((sign) => sign.test(gap)) ? undefined : rest;
}
