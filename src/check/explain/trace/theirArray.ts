// Of all the places that held the cards before the move, chooses the one that the game goes by.

import { sum } from '../../../core/lists';
import { ANY_NEW_CARD, type Cells, type Evidence } from '../../report/report';
import { formsIn } from './cardForms';
import { cellsAt, listsAt, namesOf, placesHolding, type Cell, type Place } from './places';
import type { Memory } from './recording';
import type { CardTable } from './tables';

/** What one place held at each stop. */
export interface CellHistory {
  readonly place: Place;
  readonly cells: readonly (readonly Cell[])[];
}

const MAX_PLACES = 40;

export function historyOf(
  place: Place,
  memories: readonly Memory[],
  table: CardTable,
): CellHistory {
  let last: readonly Cell[] = [];
  // A variable that has gone out of scope is taken to hold what it last did.
  return { place, cells: memories.map((memory) => (last = cellsAt(memory, place, table) ?? last)) };
}

export function cardsAt({ cells }: CellHistory, stop: number): Cells {
  return namesOf(cells.at(stop) ?? []);
}

export function differsBetween(history: CellHistory, from: number, to: number): boolean {
  return String(cardsAt(history, from)) !== String(cardsAt(history, to));
}

/** The stop from which the cards stay as they are. */
export function settledAt(history: CellHistory): number {
  return history.cells.findLastIndex((_, stop) => differsBetween(history, stop, -1)) + 1;
}

export function endsAs(history: CellHistory, wanted: Cells | undefined): boolean {
  const cards = cardsAt(history, -1);
  const fits = (name: string | null, cell: number): boolean =>
    name === ANY_NEW_CARD ? Boolean(cards[cell]) : name === (cards[cell] ?? null);
  return wanted?.every(fits) ?? false;
}

export function findTheirArray(
  memories: readonly Memory[],
  { cardsBefore, cardsExpected, cardsActual }: Evidence,
  table: CardTable,
): CellHistory | undefined {
  const [first] = memories;
  if (!first || !cardsBefore) return undefined;
  const forms = formsIn(first, table.highestNumber, (face) =>
    cardsBefore.includes(table.nameOf(face)),
  );
  const [best] = placesHolding(first, cardsBefore, forms, table)
    .slice(0, MAX_PLACES)
    .map((place) => {
      const history = historyOf(place, memories, table);
      const settled = settledAt(history);
      const [isPrinted, isRight] = [endsAs(history, cardsActual), endsAs(history, cardsExpected)];
      // Lower is better, and the first difference decides.
      const rank = [
        -Number(isPrinted),
        -Number(isRight),
        -Number(settled > 0),
        table.layouts.indexOf(place.layout),
        // A copy, such as a window's, follows the original.
        settled,
        cardsAt(history, 0).filter(Boolean).length,
        // A deck starts with the same cards as the first table.
        sum(listsAt(first, place).map((id) => first.get(id)?.items?.length ?? 0)),
      ];
      return { history, rank, isInPlay: isPrinted || isRight || settled > 0 || !cardsActual };
    })
    .filter(({ isInPlay }) => isInPlay)
    .sort((a, b) => a.rank.map((score, at) => score - (b.rank[at] ?? 0)).find(Boolean) ?? 0);
  return best?.history;
}
