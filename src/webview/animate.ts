import type { Snapshot } from '../protocol';
import { tableFor } from './gameTables';
import { shakeRefusedCard } from './mot/motMotion';
import { measureCards, motionAllowed, stopMotion } from './motion';

/** Runs `draw`, and shows where the cards went by comparing their places before and after. */
export function withMotion(before: Snapshot | undefined, now: Snapshot, draw: () => void): void {
  // A game that is only being shown again has no movement to explain.
  const moved = before ? before.revision !== now.revision : now.played === 0;
  if (!moved || !motionAllowed()) {
    draw();
    const isNewStatus = before && before.status.serial !== now.status.serial;
    if (isNewStatus && now.refused !== undefined && motionAllowed()) shakeRefusedCard(now.refused);
    return;
  }

  stopMotion();
  const from = measureCards();
  draw();
  tableFor(now.view.game).animate(before, now, from);
}
