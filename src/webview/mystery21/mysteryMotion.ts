import type { MysteryView } from '../../games/mystery21/presenter';
import type { TrickView } from '../../games/mystery21/trickView';
import type { Snapshot } from '../../protocol';
import { nameOf } from '../CardFace';
import { cardElements, hasMoved, measureCards, travel, type Places } from '../motion';

const SHUFFLE = { duration: 380, delay: 220 };
const GATHER_AND_DEAL = 480;

export function animateMystery(
  before: Snapshot | undefined,
  now: Snapshot<MysteryView>,
  from: Places,
): void {
  const { table } = now.view;
  if (before?.gameKey !== now.gameKey) {
    if (table.kind === 'trick' && table.deck) animateShuffle(table.deck);
  } else if (hasNewDeal(from)) {
    animateGather(from, table.grid.length);
  }
}

/** The fresh deck is shuffled, and its first cards fly to the table. */
function animateShuffle(deck: NonNullable<TrickView['deck']>): void {
  const places = measureCards();
  const slots = [...measureCards('.deck').values()];
  const freshOrder = deck.fresh.map((face) => `deck ${nameOf(face)}`);

  cardElements().forEach(([name, element], index) => {
    const inDeck = freshOrder.includes(name);
    const start = inDeck ? slots[freshOrder.indexOf(name)] : places.get(`deck ${name}`);
    const home = places.get(name);
    if (!start || !home) return;
    const taking = {
      duration: 240,
      delay: SHUFFLE.delay + SHUFFLE.duration + index * 8,
      appear: true,
    };
    travel(element, home, [start], inDeck ? SHUFFLE : taking);
  });
}

/** The rows close into one fanned pile, which is dealt out column by column. */
function animateGather(from: Places, rowCount: number): void {
  const area = document.querySelector('.felt .rows')?.getBoundingClientRect();
  const homes = measureCards('.felt .rows');
  const columnCount = homes.size / rowCount;

  cardElements('.felt .rows').forEach(([name, element], index) => {
    const [start, home] = [from.get(name), homes.get(name)];
    if (!area || !start || !home) return;
    const depth = (index % columnCount) * rowCount + Math.floor(index / columnCount);
    const pile = {
      left: area.left + ((area.width - home.width) * depth) / (homes.size - 1),
      top: area.top + (area.height - home.height) / 2,
      width: home.width,
    };
    travel(element, home, [start, pile], { duration: GATHER_AND_DEAL });
  });

  const revealed = document.querySelector('.felt .spotlight .card');
  revealed?.animate({ rotate: ['y 0deg', 'y 360deg'] }, { duration: 420, delay: GATHER_AND_DEAL });
}

function hasNewDeal(from: Places): boolean {
  return [...measureCards('.felt .rows')].some(([name, home]) => {
    const start = from.get(name);
    return start !== undefined && hasMoved(start, home);
  });
}
