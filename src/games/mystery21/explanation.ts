// How it works: the player's own game, one step at a time.

import { longName, type Face } from '../../core/face';
import { itemAt, range } from '../../core/lists';
import { counted, listed } from '../../core/text';
import type { Funnel } from './funnel';
import { rowOf, type Grid } from './grid';
import { layoutView } from './layouts';
import { phaseOf, revealedCard, type TrickState } from './trick';

export interface ExplainedRound {
  readonly grid: Grid<Face>;
  readonly pile: readonly Face[];
  readonly nextGrid: Grid<Face>;
  /** By name: the cards that fit every answer, or else the last that did. */
  readonly marked: readonly string[];
  readonly legend: string;
}

export interface ExplanationStep {
  readonly text: string;
  readonly round: number;
  /** `card` is one card of the deal, shown only to those who go one card at a time. */
  readonly kind: 'answer' | 'gather' | 'card' | 'deal';
  /** How many cards of the pile have been dealt. */
  readonly dealt: number;
}

export interface Explanation {
  readonly rounds: readonly ExplainedRound[];
  readonly steps: readonly ExplanationStep[];
  /** Where to begin: at the reason, if the answers fit no card. */
  readonly firstStep: number;
  readonly funnel: Funnel;
  /** The paths so far of the cards that the player may be thinking of. */
  readonly traced: readonly (readonly number[])[];
  readonly funnelText: string;
}

/** `states` holds the state before the first answer, and the one after each. */
export function explain(states: readonly TrickState[]): Explanation {
  const first = itemAt(states, 0);
  const rounds: ExplainedRound[] = [];
  const steps: ExplanationStep[] = [];
  for (const round of range(states.length - 1)) {
    const [before, after] = [itemAt(states, round), itemAt(states, round + 1)];
    const fits = after.candidates.length > 0;
    rounds.push({
      grid: before.grid,
      pile: after.pile,
      nextGrid: after.grid,
      marked: (fits ? after : before).candidates.map(longName),
      legend: fits ? 'Bright cards are still possible.' : 'Bright cards fit your earlier answers.',
    });
    steps.push(...stepsOf(before, after).map((step) => ({ ...step, round })));
  }

  const { funnel } = layoutView(first.layout);
  const fitting = states.filter(({ candidates }) => candidates.length > 0);
  const { candidates } = itemAt(fitting, fitting.length - 1);
  const traced = candidates.map((card) =>
    itemAt(funnel.paths, first.grid.flat().indexOf(card)).slice(0, fitting.length),
  );
  const thick =
    traced.length === 1
      ? `The thick line is ${inShort(candidates)}, which was at index ${traced.flat().join(', then ')}.`
      : `The thick lines are the ${candidates.length} cards that were left.`;
  const funnelText = `Wherever a card starts, it ends in the centre. ${rounds.length > 0 ? thick : ''}`;
  const firstStep = fitting.length < states.length ? steps.length - 1 : 0;
  return { rounds, steps, firstStep, funnel, traced, funnelText: funnelText.trim() };
}

const MOST_NAMED = 3;

function inShort(cards: readonly Face[]): string {
  return cards.length > MOST_NAMED
    ? `one of these ${cards.length}`
    : listed(cards.map(longName), 'or');
}

function stepsOf(before: TrickState, after: TrickState): Omit<ExplanationStep, 'round'>[] {
  const { layout, pile, grid, candidates, answers } = after;
  const named = itemAt(answers, answers.length - 1);
  const answer = `In round ${answers.length} you named row ${named + 1}`;
  if (candidates.length === 0) {
    const places = before.candidates.map(
      (card) => `${longName(card)} was in row ${rowOf(before.grid, card) + 1}`,
    );
    const text = `${answer}, but ${listed(places, 'and')}. No other card fits your earlier answers.`;
    return [{ kind: 'answer', dealt: 0, text }];
  }

  const order = pile
    .filter((_, index) => index % layout.columns === 0)
    .map((card) => rowOf(before.grid, card) + 1);
  const indices = candidates.map((card) => pile.indexOf(card));
  const [low, high] = [Math.min(...indices), Math.max(...indices)];
  const where = low === high ? `index ${low}` : `an index from ${low} to ${high}`;
  const ending =
    phaseOf(after) === 'revealed'
      ? `Index ${low} is the centre, and it holds ${longName(revealedCard(after))}.`
      : 'So neighbours in the array go to different rows.';
  const counting = answers.length === 1 ? ' Indexes count from 0.' : '';
  const { rows } = layout;

  return [
    {
      kind: 'answer',
      dealt: 0,
      text: `${answer}, so your card is ${inShort(candidates)}.`,
    },
    {
      kind: 'gather',
      dealt: 0,
      text: `${order.length > MOST_NAMED ? 'The rows' : `Rows ${listed(order, 'and')}`} go into one array, with yours in the middle.${counting} Your card is at ${where}.`,
    },
    ...pile.map((card, index) => {
      const row = rowOf(grid, card);
      const column = itemAt(grid, row).indexOf(card);
      const text = `Index ${index} holds ${longName(card)}. ${index} ÷ ${rows} is ${column} with a remainder of ${row}, so the card skips ${counted(column, 'column')} and ${counted(row, 'row')}.`;
      return { kind: 'card' as const, dealt: index + 1, text };
    }),
    {
      kind: 'deal',
      dealt: pile.length,
      text: `The array is dealt down each column in turn. ${ending}`,
    },
  ];
}
