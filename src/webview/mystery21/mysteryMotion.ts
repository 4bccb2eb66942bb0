import type { MysteryView } from '../../games/mystery21/presenter';
import type { DeckView } from '../../games/mystery21/trickView';
import type { Snapshot } from '../../protocol';
import { nameOf } from '../CardFace';
import { burst, cardElements, hasMoved, measureCards, placeOf, travel } from '../motion';
import type { Spot, Places } from '../motion';

/** In milliseconds from the start. */
const SHUFFLE = { starts: 350, ends: 800, dealt: 1050, putAway: 1300 };
const GATHER = { ends: 240, lastCardLeaves: 560 };
const FLIGHT = 180;
const TURN = 420;

export function animateMystery(
  before: Snapshot<MysteryView> | undefined,
  now: Snapshot<MysteryView>,
  from: Places,
): void {
  const { table } = now.view;
  if (!before) {
    if (table.kind === 'trick' && table.deck) animateShuffle(table.deck);
  } else if (roundOf(table) > roundOf(before.view.table)) {
    animateGather(from, table.grid.length);
    animateReveal();
  } else if (before.played !== now.played || table.kind === 'magician') {
    animateSlide(from);
    burst(0);
  }
}

function roundOf(table: MysteryView['table']): number {
  return table.kind === 'trick' ? table.answered : table.gathered;
}

/** The fresh deck is shown and shuffled. Its first cards go to the table, and the rest go away. */
function animateShuffle({ fresh }: DeckView): void {
  const places = measureCards('.felt');
  const slots = [...measureCards('.shuffle').values()];
  const freshOrder = fresh.map((face) => `deck ${nameOf(face)}`);

  cardElements('.felt').forEach(([name, element], index) => {
    const inDeck = freshOrder.includes(name);
    const start = inDeck ? slots[freshOrder.indexOf(name)] : places.get(`deck ${name}`);
    const home = places.get(name);
    if (!start || !home) return;
    const leaves = inDeck ? SHUFFLE.starts : SHUFFLE.dealt + index * 8;
    const lands = inDeck ? SHUFFLE.ends : leaves + FLIGHT;
    travel(
      element,
      [
        [leaves, start],
        [lands, home],
      ],
      { appear: !inDeck },
    );
  });

  const fade = (opacity: number[]): Keyframe[] =>
    [0, SHUFFLE.dealt / SHUFFLE.putAway, 1].map((offset, at) => ({
      offset,
      opacity: opacity[at],
      visibility: 'visible',
    }));
  document.querySelector('.shuffle')?.animate(fade([1, 1, 0]), SHUFFLE.putAway);
  // What is said of 21 cards waits until there are 21.
  for (const later of document.querySelectorAll('.status, .rows .row-number')) {
    later.animate(fade([0, 0, 1]), SHUFFLE.putAway);
  }
}

/** The rows close into one fanned pile, which is dealt out column by column. */
function animateGather(from: Places, rowCount: number): void {
  const homes = measureCards('.rows');
  const fan = placeOf(document.querySelector('.pile') ?? document.querySelector('.rows'));

  cardElements('.rows').forEach(([name, element], index) => {
    const [start, home] = [from.get(name), homes.get(name)];
    if (!fan || !start || !home) return;
    const columnCount = homes.size / rowCount;
    const depth = (index % columnCount) * rowCount + Math.floor(index / columnCount);
    const share = depth / (homes.size - 1);
    const inPile: Spot = {
      ...home,
      x: fan.x + (fan.width - home.width) * (share - 0.5),
      y: fan.y,
    };
    const leaves = GATHER.ends + (GATHER.lastCardLeaves - GATHER.ends) * share;
    travel(
      element,
      [
        [0, start],
        [GATHER.ends, inPile],
        [leaves, inPile],
        [leaves + FLIGHT, home],
      ],
      { height: depth },
    );
  });
}

/** The centre card rises from the grid, and turns over about its own middle. */
function animateReveal(): void {
  const timing = { delay: GATHER.lastCardLeaves, duration: TURN, fill: 'backwards' } as const;
  const reveal = document.querySelector('.reveal');
  if (!reveal) return;
  reveal.animate({ scale: [0.35, 1], opacity: [0, 1, 1, 1] }, { ...timing, easing: 'ease-out' });
  document.querySelector('.turning')?.animate({ rotate: ['y 180deg', 'y 0deg'] }, timing);
  // The sentence must not name the card before it is seen.
  document.querySelector('.status')?.animate({ opacity: [0, 0, 1] }, timing);
}

/** For a row that is picked up or put back, and for an undo. */
function animateSlide(from: Places): void {
  const homes = measureCards('.rows');
  cardElements('.rows').forEach(([name, element], height) => {
    const [start, home] = [from.get(name), homes.get(name)];
    if (start && home && hasMoved(start, home)) {
      travel(
        element,
        [
          [0, start],
          [GATHER.ends, home],
        ],
        { height },
      );
    }
  });
}
