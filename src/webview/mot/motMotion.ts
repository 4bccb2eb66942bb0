import type { Snapshot } from '../../protocol';
import { cardElements, hasMoved, measureCards, shake, travel, type Places } from '../motion';

const DURATION = 170;

/** The played card goes to the pile, then the last card goes into the gap. */
export function animateMot(before: Snapshot | undefined, now: Snapshot, from: Places): void {
  const pile = document.querySelector('.pile .slot')?.getBoundingClientRect();
  if (!pile) return;
  const isNewDeal = before?.gameKey !== now.gameKey;
  const homes = measureCards('.mot-cards');

  cardElements('.mot-cards').forEach(([name, element], cell) => {
    const [start, home] = [from.get(name), homes.get(name)];
    if (!home) return;
    if (isNewDeal) {
      travel(element, home, [pile], { duration: DURATION, delay: cell * 35, appear: true });
    } else if (!start) {
      // A card that undo uncovers on the discard pile was there all along.
      if (cell > 0) travel(element, home, [pile], { duration: DURATION });
    } else if (hasMoved(start, home)) {
      const fillsGap =
        cell > 0 && Math.abs(start.left - home.left) + Math.abs(start.top - home.top) > 12;
      travel(element, home, [start], { duration: DURATION, delay: fillsGap ? DURATION / 2 : 0 });
    }
  });
}

export function shakeRefusedCard(input: string): void {
  const card = document.querySelector(`[data-position="${Number(input)}"] .card`);
  if (card) shake(card);
}
