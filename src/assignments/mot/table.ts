import type { CardTable } from '../../check/explain/trace/tables';
import { differingCells, type Cells } from '../../check/report/report';
import { longName } from '../../core/face';
import { range } from '../../core/lists';
import { HIGHEST_NUMBER } from '../../games/mot/card';
import { CELL_COUNT } from '../../games/mot/rules';
import { cardNamed } from './cases';
import { PHRASES } from './vocabulary';

export const MOT_TABLE: CardTable = {
  highestNumber: HIGHEST_NUMBER,
  phrases: Object.values(PHRASES).toReversed(),
  isReal: (name) => cardNamed(name) !== undefined,
  rowLength: () => undefined,
  layouts: [{ parts: ['rest'] }, { parts: ['card', 'rest'] }],
  size: CELL_COUNT,
  nameOf: longName,
  // A card that stays in the last cell lacks a removal, and no line that ran is to blame.
  wrongCells: (actual, before, expected) =>
    expected
      ? differingCells(actual, expected).filter((cell) => Boolean(expected[cell]) || !before[cell])
      : range(actual.length).filter((cell) => actual[cell] && !cardNamed(actual[cell])),
  rightStages: swapsWithDiscard,
};

/** A play may begin by swapping the card with the discard. */
function swapsWithDiscard(before: Cells, [played = null]: Cells): Cells[] {
  return range(before.length)
    .filter((cell) => cell > 0 && before[cell] === played)
    .map((cell) => before.with(cell, before[0] ?? null).with(0, played));
}
