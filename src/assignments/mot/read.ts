// Turns one reply of a Mot program into observations. The referee sees these, and never the text.

import type { Warning } from '../../check/judge/finding';
import type { Ending, Reply } from '../../check/judge/referee';
import { isPartOfTrace } from '../../check/read/crash';
import { isMenu, sideAnswer } from '../../check/read/questions';
import { linesOf, quotedLine, remembered, shapeOf, type Seen } from '../../check/read/text';
import { COLOR_WORD, FAREWELL, MENU_ITEM, NEGATION, PLAY_AGAIN } from '../../check/read/vocabulary';
import { OPENING_COUNT } from '../../games/mot/rules';
import { isEmptyRow, ListingReader, type SeenListing, type Style } from './listing';
import { ASKS_FOR_MOVE, GAME_OVER, MEANINGS, PHRASES, PREAMBLE, type Meaning } from './vocabulary';

export interface MotReading {
  readonly ending: Ending;
  readonly listings: readonly SeenListing[];
  readonly said: Readonly<Partial<Record<Meaning, Seen<Meaning>>>>;
  readonly error: string | undefined;
  /** The lines of words that are not part of every turn, nor a goodbye or a side question. */
  readonly remarks: readonly string[];
  /** What it would be waiting for. It is `usual` where a move has been taken before. */
  readonly question: Seen<'usual' | 'move' | 'another-game'>;
  readonly unreadableRow: string | undefined;
  readonly numberedFromOne: string | undefined;
  /** The first row of an opening that lists positions 1 to 4, and names no other card. */
  readonly withoutDiscard: string | undefined;
  readonly isBlank: boolean;
  /** The shapes of the lines that are no part of this listing. */
  shapesBeside(listing: SeenListing): string[];
}

export const NO_STYLE: Style = { rows: new Set(), lines: new Set(), questions: new Set() };
const MAX_SHAPES_KEPT = 200;
const MAX_QUESTION_LINES = 8;

export function readReply({ text, ending, error }: Reply, style: Style): MotReading {
  const lines = linesOf(text);
  const reader = new ListingReader(lines, style);
  const found = reader.listings();
  const isFirst = style.rows.size === 0 && style.questions.size === 0;
  // With no listing to go by, one is exact if its numbered rows are alike, and are all the cards.
  const isAlone = ({ isNumbered, shapes }: SeenListing): boolean =>
    isFirst &&
    isNumbered &&
    shapes.length === reader.cardCount &&
    new Set(shapes.slice(1)).size <= 1;

  const listed = new Set(found.flatMap((seen) => (seen.value.length > 1 ? seen.lines : [])));
  const prose = lines.filter((line, index) => !listed.has(index) && /\p{L}/u.test(line));
  const news = prose.filter((line) => !style.lines.has(shapeOf(line)) && !isPartOfTrace(line));
  const said = meaningsIn(prose, news);
  // Cards that follow the verdict may be a history, or the next game.
  const verdicts = [said.won, said.lost].filter(
    (seen) => seen?.isExact === true || ending === 'exit',
  );
  const end = isFirst
    ? -1
    : lines.findIndex((line) => verdicts.some((seen) => seen?.line === line));
  const listings = found.map((seen) => ({
    ...seen,
    isExact: isAlone(seen) || (seen.isExact && (end < 0 || (seen.lines[0] ?? 0) < end)),
  }));
  const isPending = (line: string): boolean =>
    ending === 'asks' && line === lines.at(-1) && sideAnswer(line) !== undefined;
  const lastRow = lines.findLastIndex((_, index) => listed.has(index));
  const tail = lines.slice(lastRow + 1).filter((line) => !isEmptyRow(line));
  return {
    ending,
    listings,
    said,
    error,
    remarks: news.filter(
      (line) => !FAREWELL.test(line) && !isLoneRow(line, found) && !isPending(line),
    ),
    question: questionIn(tail.slice(-MAX_QUESTION_LINES), style),
    unreadableRow: isFirst && isShortMenu(lines) ? undefined : reader.unreadableRow(),
    numberedFromOne: isFirst ? reader.numberedFromOne(OPENING_COUNT) : undefined,
    withoutDiscard:
      isFirst && reader.cardCount === OPENING_COUNT - 1
        ? reader.numberedFromOne(OPENING_COUNT - 1)
        : undefined,
    isBlank: lines.length === 0,
    shapesBeside: (listing) => lines.filter((_, at) => !listing.lines.includes(at)).map(shapeOf),
  };
}

/** Too few numbered lines to be a deal in words that we do not know. */
function isShortMenu(lines: readonly string[]): boolean {
  const { length } = lines.filter((line) => MENU_ITEM.test(line));
  return length > 1 && length < OPENING_COUNT - 1;
}

function isLoneRow(line: string, listings: readonly SeenListing[]): boolean {
  return listings.some((seen) => seen.isExact && seen.line === line);
}

const meaningsOf = remembered((line): readonly Seen<Meaning>[] => {
  const letters = line.replace(/\P{L}/gu, '').replace(PREAMBLE, '');
  // Some programs space a verdict out: "L O S E R".
  const joined = line.replace(/\b(\w) (?=\w\b)/g, '$1');
  const isHedged = NEGATION.test(line);
  return (['won', 'lost', 'refused'] as const).flatMap((value) => {
    const isExact = letters === PHRASES[value].replace(' ', '');
    const isSaid = MEANINGS[value].test(joined) && (value === 'refused' || !isHedged);
    const isOver = value === 'lost' && GAME_OVER.test(line) && !MEANINGS.won.test(line);
    return isExact || isSaid || isOver ? [{ value, isExact, line }] : [];
  });
});

/** The rules may speak of winning on every turn, so only new lines are guessed at. */
function meaningsIn(prose: readonly string[], news: readonly string[]): MotReading['said'] {
  const guessed = news.flatMap(meaningsOf).toReversed();
  const worded = guessed.filter(({ value, line }) => line.includes(PHRASES[value]));
  const exact = prose.flatMap(meaningsOf).filter(({ isExact }) => isExact);
  return Object.fromEntries([...guessed, ...worded, ...exact].map((seen) => [seen.value, seen]));
}

/** `tail` is what follows the cards. */
function questionIn(tail: readonly string[], style: Style): MotReading['question'] {
  const line = tail.at(-1) ?? '';
  if (style.questions.has(shapeOf(line))) return { value: 'usual', isExact: true, line };
  if (PLAY_AGAIN.test(line)) return { value: 'another-game', isExact: true, line };
  const isPlain = !tail.some((text) => /\p{L}/u.test(text));
  const isAboutMoves = isPlain || tail.some((text) => ASKS_FOR_MOVE.test(text));
  const isExact = isAboutMoves && !isMenu(tail) && sideAnswer(line) === undefined;
  return { value: 'move', isExact, line };
}

/** The style, once these shapes have proved to be part of it. */
export function learn(style: Style, part: keyof Style, shapes: readonly string[]): Style {
  const known = style[part];
  return known.size >= MAX_SHAPES_KEPT || shapes.every((shape) => known.has(shape))
    ? style
    : { ...style, [part]: new Set([...known, ...shapes]) };
}

export function learnQuestion(style: Style, { line }: MotReading['question']): Style {
  return learn(style, 'questions', [shapeOf(line)]);
}

/** A warning about any line that stands for one of the assignment's phrases without holding it. */
export function wordingWarnings(line: string, meaning: Meaning): Warning[] {
  const phrase = PHRASES[meaning];
  const general = line
    .replace(/-?\d+/g, 'N')
    .replace(new RegExp(`\\b${COLOR_WORD}\\b`, 'gi'), 'COLOUR');
  return line.includes(phrase) && !NEGATION.test(line.replace(/INVALID POSITION.*/, ''))
    ? []
    : [
        {
          kind: meaning,
          text: `The assignment asks for ${phrase}, but this program says ${quotedLine(general)}.`,
        },
      ];
}
