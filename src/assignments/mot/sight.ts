// What one reply of a Mot program shows, and how far that can be trusted.

import { leftOut, unknownQuestion, unreadable } from '../../check/judge/commonFindings';
import type { Finding } from '../../check/judge/finding';
import type { Fault } from '../../check/judge/referee';
import type { MotCheck } from './checks';
import { compared, sameListing, type Listing, type SeenListing, type Style } from './listing';
import type { MotReading } from './read';

export const A_CARD = 'a card, listed like "0: red 4"';

/** `style` is as it will stand if the input turns out to be a move. An opening has no `input`. */
export class Sight {
  constructor(
    readonly seen: MotReading,
    readonly style: Style,
    readonly input?: string,
  ) {}

  get mayGoOn(): boolean {
    return this.seen.ending === 'cut' || this.seen.ending === 'silence';
  }

  get hasEnded(): boolean {
    const { ending, question } = this.seen;
    return ending === 'exit' || (this.input !== undefined && question.value === 'another-game');
  }

  get asksForMove(): boolean {
    const { ending, question, said } = this.seen;
    const isLikely = question.value === 'usual' || (question.isExact && !said.lost);
    return ending !== 'cut' && !this.hasEnded && isLikely;
  }

  /** The cards as the program last showed them. One card alone is only a remark on the discard. */
  get shown(): SeenListing | undefined {
    const several = this.find(({ length }) => length > 1);
    return several?.isExact === true || this.style.rows.size === 0 ? several : undefined;
  }

  /** A row that we could not read, or cards in a new form, may be the very ones that seem missing. */
  get misreading(): Finding | undefined {
    const { unreadableRow, listings, ending } = this.seen;
    const guessed = listings.findLast(({ value }) => value.length > 1);
    const line = unreadableRow ?? (this.shown?.isExact ? undefined : guessed?.line);
    if (line === undefined) return undefined;
    return ending === 'cut' && this.input !== undefined
      ? leftOut(A_CARD, ending)
      : unreadable(line, A_CARD);
  }

  find(fits: (listing: Listing) => boolean): SeenListing | undefined {
    const fitting = this.seen.listings.filter(({ value }) => fits(value));
    return fitting.findLast(({ isExact }) => isExact) ?? fitting.at(-1);
  }

  /** Whether `listing` is `whole`, or as much of it as a reply that may go on has shown. */
  startsAs(listing: Listing, whole: Listing): boolean {
    return sameListing(listing, this.mayGoOn ? whole.slice(0, listing.length) : whole);
  }

  wrongCards(
    check: MotCheck,
    finding: Finding,
    expected: Listing | undefined,
    shown: SeenListing,
  ): Fault {
    return { ...finding, check, ...compared(expected, shown.value), doubt: this.doubtAbout(shown) };
  }

  lacks(check: MotCheck, what: string): Fault {
    const { ending, question } = this.seen;
    const isAside = ending === 'asks' && !question.isExact;
    const doubt = this.misreading ?? (isAside ? unknownQuestion(question.line) : undefined);
    return { ...leftOut(what, ending, this.input), check, doubt };
  }

  doubtAbout(listing: SeenListing | undefined): Finding | undefined {
    if (!listing) return this.misreading;
    return listing.isExact ? undefined : (this.misreading ?? unreadable(listing.line, A_CARD));
  }
}

/** `said` is the line that should not have been printed, if that is the fault. */
export function broken(check: MotCheck, finding: Finding, said?: { readonly line: string }): Fault {
  return { ...finding, check, said: said?.line };
}
