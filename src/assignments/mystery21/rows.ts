import type { Seen } from '../../check/read/text';
import type { Evidence } from '../../check/report/report';
import type { Grid } from '../../games/mystery21/grid';

/** Cards go by their short names here, since a program's cards need not be real ones. */
export type Rows = Grid<string>;

export function rowsText(rows: Rows): string {
  return rows.map((row) => row.map((card) => card.padStart(3)).join(' ')).join('\n');
}

export function compared(expected: Rows | undefined, actual: Rows): Evidence {
  return {
    expected: expected && rowsText(expected),
    actual: rowsText(actual),
    cardsExpected: expected?.flat(),
    cardsActual: actual.flat(),
  };
}

export function sameRows(a: Rows, b: Rows): boolean {
  return a.flat().join() === b.flat().join();
}

/** Says which of `wanted` are missing from `cards`, and what is there in their place. */
export function differences(
  wanted: readonly string[],
  cards: readonly string[],
): string | undefined {
  const missing = wanted.filter((card) => !cards.includes(card));
  const extra = cards.filter(
    (card, index) => !wanted.includes(card) || cards.indexOf(card) < index,
  );
  const list = (title: string, names: readonly string[]): string[] =>
    names.length > 0 ? [`${title}: ${[...new Set(names)].slice(0, 13).join(' ')}.`] : [];
  return (
    [...list('Missing', missing), ...list('Repeated or out of place', extra)].join(' ') || undefined
  );
}

/** The number in a short name such as `r13`. */
export function numberOf(card: string): number {
  return Number(card.slice(1));
}

/** How far a program's trick has got, when it asks for a row. */
export interface MysteryTurn {
  /** The cards as they were first laid out. */
  readonly start: readonly string[];
  readonly grid: Rows;
  readonly answered: number;
  /** A table of this game has been wrong, so the answers no longer tell which card is meant. */
  readonly hasStrayed: boolean;
  readonly candidates: readonly string[];
  readonly question: Seen<readonly string[]>;
}
