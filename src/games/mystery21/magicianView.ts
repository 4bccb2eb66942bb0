import type { Face } from '../../core/face';
import type { Outcome } from '../../core/game';
import { itemAt } from '../../core/lists';
import type { Advice } from '../../core/presenter';
import type { Grid } from './grid';
import {
  GATHERS,
  isGathering,
  magicianOutcome,
  rightPlaces,
  secretRow,
  type MagicianState,
} from './magician';
import { PLACES, targetCell, verdictOf, type Verdict } from './magicianVerdict';

/** Until the end, it tells no more of the secret card than the row that it is in. */
export interface MagicianView {
  readonly kind: 'magician';
  readonly phase: 'gathering' | 'naming' | Outcome;
  readonly grid: Grid<Face>;
  readonly gathered: number;
  readonly gathers: number;
  /** The rows in the player's hand, from 1, in the order picked up. */
  readonly held: readonly number[];
  /** The position in the last pile, from 1, that the secret card has to reach. */
  readonly target: number;
  /** The card that reached the target, once the gathers are over. */
  readonly onTarget: Face | undefined;
  /** From 1. */
  readonly secretRow: number | undefined;
  readonly ending: { readonly secret: Face; readonly verdict: Verdict } | undefined;
}

export function magicianView(state: MagicianState, held: readonly string[]): MagicianView {
  const { grid, secret, target, gathers } = state;
  const outcome = magicianOutcome(state);
  const gathering = isGathering(state);
  const { row, column } = targetCell(state);
  return {
    kind: 'magician',
    phase: outcome ?? (gathering ? 'gathering' : 'naming'),
    grid,
    gathered: gathers.length,
    gathers: GATHERS,
    held: held.map(Number),
    target: target + 1,
    onTarget: gathering ? undefined : itemAt(itemAt(grid, row), column),
    secretRow: gathering ? secretRow(state) + 1 : undefined,
    ending: outcome && { secret, verdict: verdictOf(state) },
  };
}

export function magicianStatus(state: MagicianState, held: readonly string[]): Advice {
  const outcome = magicianOutcome(state);
  if (outcome) {
    return { title: outcome === 'won' ? 'Winner!' : 'You lost.', text: verdictOf(state).text };
  }
  if (!isGathering(state)) {
    return { title: 'Now click my card.', text: 'If the trick has worked, it is at the flag.' };
  }
  return { title: `My card is in row ${secretRow(state) + 1}.`, text: nextClick(state, held) };
}

function nextClick({ gathers }: MagicianState, held: readonly string[]): string {
  if (held.length === 0 && gathers.length === 0) {
    return 'Click the three rows one by one, to pick them up into a pile.';
  }
  return `Click the row that you want to pick up ${itemAt(PLACES, held.length)}.`;
}

export function magicianHint(state: MagicianState): Advice | undefined {
  if (!isGathering(state)) return undefined;
  const place = itemAt(PLACES, itemAt(rightPlaces(state), state.gathers.length));
  const row = secretRow(state) + 1;
  return {
    title: `My card is in row ${row}.`,
    text: `In this round, pick up row ${row} ${place}.`,
  };
}
