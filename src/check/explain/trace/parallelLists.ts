// Some programs keep the colours in one list and the numbers in another. Each such pair is shown to
// the rest of the tracing as one list of cards.

import { range } from '../../../core/lists';
import { waysThrough } from './places';
import { contentsOf, follow, holderOf, type Holder, type Keys, type Memory } from './recording';

interface Pair {
  readonly scope: string;
  /** From the scope to each of the two lists. */
  readonly lists: readonly Keys[];
}

const MAX_PAIRS = 20;

export function withPairsZipped(memories: readonly Memory[]): Memory[] {
  const pairs = pairsIn(memories[0] ?? new Map()).slice(0, MAX_PAIRS);
  return memories.map(
    (memory) =>
      new Map([...memory, ...pairs.flatMap((pair, at) => zipped(memory, pair, `pair ${at}`))]),
  );
}

/** Lists of plain values that lie side by side, and are equally long. */
function pairsIn(memory: Memory): Pair[] {
  return waysThrough(memory).flatMap(({ scope, keys, value }) => {
    const lists = contentsOf(memory, value).flatMap(([key, inner]) => {
      const { items = [] } = holderOf(memory, inner) ?? {};
      return items.length > 1 && typeof items[0] !== 'object'
        ? [{ path: [...keys, key], length: items.length }]
        : [];
    });
    return lists.flatMap((one, index) =>
      lists
        .slice(index + 1)
        .filter(({ length }) => length === one.length)
        .map((other) => ({ scope, lists: [one.path, other.path] })),
    );
  });
}

/** A scope, the one list that it holds, and that list's cards. */
function zipped(memory: Memory, { scope, lists }: Pair, id: string): [string, Holder][] {
  const columns = lists.map((keys) => holderOf(memory, follow(memory, { id: scope }, keys))?.items);
  const cards = range(Math.max(...columns.map((items) => items?.length ?? 0))).map(
    (at): [string, Holder] => [
      `${id} card ${at}`,
      { items: columns.map((items) => items?.[at] ?? null) },
    ],
  );
  return [
    [id, { isScope: true, fields: { cards: { id: `${id} cards` } } }],
    [`${id} cards`, { items: cards.map(([card]) => ({ id: card })) }],
    ...cards,
  ];
}
