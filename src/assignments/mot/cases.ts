// Which checks an input puts to the test. The rules themselves say what kind of input it is.

import { isColor } from '../../core/face';
import { Card } from '../../games/mot/card';
import {
  applyInput,
  cardsOf,
  CELL_COUNT,
  type Operation,
  type Position,
} from '../../games/mot/rules';
import type { MotCheck } from './checks';
import { sameListing, type Listing } from './listing';

export type Case =
  | { kind: 'refused'; check: MotCheck }
  | { kind: 'draw'; check: MotCheck }
  | { kind: 'tenth'; check: MotCheck }
  | {
      kind: 'play';
      /** The check for how the cards move. */
      check: MotCheck;
      /** The check for the card being accepted at all. */
      accepts: MotCheck;
      /** All that a right answer shows. */
      proves: MotCheck[];
      cell: number;
      after: Position;
    };

const REFUSALS = {
  range: 'invalid-range',
  occupied: 'invalid-empty',
  match: 'invalid-mismatch',
} as const;
const ANY_CARD = new Card();

export function listingOf(position: Position): string[] {
  return cardsOf(position).map(String);
}

/** Undefined for a name that no card of Mot has. */
export function cardNamed(name: string | null): Card | undefined {
  const [color = '', digits] = name?.split(' ') ?? [];
  const card = isColor(color) ? Card.of({ color, number: Number(digits) }) : undefined;
  return card?.toString() === name ? card : undefined;
}

/** What a program would list if it closed the gap by moving every later card left. */
export function shifted(before: Listing, cell: number): Listing {
  return before.with(0, before[cell] ?? null).toSpliced(cell, 1);
}

export function caseOf(position: Position, input: string): Case {
  const tests: Extract<Operation, { passed: boolean }>[] = [];
  const after = applyInput(position, input, ANY_CARD, (operation) => {
    if ('passed' in operation) tests.push(operation);
  });
  const test = tests.at(-1);
  if (!test || test.kind === 'room') {
    return test?.passed
      ? { kind: 'draw', check: 'draw' }
      : { kind: 'tenth', check: 'draw-at-nine' };
  }
  if (!after || test.kind !== 'match') return { kind: 'refused', check: REFUSALS[test.kind] };

  const { cell, sameColor, sameNumber } = test;
  const oneWay = sameColor ? 'match-color' : 'match-number';
  const match = sameColor && sameNumber ? 'match-both' : oneWay;
  const inner = cell === 1 ? 'move-first' : 'move-middle';
  const check = cell === after.count ? 'move-last' : inner;
  // A move proves little if shifting would look the same, or if no cards need be listed after it.
  const isTelling =
    check === 'move-last'
      ? after.count > 1
      : !sameListing(shifted(listingOf(position), cell), listingOf(after));
  const isAtEnd = cell === CELL_COUNT - 1;
  const proves: MotCheck[] = [match];
  if (isTelling) proves.push(check);
  if (isAtEnd) proves.push('position-8');
  if (position.count === CELL_COUNT) proves.push('nine-playable');
  return { kind: 'play', check, accepts: isAtEnd ? 'position-8' : match, proves, cell, after };
}
