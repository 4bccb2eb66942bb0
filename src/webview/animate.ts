import type { Snapshot } from '../protocol';
import { animateMot, shakeRefusedCard } from './mot/motMotion';
import { measureCards, motionAllowed, stopMotion } from './motion';
import { animateGather, animateShuffle, hasNewDeal } from './mystery21/mysteryMotion';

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
  if (now.view.game === 'mot') {
    animateMot(before, now, from);
    return;
  }
  const { table } = now.view;
  if (before?.gameKey !== now.gameKey) {
    if (table.kind === 'trick' && table.deck) animateShuffle(table.deck);
  } else if (hasNewDeal(from)) {
    animateGather(from, table.grid.length);
  }
}
