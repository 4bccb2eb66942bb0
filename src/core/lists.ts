/** Like `items[index]`, but a missing item is a bug and stops here. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): NonNullable<Item> {
  const item = items[index];
  if (item === undefined || item === null) throw new RangeError(`Nothing at index ${index}.`);
  return item;
}

/** 0, 1, … up to but not including `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function chunks<Item>(items: readonly Item[], size: number): Item[][] {
  return range(Math.ceil(items.length / size)).map((n) => items.slice(n * size, (n + 1) * size));
}

/** The items with each key, in the order in which the keys first come. */
export function grouped<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return groups;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** 0 for no numbers. */
export function mean(numbers: readonly number[]): number {
  return sum(numbers) / Math.max(numbers.length, 1);
}
