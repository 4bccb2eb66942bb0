// Tables mark their controls: `data-stop` for the arrow keys, `data-home` for where focus rests.

import type { Keymap } from './keys';

function moveFocus(step: number): void {
  const stops = [...document.querySelectorAll<HTMLElement>('[data-stop]')];
  const at = stops.findIndex((stop) => stop === document.activeElement);
  if (at < 0) focusHome();
  else stops.at((at + step) % stops.length)?.focus();
}

export const arrowKeys: Keymap = {
  ArrowLeft: moveFocus.bind(undefined, -1),
  ArrowUp: moveFocus.bind(undefined, -1),
  ArrowRight: moveFocus.bind(undefined, 1),
  ArrowDown: moveFocus.bind(undefined, 1),
};

export function focusHome(): void {
  document.querySelector<HTMLElement>('[data-home]')?.focus({ preventScroll: true });
}

/** Gives focus a place when its control has gone, but never takes it from the user's file. */
export function rescueFocus(): void {
  if (document.hasFocus() && document.activeElement === document.body) focusHome();
}
