import { CELL_COUNT, OPENING_COUNT } from '../../games/mot/rules';
import { faulted, type Referee, type Reply, type Step } from '../referee';
import { caseOf, listingOf, type Case } from './cases';
import { MOT_CHECKS } from './checks';
import { lacking, mainListing, unlessUnreadable } from './compare';
import { judgeTenthCard } from './endings';
import { listingText } from './listing';
import { judgeDraw, judgePlay, judgeRefusal } from './moves';
import { judgeNextPosition, cardNamed, type Finding, type MotTurn } from './nextPosition';
import { readReply, type Printed } from './printed';
import { judgeVariety } from './variety';

export const motReferee: Referee<MotTurn> = {
  checks: MOT_CHECKS,
  opening: (reply) => judgeOpening(reply, true),
  finish: judgeVariety,

  move(turn, input, reply) {
    const move = caseOf(turn.position, input);
    return { ...judgeMove(turn, move, readReply(reply, turn.familiar)), check: move.check };
  },

  describe({ position }, input) {
    const cards = listingOf(position);
    return { before: listingText(cards), replay: { cards: cards.join(', '), inputs: [input] } };
  },
};

function judgeMove(turn: MotTurn, move: Case, printed: Printed): Finding {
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
}

/** A transcript may start in the middle of a game, where any number of cards can show. */
export function judgeOpening(reply: Reply, isStart: boolean): Step<MotTurn> {
  const check = 'opening';
  const printed = readReply(reply, new Set());
  const listing =
    printed.listings.findLast(({ length }) => length === OPENING_COUNT) ??
    mainListing(printed) ??
    [];
  const { length } = listing;
  if (!listing.some(cardNamed) || (length < OPENING_COUNT && reply.ending === 'cut')) {
    return faulted(lacking(check, 'five cards, listed like "0: red 4"', printed));
  }
  if (listing.includes(null) || length > CELL_COUNT || (isStart && length !== OPENING_COUNT)) {
    const message = `The game opened with ${listing.filter(Boolean).length} cards, up to position ${length - 1}.`;
    const actual = listingText(listing);
    return faulted(unlessUnreadable({ kind: 'wrong', check, message, actual }, printed));
  }
  return {
    ...judgeNextPosition(listing, length, printed, new Set(), isStart ? [check] : []),
    check,
  };
}
