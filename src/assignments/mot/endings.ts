// Judges how a game of Mot ends, and whether it ends when it should.

import { leftOut, unreadable } from '../../check/judge/commonFindings';
import { faulted, type Fault, type Step } from '../../check/judge/referee';
import {
  CELL_COUNT,
  DRAW,
  OPENING_COUNT,
  outcomeOf,
  playableCells,
  type Position,
} from '../../games/mot/rules';
import type { MotCheck } from './checks';
import { BROKEN, endedAfterDeal } from './findings';
import { compared, sameListing } from './listing';
import { wordingWarnings } from './read';
import { broken, Sight } from './sight';
import { printedNames, type MotTurn, type OwnCards } from './turn';
import { PHRASES } from './vocabulary';

/** The check of a position in which the program has to decide whether the game is lost. */
export function lossCheckAt(position: Position): MotCheck {
  return playableCells(position).length === 0 ? 'nine-stuck' : 'nine-playable';
}

export function judgeEnding(
  sight: Sight,
  outcome: 'won' | 'lost',
  check: MotCheck,
  proved: readonly MotCheck[],
): Step<MotTurn> {
  const { said, remarks, ending, question, listings } = sight.seen;
  const [remark] = remarks;
  const opposite = outcome === 'won' ? 'lost' : 'won';
  const [right, wrong, expected] = [said[outcome], said[opposite], PHRASES[outcome]];
  const fail = (fault: Fault): Step<MotTurn> => faulted(fault, proved);
  if (wrong?.isExact) {
    const finding = right?.isExact ? BROKEN.bothVerdicts() : BROKEN.wrongVerdict(outcome, opposite);
    return fail({ ...broken(check, finding, wrong), expected, actual: wrong.line });
  }
  const dealsAgain = listings.some(({ value }) => value.length === OPENING_COUNT);
  if (ending === 'asks' && question.value === 'usual' && question.line && !dealsAgain) {
    if (!right) return fail({ ...leftOut(expected, ending, sight.input), check, expected });
    if (remark === right.line && right.isExact) {
      return fail(broken(check, BROKEN.asksAfterVerdict(outcome)));
    }
  }
  const observed = remark === undefined ? undefined : ([outcome, remarks.join(' ')] as const);
  // Last words of its own are taken for the verdict, unless they plainly say the opposite.
  const isReversed = wrong !== undefined && (remark !== undefined || outcome === 'lost');
  if (!right && isReversed) {
    return { ...fail({ ...unreadable(wrong.line, expected), check }), observed };
  }
  const line = right?.line ?? (ending === 'cut' ? undefined : remark);
  if (line === undefined) return fail({ ...sight.lacks(check, expected), expected });
  return { check, passed: [...proved, check], warnings: wordingWarnings(line, outcome), observed };
}

/** The fault, if the program gave a verdict or ended with cards on which the game goes on. */
export function earlyEnd(sight: Sight, own: OwnCards, isFirstMove: boolean): Fault | undefined {
  const { input, hasEnded, seen } = sight;
  // A program may well show its verdicts while it explains the rules.
  const [won, lost] = [seen.said.won, seen.said.lost].map((said) =>
    input !== undefined || (hasEnded && said?.line === seen.question.line) ? said : undefined,
  );
  if (!hasEnded && !won?.isExact && !lost?.isExact) return undefined;
  const [cards, [cell = 0]] = [printedNames(own), playableCells(own.position)];
  if (won && !lost?.isExact) return { ...broken('win', BROKEN.wonEarly(), won), actual: won.line };
  if (cards.length === CELL_COUNT) {
    const finding = BROKEN.lostWithPlay(cards[cell] ?? '', cell);
    return { ...broken('nine-playable', finding, lost), ...compared(undefined, cards) };
  }
  if (!lost && input === undefined) {
    return { ...broken('draw', endedAfterDeal()), mayBeUnwritten: true };
  }
  if (!lost && isFirstMove) {
    return { ...broken('win', BROKEN.endedAfterOneMove()), mayBeUnwritten: true };
  }
  // One card short of the win, the loop has stopped too soon. Else the game was given up too soon.
  const isNearWin = cards.length === 2 || (!lost && input !== String(DRAW));
  return isNearWin
    ? broken('win', BROKEN.endedBeforeWin(cards.length), lost)
    : broken('nine-stuck', BROKEN.endedWithRoom(cards.length), lost);
}

export function judgeTenthCard(sight: Sight, turn: MotTurn): Step<MotTurn> {
  const check = 'draw-at-nine';
  const { listings, said, remarks, question } = sight.seen;
  const before = printedNames(turn);
  const isStuck = outcomeOf(turn.position) === 'lost';
  const changed = listings.find(
    ({ value, isExact }) => isExact && value.length >= CELL_COUNT && !sameListing(value, before),
  );
  if (changed) {
    const fault = sight.wrongCards(check, BROKEN.tenthCard(), before, changed);
    return faulted({ ...fault, expected: PHRASES.lost, mayBeUnwritten: true });
  }
  const isRefused = (said.refused ?? remarks[0]) !== undefined && !said.lost?.isExact;
  if (!isStuck && isRefused && sight.asksForMove) {
    const note =
      'When one of nine cards can be played, this program refuses 0 instead of ending the game. The assignment allows both.';
    return { check, passed: [check], notes: [note], next: { ...turn, question } };
  }
  // With nothing printed before a crash, it is the tenth card that the program has run into.
  if (!isStuck || (sight.seen.error !== undefined && !said.lost)) {
    return judgeEnding(sight, 'lost', check, []);
  }
  const step = judgeEnding(sight, 'lost', 'nine-stuck', []);
  const note =
    'When none of nine cards can be played, this program waits for a 0 before it ends the game. That is allowed. If you meant it to end at once, look at how it tests for a match.';
  return step.faults
    ? { ...step, passed: [] }
    : { ...step, passed: [check, 'nine-stuck'], notes: [note] };
}
