import type { Outcome } from '../../core/game';
import { itemAt, range } from '../../core/lists';
import { wholeNumber } from '../../core/text';
import { Card } from './card';

export const CELL_COUNT = 9;
export const OPENING_COUNT = 5;
export const DISCARD = 0;
/** The input that asks for a new card. */
export const DRAW = 0;

export interface Position {
  /** Always nine cells: the cards showing, from the discard on, then nulls. */
  readonly cells: readonly (Card | null)[];
  readonly count: number;
  /** A card was asked for when there was no cell to hold it. */
  readonly overflowed: boolean;
}

/** One test or write that the rules made. */
export type Operation =
  | { kind: 'range'; passed: boolean; number: number | undefined }
  | { kind: 'occupied'; passed: boolean; cell: number }
  | { kind: 'match'; passed: boolean; cell: number; sameColor: boolean; sameNumber: boolean }
  | { kind: 'room'; passed: boolean }
  | { kind: 'copy'; from: number; to: number }
  | { kind: 'clear'; cell: number }
  | { kind: 'store'; cell: number }
  | { kind: 'count' };

/** Told of each operation, with the array as it stands just after. */
export type Observer = (operation: Operation, position: Position) => void;

export function positionOf(cards: readonly Card[]): Position {
  const cells = range(CELL_COUNT).map((cell) => cards[cell] ?? null);
  return { cells, count: cards.length, overflowed: false };
}

export function cardsOf({ cells }: Position): Card[] {
  return cells.filter((card) => card !== null);
}

export function playableCells(position: Position): number[] {
  return range(position.count).filter(
    (cell) => cell !== DISCARD && matchTest(position, cell).passed,
  );
}

export function outcomeOf(position: Position): Outcome | undefined {
  if (position.count === 1) return 'won';
  const stuck = position.count === CELL_COUNT && playableCells(position).length === 0;
  return stuck || position.overflowed ? 'lost' : undefined;
}

/**
 * Applies one typed line, or returns undefined for an invalid position.
 * The card to draw is an argument, so the rules hold no randomness of their own.
 */
export function applyInput(
  position: Position,
  input: string,
  nextCard: Card,
  observe: Observer = () => undefined,
): Position | undefined {
  const passes = (test: Operation & { passed: boolean }): boolean => {
    observe(test, position);
    return test.passed;
  };

  const number = wholeNumber(input);
  const inRange = number !== undefined && number >= 0 && number < CELL_COUNT;
  if (!passes({ kind: 'range', passed: inRange, number }) || number === undefined) return undefined;

  if (number === DRAW) {
    return passes({ kind: 'room', passed: position.count < CELL_COUNT })
      ? draw(position, nextCard, observe)
      : { ...position, overflowed: true };
  }
  const allowed =
    passes({ kind: 'occupied', passed: number < position.count, cell: number }) &&
    passes(matchTest(position, number));
  return allowed ? play(position, number, observe) : undefined;
}

function matchTest({ cells }: Position, cell: number): Operation & { kind: 'match' } {
  const [card, discard] = [itemAt(cells, cell), itemAt(cells, DISCARD)];
  const sameColor = card.getColor() === discard.getColor();
  const sameNumber = card.getNumber() === discard.getNumber();
  return { kind: 'match', passed: sameColor || sameNumber, cell, sameColor, sameNumber };
}

/** Three writes and no shifting: the last card fills the gap. */
function play(before: Position, chosen: number, observe: Observer): Position {
  const after = { ...before, cells: [...before.cells] };
  const last = before.count - 1;
  const copyValues = (from: number, to: number): void => {
    const source = itemAt(after.cells, from);
    // The setters change a copy, so earlier positions stay as they were.
    const target = Card.of(itemAt(after.cells, to).toFace());
    target.setColor(source.getColor());
    target.setNumber(source.getNumber());
    after.cells[to] = target;
    observe({ kind: 'copy', from, to }, after);
  };

  copyValues(chosen, DISCARD);
  copyValues(last, chosen);
  after.cells[last] = null;
  observe({ kind: 'clear', cell: last }, after);
  after.count--;
  observe({ kind: 'count' }, after);
  return after;
}

function draw(before: Position, card: Card, observe: Observer): Position {
  const after = { ...before, cells: [...before.cells] };
  after.cells[before.count] = card;
  observe({ kind: 'store', cell: before.count }, after);
  after.count++;
  observe({ kind: 'count' }, after);
  return after;
}
