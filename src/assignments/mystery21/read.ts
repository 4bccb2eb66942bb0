// Turns one reply of a Mystery 21 program into observations: decks, 3×7 layouts, a card named.

import type { Ending, Reply } from '../../check/judge/referee';
import { mentionsIn } from '../../check/read/cardMentions';
import { sideAnswer } from '../../check/read/questions';
import { linesOf, remembered, type Seen } from '../../check/read/text';
import { BARE_OBJECT, FAREWELL, NEGATION, YES_OR_NO } from '../../check/read/vocabulary';
import { shortName } from '../../core/face';
import { chunks } from '../../core/lists';
import { DECK_SIZE, TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC } from '../../games/mystery21/grid';
import { rowNumbers } from '../../games/mystery21/trick';
import type { Rows } from './rows';
import {
  ASKS_FOR_COLUMN,
  ASKS_FOR_ROW,
  GRID_WORD,
  NO_CARD,
  REVEAL,
  ROWS_BY_LETTER,
  ROWS_BY_WORD,
  ROWS_FROM_ZERO,
  SUIT,
} from './vocabulary';

export interface TrickReading {
  readonly ending: Ending;
  readonly decks: readonly Seen<Rows>[];
  readonly layouts: readonly Seen<Rows>[];
  /** A layout as it was printed, if its line breaks are out of place. */
  readonly raggedRows: Rows | undefined;
  /** Cards named in a sentence. */
  readonly named: readonly Seen<string>[];
  /** What to type for each row. It is a guess unless the program has asked for a row. */
  readonly question: Seen<readonly string[]>;
  /** A line that may hold cards, though they make no grid that we know. */
  readonly unreadableRow: string | undefined;
  /** A line that may name the card in words that we do not know. */
  readonly unreadableName: string | undefined;
  /** A sign that the trick is done with other cards or another table than the assignment's. */
  readonly variant: Seen<'suits' | 'columns'> | undefined;
  /** Nothing follows the last grid, so more rows of it may be to come. */
  readonly endsInGrid: boolean;
}

interface Row {
  readonly cards: readonly string[];
  /** Nothing stands among its cards that could be one more. */
  readonly isExact: boolean;
  readonly line: string;
}

export const ROW_NUMBERS = rowNumbers(CLASSIC).map(String);
const MIN_CARDS_IN_A_ROW = 3;
const QUESTION_LINES = 4;

const rowOn: (line: string) => Row = remembered((line): Row => {
  // A row of the table may hold cells that were never filled, or hold nothing else.
  const pieces = line.split(NO_CARD);
  if (pieces.length > 1 && pieces.every((piece, at) => at % 2 === 1 || isWordless(piece))) {
    const cards = pieces.flatMap((piece, at) => (at % 2 === 1 ? piece : rowOn(piece).cards));
    return { cards, line, isExact: true };
  }
  const mentions = mentionsIn(line);
  const { trail = '' } = mentions.at(-1) ?? {};
  // A row that lacks its line break runs on into the next sentence.
  const runsOn = mentions.length >= CLASSIC.columns && /^\W*[a-z]{3}\D*$/i.test(trail);
  const between = [...mentions.slice(1).map(({ lead }) => lead), runsOn ? '' : trail];
  const cards = mentions.map(({ face }) => shortName(face));
  return { cards, line, isExact: !/[a-z]/i.test(between.join().replace(GRID_WORD, '')) };
});

export function cardsIn(line: string): readonly string[] {
  return rowOn(line).cards;
}

/** A sentence may give a few cards as examples, but a row is little else. */
export function isRowOfCards(line: string): boolean {
  const { cards, isExact } = rowOn(line);
  return cards.length >= (isExact ? MIN_CARDS_IN_A_ROW : CLASSIC.columns);
}

export function isWordless(line: string): boolean {
  return !/[a-z]{2}/i.test(line.replace(GRID_WORD, ''));
}

export function asksForRow(line: string): boolean {
  return ASKS_FOR_ROW.test(line);
}

export function readReply({ text, ending }: Reply): TrickReading {
  const lines = linesOf(text);
  const blocks: Row[][] = [[]];
  const prose: string[] = [];
  let after: string[] = [];
  for (const [index, line] of lines.entries()) {
    const block = blocks.at(-1) ?? [];
    // A grid with its line breaks out of place can have a line of one card.
    const isBesideDeck = [lines[index - 1], lines[index + 1]].some(
      (other = '') => cardsIn(other).length > CLASSIC.columns,
    );
    const startsTable =
      block.length === 0 && cardsIn(lines[index + 1] ?? '').length === CLASSIC.columns;
    if (
      isRowOfCards(line) ||
      (cardsIn(line).length > 0 && isWordless(line) && (isBesideDeck || startsTable))
    ) {
      block.push(rowOn(line));
      after = [];
    } else {
      after.push(line);
      prose.push(line);
      // Borders and row labels may stand between the rows of one grid.
      if (block.length > 0 && /[a-z]/i.test(line.replace(/\brow\b/i, ''))) blocks.push([]);
    }
  }

  const found: Record<'decks' | 'layouts' | 'others', Seen<Rows>[]> = {
    decks: [],
    layouts: [],
    others: [],
  };
  let raggedRows: Rows | undefined;
  for (const rows of blocks.flatMap(splitBlock)) {
    const value = rows.map(({ cards }) => cards);
    const odd = rows.find(({ isExact }) => !isExact);
    const seen = { value, isExact: !odd, line: (odd ?? rows[0])?.line ?? '' };
    if (isLayout(rows)) found.layouts.push(seen);
    else if (isRagged(rows)) {
      found.layouts.push({ ...seen, value: chunks(value.flat(), CLASSIC.columns) });
      raggedRows = value;
    } else found[value.flat().length > 2 * TRICK_SIZE ? 'decks' : 'others'].push(seen);
  }
  const tail = after.slice(-QUESTION_LINES);
  const numbers = prose.find(
    (line) => (line.match(/\d+/g) ?? []).length >= CLASSIC.columns || BARE_OBJECT.test(line),
  );
  return {
    ending,
    decks: found.decks,
    layouts: found.layouts,
    raggedRows,
    named: namedIn(prose),
    question: questionIn(tail),
    unreadableRow: found.others.at(-1)?.line ?? numbers,
    unreadableName:
      after.findLast((line) => REVEAL.test(line) && !asksForRow(line)) ?? after.findLast(mayBeName),
    variant: variantIn(prose, tail, found.others),
    endsInGrid: after.length <= 1 && found.others.length === 0,
  };
}

function mayBeName(line: string): boolean {
  return /\p{L}/u.test(line) && !FAREWELL.test(line) && !asksForRow(line);
}

/** A card is exactly the one revealed when the program names no other, and says so plainly. */
function namedIn(prose: readonly string[]): Seen<string>[] {
  const named = prose.flatMap((line) => cardsIn(line).map((value) => ({ value, line })));
  const isAlone = named.every(({ value }) => value === named[0]?.value);
  return named.map(({ value, line }) => {
    const isPlain = !NEGATION.test(line) && !YES_OR_NO.test(line);
    return {
      value,
      line,
      isExact: REVEAL.test(line) ? isAlone || isPlain : isAlone && isPlain,
    };
  });
}

function questionIn(tail: readonly string[]): TrickReading['question'] {
  const line = tail.at(-1) ?? '';
  const asking = tail.slice(Math.max(0, tail.findLastIndex(asksForRow))).join(' ');
  const isExact = tail.some(asksForRow) && !YES_OR_NO.test(line) && sideAnswer(line) === undefined;
  if (ROWS_FROM_ZERO.test(asking)) {
    return { value: ROW_NUMBERS.map((_, index) => String(index)), isExact, line };
  }
  const names = ROWS_BY_LETTER.exec(asking) ?? ROWS_BY_WORD.exec(asking);
  // How a program wants its own names for the rows typed is a guess.
  return names && !asking.includes('1')
    ? { value: names.slice(1), isExact: false, line }
    : { value: ROW_NUMBERS, isExact, line };
}

function variantIn(
  prose: readonly string[],
  tail: readonly string[],
  others: readonly Seen<Rows>[],
): TrickReading['variant'] {
  const upright = others.find(
    ({ value }) => value.length === CLASSIC.columns && value.flat().length === TRICK_SIZE,
  );
  const asked = tail.slice(-1).find((line) => ASKS_FOR_COLUMN.test(line) && !/\brow/i.test(line));
  const columns = asked ?? upright?.line;
  const suits = prose.find((line) => SUIT.test(`${line} `));
  if (suits !== undefined) return { value: 'suits', isExact: false, line: suits };
  return columns === undefined ? undefined : { value: 'columns', isExact: false, line: columns };
}

function isLayout(rows: readonly Row[]): boolean {
  return rows.length === CLASSIC.rows && rows.every(isLayoutRow);
}

function isRagged(rows: readonly Row[]): boolean {
  const isAboutRight = rows.length === CLASSIC.rows || rows.length === CLASSIC.rows + 1;
  return isAboutRight && rows.flatMap(({ cards }) => cards).length === TRICK_SIZE;
}

function isLayoutRow({ cards }: Row): boolean {
  return cards.length === CLASSIC.columns;
}

/** Grids that follow each other with no heading between are told apart by their sizes. */
function splitBlock(block: readonly Row[]): Row[][] {
  if (block.length % CLASSIC.rows === 0 && block.every(isLayoutRow)) {
    return chunks(block, CLASSIC.rows);
  }
  const grids: Row[][] = [];
  let [rows, size]: [Row[], number] = [[], 0];
  for (const row of block) {
    rows.push(row);
    size += row.cards.length;
    if (size === DECK_SIZE || (isLayout(rows) && grids.length > 0)) {
      grids.push(rows);
      [rows, size] = [[], 0];
    }
  }
  return rows.length > 0 ? [...grids, rows] : grids;
}
