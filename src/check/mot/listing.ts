// Finds the listings of cards in what a Mot program printed.

import { longName } from '../../core/face';
import { CELL_COUNT } from '../../games/mot/rules';
import { mentionsIn } from '../read/cardMentions';

/** The names of the cards by position. A position that was skipped is null. */
export type Listing = readonly (string | null)[];

export interface Reading {
  readonly listings: readonly Listing[];
  /** The lines that hold no card. */
  readonly words: readonly string[];
  /** Lines that start like a row of a listing, but hold no card that we can read. */
  readonly unreadableRows: readonly string[];
}

interface Entry {
  readonly name: string;
  readonly line: number;
  readonly position: number | undefined;
  readonly isDiscard: boolean;
  /** Nothing but punctuation, or a heading's colon, stands before it. */
  readonly isBare: boolean;
}

const POSITION = /(\d{1,2})\W{0,6}(?:(?:discard|top|pile|colou?r|card|is)\W{1,4}){0,3}$/i;
const DISCARD = /discard|\btop\b|\bpile\b/i;
const ROW = /^\W{0,3}(?:(?:card|position|slot)\W{1,2})?(\d{1,2}) ?[:.)\]=-]+ ?(.*)$/i;
const EMPTY = /^\W*(null|none|nil|undefined|empty|blank|no card)?\W*$/i;
const MISNAMED_CARD = /^[a-z]+ -?\d+$/i;

export function readListings(lines: readonly string[]): Reading {
  const entries: Entry[] = [];
  const words: string[] = [];
  const unreadableRows: string[] = [];
  lines.forEach((text, line) => {
    const mentions = mentionsIn(text);
    for (const { face, lead } of mentions) {
      const position = POSITION.exec(lead.slice(-40))?.[1];
      entries.push({
        name: longName(face),
        line,
        position: position === undefined ? undefined : Number(position),
        isDiscard: DISCARD.test(lead === '' ? (lines[line - 1] ?? '') : lead),
        isBare: /(^|:)[^a-z\d]*$/i.test(lead.slice(-40)),
      });
    }
    if (mentions.length > 0) return;
    const [, position, content = ''] = ROW.exec(text) ?? [];
    if (position === undefined) {
      words.push(text);
    } else if (MISNAMED_CARD.test(content)) {
      entries.push({
        name: content.toLowerCase(),
        line,
        position: Number(position),
        isDiscard: false,
        isBare: false,
      });
      unreadableRows.push(text);
    } else if (!EMPTY.test(content)) {
      unreadableRows.push(text);
    }
  });

  const numbered = numberedListings(entries);
  const found = numbered.some(({ length }) => length > 1)
    ? numbered
    : [...numbered, ...bareListings(entries)];
  return { listings: found, words, unreadableRows };
}

/** Runs of rising positions. The discard may be named as such, before or after the others. */
function numberedListings(entries: readonly Entry[]): Listing[] {
  const listings: (string | null)[][] = [];
  let open: (string | null)[] | undefined;
  entries.forEach(({ name, position }, index) => {
    if (position === undefined) return;
    if (!open || position < open.length) {
      const discard = position === 1 ? discardNear(entries, index) : undefined;
      open = position === 0 ? [] : discard && [discard.name];
      if (open) listings.push(open);
    }
    while (open && open.length < position) open.push(null);
    open?.push(name);
  });
  return listings;
}

function discardNear(entries: readonly Entry[], first: number): Entry | undefined {
  const after = entries.slice(first, first + 12).find(({ position }) => position === undefined);
  return [entries[first - 1], after].find(
    (entry) => entry?.isDiscard && entry.position === undefined,
  );
}

/** Cards without positions, on one line or on lines that follow each other. */
function bareListings(entries: readonly Entry[]): Listing[] {
  const runs: Entry[][] = [];
  for (const entry of entries.filter(({ isBare, position }) => isBare && position === undefined)) {
    const run = runs.at(-1);
    if (run && entry.line - (run.at(-1)?.line ?? 0) <= 1) run.push(entry);
    else runs.push([entry]);
  }
  return runs
    .filter(({ length }) => length > 1 && length <= CELL_COUNT + 1)
    .map((run) => run.map(({ name }) => name));
}

export function sameListing(a: Listing, b: Listing): boolean {
  return a.join() === b.join();
}

export function listingText(listing: Listing): string {
  return listing.flatMap((name, position) => (name ? [`${position}: ${name}`] : [])).join('\n');
}
