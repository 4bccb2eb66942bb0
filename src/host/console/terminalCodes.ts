// The escape sequences that our terminals write.

import type { Color } from '../../core/face';

/** Lets Backspace go back over a line that wrapped. */
export const REVERSE_WRAP = '\x1b[?45h';
export const CLEAR = '\x1b[0m\x1b[2J\x1b[3J\x1b[H';

export const dim = (text: string): string => `\x1b[2m${text}\x1b[0m`;

const INKS: Record<Color, number> = { red: 31, green: 32, yellow: 33, blue: 34 };

/** Writes each card, such as "green 5" or "g5", in its own colour. */
export function withColouredCards(text: string): string {
  return Object.entries(INKS).reduce(
    (inked, [color, ink]) =>
      inked.replace(
        new RegExp(String.raw`\b(${color} |${color.charAt(0)})\d\d?\b`, 'g'),
        `\x1b[${ink}m$&\x1b[39m`,
      ),
    text,
  );
}
