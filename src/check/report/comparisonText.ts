// The cards before a wrong move, as they should be, and as the program has them, in 80 columns.

import { chunks, range } from '../../core/lists';
import type { CardTable } from '../explain/trace/tables';
import { CARD_STAGE } from '../judge/rubric';
import type { Cells, CheckResult } from './report';

/** A wrong listing can be of any length. */
const MAX_CELLS_LISTED = 11;
const GAP = 3;
const MARK = '*';

/** A title and the lines under it. */
type Column = readonly string[];

export function comparisonOf(check: CheckResult, table: CardTable): string[] {
  const { stage, round, input, cardsBefore, cardsExpected, cardsActual, wrongCells = [] } = check;
  // The message about one card already says all three.
  if (stage === CARD_STAGE) return [];
  const rowLength = table.rowLength(cardsActual ?? []);
  const column = (title: string, cards?: Cells, marked: readonly number[] = []): Column[] =>
    cards
      ? [
          [
            title,
            ...(rowLength ? tableLines(cards, marked, rowLength) : listingLines(cards, marked)),
          ],
        ]
      : [];
  const before = column('Before', cardsBefore);
  const after = [
    ...column('Should be', cardsExpected),
    ...column(
      wrongCells.length > 0 ? `Your program (${MARK} differs)` : 'Your program',
      cardsActual,
      wrongCells,
    ),
  ];
  const move = round ? `Round ${round}, with the answer` : 'With the input';
  // Three tables are too wide for one line.
  const bands = rowLength ? [before, after] : [[...before, ...after]];
  return [...(input ? [`${move} ${input}:`] : []), ...bands.flatMap(sideBySide)];
}

function listingLines(cards: Cells, marked: readonly number[]): string[] {
  const length = Math.max(cards.length, ...marked.map((cell) => cell + 1));
  return range(Math.min(length, MAX_CELLS_LISTED)).map(
    (cell) => `${cell}: ${cards[cell] ?? 'empty'}${marked.includes(cell) ? ` ${MARK}` : ''}`,
  );
}

function tableLines(cards: Cells, marked: readonly number[], rowLength: number): string[] {
  const cells = cards.map(
    (card, cell) => (card ?? '').padStart(3) + (marked.includes(cell) ? MARK : ' '),
  );
  return chunks(cells, rowLength).map((row) => row.join(' ').trimEnd());
}

function sideBySide(columns: readonly Column[]): string[] {
  const padded = (column: Column, row: number): string =>
    (column[row] ?? '').padEnd(Math.max(...column.map(({ length }) => length)) + GAP);
  return range(Math.max(0, ...columns.map(({ length }) => length))).map((row) =>
    `  ${columns.map((column) => padded(column, row)).join('')}`.trimEnd(),
  );
}
