import type { Face } from '../../../core/face';
import type { History } from '../../../core/history';
import { itemAt, sum } from '../../../core/lists';
import { capitalised } from '../../../core/text';
import type { Retry } from '../../../core/timeline';
import { cardsOf, DRAW, type Position } from '../rules';
import type { MotState } from '../state';
import { isTie, type Choice, type Coach, type Odds } from './coach';
import { bestInputs, inWords } from './hint';
import { percent, percentPair, points } from './percent';

/** One move. The choice takes the chance from `before` to `chosen`, and luck on to `after`. */
export interface ReviewedMove {
  readonly before: number;
  readonly chosen: number;
  readonly after: number;
  readonly drew: boolean;
  readonly best: boolean;
  readonly words: { move: string; choice: string; luck: string; chance: string };
}

export interface Mistake {
  /** How many moves came before it. */
  readonly after: number;
  readonly cards: readonly Face[];
  readonly text: string;
}

export interface ReviewView {
  readonly summary: string;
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

function choiceOf(odds: Odds, move: string): Choice | undefined {
  return odds.choices.find(({ input }) => String(input) === move);
}

function decisionsOf(coach: Coach, history: History<MotState>): Decision[] {
  return history.line.flatMap((move, index) => {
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

export function countChoices(coach: Coach, history: History<MotState>): ChoiceCount {
  return countOf(decisionsOf(coach, history));
}

export function reviewOf(coach: Coach, history: History<MotState>): ReviewView {
  const decisions = decisionsOf(coach, history);
  const moves = decisions.map((decision) =>
    reviewMove(coach, decision, history.stateAfter(decision.index + 1).position),
  );
  const mistakes = decisions
    .filter(({ choice }) => !choice.best)
    .sort((a, b) => costOf(b) - costOf(a))
    .slice(0, MISTAKES_LISTED)
    .map(mistakeOf);

  const opening = percent(coach.chanceOf(history.stateAfter(0).position));
  const { best, made } = countOf(decisions);
  const choices = points(-sum(decisions.map(costOf)));
  const luck = points(sum(moves.map(({ chosen, after }) => after - chosen)));
  const summary = [
    `The deal gave you ${opening} to win.`,
    `In percentage points, your choices made ${choices} and the luck of the draw ${luck}.`,
    made > 0 ? `Best choices: ${best} of ${made}.` : 'No choice could have gone wrong.',
  ].join(' ');
  return { summary, moves, mistakes };
}

function reviewMove(coach: Coach, decision: Decision, next: Position): ReviewedMove {
  const { position, odds, choice } = decision;
  const after = coach.chanceOf(next);
  const drawn = next.cells[position.count];
  const move = capitalised(inWords(position, [choice.input], 'past'));
  return {
    before: odds.win,
    chosen: choice.chance,
    after,
    drew: choice.input === DRAW,
    best: choice.best,
    words: {
      move: drawn ? `${move} ${drawn.toString()}` : move,
      choice: points(-costOf(decision)),
      luck: points(after - choice.chance),
      chance: percent(after),
    },
  };
}

function mistakeOf({ index, position, odds, choice }: Decision): Mistake {
  const [best, chosen] = percentPair(odds.win, choice.chance);
  const did = inWords(position, [choice.input], 'past');
  return {
    after: index,
    cards: cardsOf(position).map((card) => card.toFace()),
    text: `Move ${index + 1}: you ${did}, which left ${chosen}. The best choice kept ${best}.`,
  };
}

/** What to say just before and just after the move that is being tried again. */
export function retryFeedback(
  coach: Coach,
  history: History<MotState>,
  { after, firstChoice }: Retry,
): string | undefined {
  if (history.played !== after && history.played !== after + 1) return undefined;
  const { position } = history.stateAfter(after);
  const odds = coach.oddsOf(position);
  const first = choiceOf(odds, firstChoice);
  if (!first) return undefined;
  if (history.played === after) {
    return `Last time you ${inWords(position, [first.input], 'past')}. Find a better choice.`;
  }

  const second = choiceOf(odds, itemAt(history.allMoves, after));
  if (!second) return undefined;
  const [now, then] = percentPair(second.chance, first.chance);
  if (second.best) return `That is the best choice: ${now} to win, against ${then} last time.`;
  const change = second.chance > first.chance ? 'Better' : 'Worse';
  const verdict = isTie(second.chance, first.chance)
    ? `No better than last time: ${now}.`
    : `${change} than last time: ${now} against ${then}.`;
  const [best] = percentPair(odds.win, second.chance);
  return `${verdict} ${capitalised(inWords(position, bestInputs(odds), 'doing'))} kept ${best}.`;
}
