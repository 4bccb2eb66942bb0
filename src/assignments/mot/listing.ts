// Finds the listings in what a Mot program printed. A listing is exact when its rows are shaped
// like those of the program's own listings so far. Any other run of cards is a guess.

import { mentionsIn } from '../../check/read/cardMentions';
import { remembered, shapeOf, type Seen } from '../../check/read/text';
import type { Cells, Evidence } from '../../check/report/report';
import { longName } from '../../core/face';
import { printable } from '../../core/text';
import { CELL_COUNT } from '../../games/mot/rules';
import { DISCARD_PILE, EMPTY_CELL, NUMBERED_ROW, POSITION_LABEL } from './vocabulary';

/** The names of the cards by position. A position that was skipped is null. */
export type Listing = Cells;

export interface SeenListing extends Seen<Listing> {
  readonly isNumbered: boolean;
  readonly shapes: readonly string[];
  /** The indices of its lines, in order. */
  readonly lines: readonly number[];
}

/** What one program's output has looked like so far, as the shapes of its parts. */
export interface Style {
  readonly rows: ReadonlySet<string>;
  /** The other lines of its ordinary turns. */
  readonly lines: ReadonlySet<string>;
  /** The questions at which it has taken a move. */
  readonly questions: ReadonlySet<string>;
}

interface ListedCard {
  /** Undefined for a row whose card cannot be read. */
  readonly name: string | undefined;
  readonly position: number | undefined;
  readonly isDiscard: boolean;
  /** No word stands before it. */
  readonly isBare: boolean;
  readonly shape: string;
  readonly line: number;
}

const MISNAMED_CARD = /^([a-z]+ )?-?\d+$/i;
/** These keep the work on one reply in proportion to its length. */
const MAX_SHAPES = 8;
const DISCARD_REACH = 2;

const entriesOn = remembered((text): readonly Omit<ListedCard, 'line'>[] => {
  const entry = (
    name: string | undefined,
    lead: string,
    label?: string,
  ): Omit<ListedCard, 'line'> => ({
    name,
    position: label === undefined ? undefined : Number(label),
    isDiscard: DISCARD_PILE.test(lead),
    isBare: !/[a-z]/i.test(lead),
    shape: shapeOf(lead).replaceAll(' ', ''),
  });
  const mentions = mentionsIn(text);
  if (mentions.length > 0) {
    return mentions.map(({ face, lead }) => entry(longName(face), lead, labelIn(lead)));
  }
  const [, label, content = ''] = NUMBERED_ROW.exec(text) ?? [];
  if (label === undefined || EMPTY_CELL.test(content)) return [];
  // Messages and tables show this name, so it is kept short.
  const name = MISNAMED_CARD.test(content) ? printable(content.toLowerCase(), 30) : undefined;
  return [entry(name, text.slice(0, -content.length), label)];
});

export function isEmptyRow(line: string): boolean {
  const content = NUMBERED_ROW.exec(line)?.[2];
  return content !== undefined && EMPTY_CELL.test(content);
}

/** Whether the line is a row of this program's listings, and says nothing more. */
export function isListedRow(line: string, { rows }: Style): boolean {
  const isWordless = /^\P{L}*$/u.test(mentionsIn(line).at(-1)?.trail ?? line);
  return isWordless && entriesOn(line).some(({ name, shape }) => name && rows.has(shape));
}

function labelIn(lead: string): string | undefined {
  const [text = '', label] = POSITION_LABEL.exec(lead.slice(-40)) ?? [];
  // In "Cards left: 5. Top card: red 4" the number is no position, since the discard comes first.
  return DISCARD_PILE.test(text) && Number(label) > 1 ? undefined : label;
}

export class ListingReader {
  readonly #entries: readonly ListedCard[];
  readonly #cards: readonly ListedCard[];
  readonly #byLine: readonly (readonly ListedCard[])[];

  constructor(
    private readonly lines: readonly string[],
    private readonly style: Style,
  ) {
    this.#byLine = lines.map((text, line) =>
      entriesOn(text).map((entry, index) => {
        const isHeaded = index === 0 && entry.isBare && entry.position === undefined;
        const isDiscard = isHeaded ? DISCARD_PILE.test(lines[line - 1] ?? '') : entry.isDiscard;
        return { ...entry, isDiscard, line };
      }),
    );
    this.#entries = this.#byLine.flat();
    this.#cards = this.#entries.filter(({ name }) => name !== undefined);
  }

  /** Every way to read the cards as a listing, the likelier ways last. */
  listings(): SeenListing[] {
    const rows = this.#cards.filter(({ position }) => position !== undefined);
    const known = rows.filter(({ shape }) => this.style.rows.has(shape));
    if (known.length === this.#cards.length) return this.#numbered(known);
    const shapes = [...new Set(rows.map(({ shape }) => shape))].slice(0, MAX_SHAPES);
    const alike = shapes.map((shape) => rows.filter((row) => row.shape === shape));
    return [...this.#bare(), ...[rows, ...alike, known].flatMap((some) => this.#numbered(some))];
  }

  /** A line that starts like a row of a listing, but holds no card that we can read. */
  unreadableRow(): string | undefined {
    const row = this.#entries.find((entry) => {
      const isNew = !this.#isFamiliar(entry);
      return isNew && mentionsIn(this.lines[entry.line] ?? '').length === 0;
    });
    return row && this.lines[row.line];
  }

  /** The first row of a run from position 1 that has no discard, or that repeats it. */
  numberedFromOne(length: number): string | undefined {
    const rows = this.#cards.filter(({ position }) => position !== undefined);
    const run = runsOf(rows, rises).find(
      (found) => found.every(({ position }, at) => position === at + 1) && found.length === length,
    );
    const head = run && this.#discardBeside(run);
    return run && (!head || head.name === run[0]?.name) ? this.lines[run[0]?.line ?? 0] : undefined;
  }

  /** How many cards the text names in all. */
  get cardCount(): number {
    return this.#cards.length;
  }

  #numbered(rows: readonly ListedCard[]): SeenListing[] {
    return runsOf(rows, rises).flatMap((run) => {
      const first = run[0]?.position;
      const head = first === 1 ? this.#discardBeside(run) : undefined;
      if (first !== 0 && !head) return [];
      const value: (string | null)[] = head ? [head.name ?? null] : [];
      for (const { name = null, position = 0 } of run) {
        while (value.length < position) value.push(null);
        value.push(name);
      }
      const entries = head ? [head, ...run] : run;
      const seen = this.#seen(value, entries, '');
      return [{ ...seen, isExact: seen.isExact && !this.#hasStrayRow(seen), isNumbered: true }];
    });
  }

  /** Cards without positions: on one line, one to a line, or wrapped over several. */
  #bare(): SeenListing[] {
    const unlabelled = this.#cards.filter(({ position }) => position === undefined);
    const isNear = (a: ListedCard, b: ListedCard): boolean => b.line - a.line <= 1;
    const ways = {
      wrapped: runsOf(unlabelled, (a, b) => isNear(a, b) && (b.isBare || a.line < b.line)),
      column: runsOf(unlabelled, (a, b) => b.line === a.line + 1 && a.shape === b.shape),
      line: runsOf(this.#cards, (a, b) => a.line === b.line && b.isBare),
    };
    return Object.entries(ways).flatMap(([way, runs]) =>
      runs.flatMap((run) => {
        const head = run.length < CELL_COUNT ? this.#discardBeside(run) : undefined;
        return [...(head ? [[head, ...run]] : []), run]
          .filter(({ length }) => length > 1 && length <= CELL_COUNT + 1)
          .map((entries) => {
            const names = entries.map(({ name = null }) => name);
            return this.#seen(names, entries, entries === run ? `${way} ` : `headed ${way} `);
          });
      }),
    );
  }

  #seen(value: Listing, entries: readonly ListedCard[], way: string): SeenListing {
    const shapes = entries.map(({ shape }) => way + shape);
    const lines = entries.map(({ line }) => line).sort((a, b) => a - b);
    const hasColor = value.some((name) => name && /[a-z]/.test(name));
    const isExact = hasColor && shapes.every((shape) => this.style.rows.has(shape));
    const line = this.lines[lines[0] ?? 0] ?? '';
    return { value, isExact, line, shapes, lines, isNumbered: false };
  }

  /** The discard may be named as such, before or after the other cards. */
  #discardBeside(run: readonly ListedCard[]): ListedCard | undefined {
    const [first, last] = [run[0]?.line ?? 0, run.at(-1)?.line ?? 0];
    const before = this.#byLine.slice(Math.max(0, first - 2 * DISCARD_REACH), first + 1).flat();
    const after = this.#byLine.slice(last, last + DISCARD_REACH + 1).flat();
    const heads = [...before.toReversed(), ...after].filter(
      (entry) =>
        entry.name && (entry.position === 0 || (entry.isDiscard && entry.position === undefined)),
    );
    const others = heads.filter((entry) => !run.includes(entry));
    return others.find(({ shape }) => this.style.rows.has(shape)) ?? others[0];
  }

  /** A row beside the listing, with a position that the listing lacks, may well belong to it. */
  #hasStrayRow({ value, lines }: SeenListing): boolean {
    return this.#byLine
      .slice(Math.max(0, (lines[0] ?? 0) - 1), (lines.at(-1) ?? 0) + 2)
      .flat()
      .some(
        (entry) =>
          entry.position !== undefined &&
          !value[entry.position] &&
          (this.style.rows.has(entry.shape) || !this.#isFamiliar(entry)),
      );
  }

  #isFamiliar({ line }: ListedCard): boolean {
    return this.style.lines.has(shapeOf(this.lines[line] ?? ''));
  }
}

function rises(a: ListedCard, b: ListedCard): boolean {
  return (a.position ?? 0) < (b.position ?? 0);
}

function runsOf(
  entries: readonly ListedCard[],
  joins: (a: ListedCard, b: ListedCard) => boolean,
): ListedCard[][] {
  const runs: ListedCard[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    const last = run?.at(-1);
    if (run && last && joins(last, entry)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

export function sameListing(a: Listing, b: Listing): boolean {
  return a.length === b.length && a.every((name, position) => name === b[position]);
}

export function compared(expected: Listing | undefined, actual: Listing): Evidence {
  return {
    expected: expected && listingText(expected),
    actual: listingText(actual),
    cardsExpected: expected,
    cardsActual: actual,
  };
}

export function listingText(listing: Listing): string {
  return listing.flatMap((name, position) => (name ? [`${position}: ${name}`] : [])).join('\n');
}
