// Names the pattern in a wrong listing, and leaves the fix to the student.

import type { Words } from '../../check/judge/finding';
import { shifted } from './cases';
import { sameListing, type Listing } from './listing';

export function wrongPlay(
  before: Listing,
  cell: number,
  expected: Listing,
  actual: Listing,
): Words {
  const wrong = expected.flatMap((name, at) => (name === actual[at] ? [] : [at]));
  const [first = 0] = wrong;
  const isWhole = actual.length === expected.length && !actual.includes(null);
  const hint = playHint(before, cell, actual);
  const showsLast = actual[0] === before.at(-1) && ![before[0], before[cell]].includes(actual[0]);
  if (!hint && showsLast) {
    const says = 'Position 0 shows the last card, and not the chosen one.';
    return { says, hint: 'Do two positions hold the same object, or is the gap filled too soon?' };
  }
  if (hint || !isWhole) {
    return { says: 'The cards are not where the play should leave them.', hint };
  }

  const [old, right, now] = [before, expected, actual].map((cards) => cards[first]?.split(' '));
  const part = ['colour', 'number'].findIndex((_, at) => now?.[at] !== right?.[at]);
  const [bad, good] = part === 0 ? ['colour', 'number'] : ['number', 'colour'];
  const isHalf = now?.[1 - part] === right?.[1 - part] && [0, cell].includes(first);
  if (!isHalf) {
    const says = `Position ${first} should hold ${expected[first] ?? ''}, but holds ${actual[first] ?? ''}.`;
    const source = first === 0 ? 'the chosen card' : 'the last card';
    return {
      says,
      hint: actual[first] === before[first] ? `Is ${source} copied to it?` : undefined,
    };
  }
  const source = `Position ${first} has the ${first === 0 ? 'chosen' : 'last'} card's ${good}`;
  return now?.[part] === old?.[part]
    ? {
        says: `${source}, but kept its own ${bad}.`,
        hint: 'Are both the colour and the number copied to that position?',
      }
    : {
        says: `${source}, but not its ${bad}.`,
        hint: 'Are the colour and the number copied from the same card?',
      };
}

function playHint(before: Listing, cell: number, actual: Listing): string | undefined {
  if (sameListing(actual, shifted(before, cell))) {
    return 'The cards after the gap all moved left. Only the last card should move.';
  }
  if (actual.includes(null)) return 'A gap was left. The last card should fill it.';
  return actual.length === before.length
    ? 'There are as many cards as before. The last position should become empty.'
    : undefined;
}

export function wrongDraw(before: Listing, actual: Listing): Words {
  const says = sameListing(before, actual)
    ? 'The input 0 added no card.'
    : 'The draw should add one card at the end, and leave the others as they were.';
  return { says, hint: drawHint(before, actual) };
}

function drawHint(before: Listing, actual: Listing): string | undefined {
  if (actual.includes(null)) {
    return 'A position was skipped. The number of cards is also the first empty position.';
  }
  if (actual.length === before.length) return 'The number of cards has not grown.';
  const inserted = before.findIndex((_, cell) => sameListing(actual.toSpliced(cell, 1), before));
  if (inserted >= 0) {
    return `The new card went to position ${inserted}, and the later cards moved up.`;
  }
  return actual.length === before.length + 1
    ? 'A card that was already showing has changed. Do two positions hold the same object?'
    : undefined;
}

export function hintAbout(unknownName: string): string | undefined {
  if (unknownName === 'drawCards') {
    return 'drawCards is in the hand-out Grid.java, so you call it as Grid.drawCards.';
  }
  return /^[gs]et(Color|Number)$/.test(unknownName)
    ? `Is ${unknownName} written yet, with exactly that name and those parameters?`
    : undefined;
}
