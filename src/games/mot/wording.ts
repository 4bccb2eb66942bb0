import { itemAt } from '../../core/lists';
import { capitalised } from '../../core/text';
import type { Card } from './card';
import { CELL_COUNT, DISCARD, type Operation, type Position } from './rules';

/** "a 4", "an 8" */
export function aNumber(card: Card): string {
  return `${card.getNumber() === 8 ? 'an' : 'a'} ${card.getNumber()}`;
}

/** Says why an input was refused, from the test that it failed. */
export function refusalReason({ cells }: Position, failedTest: Operation): string {
  switch (failedTest.kind) {
    case 'match': {
      const [card, discard] = [itemAt(cells, failedTest.cell), itemAt(cells, DISCARD)];
      return `${capitalised(card.toString())} is neither ${discard.getColor()} nor ${aNumber(discard)}.`;
    }
    case 'occupied':
      return `Position ${failedTest.cell} is empty.`;
    default:
      return `Positions go from 1 to ${CELL_COUNT - 1}, and 0 draws a card.`;
  }
}
