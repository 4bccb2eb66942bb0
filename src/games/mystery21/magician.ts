// Be the Magician: the program thinks of a card, and the player gathers the rows.

import { readCards } from '../../core/cardList';
import { longName, shortName, type Face } from '../../core/face';
import type { Outcome, Turn } from '../../core/game';
import { itemAt, range } from '../../core/lists';
import type { Random } from '../../core/random';
import { failure, success, type Result } from '../../core/result';
import { HIGHEST_NUMBER, type CardDeck } from './cardDeck';
import { CLASSIC, gatherAndDeal, layOut, rowOf, sizeOf, type Grid, type Layout } from './grid';

export const MAGICIAN = 'magician';
export const CHALLENGE = 'magician27';
export const GATHERS = 3;

const CHALLENGE_LAYOUT: Layout = { rows: 3, columns: 9 };

export interface Gather {
  /** The cards as they lay before it. */
  readonly grid: Grid<Face>;
  readonly order: readonly number[];
}

export interface MagicianState {
  readonly kind: 'magician';
  readonly isChallenge: boolean;
  readonly grid: Grid<Face>;
  readonly pile: readonly Face[];
  readonly secret: Face;
  /** The index in the last pile at which the secret card has to end. */
  readonly target: number;
  readonly gathers: readonly Gather[];
  readonly named: Face | undefined;
}

export function startMagician(deck: CardDeck, isChallenge: boolean, random: Random): MagicianState {
  const layout = isChallenge ? CHALLENGE_LAYOUT : CLASSIC;
  const cards = deck.first(sizeOf(layout));
  return {
    kind: 'magician',
    isChallenge,
    grid: layOut(cards, layout),
    pile: cards,
    secret: itemAt(cards, random(cards.length)),
    target: isChallenge ? random(cards.length) : (cards.length - 1) / 2,
    gathers: [],
    named: undefined,
  };
}

export function isGathering({ gathers }: MagicianState): boolean {
  return gathers.length < GATHERS;
}

/** The truthful answer, from 0. */
export function secretRow({ grid, secret }: MagicianState): number {
  return rowOf(grid, secret);
}

export function magicianOutcome({
  named,
  secret,
  pile,
  target,
}: MagicianState): Outcome | undefined {
  if (!named) return undefined;
  return named === secret && pile[target] === secret ? 'won' : 'lost';
}

/**
 * When to pick up the named row in each gather: 0 is first. With 27 cards these are the target's
 * digits in base 3, lowest first.
 */
export function rightPlaces({ isChallenge, target }: MagicianState): number[] {
  return range(GATHERS).map((digit) => (isChallenge ? Math.floor(target / 3 ** digit) % 3 : 1));
}

export function playMagician(state: MagicianState, input: string): Result<Turn<MagicianState>> {
  return isGathering(state) ? gather(state, input) : name(state, input);
}

export function magicianAdvice(state: MagicianState): string {
  return isGathering(state)
    ? 'Type the rows 1, 2 and 3 once each, in the order in which you pick them up, such as 2 1 3.'
    : 'Name one of the cards on the table, by its colour and number.';
}

function gather(state: MagicianState, input: string): Result<Turn<MagicianState>> {
  const move = input.replace(/[\s,;]/g, '');
  const order = Array.from(move, (digit) => Number(digit) - 1);
  if (order.toSorted().join() !== range(state.grid.length).join()) {
    return failure(magicianAdvice(state));
  }
  const gathers = [...state.gathers, { grid: state.grid, order }];
  return success({ move, state: { ...state, ...gatherAndDeal(state.grid, order), gathers } });
}

function name(state: MagicianState, input: string): Result<Turn<MagicianState>> {
  const faces = readCards(input, HIGHEST_NUMBER);
  const said = faces.ok ? faces.value.map(longName).join() : '';
  const named = state.pile.find((card) => longName(card) === said);
  return named
    ? success({ move: shortName(named), state: { ...state, named } })
    : failure(magicianAdvice(state));
}
