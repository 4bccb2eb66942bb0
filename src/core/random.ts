import { composed } from './composed';

/** Returns a whole number from 0 to `bound - 1`, each equally likely. */
export type Random = (bound: number) => number;

export const unseededRandom: Random = (bound) => Math.floor(Math.random() * bound);

const WORD_VALUES = 2 ** 32;

/**
 * The same seed and purpose give the same numbers on every platform, because only 32-bit integer
 * arithmetic is used. Saves and game codes rely on that: this function must never change.
 *
 * Each purpose has its own stream, so the tenth draw does not depend on what came before it.
 */
export function seededRandom(seed: string, purpose: string): Random {
  // The generator is Chris Doty-Humphrey's "small fast counting" design, sfc32.
  let [a, b, c, counter] = [0x6d6f7421, 0x6d797374, 0x65727932, 1];
  const nextWord = (): number => {
    const word = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word >>> 0;
  };

  for (const byte of new TextEncoder().encode(`${purpose}:${standardSeed(seed)}`)) {
    a ^= byte;
    nextWord();
    nextWord();
  }
  // Let the last byte reach every bit before any number is used.
  for (let round = 0; round < 16; round++) nextWord();

  return (bound) => {
    // Words past the last whole multiple of `bound` would favour small results.
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  };
}

/** Every move asks for the same seed again. */
let lastSeed = { typed: '', standard: '' };

/** An accent can be typed as one character or two; both must give one deal. */
function standardSeed(typed: string): string {
  if (typed !== lastSeed.typed) lastSeed = { typed, standard: composed(typed.trim()) };
  return lastSeed.standard;
}

/** Lower-case letters and digits, for fresh seeds and ids. */
export function randomText(length: number): string {
  return Array.from({ length }, () => unseededRandom(36).toString(36)).join('');
}
