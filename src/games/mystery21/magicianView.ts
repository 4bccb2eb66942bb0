import type { Face } from '../../core/face';
import type { Outcome } from '../../core/game';
import { itemAt } from '../../core/lists';
import type { Advice } from '../../core/presenter';
import type { Grid } from './grid';
import { GATHERS, isGathering, magicianOutcome, secretRow, type MagicianState } from './magician';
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
    return { title: outcome === 'won' ? 'You won!' : 'You lost.', text: verdictOf(state).text };
  }
  if (!isGathering(state)) {
    const text = `The flag marks position ${state.target + 1}, counting down each column.`;
    return { title: 'Now choose my card.', text };
  }
  return {
    title: `My card is in row ${secretRow(state) + 1}.`,
    text: `Click the row to pick up ${itemAt(PLACES, held.length)}.`,
  };
}
