// A pasted list with a card missing from its middle. Closing it up would deal another game.

import { afterFiller, endOf, NO_CARD, type WrittenCard, type CardRun } from './cardRuns';
import { itemAt } from './lists';
import { quoted } from './text';

const HOLE = new RegExp(String.raw`(?<!\p{L})${NO_CARD}|(?<=, ?)(?:''|"")(?= ?,)`, 'iu');
const HOLE_AT_0 = new RegExp(String.raw`(?<!\d)0\W{1,6}${NO_CARD}`, 'iu');
const HOLE_FIRST = new RegExp(String.raw`(?:^|\[)\W{0,2}(${NO_CARD})\W*$`, 'iu');

/** A sentence that names the first hole in a list, if it has one. */
export function holeIn(list: CardRun, before?: CardRun, after?: CardRun): string | undefined {
  const entries = [
    ...(before && goesOnIn(before, list) ? before.entries : []),
    ...list.entries,
    ...(after && goesOnIn(list, after) ? after.entries : []),
  ];
  const holes = entries.map((entry, at) => {
    const previous = entries[at - 1];
    return previous ? holeBetween(previous, entry) : holeAtStart(entry);
  });
  const hole = holes.find(Boolean);
  return hole && `${hole} A list of cards cannot have a hole. Put a card there, or close the gap.`;
}

/** Whether a hole has cut one numbered listing in two. */
function goesOnIn({ entries }: CardRun, { entries: [{ label, lead }] }: CardRun): boolean {
  const last = itemAt(entries, entries.length - 1);
  if (!last.label || !label || label.number <= last.label.number + 1) return false;
  const { number, mark } = last.label;
  const isLabelAlone = (text: string): boolean =>
    last.lead.endsWith(text.replace(/^[\s-]*/, '').replace(/\d+/, String(number)));
  // Anything else after the next label is a misspelt card, which is named as such.
  const [, next] = lead.split(`${number + 1}${mark}`);
  return isLabelAlone(lead) || (next !== undefined && (HOLE.test(next) || isLabelAlone(next)));
}

function holeBetween(
  previous: WrittenCard,
  { card, lead, label }: WrittenCard,
): string | undefined {
  const next = previous.label && previous.label.number + 1;
  if (next !== undefined && label && label.number > next) return emptyBefore(next, card);
  const word = afterFiller(lead) === '' ? HOLE.exec(lead)?.[0] : undefined;
  return word && `There is ${quoted(word)} between ${quoted(previous.card)} and ${quoted(card)}.`;
}

function holeAtStart({ card, lead, label }: WrittenCard): string | undefined {
  if (label) {
    return label.number > 0 && HOLE_AT_0.test(endOf(lead)) ? emptyBefore(0, card) : undefined;
  }
  const word = HOLE_FIRST.exec(endOf(lead))?.[1];
  return word && `There is ${quoted(word)} before ${quoted(card)}.`;
}

function emptyBefore(position: number, card: string): string {
  return `Position ${position} is empty, but ${quoted(card)} comes after it.`;
}
