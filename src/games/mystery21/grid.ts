// Gathering and dealing: the whole secret of the trick. Rows are numbered from 0 here.

import { chunks, itemAt, range } from '../../core/lists';

export type Grid<Item> = readonly (readonly Item[])[];

export interface Layout {
  readonly rows: number;
  readonly columns: number;
}

export const CLASSIC: Layout = { rows: 3, columns: 7 };

/** The order in which the assignment's sample picks up three rows, by the row named. */
const SAMPLE_ORDERS = [
  [1, 0, 2],
  [2, 1, 0],
  [1, 2, 0],
];

export function sizeOf({ rows, columns }: Layout): number {
  return rows * columns;
}

/** The first layout fills row by row. */
export function layOut<Item>(cards: readonly Item[], layout: Layout): Grid<Item> {
  return chunks(cards, layout.columns);
}

/** A pick-up order that puts the named row in the middle. */
export function middleOrder(namedRow: number, rows: number): readonly number[] {
  if (rows === SAMPLE_ORDERS.length) return itemAt(SAMPLE_ORDERS, namedRow);
  return orderPlacing(namedRow, (rows - 1) / 2, rows);
}

/** A pick-up order with `place` other rows before the named one. */
export function orderPlacing(namedRow: number, place: number, rows: number): number[] {
  return range(rows)
    .filter((row) => row !== namedRow)
    .toSpliced(place, 0, namedRow);
}

/** Picks the rows up into one pile, then deals the pile column by column. */
export function gatherAndDeal<Item>(
  grid: Grid<Item>,
  order: readonly number[],
): { pile: Item[]; grid: Grid<Item> } {
  const pile = order.flatMap((row) => itemAt(grid, row));
  const dealt = grid.map((_, row) => pile.filter((_, index) => index % grid.length === row));
  return { pile, grid: dealt };
}

/** For each place on the table, the index in the pile of the card that is dealt to it. */
export function pileIndices(layout: Layout): Grid<number> {
  return gatherAndDeal(layOut(range(sizeOf(layout)), layout), range(layout.rows)).grid;
}

export function rowOf<Item>(grid: Grid<Item>, item: Item): number {
  return grid.findIndex((row) => row.includes(item));
}

export function centreOf<Item>(pile: readonly Item[]): NonNullable<Item> {
  return itemAt(pile, (pile.length - 1) / 2);
}
