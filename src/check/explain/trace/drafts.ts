// Wrong cards often lie in another list first, such as a pile that is then dealt rightly, or a new
// list that is then assigned. The mistake was made in that draft, not in copying it.

import { range } from '../../../core/lists';
import type { Cells } from '../../report/report';
import { cellsAt, holderOfParts, listsAt, mayHoldPart, placesHolding, type Place } from './places';
import type { Move } from './steps';
import { historyOf, settledAt, type CellHistory } from './theirArray';

export interface Draft {
  /** The list in which the cards went wrong. */
  readonly history: CellHistory;
  /** Up to this stop, all was right. */
  readonly rightUntil: number;
}

interface Sighting {
  readonly place: Place;
  readonly stop: number;
}

/** Shorter lists hold such things as the order of the rows. */
export const LEAST_PILE = 7;

/** Undefined if the cards may have gone wrong out of our sight. */
export function sourceOf(
  move: Move,
  actual: Cells,
  before: Cells,
  expected: Cells | undefined,
): Draft | undefined {
  const { array, table, memories } = move;
  const stages = expected ? table.rightStages(before, expected) : [];
  const [stage] = stages.flatMap((cards) => sightingsOf(move, cards).slice(0, 1));
  const rightUntil = stage?.stop ?? 0;

  const finalLists = listsIn(move, { place: array.place, stop: -1 });
  const isStage = stages.some((cards) => String(cards) === String(actual));
  const draft = sightingsOf(move, actual).find(
    (found) =>
      found.stop > rightUntil &&
      found.stop < settledAt(array) &&
      // A right pile is wrong only if it is left as the table.
      (!isStage || String(listsIn(move, found)) === String(finalLists)),
  );
  const history = draft ? historyOf(draft.place, memories.slice(0, draft.stop + 1), table) : array;

  // A right deal spreads a wrong pile over the table, so a deal is blamed only if the pile is known.
  const isDeal = table.layouts.some(({ isPile }) => isPile) && !history.place.layout.isPile;
  const ownLists = [
    ...listsIn(move, { place: array.place, stop: 0 }),
    ...listsIn(move, draft ?? { place: array.place, stop: -1 }),
  ];
  const isInDoubt = isDeal && !stage && fillsOtherList(move, ownLists, draft?.stop);
  return isInDoubt ? undefined : { history, rightUntil };
}

function listsIn({ memories }: Move, { place, stop }: Sighting): string[] {
  return listsAt(memories.at(stop) ?? new Map(), place);
}

/** Each time that a change to some list left it holding just these cards, until their array settled. */
function sightingsOf({ memories, array, table, recording }: Move, cards: Cells): Sighting[] {
  const { form } = array.place;
  const count = cards.filter(Boolean).length;
  return range(settledAt(array) + 1).flatMap((stop) => {
    const memory = memories[stop];
    if (!memory || stop === 0) return [];
    const changed = Object.entries(recording[stop]?.changed ?? {}).flatMap(([id, { items }]) =>
      items && mayHoldPart(memory, items, cards, form, table) ? id : [],
    );
    if (changed.length === 0) return [];
    return placesHolding(memory, cards, [form], table)
      .filter(
        (place) =>
          [holderOfParts(memory, place), ...listsAt(memory, place)].some((id) =>
            changed.includes(id ?? ''),
          ) && cellsAt(memory, place, table)?.filter(({ name }) => name).length === count,
      )
      .map((place) => ({ place, stop }));
  });
}

function fillsOtherList(
  { recording, array }: Move,
  ownLists: readonly string[],
  until = settledAt(array),
): boolean {
  return recording
    .slice(1, until)
    .flatMap(({ changed }) => Object.entries(changed))
    .some(([id, { items = [] }]) => items.length >= LEAST_PILE && !ownLists.includes(id));
}
