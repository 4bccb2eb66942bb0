import type { Snapshot } from '../protocol';
import { tableFor } from './gameTables';
import { notes } from './host';
import {
  cardElements,
  hasMoved,
  measureCards,
  motionAllowed,
  placeOf,
  stopMotion,
  travel,
} from './motion';

/** In milliseconds. */
const SLIDE = 220;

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

/** For a student's own program, of which we know only where its cards were and where they are. */
export function withSliding(hasNews: boolean, draw: () => void): void {
  const from = hasNews && motionAllowed() ? measureCards('.live .play') : undefined;
  draw();
  if (!from?.size) return;
  cancelAnimationFrame(nextFrame);
  nextFrame = requestAnimationFrame(() => {
    stopMotion();
    const [homes, pile] = [
      measureCards('.live .play'),
      placeOf(document.querySelector('.draw .slot')),
    ];
    for (const [name, card] of cardElements('.live .play')) {
      const [start, home] = [from.get(name) ?? pile, homes.get(name)];
      if (start && home && hasMoved(start, home)) {
        travel(card, [
          [0, start],
          [SLIDE, home],
        ]);
      }
    }
  });
}

function isFirstSight({ view, gameKey, played }: Snapshot): boolean {
  const isNew = notes.get(`dealt ${view.game}`) !== gameKey;
  notes.set(`dealt ${view.game}`, gameKey);
  return isNew && played === 0;
}
