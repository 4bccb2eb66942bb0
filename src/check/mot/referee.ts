import { readCards } from '../../core/cardList';
import { Card, HIGHEST_NUMBER } from '../../games/mot/card';
import {
  CELL_COUNT,
  OPENING_COUNT,
  outcomeOf,
  playableCells,
  positionOf,
  type Position,
} from '../../games/mot/rules';
import { shapeOf } from '../output';
import { faulted, type Fault, type Referee, type Reply, type Step } from '../referee';
import { caseOf, listingOf, type Case } from './cases';
import { MOT_CHECKS, type MotCheck } from './checks';
import { judgeEnding, judgeTenthCard, earlyEnd } from './endings';
import { drawHint, playHint, RANGE_HINT, REFUSAL_HINTS } from './hints';
import { listingText, sameListing, type Listing } from './listing';
import { lineMeaning, readReply, wordingNotes, type Printed } from './printed';
import { judgeVariety } from './variety';

export interface MotTurn {
  readonly position: Position;
  /** The shapes of the lines that the program prints on ordinary turns. */
  readonly familiar: ReadonlySet<string>;
}

const MAX_FAMILIAR_LINES = 200;

export const motReferee: Referee<MotTurn> = {
  checks: MOT_CHECKS,
  opening: (reply) => judgeOpening(reply, true),
  finish: judgeVariety,

  move(turn, input, reply) {
    const printed = readReply(reply, turn.familiar);
    const move = caseOf(turn.position, input);
    switch (move.kind) {
      case 'refused':
        return judgeRefusal(turn, move.check, printed);
      case 'tenth':
        return judgeTenthCard(turn, printed);
      case 'draw':
        return judgeDraw(turn, printed);
      case 'play':
        return judgePlay(turn, move, printed);
    }
  },

  describe({ position }, input) {
    const cards = listingOf(position);
    return { before: listingText(cards), replay: { cards: cards.join(', '), inputs: [input] } };
  },
};

/** A transcript may start in the middle of a game, where any number of cards can show. */
export function judgeOpening(reply: Reply, isStart: boolean): Step<MotTurn> {
  const printed = readReply(reply, new Set());
  const listing =
    printed.listings.findLast(({ length }) => length === OPENING_COUNT) ?? mainListing(printed);
  const expected = 'five cards, listed like "0: red 4"';
  if (
    !listing?.some((name) => cardNamed(name)) ||
    (listing.length < OPENING_COUNT && reply.ending === 'cut')
  ) {
    return faulted(lacking('opening', expected, printed));
  }
  if (
    listing.includes(null) ||
    listing.length > CELL_COUNT ||
    (isStart && listing.length !== OPENING_COUNT)
  ) {
    const message = `The game opened with ${listing.filter(Boolean).length} cards, up to position ${listing.length - 1}.`;
    return faulted(
      unlessPuzzling(
        { kind: 'wrong', check: 'opening', message, actual: listingText(listing) },
        printed,
      ),
    );
  }
  // The instructions may speak of winning or losing, but a later verdict must still be news.
  const words = printed.words.filter((line) => !/^\W*(WINNER|LOSER)\W*$/.test(line));
  const step = arrive(
    listing,
    listing.length,
    { ...printed, words },
    new Set(),
    isStart ? ['opening'] : [],
  );
  return { ...step, check: 'opening' };
}

function judgeRefusal(turn: MotTurn, check: MotCheck, printed: Printed): Step<MotTurn> {
  const before = listingOf(turn.position);
  const changed = printed.listings.find(
    (listing) => listing.length > 1 && !startsAs(before, listing, printed),
  );
  if (changed) {
    return faulted(
      wrongCards(
        check,
        'The cards changed, though the input was invalid.',
        before,
        changed,
        printed,
      ),
    );
  }
  if (lineMeaning(printed, 'won') && printed.ending !== 'prompt') {
    return faulted({ kind: 'wrong', check, message: 'The game was won with an invalid input.' });
  }
  if (printed.ending === 'exit') {
    return faulted(
      earlyEnd(turn.position, printed) ?? { kind: 'missing', check, message: 'the question again' },
    );
  }
  // Any new remark before the usual question is a refusal in the program's own words.
  const line =
    lineMeaning(printed, 'refused') ?? (printed.ending === 'prompt' ? printed.news[0] : undefined);
  if (!line) return faulted({ kind: 'missing', check, message: 'INVALID POSITION' });
  return { check, passed: [check], notes: wordingNotes(line, 'refused'), next: turn };
}

function judgePlay(turn: MotTurn, move: Case & { kind: 'play' }, printed: Printed): Step<MotTurn> {
  const { check, accepts, proves, cell, after } = move;
  const [before, expected] = [listingOf(turn.position), listingOf(after)];
  const isListed = printed.listings.some((listing) => sameListing(listing, expected));
  const actual = mainListing(printed);
  const isUnmoved = !actual || sameListing(actual, before);

  if (
    outcomeOf(after) === 'won' &&
    (isListed || lineMeaning(printed, 'won') || !(lineMeaning(printed, 'refused') ?? actual))
  ) {
    return judgeEnding('won', 'win', printed, proves);
  }
  if (isListed) return { ...arrive(expected, 0, printed, turn.familiar, proves), check };

  if (isUnmoved && (lineMeaning(printed, 'refused') ?? (printed.ending === 'prompt' && actual))) {
    const message = `${before[cell] ?? ''} can be played on ${before[0] ?? ''}, but it was refused.`;
    const cards = { expected: listingText(expected), actual: listingText(before) };
    return {
      ...faulted({
        kind: 'wrong',
        check: accepts,
        message,
        hint: REFUSAL_HINTS[accepts],
        ...cards,
      }),
      check,
    };
  }
  if (!actual || isUnmoved || startsAs(expected, actual, printed)) {
    return {
      ...faulted(earlyEnd(turn.position, printed) ?? lacking(check, 'the cards', printed)),
      check,
    };
  }
  const fault = wrongCards(
    check,
    'The cards are not where the play should leave them.',
    expected,
    actual,
    printed,
  );
  return faulted({ ...fault, hint: playHint(before, cell, actual) });
}

function judgeDraw(turn: MotTurn, printed: Printed): Step<MotTurn> {
  const { position, familiar } = turn;
  const before = listingOf(position);
  const grown = printed.listings.findLast((listing) => sameListing(listing.slice(0, -1), before));
  if (grown) return { ...arrive(grown, 1, printed, familiar, ['draw']), check: 'draw' };

  const actual = mainListing(printed);
  const expected = [...before, 'any new card'];
  const isUnmoved = !actual || startsAs(before, actual, printed);
  if (isUnmoved && position.count === CELL_COUNT - 1 && lineMeaning(printed, 'lost')) {
    // The ninth card was never shown, so the loss is right unless another card could be played.
    if (playableCells(position).length === 0) return judgeEnding('lost', 'nine-stuck', printed, []);
    const message = 'The game was lost on drawing the ninth card, though a card could be played.';
    return faulted({ kind: 'wrong', check: 'nine-playable', message });
  }
  if (!actual || (isUnmoved && printed.ending !== 'prompt')) {
    return faulted(lacking('draw', 'the cards with a new one', printed));
  }
  const fault = wrongCards(
    'draw',
    'The cards are not the old ones and one more.',
    expected,
    actual,
    printed,
  );
  return faulted({ ...fault, hint: drawHint(before, actual) });
}

/** The listing was as expected. Its last `newCards` must be real, and the game must go on or end. */
function arrive(
  listing: Listing,
  newCards: number,
  printed: Printed,
  familiar: ReadonlySet<string>,
  proved: readonly MotCheck[],
): Omit<Step<MotTurn>, 'check'> {
  const cards = listing.map(cardNamed).filter((card) => card !== undefined);
  if (cards.length < listing.length) {
    const message = `"${listing.find((name) => !cardNamed(name)) ?? ''}" is not a card of Mot.`;
    return faulted(
      {
        kind: 'wrong',
        check: 'valid-cards',
        message,
        hint: RANGE_HINT,
        actual: listingText(listing),
      },
      proved,
    );
  }
  const position = positionOf(cards);
  const dealt = listingOf(position).slice(position.count - newCards);
  const passed = newCards > 0 ? [...proved, 'valid-cards' as const] : proved;

  if (outcomeOf(position) === 'lost') {
    const hasEnded =
      printed.ending === 'exit' ||
      (lineMeaning(printed, 'lost') &&
        printed.ending !== 'prompt' &&
        printed.ending !== 'question') ||
      printed.news.some((line) => /\bLOSER\b/i.test(line));
    if (hasEnded) return { ...judgeEnding('lost', 'nine-stuck', printed, passed), dealt };
  } else {
    const fault = earlyEnd(position, printed, familiar.size === 0);
    if (fault) return { passed, dealt, faults: [fault] };
  }
  const lines = [...printed.words, ...printed.puzzles]
    .map(shapeOf)
    .filter((shape) => !familiar.has(shape));
  const learns =
    lines.length > 0 && familiar.size < MAX_FAMILIAR_LINES && position.count < CELL_COUNT;
  return {
    passed,
    dealt,
    next: { position, familiar: learns ? new Set([...familiar, ...lines]) : familiar },
  };
}

function cardNamed(name: string | null): Card | undefined {
  const read = readCards(name ?? '', HIGHEST_NUMBER);
  const [face] = read.ok ? read.value : [];
  return face && Card.of(face);
}

/** The last listing, unless that is only a remark about the top card. */
function mainListing({ listings }: Printed): Listing | undefined {
  return listings.findLast(({ length }) => length > 1);
}

/** Whether `listing` is `whole`, or as much of it as a text that was cut short still shows. */
function startsAs(whole: Listing, listing: Listing, { ending }: Printed): boolean {
  return sameListing(ending === 'cut' ? whole.slice(0, listing.length) : whole, listing);
}

function lacking(check: MotCheck, message: string, printed: Printed): Fault {
  const fault: Fault = { kind: 'missing', check, message };
  return printed.ending === 'exit' ? fault : unlessPuzzling(fault, printed);
}

function wrongCards(
  check: MotCheck,
  message: string,
  expected: Listing,
  actual: Listing,
  printed: Printed,
): Fault {
  const cards = { expected: listingText(expected), actual: listingText(actual) };
  return unlessPuzzling({ kind: 'wrong', check, message, ...cards }, printed);
}

/** A row that we could not read may be the very card that seems to be missing. */
function unlessPuzzling(fault: Fault, { puzzles: [line], ending }: Printed): Fault {
  if (line === undefined) return fault;
  const kind = ending === 'cut' && fault.check !== 'opening' ? 'missing' : 'unreadable';
  return { kind, check: fault.check, message: 'a card, listed like "0: red 4"', line };
}
