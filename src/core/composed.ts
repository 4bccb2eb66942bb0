/** No language stacks this many accents, so ordinary text goes straight to `normalize`. */
const PILE_OF_MARKS = /\p{M}{32,}/gu;
/** Marks of Unicode's first and last combining classes. */
const [FIRST_MARK, LAST_MARK] = ['\u0334', '\u0345'];

/**
 * The same as `text.normalize('NFC')`, which sorts marks by insertion and so takes quadratic time
 * over a pile of them. Here it gets them already sorted.
 */
export function composed(text: string): string {
  const piles = text.match(PILE_OF_MARKS);
  if (!piles) return text.normalize('NFC');
  const ranks = ranksOf(decomposed(piles.join('')));
  const byRank = (a: string, b: string): number => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0);
  // A mark without a rank stays put, and no other may pass it.
  const movable = new RegExp(`[${[...ranks.keys()].join('')}]+`, 'gu');
  const sorted = (marks: string): string => Array.from(marks).sort(byRank).join('');
  return text
    .replace(PILE_OF_MARKS, (pile) => decomposed(pile).replace(movable, sorted))
    .normalize('NFC');
}

function decomposed(marks: string): string {
  return Array.from(marks, (mark) => mark.normalize('NFD')).join('');
}

/** JavaScript does not tell a mark's combining class, but `normalize` shows their order. */
function ranksOf(marks: string): Map<string, number> {
  const inOrder = [...new Set(marks)]
    .filter((mark) => goesAfter(mark, FIRST_MARK) || goesAfter(LAST_MARK, mark))
    .sort((a, b) => Number(goesAfter(a, b)) - Number(goesAfter(b, a)));
  let rank = 0;
  return new Map(
    inOrder.map((mark, at) => [mark, goesAfter(mark, inOrder[at - 1] ?? mark) ? ++rank : rank]),
  );
}

function goesAfter(a: string, b: string): boolean {
  return (a + b).normalize('NFD') !== a + b;
}
