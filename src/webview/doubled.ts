// The second half of a double click or a double Enter would hit whatever had just taken the place
// of the first one's target. So would the Enter that a console habit adds after a digit.

import { wasFocusedForPlayer } from './focus';

/** In milliseconds. Systems allow 500 for a double click, but players mean clicks 400 apart. */
const DOUBLE_WITHIN = 320;

let last: { readonly time: number; readonly target: EventTarget | null } | undefined;
/** An Enter then ends the digit's line, however long it takes to find the key. */
let isAfterDigit = false;

function isEcho({ timeStamp, target }: Event): boolean {
  // Stepping quickly through an explanation does no harm.
  if (target instanceof Element && target.closest('.stepper')) return false;
  return last !== undefined && timeStamp - last.time < DOUBLE_WITHIN;
}

function judge(event: Event, isDoubled: boolean): void {
  if (isDoubled) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = { time: event.timeStamp, target: event.target };
  }
}

function onClick(event: MouseEvent): void {
  isAfterDigit = false;
  // `detail` counts the clicks in one place, and is 0 for one made by a key.
  if (event.detail > 0) judge(event, event.detail > 1 && isEcho(event));
}

function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  const endsLine = isAfterDigit && key === 'Enter';
  isAfterDigit = /^\d$/.test(key);
  if (key === 'Enter' || key === ' ') {
    const isAimed = target !== last?.target && !wasFocusedForPlayer(target);
    judge(event, endsLine || event.repeat || (isEcho(event) && !isAimed));
    if (endsLine) last = { time: event.timeStamp, target };
  } else if (isAfterDigit) {
    judge(event, false);
  } else {
    last = undefined;
  }
}

export function dropDoubledPresses(): void {
  window.addEventListener('click', onClick, { capture: true });
  window.addEventListener('keydown', onKey, { capture: true });
  window.addEventListener('blur', () => (isAfterDigit = false));
}
