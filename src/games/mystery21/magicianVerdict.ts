// Says how a performance went, and which step lost the card.

import { longName, type Face } from '../../core/face';
import { itemAt, range } from '../../core/lists';
import { counted } from '../../core/text';
import { gatherAndDeal, orderPlacing, pileIndices, rowOf, type Grid } from './grid';
import { GATHERS, magicianOutcome, rightPlaces, type MagicianState } from './magician';

export const PLACES = ['first', 'second', 'third'];

export interface Method {
  readonly text: string;
  /** For each gather: the target's digit in base 3, and when to pick up the named row. */
  readonly gathers: readonly { readonly digit: number | undefined; readonly place: string }[];
}

export interface Verdict {
  readonly text: string;
  /** For each gather: when the named row was picked up, and when it should have been. */
  readonly gathers: readonly { readonly right: boolean; readonly text: string }[];
  /** How many moves came before the one that lost the game. */
  readonly lostAfter: number | undefined;
}

export function targetCell({ target, grid }: MagicianState): { row: number; column: number } {
  const dealt = pileIndices({ rows: grid.length, columns: itemAt(grid, 0).length });
  const row = rowOf(dealt, target);
  return { row, column: itemAt(dealt, row).indexOf(target) };
}

export function targetInWords(state: MagicianState): string {
  const { row, column } = targetCell(state);
  return `position ${state.target + 1} (row ${row + 1}, column ${column + 1})`;
}

export function methodOf(state: MagicianState): Method {
  const { isChallenge, target } = state;
  const places = rightPlaces(state);
  const digits = places.toReversed();
  const working = places.map((digit, power) => `${digit}×${3 ** power}`).toReversed();
  return {
    text: isChallenge
      ? `Position ${target + 1} has ${counted(target, 'card')} before it. In base 3, ${target} is written ${digits.join('')}, because it is ${working.join(' + ')}. Read those digits from right to left, one for each round.`
      : 'Always pick up my row second, so that it lies between the other two. After three rounds, my card is then in the centre.',
    gathers: places.map((place) => ({
      digit: isChallenge ? place : undefined,
      place: itemAt(PLACES, place),
    })),
  };
}

export function verdictOf(state: MagicianState): Verdict {
  const { secret, pile, target, gathers, named } = state;
  const right = rightPlaces(state);
  const taken = gathers.map(({ grid, order }) => order.indexOf(rowOf(grid, secret)));
  const wrong = range(GATHERS).filter((round) => taken[round] !== right[round]);
  const steps = taken.map((place, round) => {
    const [did, needed] = [itemAt(PLACES, place), itemAt(PLACES, itemAt(right, round))];
    return { right: did === needed, text: did === needed ? did : `${did}, not ${needed}` };
  });

  const card = `My card was ${longName(secret)}`;
  if (magicianOutcome(state) === 'won') {
    const text =
      wrong.length === 0
        ? `${card}, and you did every round right.`
        : `${card}, but you were lucky. Your moves would not work for every card.`;
    return { text, gathers: steps, lostAfter: undefined };
  }
  if (pile[target] === secret) {
    return {
      text: `${card}. It reached position ${target + 1}, but you chose another card.`,
      gathers: steps,
      lostAfter: GATHERS,
    };
  }
  const lostAfter = gathers.findLastIndex(
    ({ grid }, round) => endIndex(grid, secret, right.slice(round)) === target,
  );
  const missed = `ended at position ${pile.indexOf(secret) + 1} and not ${target + 1}`;
  const naming = named === secret ? 'You chose it, but it' : 'It';
  return {
    text: `${card}. ${naming} ${missed}, because of round ${lostAfter + 1}.`,
    gathers: steps,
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
