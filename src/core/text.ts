/** The most text accepted as a seed, a card list or a game code. */
export const MAX_INPUT_LENGTH = 64 * 1024;
export const TOO_LONG = 'That is over the limit of 64 kB.';

/** Makes a user's text safe to print: control codes would otherwise steer a terminal. */
export function printable(text: string, maxLength = 200): string {
  const clipped = text.length > maxLength ? `${text.slice(0, maxLength)}…` : text;
  return clipped.replace(/[\t\r\n]/g, ' ').replace(/[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

export function quoted(text: string): string {
  return `"${printable(text, 40)}"`;
}

/** The last part of a path, with either kind of slash. */
export function fileName(path: string): string {
  return path.replace(/^.*[\\/]/s, '');
}

/** "a", "a or b", "a, b or c". */
export function listed(items: readonly (string | number)[], word: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${word} ${items.slice(-1).join('')}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function lines(...texts: readonly string[]): string {
  return texts.map((text) => `${text}\n`).join('');
}

/** Reads a typed line as a whole number, ignoring the spaces around it. */
export function wholeNumber(input: string): number | undefined {
  const text = input.trim();
  // Adding 0 turns "-0" into plain 0.
  return /^[+-]?\d+$/.test(text) ? Number(text) + 0 : undefined;
}
