// How a game of Mot may end. Where the assignment allows two readings, both pass.

import type { Outcome } from '../../core/game';
import { CELL_COUNT, outcomeOf, type Position } from '../../games/mot/rules';
import { faulted, type Fault, type Step } from '../referee';
import { listingOf } from './cases';
import type { MotCheck } from './checks';
import { listingText, sameListing } from './listing';
import type { MotTurn } from './nextPosition';
import { lineMeaning, PHRASES, wordingNotes, type Printed } from './printed';

export function judgeEnding(
  outcome: Exclude<Outcome, 'ended'>,
  check: MotCheck,
  printed: Printed,
  proved: readonly MotCheck[],
): Step<MotTurn> {
  const opposite = outcome === 'won' ? 'lost' : 'won';
  const isReversed = lineMeaning(printed, opposite);
  const gameOver =
    outcome === 'lost' && !isReversed
      ? printed.newLines.find((line) => /game (is )?over/i.test(line))
      : undefined;
  const line = lineMeaning(printed, outcome) ?? gameOver;
  const expected = PHRASES[outcome];
  const isSaid = (phrase: string): boolean => printed.newLines.includes(phrase);
  if (isSaid(PHRASES.won) && isSaid(PHRASES.lost)) {
    const message = `The program printed both ${PHRASES.won} and ${PHRASES.lost}.`;
    return faulted({ kind: 'wrong', check, message }, proved);
  }
  if (line) return { check, passed: [...proved, check], notes: wordingNotes(line, outcome) };
  if (isReversed) {
    const message = `The game was ${outcome}, but the program said that it was ${opposite}.`;
    return faulted({ kind: 'wrong', check, message, expected, actual: isReversed }, proved);
  }
  // Last words that we do not know may be a verdict, unless they are plainly only a goodbye.
  const unknown =
    printed.ending === 'exit'
      ? printed.newLines.find((text) => !/thank|bye|game over/i.test(text))
      : undefined;
  const fault = { check, message: expected, expected };
  return faulted(
    unknown ? { ...fault, kind: 'unreadable', line: unknown } : { ...fault, kind: 'missing' },
    proved,
  );
}

export function judgeTenthCard(turn: MotTurn, printed: Printed): Step<MotTurn> {
  const check = 'draw-at-nine';
  const before = listingOf(turn.position);
  const isStuck = outcomeOf(turn.position) === 'lost';
  const changed = printed.listings.find(
    (listing) => listing.length >= CELL_COUNT && !sameListing(listing, before),
  );
  if (changed) {
    const cards = { expected: PHRASES.lost, actual: listingText(changed) };
    return faulted({
      kind: 'wrong',
      check,
      message: 'A card was dealt when all nine cells were full.',
      ...cards,
    });
  }
  if (
    !isStuck &&
    printed.ending === 'prompt' &&
    printed.newLines.length > 0 &&
    !printed.newLines.some((line) => line.includes(PHRASES.lost))
  ) {
    const note =
      'With nine cards and a play, this program refuses 0 instead of ending the game. The assignment can be read either way.';
    return { check, passed: [check], notes: [note], next: turn };
  }
  if (!isStuck) return judgeEnding('lost', check, printed, []);
  const step = judgeEnding('lost', 'nine-stuck', printed, []);
  return { ...step, check, passed: step.faults ? [] : [check, 'nine-stuck'] };
}

/** The fault, if the program gave a verdict or ended in a position where the game goes on. */
export function earlyEnd(
  position: Position,
  printed: Printed,
  isOpening = false,
): Fault | undefined {
  const { ending, newLines } = printed;
  // While a program goes on asking, talk of winning or losing is only talk.
  const said = (meaning: 'won' | 'lost'): string | undefined => {
    if (ending === 'exit' && !isOpening) return lineMeaning(printed, meaning);
    return ending === 'prompt' || isOpening
      ? undefined
      : newLines.find((line) => line.replace(/\W/g, '') === PHRASES[meaning]);
  };
  const [won, lost] = [said('won'), said('lost')];
  if (won) {
    return {
      kind: 'wrong',
      check: 'win',
      message: 'The game was won with more than one card left.',
      actual: won,
    };
  }
  if (!lost && ending !== 'exit') return undefined;
  if (position.count === CELL_COUNT) {
    const message = 'The game ended at nine cards, though one of them could be played.';
    const hint = 'Reaching nine cards is not yet a loss.';
    return {
      kind: 'wrong',
      check: 'nine-playable',
      message,
      hint,
      actual: listingText(listingOf(position)),
    };
  }
  const message = `The program ended with ${position.count} cards showing, before the game was over.`;
  return { kind: 'wrong', check: lost ? 'nine-stuck' : 'win', message };
}
