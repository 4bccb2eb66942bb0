import { range } from '../../core/lists';
import { CLASSIC, gatherAndDeal, layOut, orderPlacing } from '../../games/mystery21/grid';
import { differences, sameRows, type Rows } from './rows';

const ALL_ORDERS = range(CLASSIC.rows)
  .map((middle) => orderPlacing(middle, 1, CLASSIC.rows))
  .flatMap((order) => [order, order.toReversed()]);

/** Names the pattern in a wrong layout, and leaves the mending to the student. */
export function roundHint(before: Rows, row: number, actual: Rows): string | undefined {
  const lost = differences(before.flat(), actual.flat());
  if (lost) {
    return `Cards were lost; is a row copied twice, or an array written while it is still being read? ${lost}`;
  }
  if (sameRows(before, actual)) {
    return 'The table has not changed. Is the new order kept, and is the pile dealt column by column?';
  }
  for (const order of ALL_ORDERS) {
    const { pile, grid } = gatherAndDeal(before, order);
    if (sameRows(grid, actual)) {
      const place = order[0] === row ? 'first' : 'last';
      return `Row ${row + 1} was picked up ${place}; it belongs between the other two.`;
    }
    if (sameRows(layOut(pile, CLASSIC), actual)) {
      return 'The rows are still whole: the pile was dealt row by row, not column by column.';
    }
  }
  return undefined;
}
