import { range } from '../../../core/lists';
import { code } from '../explanation';

/** The known name that was most likely meant, if one is near enough. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replaceAll('_', '');
  const allowed = name.length > 7 ? 2 : Number(name.length > 2);
  return known
    .filter((other) => other !== name && Math.abs(other.length - name.length) <= 4)
    .map((other) => ({ other, distance: editDistance(plain(name), plain(other)) }))
    .filter(({ distance }) => distance <= allowed)
    .sort((a, b) => a.distance - b.distance)[0]?.other;
}

export function howTheyDiffer(name: string, meant: string): string {
  return name.toLowerCase() === meant.toLowerCase()
    ? `Did you mean ${code(meant)}? Capital and small letters have to match exactly.`
    : `The name ${code(meant)} is spelt almost the same.`;
}

/** Two letters that have changed places count as one edit. */
function editDistance(a: string, b: string): number {
  let [older, last]: [number[], number[]] = [[], range(b.length + 1)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? (older[j - 2] ?? Infinity) : Infinity;
      const kept = (last[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(kept, 1 + Math.min(last[j] ?? 0, row[j - 1] ?? 0, swapped));
    }
    [older, last] = [last, row];
  }
  return last[b.length] ?? 0;
}
