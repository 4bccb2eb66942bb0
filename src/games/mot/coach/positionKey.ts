import { COLORS } from '../../../core/face';
import { itemAt } from '../../../core/lists';
import { DISCARD, type Position } from '../rules';

/** Every way to rename the colours, once the discard's has become 0. */
const RENAMINGS = [
  [0, 1, 2, 3],
  [0, 1, 3, 2],
  [0, 2, 1, 3],
  [0, 2, 3, 1],
  [0, 3, 1, 2],
  [0, 3, 2, 1],
];
const BITS_PER_CARD = 3;
const STARTS_GROUP = 0b100;

/**
 * One number for all positions that differ only in the names of colours and numbers, or in the
 * order of the hand. docs/coach.md explains why those have the same chance.
 *
 * After a leading 1, a card takes three bits: two for its colour, and one that says whether it
 * starts a new group of equal numbers. Cards of the discard's number come first.
 */
export function positionKey({ cells }: Position): number {
  const discard = itemAt(cells, DISCARD);
  const discardColor = COLORS.indexOf(discard.getColor());
  // Group 0 holds the discard's number, and may stay empty.
  const numbers = [discard.getNumber()];
  const groups: number[][] = [[]];
  for (const card of cells.slice(1)) {
    if (!card) break;
    const color = COLORS.indexOf(card.getColor()) ^ discardColor;
    if (numbers.includes(card.getNumber())) {
      itemAt(groups, numbers.indexOf(card.getNumber())).push(color);
    } else {
      numbers.push(card.getNumber());
      groups.push([color]);
    }
  }

  const first = groups.shift() ?? [];
  let smallest = Infinity;
  for (const renaming of RENAMINGS) {
    const codes: number[] = [];
    for (const group of groups) insertInOrder(codes, bitsOf(group, renaming, 0, STARTS_GROUP));
    let key = bitsOf(first, renaming, 1, 0);
    // A group's top bit is set, so its length can be read from its value.
    for (const bits of codes) key = (key << (32 - Math.clz32(bits))) | bits;
    smallest = Math.min(smallest, key);
  }
  return smallest;
}

/** Much quicker than `sort` on lists this short, of which the solver makes millions. */
function insertInOrder(sorted: number[], value: number): void {
  let at = sorted.length;
  for (; at > 0 && (sorted[at - 1] ?? 0) > value; at--) sorted[at] = sorted[at - 1] ?? 0;
  sorted[at] = value;
}

/** Appends a group's renamed colours to `bits`, lowest first, with `flag` on the first card. */
function bitsOf(group: number[], renaming: number[], bits: number, flag: number): number {
  for (let color = 0; color < COLORS.length; color++) {
    for (const original of group) {
      if (renaming[original] !== color) continue;
      bits = (bits << BITS_PER_CARD) | flag | color;
      flag = 0;
    }
  }
  return bits;
}
