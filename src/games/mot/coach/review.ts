import type { Face } from '../../../core/face';
import type { History } from '../../../core/history';
import { sum } from '../../../core/lists';
import { capitalised, counted } from '../../../core/text';
import { cardsOf, type Position } from '../rules';
import type { MotState } from '../state';
import { choiceOf, type Choice, type Coach, type Odds } from './coach';
import { bestMove, inWords } from './hint';
import { percent, percentPair } from './percent';

/** One move. The choice takes the chance from `before` to `chosen`, and luck on to `after`. */
export interface ReviewedMove {
  /** From 1. */
  readonly number: number;
  readonly before: number;
  readonly chosen: number;
  readonly after: number;
  /** False for the draw that loses, since no card came of it. */
  readonly drew: boolean;
  readonly words: { move: string; better: string | undefined; chance: string };
}

export interface Mistake {
  /** How many moves came before it. */
  readonly after: number;
  readonly cards: readonly Face[];
  readonly text: string;
}

export interface ReviewView {
  readonly summary: readonly string[];
  readonly moves: readonly ReviewedMove[];
  readonly mistakes: readonly Mistake[];
}

interface Decision {
  readonly index: number;
  readonly position: Position;
  readonly odds: Odds;
  readonly choice: Choice;
}

const MISTAKES_LISTED = 3;
/** Draws that moved the chance by less than this, all told, are not called luck. */
const ORDINARY_LUCK = 0.1;

/** The player's own moves: those after the `copied` ones. */
function decisionsOf(coach: Coach, history: History<MotState>, copied: number): Decision[] {
  return history.line.slice(copied).flatMap((move, own) => {
    const index = copied + own;
    const { position } = history.stateAfter(index);
    const odds = coach.oddsOf(position);
    const choice = choiceOf(odds, move);
    return choice ? [{ index, position, odds, choice }] : [];
  });
}

function costOf({ odds, choice }: Decision): number {
  return odds.win - choice.chance;
}

export interface ChoiceCount {
  readonly best: number;
  readonly made: number;
}

/** A move counts as a choice only where a worse one was possible. */
function countOf(decisions: readonly Decision[]): ChoiceCount {
  const real = decisions.filter(({ odds }) => odds.choices.some(({ best }) => !best));
  return { best: real.filter(({ choice }) => choice.best).length, made: real.length };
}

export function countChoices(
  coach: Coach,
  history: History<MotState>,
  copied: number,
): ChoiceCount {
  return countOf(decisionsOf(coach, history, copied));
}

export function reviewOf(coach: Coach, history: History<MotState>, copied: number): ReviewView {
  // A finished game that came from a code has only somebody else's moves to review.
  const isAllCopied = history.outcome !== undefined && copied >= history.played;
  const player = isAllCopied ? 'The player' : 'You';
  const decisions = decisionsOf(coach, history, isAllCopied ? 0 : copied);
  const moves = decisions.map((decision) =>
    reviewMove(coach, decision, history.stateAfter(decision.index + 1).position),
  );
  const mistakes = decisions
    .filter(({ choice }) => !choice.best)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, MISTAKES_LISTED)
    .map((decision) => mistakeOf(decision, player));

  const [first] = moves;
  if (!first) return { summary: [], moves, mistakes };
  const start = first.number > 1 ? `took over at move ${first.number}` : 'started';
  const summary = [
    ...(isAllCopied ? ['This game came from a game code.'] : []),
    `${player} ${start} with a chance of ${percent(first.before)} to win.`,
    choicesInWords(countOf(decisions), player),
    ...luckInWords(moves),
  ];
  return { summary, moves, mistakes };
}

function choicesInWords({ best, made }: ChoiceCount, player: string): string {
  if (made === 0) return 'No move could have gone wrong.';
  if (best === made) return `${player} always found the best move.`;
  return best === 0
    ? 'There was a better move each time there was a choice.'
    : `${player} found the best move ${counted(best, 'time')} out of ${made}.`;
}

function luckInWords(moves: readonly ReviewedMove[]): string[] {
  if (!moves.some(({ drew }) => drew)) return [];
  const luck = sum(moves.map(({ chosen, after }) => after - chosen));
  if (Math.abs(luck) < ORDINARY_LUCK) return ['The draws were about average.'];
  return [`The draws were ${luck > 0 ? 'lucky' : 'unlucky'}.`];
}

function reviewMove(coach: Coach, decision: Decision, next: Position): ReviewedMove {
  const { index, position, odds, choice } = decision;
  const after = coach.chanceOf(next);
  const drawn = next.cells[position.count];
  const move = capitalised(inWords(position, [choice.input], 'past'));
  return {
    number: index + 1,
    before: odds.win,
    chosen: choice.chance,
    after,
    drew: Boolean(drawn),
    words: {
      move: drawn ? `${move} ${drawn.toString()}` : move,
      better: choice.best ? undefined : capitalised(bestMove(position, odds)),
      chance: percent(after),
    },
  };
}

function mistakeOf({ index, position, odds, choice }: Decision, player: string): Mistake {
  const [best, chosen] = percentPair(odds.win, choice.chance);
  const did = inWords(position, [choice.input], 'past');
  const better = capitalised(bestMove(position, odds));
  return {
    after: index,
    cards: cardsOf(position).map((card) => card.toFace()),
    text: `${player} ${did}, which gave a chance of ${chosen}. ${better} would have given ${best}.`,
  };
}
