import { COLORS } from '../../../core/face';
import { itemAt, range } from '../../../core/lists';
import { Card, HIGHEST_NUMBER } from '../card';
import { applyInput, DRAW, playableCells, type Position } from '../rules';

export const ALL_CARDS = COLORS.flatMap((color) =>
  range(HIGHEST_NUMBER).map((index) => Card.of({ color, number: index + 1 })),
);

/** The inputs that are not invalid. */
export function choicesOf(position: Position): number[] {
  return [DRAW, ...playableCells(position)];
}

/** Where the rules can take an input, each equally likely: 36 places for a draw, one for a play. */
export function successors(position: Position, input: number): Position[] {
  const cards = input === DRAW ? ALL_CARDS : [itemAt(ALL_CARDS, 0)];
  return cards.flatMap((card) => applyInput(position, String(input), card) ?? []);
}
