// The escape sequences that our terminals write.

/** Lets Backspace go back over a line that wrapped. */
export const REVERSE_WRAP = '\x1b[?45h';
export const CLEAR = '\x1b[0m\x1b[2J\x1b[3J\x1b[H';

export const dim = (text: string): string => `\x1b[2m${text}\x1b[0m`;
