import { range } from '../../core/lists';
import { centreOf, CLASSIC, gatherAndDeal, layOut, orderPlacing } from '../../games/mystery21/grid';
import { differences, sameRows, type Rows } from './rows';

const ALL_ORDERS = range(CLASSIC.rows)
  .map((middle) => orderPlacing(middle, 1, CLASSIC.rows))
  .flatMap((order) => [order, order.toReversed()]);

/** Names the pattern in a wrong layout, and leaves the fix to the student. */
export function roundHint(before: Rows, row: number, actual: Rows): string | undefined {
  const lost = differences(before.flat(), actual.flat());
  if (lost) {
    return `Some cards were lost. Is a row copied twice, or is an array changed while it is still being read? ${lost}`;
  }
  if (sameRows(before, actual)) {
    return 'The table has not changed. Is the new order kept, and is the pile dealt column by column?';
  }
  for (const order of ALL_ORDERS) {
    const { pile, grid } = gatherAndDeal(before, order);
    if (sameRows(grid, actual)) {
      const place = order[0] === row ? 'first' : 'last';
      return `Row ${row + 1} was picked up ${place}, but it belongs between the other two.`;
    }
    if (sameRows(layOut(pile, CLASSIC), actual)) {
      return 'The pile was dealt row by row, but it should be dealt column by column.';
    }
  }
  return undefined;
}

/** `start` is the table as it was first laid out. */
export function staleTableHint(start: readonly string[], actual: Rows): string | undefined {
  const first = layOut(start, CLASSIC);
  return ALL_ORDERS.some((order) => sameRows(gatherAndDeal(first, order).grid, actual))
    ? 'The rows were picked up from the first table, not from the one just shown.'
    : undefined;
}

/** The centre card has the same index in the pile as on the table, but other neighbours. */
export function revealHint(
  pile: readonly string[],
  table: Rows,
  named: string,
): string | undefined {
  const isBeside = (cards: readonly string[]): boolean =>
    Math.abs(cards.indexOf(named) - cards.indexOf(centreOf(pile))) === 1;
  return [pile, table.flat()].some(isBeside)
    ? 'That card is next to the right one. An index counts from 0, so position 11 has index 10.'
    : undefined;
}
