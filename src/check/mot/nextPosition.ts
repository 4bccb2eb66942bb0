import { readCards } from '../../core/cardList';
import { Card, HIGHEST_NUMBER } from '../../games/mot/card';
import { CELL_COUNT, outcomeOf, positionOf, type Position } from '../../games/mot/rules';
import { shapeOf } from '../read/text';
import { faulted, type Step } from '../referee';
import { listingOf } from './cases';
import type { MotCheck } from './checks';
import { earlyEnd, judgeEnding } from './endings';
import { RANGE_HINT } from './hints';
import { listingText, sameListing, type Listing } from './listing';
import { lineMeaning, type Printed } from './printed';

export interface MotTurn {
  readonly position: Position;
  /** The shapes of the lines that the program prints on ordinary turns. */
  readonly familiar: ReadonlySet<string>;
}

/** A step, before it is known which check a crash would count against. */
export type Finding = Omit<Step<MotTurn>, 'check'>;

const MAX_FAMILIAR_LINES = 200;

/** The listing was as expected. Its last `newCards` must be real, and the game must go on or end. */
export function judgeNextPosition(
  listing: Listing,
  newCards: number,
  printed: Printed,
  familiar: ReadonlySet<string>,
  proved: readonly MotCheck[],
): Finding {
  const cards = listing.map(cardNamed).filter((card) => card !== undefined);
  if (cards.length < listing.length) {
    const message = `"${listing.find((name) => !cardNamed(name)) ?? ''}" is not a card of Mot.`;
    const evidence = { hint: RANGE_HINT, actual: listingText(listing) };
    return faulted({ kind: 'wrong', check: 'valid-cards', message, ...evidence }, proved);
  }
  const position = positionOf(cards);
  const dealt = listingOf(position).slice(position.count - newCards);
  const passed = newCards > 0 ? [...proved, 'valid-cards' as const] : proved;

  const later = printed.listings.at(-1) ?? [];
  if (later.length > listing.length && sameListing(later.slice(0, listing.length), listing)) {
    const message = 'The program drew a card by itself. It is for the player to enter 0.';
    return { passed, dealt, faults: [{ kind: 'wrong', check: 'draw', message }] };
  }
  if (outcomeOf(position) !== 'lost') {
    const fault = earlyEnd(position, printed, familiar.size === 0);
    if (fault) return { passed, dealt, faults: [fault] };
  } else if (hasEnded(printed)) {
    // Otherwise the program waits for the 0 that loses, which the assignment also allows.
    return { ...judgeEnding('lost', 'nine-stuck', printed, passed), dealt };
  }
  // What is said at nine cards may well be said again in a verdict, so it is not learned.
  const learns = familiar.size < MAX_FAMILIAR_LINES && position.count < CELL_COUNT;
  const shapes = learns ? [...printed.words, ...printed.unreadableRows].map(shapeOf) : [];
  const isAllKnown = shapes.every((shape) => familiar.has(shape));
  return {
    passed,
    dealt,
    next: { position, familiar: isAllKnown ? familiar : new Set([...familiar, ...shapes]) },
  };
}

function hasEnded(printed: Printed): boolean {
  const verdict = lineMeaning(printed, 'lost');
  if (printed.ending === 'exit') return true;
  return verdict !== undefined && (printed.ending === 'cut' || /\bloser\b/i.test(verdict));
}

export function cardNamed(name: string | null): Card | undefined {
  const read = readCards(name ?? '', HIGHEST_NUMBER);
  const [face] = read.ok ? read.value : [];
  return face && Card.of(face);
}
