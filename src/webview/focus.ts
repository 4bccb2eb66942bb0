// Tables mark their controls: `data-stop` for the arrow keys, `data-home` for where focus rests.
// Nothing here takes focus from outside the page, where the user may be typing in a file.

import type { Keymap } from './keys';

let restingOn: Element | undefined;

function isShown(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}

function allShown(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)].filter(isShown);
}

function moveFocus(across: number, down: number): void {
  const stops = allShown('[data-stop]');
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

/** Undo and redo do nothing, since VS Code would apply them to a file. */
export const KEYS_WITHOUT_A_GAME: Keymap = {
  ...arrowKeys,
  ...Object.fromEntries(['Mod+z', 'Mod+y', 'Mod+Shift+z'].map((key) => [key, () => undefined])),
};

function focusHome(): void {
  const [home] = allShown('[data-home]');
  restingOn = home;
  home?.focus({ preventScroll: true });
}

/** Whether the page put focus here, rather than the player. */
export function wasFocusedForPlayer(target: EventTarget | null): boolean {
  return target === restingOn;
}

export function focusPrimary(): void {
  if (document.hasFocus()) focusHome();
}

/** Gives focus a place when its control has gone. */
export function rescueFocus(): void {
  const { activeElement: active, body } = document;
  if (!document.hasFocus()) return;
  if (!active || active === body || !isShown(active)) focusHome();
}

/** Lets the style sheet show when keys would go somewhere else. */
export function watchFocus(onFocus: (byClick: boolean) => void): void {
  const update = (): void => {
    const hasFocus = document.hasFocus();
    document.documentElement.toggleAttribute('data-keys-off', !hasFocus);
    if (!hasFocus) return;
    rescueFocus();
    onFocus(document.documentElement.matches(':active'));
  };
  window.addEventListener('focus', update);
  window.addEventListener('blur', update);
  window.addEventListener('resize', rescueFocus);
  update();
}
