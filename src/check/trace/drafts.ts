// Wrong cards often lie in another list first, such as a pile that is then dealt rightly, or a new
// list that is then assigned. The mistake was made in that draft, not in copying it.

import type { Cells } from '../report';
import { cellsAt, listsAt, namesOf, placesHolding, type Place } from './places';
import type { Memory } from './recording';
import type { Move } from './steps';
import { historyOf, settledAt, type History } from './theirArray';

/** The list in which the cards went wrong. Undefined if that happened out of our sight. */
export function sourceOf(move: Move, actual: Cells, before: Cells): History | undefined {
  const { array, table, memories } = move;
  switch (table.faultyHalf(actual, before)) {
    case 'pick-up':
      return (
        draftOf(move, actual, ({ layout }) => layout.isPile === true) ??
        (array.place.layout.isPile ? array : undefined)
      );
    case 'deal': {
      // Whole rows are right in a pile. Without one, the last write only picked them up.
      if (!draftOf(move, actual, () => true)) return undefined;
      const finalLists = String(listsAt(memories.at(-1) ?? new Map(), array.place));
      const becomesTable = (place: Place, memory: Memory): boolean =>
        String(listsAt(memory, place)) === finalLists;
      return draftOf(move, actual, becomesTable) ?? array;
    }
    case undefined:
      return draftOf(move, actual, () => true) ?? array;
  }
}

/** The first place that came to hold just these cards, before their array did. */
function draftOf(
  { memories, array, table, recording }: Move,
  cards: Cells,
  isWanted: (place: Place, memory: Memory) => boolean,
): History | undefined {
  const count = cards.filter(Boolean).length;
  for (const [stop, memory] of memories.slice(0, settledAt(array)).entries()) {
    const previous = memories[stop - 1];
    const changed = Object.values(recording[stop]?.changed ?? {});
    if (!previous || !changed.some(({ items }) => items)) continue;
    const place = placesHolding(memory, cards, [array.place.form], table).find((found) => {
      const [was, now] = [previous, memory].map((at) => namesOf(cellsAt(at, found, table) ?? []));
      const isTheirArray =
        found.layout === array.place.layout &&
        String(listsAt(memory, found)) === String(listsAt(memory, array.place));
      return (
        now?.filter(Boolean).length === count &&
        String(was) !== String(now) &&
        !isTheirArray &&
        isWanted(found, memory)
      );
    });
    if (place) return historyOf(place, memories.slice(0, stop + 1), table);
  }
  return undefined;
}
