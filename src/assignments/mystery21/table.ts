import type { CardTable } from '../../check/explain/trace/tables';
import { differingCells, type Cells } from '../../check/report/report';
import { shortName } from '../../core/face';
import { chunks, range } from '../../core/lists';
import { HIGHEST_NUMBER, TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC, pileIndices } from '../../games/mystery21/grid';
import { numberOf } from './rows';

const { rows: ROWS, columns: COLUMNS } = CLASSIC;
const ROW_PARTS = range(ROWS).map(() => COLUMNS);
const PILE_INDICES = pileIndices(CLASSIC).flat();

export const MYSTERY_TABLE: CardTable = {
  highestNumber: HIGHEST_NUMBER,
  phrases: [],
  isReal: (name) => numberOf(name) >= 1 && numberOf(name) <= HIGHEST_NUMBER,
  rowLength: ({ length }) => (length > 2 * TRICK_SIZE ? HIGHEST_NUMBER : COLUMNS),
  layouts: [
    { parts: [TRICK_SIZE] },
    { parts: ROW_PARTS },
    { parts: range(COLUMNS).map(() => ROWS), indices: PILE_INDICES },
    { parts: [TRICK_SIZE], indices: PILE_INDICES, isPile: true },
    { parts: ROW_PARTS, indices: PILE_INDICES, isPile: true },
  ],
  size: TRICK_SIZE,
  nameOf: shortName,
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
};

function pileBehind(dealt: Cells): Cells {
  return range(TRICK_SIZE).map((index) => dealt[PILE_INDICES.indexOf(index)] ?? null);
}

/** What is dealt if the outer rows are picked up the other way round, which is right too. */
function otherWayRound(dealt: Cells): Cells {
  const turned = chunks(pileBehind(dealt), COLUMNS).toReversed().flat();
  return PILE_INDICES.map((index) => turned[index] ?? null);
}
