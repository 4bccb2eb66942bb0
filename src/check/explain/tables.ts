// What the tracing has to know about each game's cards.

import { longName, shortName, type Face } from '../../core/face';
import type { GameId } from '../../core/game';
import { chunks, range } from '../../core/lists';
import { CELL_COUNT } from '../../games/mot/rules';
import { TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC, pileIndices } from '../../games/mystery21/grid';
import { cardNamed } from '../../assignments/mot/cases';
import { cellName, differingCells, type Cells } from '../report/report';

/** A list of so many cards, a list of all the remaining cards, or a card in a variable of its own. */
export type Portion = number | 'rest' | 'card';

/** One way to keep the cards in variables. */
export interface Arrangement {
  readonly parts: readonly Portion[];
  /** For each cell, its index in the parts laid end to end. Undefined if that is the cell's own. */
  readonly indices?: readonly number[];
  /** The cards lie as they were picked up, and have yet to be dealt. */
  readonly isPile?: boolean;
}

export interface CardTable {
  readonly layouts: readonly Arrangement[];
  /** How many cells a right program needs. */
  readonly size: number;
  readonly nameOf: (face: Face) => string;
  cellName(cell: number): string;
  /** The cells of `actual` that a wrong write could explain. */
  wrongCells(actual: Cells, before: Cells, expected: Cells | undefined): number[];
  /** Orders of the cards that a right move may pass through. */
  rightStages(before: Cells, expected: Cells): Cells[];
}

const { rows: ROWS, columns: COLUMNS } = CLASSIC;
const ROW_PARTS = range(ROWS).map(() => COLUMNS);
const PILE_INDICES = pileIndices(CLASSIC).flat();

function pileBehind(dealt: Cells): Cells {
  return range(TRICK_SIZE).map((index) => dealt[PILE_INDICES.indexOf(index)] ?? null);
}

/** What is dealt if the outer rows are picked up the other way round, which is right too. */
function otherWayRound(dealt: Cells): Cells {
  const turned = chunks(pileBehind(dealt), COLUMNS).toReversed().flat();
  return PILE_INDICES.map((index) => turned[index] ?? null);
}

/** A play may begin by swapping the card with the discard. */
function swapsWithDiscard(before: Cells, [played = null]: Cells): Cells[] {
  return range(before.length)
    .filter((cell) => cell > 0 && before[cell] === played)
    .map((cell) => before.with(cell, before[0] ?? null).with(0, played));
}

export const TABLES: Record<GameId, CardTable> = {
  mot: {
    layouts: [{ parts: ['rest'] }, { parts: ['card', 'rest'] }],
    size: CELL_COUNT,
    nameOf: longName,
    cellName,
    // A card that stays in the last cell lacks a removal, and no line that ran is to blame.
    wrongCells: (actual, before, expected) =>
      expected
        ? differingCells(actual, expected).filter(
            (cell) => Boolean(expected[cell]) || !before[cell],
          )
        : range(actual.length).filter((cell) => actual[cell] && !cardNamed(actual[cell])),
    rightStages: swapsWithDiscard,
  },

  mystery21: {
    layouts: [
      { parts: [TRICK_SIZE] },
      { parts: ROW_PARTS },
      { parts: range(COLUMNS).map(() => ROWS), indices: PILE_INDICES },
      { parts: [TRICK_SIZE], indices: PILE_INDICES, isPile: true },
      { parts: ROW_PARTS, indices: PILE_INDICES, isPile: true },
    ],
    size: TRICK_SIZE,
    nameOf: shortName,
    cellName: (cell) => cellName(cell, COLUMNS),
    wrongCells(actual, _before, expected = actual) {
      const [one, other] = [
        differingCells(actual, expected),
        differingCells(actual, otherWayRound(expected)),
      ];
      const eitherWay = one.filter((cell) => other.includes(cell));
      if (eitherWay.length > 0) return eitherWay;
      return one.length <= other.length ? one : other;
    },
    rightStages: (_before, expected) => [expected, otherWayRound(expected)].map(pileBehind),
  },
};
