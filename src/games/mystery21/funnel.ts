// Where every starting position goes when its row is always gathered in the middle.

import { itemAt, range } from '../../core/lists';
import { counted, listed } from '../../core/text';
import { gatherAndDeal, layOut, middleOrder, rowOf, sizeOf, type Layout } from './grid';

export interface Funnel {
  /** For each start, its index at first and after each round. */
  readonly paths: readonly (readonly number[])[];
  /** The indices in use at first and after each round, lowest first. */
  readonly levels: readonly (readonly number[])[];
  /** The rounds that narrow the card down. One more would change nothing. */
  readonly rounds: number;
  readonly settles: boolean;
  readonly summary: string;
}

/** Deals the indices themselves as cards, once for each start. */
export function funnelOf(layout: Layout): Funnel {
  const starts = range(sizeOf(layout));
  const grids = starts.map(() => layOut(starts, layout));
  const levels = [starts];
  const paths = starts.map((start) => [start]);
  for (;;) {
    const indices = starts.map((start) => {
      const grid = itemAt(grids, start);
      const next = gatherAndDeal(grid, middleOrder(rowOf(grid, start), layout.rows));
      grids[start] = next.grid;
      return next.pile.indexOf(start);
    });
    const level = [...new Set(indices)].sort((a, b) => a - b);
    if (level.length === itemAt(levels, levels.length - 1).length) break;
    levels.push(level);
    for (const start of starts) itemAt(paths, start).push(itemAt(indices, start));
  }
  const rounds = levels.length - 1;
  const ends = itemAt(levels, rounds);
  return { paths, levels, rounds, settles: ends.length === 1, summary: summarise(levels, ends) };
}

function summarise(levels: readonly number[][], ends: readonly number[]): string {
  const rounds = counted(levels.length - 1, 'round');
  if (ends.length > 1) {
    return `The trick does not work here, because there is no centre. The card ends at index ${listed(ends, 'or')}, counting from 0.`;
  }
  return `After ${rounds}, the card is always in the centre. That is index ${ends.join()}, counting from 0.`;
}
