import type { Snapshot } from '../protocol';
import { tableFor } from './gameTables';
import { notes } from './host';
import { measureCards, motionAllowed, stopMotion } from './motion';

let nextFrame = 0;

/** Runs `draw`, and shows where the cards went by comparing their places before and after. */
export function withMotion(shown: Snapshot | undefined, now: Snapshot, draw: () => void): void {
  const before = shown?.gameKey === now.gameKey ? shown : undefined;
  // A game that is only being shown again has no movement to explain.
  const hasNews = before ? before.status.serial !== now.status.serial : isFirstSight(now);
  if (!hasNews || !motionAllowed()) {
    draw();
    if (!before) stopMotion();
    return;
  }

  const from = measureCards('.felt');
  draw();
  // The move is drawn first. This still comes before it is painted, so no card is seen to jump.
  cancelAnimationFrame(nextFrame);
  nextFrame = requestAnimationFrame(() => {
    stopMotion();
    tableFor(now.view.game).animate(before, now, from);
  });
}

function isFirstSight({ view, gameKey, played }: Snapshot): boolean {
  const isNew = notes.get(`dealt ${view.game}`) !== gameKey;
  notes.set(`dealt ${view.game}`, gameKey);
  return isNew && played === 0;
}
