// Finds the decks and the 3×7 layouts in what a Mystery 21 program printed.

import { shortName } from '../../core/face';
import { chunks } from '../../core/lists';
import { DECK_SIZE, TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC, type Grid } from '../../games/mystery21/grid';
import { mentionsIn } from '../read/cardMentions';
import { linesOf } from '../read/text';

/** Cards go by their short names here, since a program's cards need not be real ones. */
export type Rows = Grid<string>;

export interface Grids {
  readonly decks: readonly Rows[];
  readonly layouts: readonly Rows[];
  /** Blocks of cards that are neither. */
  readonly others: readonly Rows[];
  /** Cards named in a sentence. */
  readonly named: readonly string[];
  /** The lines after the last layout. */
  readonly after: readonly string[];
}

const MIN_CARDS_IN_A_ROW = 3;

export function cardsIn(line: string): string[] {
  return mentionsIn(line).map(({ face }) => shortName(face));
}

export function isRowOfCards(line: string): boolean {
  return cardsIn(line).length >= MIN_CARDS_IN_A_ROW;
}

export function isWordless(line: string): boolean {
  return !/[a-z]{2}/i.test(line.replace(/red|blue|green|yellow|row/gi, ''));
}

export function readGrids(text: string): Grids {
  const blocks: string[][][] = [[]];
  const named: string[] = [];
  let after: string[] = [];
  const lines = linesOf(text).map((line) => ({ line, cards: cardsIn(line) }));
  for (const [index, { line, cards }] of lines.entries()) {
    const block = blocks.at(-1) ?? [];
    // A deck with its line breaks out of place can have a line of one card.
    const isBesideDeck = [lines[index - 1], lines[index + 1]].some(
      (other) => (other?.cards.length ?? 0) > CLASSIC.columns,
    );
    if (
      cards.length >= MIN_CARDS_IN_A_ROW ||
      (cards.length > 0 && isWordless(line) && isBesideDeck)
    ) {
      block.push(cards);
      after = [];
    } else {
      after.push(line);
      named.push(...cards);
      // Borders and row labels may stand between the rows of one grid.
      if (block.length > 0 && /[a-z]/i.test(line.replace(/\brow\b/i, ''))) blocks.push([]);
    }
  }

  const found = { decks: [] as Rows[], layouts: [] as Rows[], others: [] as Rows[] };
  for (const rows of blocks.flatMap(splitBlock)) {
    const size = rows.flat().length;
    if (rows.length === CLASSIC.rows && rows.every(isLayoutRow)) found.layouts.push(rows);
    else if (size > 2 * TRICK_SIZE) found.decks.push(rows);
    else found.others.push(rows);
  }
  return { ...found, named, after };
}

function isLayoutRow({ length }: readonly string[]): boolean {
  return length === CLASSIC.columns;
}

/** Grids that follow each other with no heading between are told apart by their sizes. */
function splitBlock(block: Rows): Rows[] {
  if (block.length % CLASSIC.rows === 0 && block.every(isLayoutRow)) {
    return chunks(block, CLASSIC.rows);
  }
  const grids: Rows[] = [];
  let [rows, size]: [(readonly string[])[], number] = [[], 0];
  for (const row of block) {
    rows.push(row);
    size += row.length;
    if (
      size === DECK_SIZE ||
      (rows.length === CLASSIC.rows && rows.every(isLayoutRow) && grids.length > 0)
    ) {
      grids.push(rows);
      [rows, size] = [[], 0];
    }
  }
  return rows.length > 0 ? [...grids, rows] : grids;
}

export function rowsText(rows: Rows): string {
  return rows.map((row) => row.map((card) => card.padStart(3)).join(' ')).join('\n');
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

const QUESTION =
  /\b(which|what|enter|choose|pick|select|type)\b.*\b(row|1\W.*3)\b|\brow\b.*\?|^row\W*(\(|:\s*\d?$)/i;

export function asksForRow(line: string): boolean {
  return QUESTION.test(line);
}
