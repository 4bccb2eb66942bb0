// Judges the answer to an input that does not end in a tenth card.

import { CELL_COUNT, outcomeOf, playableCells } from '../../games/mot/rules';
import { faulted } from '../referee';
import { listingOf, type Case } from './cases';
import type { MotCheck } from './checks';
import { lacking, mainListing, startsAs, wrongCards } from './compare';
import { earlyEnd, judgeEnding } from './endings';
import { drawHint, playHint, REFUSAL_HINTS } from './hints';
import { listingText, sameListing } from './listing';
import { judgeNextPosition, type Finding, type MotTurn } from './nextPosition';
import { lineMeaning, PHRASES, wordingNotes, type Printed } from './printed';

export function judgeRefusal(turn: MotTurn, check: MotCheck, printed: Printed): Finding {
  const { listings, ending, newLines } = printed;
  const before = listingOf(turn.position);
  const changed = listings.find((cards) => cards.length > 1 && !startsAs(before, cards, printed));
  if (changed) {
    const message = 'The cards changed, though the input was invalid.';
    return faulted(wrongCards(check, message, before, changed, printed));
  }
  if (lineMeaning(printed, 'won') && ending !== 'prompt') {
    return faulted({ kind: 'wrong', check, message: 'The game was won with an invalid input.' });
  }
  if (ending === 'exit') return faulted({ kind: 'missing', check, message: 'the question again' });

  // Any new remark before the usual question is a refusal in the program's own words.
  const line = lineMeaning(printed, 'refused') ?? (ending === 'prompt' ? newLines[0] : undefined);
  if (!line) return faulted({ kind: 'missing', check, message: PHRASES.refused });
  return { passed: [check], notes: wordingNotes(line, 'refused'), next: turn };
}

export function judgePlay(turn: MotTurn, move: Case & { kind: 'play' }, printed: Printed): Finding {
  const { check, accepts, proves, cell, after } = move;
  const [before, expected] = [listingOf(turn.position), listingOf(after)];
  const isListed = printed.listings.some((listing) => sameListing(listing, expected));
  const actual = mainListing(printed);
  const refusal = lineMeaning(printed, 'refused');

  // The last card need not be listed before the verdict.
  if (
    outcomeOf(after) === 'won' &&
    (isListed || lineMeaning(printed, 'won') || !(refusal ?? actual))
  ) {
    return judgeEnding('won', 'win', printed, proves);
  }
  if (isListed) {
    return (
      falseAlarm(accepts, printed) ?? judgeNextPosition(expected, 0, printed, turn.familiar, proves)
    );
  }

  const isUnmoved = !actual || sameListing(actual, before);
  if (isUnmoved && (refusal ?? (printed.ending === 'prompt' && actual))) {
    const message = `${before[cell] ?? ''} can be played on ${before[0] ?? ''}, but nothing moved.`;
    const cards = { expected: listingText(expected), actual: listingText(before) };
    return faulted({
      kind: 'wrong',
      check: accepts,
      message,
      hint: REFUSAL_HINTS[accepts],
      ...cards,
    });
  }
  if (isUnmoved || startsAs(expected, actual, printed)) {
    return faulted(earlyEnd(after, printed) ?? lacking(check, 'the cards', printed));
  }
  const message = 'The cards are not where the play should leave them.';
  const fault = wrongCards(check, message, expected, actual, printed);
  return faulted({ ...fault, hint: playHint(before, cell, actual) });
}

export function judgeDraw({ position, familiar }: MotTurn, printed: Printed): Finding {
  const before = listingOf(position);
  const grown = printed.listings.findLast((listing) => sameListing(listing.slice(0, -1), before));
  if (grown) {
    return falseAlarm('draw', printed) ?? judgeNextPosition(grown, 1, printed, familiar, ['draw']);
  }

  const actual = mainListing(printed);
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
  const message = 'The cards are not the old ones and one more.';
  const fault = wrongCards('draw', message, [...before, 'any new card'], actual, printed);
  return faulted({ ...fault, hint: drawHint(before, actual) });
}

/** The cards moved as they should, but the program called the input invalid all the same. */
function falseAlarm(check: MotCheck, { newLines }: Printed): Finding | undefined {
  if (!newLines.includes(PHRASES.refused)) return undefined;
  const message = `The input was valid and the cards moved, but ${PHRASES.refused} was printed too.`;
  return faulted({ kind: 'wrong', check, message, hint: 'Which "if" does that "else" belong to?' });
}
