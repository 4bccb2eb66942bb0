import type { Face } from '../../core/face';
import type { Turn } from '../../core/game';
import { range } from '../../core/lists';
import { failure, success, type Result } from '../../core/result';
import { listed, wholeNumber } from '../../core/text';
import type { CardDeck } from './cardDeck';
import {
  centreOf,
  gatherAndDeal,
  layOut,
  middleOrder,
  sizeOf,
  type Grid,
  type Layout,
} from './grid';

/** The trick as the assignment plays it: the player thinks of a card and the program finds it. */
export interface TrickState {
  readonly kind: 'trick';
  readonly layout: Layout;
  readonly rounds: number;
  readonly shuffledDeck: readonly Face[];
  readonly grid: Grid<Face>;
  /** The last pile gathered; empty before the first answer. */
  readonly pile: readonly Face[];
  readonly hasCard: boolean;
  /** The rows named so far, from 0. */
  readonly answers: readonly number[];
  /** The cards that were in every row named. */
  readonly candidates: readonly Face[];
}

export type TrickPhase = 'choosing' | 'asking' | 'revealed' | 'impossible';

export function startTrick(deck: CardDeck, layout: Layout, rounds: number): TrickState {
  const cards = deck.first(sizeOf(layout));
  return {
    kind: 'trick',
    layout,
    rounds,
    shuffledDeck: deck.cards,
    grid: layOut(cards, layout),
    pile: [],
    hasCard: false,
    answers: [],
    candidates: cards,
  };
}

export function phaseOf({ hasCard, answers, rounds, candidates }: TrickState): TrickPhase {
  if (!hasCard) return 'choosing';
  if (candidates.length === 0) return 'impossible';
  return answers.length < rounds ? 'asking' : 'revealed';
}

/** The trick does not search for the card: it trusts the centre of the pile. */
export function revealedCard({ pile }: TrickState): Face {
  return centreOf(pile);
}

export function playTrick(state: TrickState, input: string): Result<Turn<TrickState>> {
  // "Press enter" takes any line, as a console program does.
  if (!state.hasCard) return success({ move: '', state: { ...state, hasCard: true } });

  const row = (wholeNumber(input) ?? 0) - 1;
  const named = state.grid[row];
  if (!named) return failure(rowAdvice(state.layout));
  return success({
    move: String(row + 1),
    state: {
      ...state,
      ...gatherAndDeal(state.grid, middleOrder(row, state.layout.rows)),
      answers: [...state.answers, row],
      candidates: state.candidates.filter((card) => named.includes(card)),
    },
  });
}

export function rowNumbers({ rows }: Layout): number[] {
  return range(rows).map((row) => row + 1);
}

export function rowAdvice(layout: Layout): string {
  return `Please answer ${listed(rowNumbers(layout), 'or')}.`;
}

export function inNoRows({ answers }: TrickState): string {
  return `No card was in all ${answers.length === 3 ? 'three' : 'the'} rows you named`;
}
