// Comparing what was printed with what was expected, without blaming a program for our misreading.

import type { Fault } from '../referee';
import type { MotCheck } from './checks';
import { listingText, sameListing, type Listing } from './listing';
import type { Printed } from './printed';

/** The last listing, unless that is only a remark about the top card. */
export function mainListing({ listings }: Printed): Listing | undefined {
  return listings.findLast(({ length }) => length > 1);
}

/** Whether `listing` is `whole`, or as much of it as a text that was cut short still shows. */
export function startsAs(whole: Listing, listing: Listing, { ending }: Printed): boolean {
  return sameListing(ending === 'cut' ? whole.slice(0, listing.length) : whole, listing);
}

export function lacking(check: MotCheck, message: string, printed: Printed): Fault {
  const fault: Fault = { kind: 'missing', check, message };
  return printed.ending === 'exit' ? fault : unlessUnreadable(fault, printed);
}

export function wrongCards(
  check: MotCheck,
  message: string,
  expected: Listing,
  actual: Listing,
  printed: Printed,
): Fault {
  const cards = { expected: listingText(expected), actual: listingText(actual) };
  return unlessUnreadable({ kind: 'wrong', check, message, ...cards }, printed);
}

/** A row that we could not read may be the very card that seems to be missing. */
export function unlessUnreadable(fault: Fault, { unreadableRows: [line], ending }: Printed): Fault {
  if (line === undefined) return fault;
  const kind = ending === 'cut' && fault.check !== 'opening' ? 'missing' : 'unreadable';
  return { kind, check: fault.check, message: 'a card, listed like "0: red 4"', line };
}
