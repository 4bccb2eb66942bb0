// Tables mark their controls: `data-stop` for the arrow keys, `data-home` for where focus rests.

import type { Keymap } from './keys';

function moveFocus(across: number, down: number): void {
  const stops = [...document.querySelectorAll<HTMLElement>('[data-stop]')];
  const at = stops.findIndex((stop) => stop === document.activeElement);
  // In a grid, `data-stop` holds the length of a row.
  const step = across + down * (Number(stops[at]?.dataset.stop) || 1);
  if (at < 0) focusHome();
  else stops.at((at + step) % stops.length)?.focus();
}

export const arrowKeys: Keymap = {
  ArrowLeft: () => moveFocus(-1, 0),
  ArrowUp: () => moveFocus(0, -1),
  ArrowRight: () => moveFocus(1, 0),
  ArrowDown: () => moveFocus(0, 1),
};

export function focusHome(): void {
  document.querySelector<HTMLElement>('[data-home]')?.focus({ preventScroll: true });
}

/** Gives focus a place when its control has gone, but never takes it from the user's file. */
export function rescueFocus(): void {
  if (document.hasFocus() && document.activeElement === document.body) focusHome();
}
