// Says how a performance went, and which step lost the card.

import { longName, type Face } from '../../core/face';
import { itemAt, range } from '../../core/lists';
import { listed } from '../../core/text';
import { gatherAndDeal, orderPlacing, rowOf, type Grid } from './grid';
import { GATHERS, magicianOutcome, rightPlaces, type MagicianState } from './magician';

const PLACES = ['first', 'second', 'third'];

export interface Verdict {
  readonly text: string;
  /** One line per gather. */
  readonly steps: readonly string[];
  /** How many moves came before the one that lost the game. */
  readonly lostAfter: number | undefined;
}

/** The deal itself says where the target's index lands. */
export function targetCell({ target, grid }: MagicianState): { row: number; column: number } {
  const indices = grid.map((row, at) => row.map((_, column) => at * row.length + column));
  const dealt = gatherAndDeal(indices, range(grid.length)).grid;
  const row = rowOf(dealt, target);
  return { row, column: itemAt(dealt, row).indexOf(target) };
}

export function targetInWords(state: MagicianState): string {
  const { row, column } = targetCell(state);
  return `position ${state.target + 1} (row ${row + 1}, column ${column + 1})`;
}

export function methodOf(state: MagicianState): string {
  const places = rightPlaces(state);
  if (!state.isChallenge) {
    return 'Each time, pick up the row I name second, between the other two in either order. After three gathers my card is in the centre.';
  }
  const { target } = state;
  const words = places.map((place) => itemAt(PLACES, place));
  return (
    `Take 1 from the position and write it in base 3: ${target} is ${places.toReversed().join('')}. ` +
    `Read the digits from the lowest: ${places.join(', ')}. A 0, 1 or 2 means pick up the row I name first, second or third. ` +
    `So pick it up ${words.join(', then ')}.`
  );
}

export function verdictOf(state: MagicianState): Verdict {
  const { secret, pile, target, gathers, named } = state;
  const right = rightPlaces(state);
  const taken = gathers.map(({ grid, order }) => order.indexOf(rowOf(grid, secret)));
  const wrong = range(GATHERS).filter((round) => taken[round] !== right[round]);
  const steps = gathers.map(({ grid }, round) => {
    const did = `My card was in row ${rowOf(grid, secret) + 1}, which you picked up ${itemAt(PLACES, itemAt(taken, round))}`;
    const needed = itemAt(PLACES, itemAt(right, round));
    return wrong.includes(round) ? `${did}. It should have been ${needed}.` : `${did}. Right.`;
  });

  const card = `My card was ${longName(secret)}`;
  if (magicianOutcome(state) === 'won') {
    const slips = listed(
      wrong.map((round) => round + 1),
      'and',
    );
    const text =
      wrong.length === 0
        ? `${card}, and every gather was right.`
        : `${card}, but that was luck: with gather ${slips} done that way, other cards miss the target.`;
    return { text, steps, lostAfter: undefined };
  }
  if (pile[target] === secret) {
    return { text: `${card}. It was on target, but you named another.`, steps, lostAfter: GATHERS };
  }
  const lostAfter = gathers.findLastIndex(
    ({ grid }, round) => endIndex(grid, secret, right.slice(round)) === target,
  );
  const missed = `ended at position ${pile.indexOf(secret) + 1}, not ${target + 1}`;
  const naming = named === secret ? 'You named it, but it' : 'It';
  return {
    text: `${card}. ${naming} ${missed}. Gather ${lostAfter + 1} lost it.`,
    steps,
    lostAfter,
  };
}

/** Where a card ends if its row is picked up at these places from here on. */
function endIndex(from: Grid<Face>, card: Face, places: readonly number[]): number {
  let cards = { grid: from, pile: from.flat() };
  for (const place of places) {
    const { grid } = cards;
    cards = gatherAndDeal(grid, orderPlacing(rowOf(grid, card), place, grid.length));
  }
  return cards.pile.indexOf(card);
}
