import type { MotView } from '../../games/mot/presenter';
import type { Snapshot } from '../../protocol';
import {
  burst,
  cardElements,
  hasMoved,
  measureCards,
  placeOf,
  travel,
  type Places,
} from '../motion';

const FLIGHT = 190;
const DEALING_GAP = 40;

/** The played card goes to the pile, then the last card goes into the gap. */
export function animateMot(
  before: Snapshot<MotView> | undefined,
  now: Snapshot<MotView>,
  from: Places,
): void {
  if (before?.revision === now.revision) shake(now.refused);
  const drawPile = placeOf(document.querySelector('.draw .slot'));
  const homes = measureCards('.mot-cards');

  cardElements('.mot-cards').forEach(([name, element], cell) => {
    const [lay, home] = [before && from.get(name), homes.get(name)];
    // A card that undo uncovers on the discard pile was there all along.
    const start = lay ?? (before && cell === 0 ? undefined : drawPile);
    if (!start || !home || !hasMoved(start, home)) return;
    const fillsGap = lay && cell > 0 && now.refused === undefined;
    const leaves = before ? (fillsGap ? FLIGHT / 2 : 0) : cell * DEALING_GAP;
    travel(
      element,
      [
        [leaves, start],
        [leaves + FLIGHT, home],
      ],
      { appear: !before },
    );
  });
  if (before?.revision !== now.revision) burst(FLIGHT);
}

function shake(refused: string | undefined): void {
  const card = document.querySelector(`[data-position="${Number(refused)}"] .card`);
  card?.animate({ translate: ['0', '-4px', '4px', '-2px', '0'] }, 220);
}
