// Names the pattern in a wrong listing, and leaves the mending to the student.

import { shifted } from './cases';
import type { MotCheck } from './checks';
import { sameListing, type Listing } from './listing';

export const RANGE_HINT =
  'Look at the lowest and the highest value that the random choice can give.';

export const REFUSAL_HINTS: Partial<Record<MotCheck, string>> = {
  'match-color': 'The colours are the same, and one match is enough.',
  'match-number': 'The numbers are the same, and one match is enough.',
  'match-both': 'A card that matches in both ways still matches.',
  'position-8': 'If other positions work, look at the upper bound of the range test.',
};

export function playHint(before: Listing, cell: number, actual: Listing): string | undefined {
  if (sameListing(actual, shifted(before, cell))) {
    return 'The cards after the gap moved left; only the last card should move.';
  }
  if (actual.includes(null)) return 'A gap was left; the last card should fill it.';
  if (actual.length === before.length) {
    return 'No card has gone; the last cell should become empty.';
  }
  if (actual[0] === before[cell]) return undefined;
  return actual[0] === before.at(-1)
    ? 'Position 0 shows the last card. Either two cells share one object, or the gap was filled before the chosen card was copied.'
    : 'Position 0 did not take both the colour and the number of the chosen card.';
}

export function drawHint(before: Listing, actual: Listing): string | undefined {
  if (actual.includes(null)) {
    return 'A cell was skipped; the count of cards is also the first empty position.';
  }
  if (actual.length === before.length) return 'The number of cards has not grown.';
  return actual.length === before.length + 1
    ? 'A card that was already showing has changed. Do two cells share one object?'
    : undefined;
}
