// Finds the cards in a paste and groups those that belong together. Nothing here relies on line
// breaks, which the editor's input box turns into spaces or drops.

import { CARD, COLOR, tidy } from './cardList';
import { itemAt } from './lists';

/** The number before a card or a row: "Card 2: " has the number 2 and the mark ": ". */
export interface Label {
  readonly number: number;
  readonly mark: string;
}

export interface WrittenCard {
  /** As it was written. */
  readonly card: string;
  /** The text since the card before. */
  readonly lead: string;
  readonly label: Label | undefined;
}

/** Cards in a row. One alone may be only a remark, as in "You drew green 5". */
export interface CardRun {
  readonly entries: [WrittenCard, ...WrittenCard[]];
  /** The text up to the next run. */
  tail: string;
}

/** Not the "b 3" of "lab 3", unless cards follow: then a heading has lost its line break. */
const CARD_START = String.raw`(?<!\p{L})|(?<=\p{L}{3})(?=(?:${COLOR} \d\d?,? ?){2}|(?:[rbgy]\d\d?,? ?){3})`;
/** In "1: red 2: blue 5" the 2 is a label, and red has no number. */
const CARD_END = String.raw`(?!(?<=\D\d):)`;
const WITH_COMMA = String.raw`${COLOR}['"]?, ?\d+(?![.]?\d)`;
const ANY_CARD = new RegExp(`(?:${CARD_START})(?:${CARD}|${WITH_COMMA})${CARD_END}`, 'giu');
const LABEL_AT_END = /(\d+)(?: ?\(\p{L}+\))?([^\p{L}\d]{0,4}(?:is )?)$/u;
const ROW_POINTER = /<-+ ?(?:row ?)?\d/gi;
const DISCARD_HEADING = /\b(?:discard|top)\b[a-z ]{0,10}(?::|is) ?$/i;
/** What programs print for a position that has no card. */
export const NO_CARD = String.raw`(?:null|nil|none|undefined|<\d\d? empty items?>|empty)`;
/** What people put between cards: punctuation, labels, "and", and an array's empty cells. */
const FILLER = new RegExp(
  String.raw`^(?:(?:row ?\d\d?|\d\d?(?= ?[:.)\]=]))[ )\]]{0,2}:?|(?:and|${NO_CARD})(?![a-z])|[^\p{L}\p{N}:?_])*`,
  'iu',
);

export function afterFiller(gap: string): string {
  return gap.replace(FILLER, '');
}

/** A pattern that ends in "$" is tried from every start, so it is given only this much. */
export function endOf(gap: string): string {
  return gap.slice(-40);
}

export function cardRuns(input: string, highestNumber: number): CardRun[] {
  const text = tidy(input).replace(ROW_POINTER, ' ');
  const runs: CardRun[] = [];
  let end = 0;
  let lastLabel: Label | undefined;
  for (const { 0: found, index } of text.matchAll(ANY_CARD)) {
    const lead = text.slice(end, index);
    const written = labelOf(lead);
    const run = runs.at(-1);
    const joins = run !== undefined && continues(run, lead, written, lastLabel);
    // A list starts low: "Turn 30:" is "Turn 3" and "0:" without their line break.
    const label = joins ? written : written && { ...written, number: written.number % 10 };
    const latest = label ?? (joins ? lastLabel : undefined);
    const after = text.slice(index + found.length, index + found.length + 20);
    const card = latest ? withoutNextLabel(found, after, latest, highestNumber) : found;

    const entry = { card, lead, label };
    if (run) run.tail = lead;
    if (joins) run.entries.push(entry);
    else runs.push({ entries: [entry], tail: '' });
    lastLabel = latest;
    end = index + card.length;
  }
  const lastRun = runs.at(-1);
  if (lastRun) lastRun.tail = text.slice(end);
  return runs;
}

function labelOf(lead: string): Label | undefined {
  const [, digits, mark = ''] = LABEL_AT_END.exec(endOf(lead)) ?? [];
  return digits === undefined ? undefined : { number: Number(digits), mark };
}

/** Whether the card that follows `lead` belongs to the run. */
function continues({ entries }: CardRun, lead: string, label?: Label, lastLabel?: Label): boolean {
  const rest = afterFiller(lead);
  const numberCount = lead.match(/\d+/g)?.length ?? 0;
  if (label && label.mark === lastLabel?.mark && label.number === lastLabel.number + 1) {
    if (/^(?:\d+\W*)?$/.test(rest)) return true;
    // Where each card is numbered, words may come between: "(discard) Card 1:". Without a mark
    // they must repeat, since "rouge 1" has the same shape as "Card 1".
    const previous = itemAt(entries, entries.length - 1);
    const repeats = previous.lead.endsWith(rest.replace(/\d+/, String(lastLabel.number)));
    return !!previous.label && numberCount === 1 && (label.mark.trim() !== '' || repeats);
  }
  const startsAgain = label?.number === 1 && (lastLabel?.number ?? 0) > 1;
  if (label && (label.number % 10 === 0 || startsAgain)) return false;
  const followsDiscard = entries.length === 1 && DISCARD_HEADING.test(endOf(entries[0].lead));
  return rest === '' || (followsDiscard && numberCount === (label?.number === 1 ? 1 : 0));
}

/** Without its line break, "0: red 4" and "1: blue 5" have become "0: red 41: blue 5". */
function withoutNextLabel(card: string, after: string, label: Label, highest: number): string {
  const digits = card.replace(/\D/g, '');
  const next = [String(label.number + 1), '0', '1'].find(
    (number) => digits.length > number.length && digits.endsWith(number),
  );
  const isLabel = /[:.)]/.test(label.mark)
    ? after.startsWith(label.mark)
    : Number(digits) > highest && after.startsWith(label.mark) && /^\W*\p{L}+,? ?\d/u.test(after);
  return next && isLabel ? card.slice(0, -next.length) : card;
}
