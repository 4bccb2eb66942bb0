import type { Face } from '../../core/face';
import type { Outcome } from '../../core/game';
import { itemAt } from '../../core/lists';
import type { Grid } from './grid';
import { GATHERS, isGathering, magicianOutcome, secretRow, type MagicianState } from './magician';
import { targetCell, targetInWords, verdictOf, type Verdict } from './magicianVerdict';

/** Until the end, it tells no more of the secret card than the row that it is in. */
export interface MagicianView {
  readonly kind: 'magician';
  readonly phase: 'gathering' | 'naming' | Outcome;
  readonly isChallenge: boolean;
  readonly task: string;
  readonly grid: Grid<Face>;
  /** The card that now lies on the target. */
  readonly onTarget: Face;
  /** From 1. */
  readonly secretRow: number | undefined;
  readonly ending: { readonly secret: Face; readonly verdict: Verdict } | undefined;
}

export function magicianView(state: MagicianState): MagicianView {
  const { grid, secret, isChallenge } = state;
  const outcome = magicianOutcome(state);
  const { row, column } = targetCell(state);
  return {
    kind: 'magician',
    phase: outcome ?? (isGathering(state) ? 'gathering' : 'naming'),
    isChallenge,
    task: `Bring my card to ${targetInWords(state)}, then name it.`,
    grid,
    onTarget: itemAt(itemAt(grid, row), column),
    secretRow: isGathering(state) ? secretRow(state) + 1 : undefined,
    ending: outcome && { secret, verdict: verdictOf(state) },
  };
}

export function magicianStatus(state: MagicianState): string {
  const outcome = magicianOutcome(state);
  if (outcome) return `You ${outcome}. ${verdictOf(state).text}`;
  if (!isGathering(state)) return 'Now choose the card that you think is mine.';
  return `My card is in row ${secretRow(state) + 1}. Pick up the three rows, in the order you want. Gather ${state.gathers.length + 1} of ${GATHERS}.`;
}
