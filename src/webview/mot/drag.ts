// Dragging a card to the discard pile, by mouse, pen or finger. It ends in the same move as a click.

import { letGo, lift } from '../motion';

/** In pixels. A hand that shakes less than this is clicking. */
const DRAG_STARTS = 8;

/** Call it when a card's slot is pressed. */
export function watchForDrag(press: PointerEvent, slot: HTMLElement, onDrop: () => void): void {
  const card = slot.querySelector<HTMLElement>('[data-card]');
  const pile = slot.closest('.mot-cards')?.querySelector('.discard');
  if (!card || !pile || !press.isPrimary || press.button !== 0) return;
  const name = card.dataset.card;
  const dragging = new AbortController();
  const { signal } = dragging;
  let hasMoved = false;

  const end = (isDropped: boolean): void => {
    dragging.abort();
    pile.removeAttribute('data-drop');
    if (!hasMoved) return;
    // A key may have moved the cards meanwhile, and this slot then holds another one.
    const isPlayed = isDropped && card.isConnected && card.dataset.card === name;
    letGo(card, isPlayed);
    if (isPlayed) onDrop();
  };
  const follow = ({ clientX, clientY, pointerId }: PointerEvent): void => {
    const [x, y] = [clientX - press.clientX, clientY - press.clientY];
    if (pointerId !== press.pointerId || (!hasMoved && Math.hypot(x, y) < DRAG_STARTS)) return;
    // The pile gets the click that ends a drag, and does nothing with it.
    if (!hasMoved) pile.setPointerCapture(pointerId);
    hasMoved = true;
    lift(card, x, y);
    pile.setAttribute('data-drop', isOver(card, pile) ? 'over' : 'open');
  };
  const release = ({ pointerId, type }: PointerEvent): void => {
    if (pointerId === press.pointerId) end(type === 'pointerup' && isOver(card, pile));
  };
  const cancel = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !hasMoved) return;
    // Otherwise it would also close an open page.
    event.stopPropagation();
    end(false);
  };

  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
  addEventListener('keydown', cancel, { signal, capture: true });
}

/** A third of the card has to lie on the pile, so that a neighbour is not played by a nudge. */
function isOver(card: Element, pile: Element): boolean {
  const [a, b] = [card.getBoundingClientRect(), pile.getBoundingClientRect()];
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && across * down > (a.width * a.height) / 3;
}
