// Finds where a program keeps certain cards, by what its variables hold and never by their names.

import type { Face } from '../../../core/face';
import { grouped, range } from '../../../core/lists';
import type { Cells } from '../../report/report';
import { faceOf, type CardForm } from './cardForms';
import {
  contentsOf,
  follow,
  holderOf,
  idOf,
  type Keys,
  type Memory,
  type Value,
} from './recording';
import type { Arrangement, Portion, CardTable } from './tables';

/** The way to some cards. It goes by variables, so it leads to a new list once one is assigned. */
export interface Place {
  readonly scope: string;
  /** From the scope to what holds the parts. */
  readonly keys: Keys;
  /** The key of each part of the layout. */
  readonly partKeys: Keys;
  readonly layout: Arrangement;
  readonly form: CardForm;
}

export interface Cell {
  /** Null if the cell holds no card. */
  readonly name: string | null;
  readonly face: Face | undefined;
  readonly value: Value;
}

export type Way = Pick<Place, 'scope' | 'keys'> & { readonly value: Value };

/** Enough for this.game.table.rows. */
const MAX_DEPTH = 4;
const MAX_WAYS = 2000;
/** Shows a card or two that were put past the end. */
const SPARE_CELLS = 3;

/** The places that start with these cards. More may follow, as in an array with a count. */
export function placesHolding(
  memory: Memory,
  cards: Cells,
  forms: readonly CardForm[],
  table: CardTable,
): Place[] {
  const ways = waysThrough(memory);
  return table.layouts.flatMap((layout) => {
    const parts = cut(cards, layout);
    return forms.flatMap((form) => {
      const startsWith = (value: Value, part: Portion, wanted: Cells = []): boolean => {
        const values = valuesIn(memory, value, part);
        const nameAt = (index: number): string | null =>
          cellOf(memory, values?.[index] ?? null, form, table).name;
        // Any pile starts like some row, so one row among several must end with its cards.
        const isTooLong = layout.parts.length > 1 && nameAt(lengthOf(part)) !== null;
        return (
          values !== undefined &&
          !isTooLong &&
          wanted.every((name, index) => name === nameAt(index))
        );
      };
      return ways.flatMap(({ scope, keys, value }) => {
        const contents = contentsOf(memory, value);
        const choices = layout.parts.map((part, index) =>
          contents.filter(([, inner]) => startsWith(inner, part, parts[index])).map(([key]) => key),
        );
        return combinations(choices).map((partKeys) => ({ scope, keys, partKeys, layout, form }));
      });
    });
  });
}

/** Whether a list holds some part of these cards, or rows. It is far quicker than a search. */
export function mayHoldPart(
  memory: Memory,
  items: readonly Value[],
  cards: Cells,
  form: CardForm,
  table: CardTable,
): boolean {
  const names = items.flatMap((item) => cellOf(memory, item, form, table).name ?? []);
  if (names.length === 0) return items.some((item) => holderOf(memory, item)?.items);
  return table.layouts
    .flatMap((layout) => cut(cards, layout))
    .some((part) => String(part.filter(Boolean)) === String(names));
}

/** Undefined while none of its variables is there. */
export function cellsAt(memory: Memory, place: Place, table: CardTable): Cell[] | undefined {
  const { parts, indices } = place.layout;
  const lists = partsAt(memory, place).map((value, index) => valuesIn(memory, value, parts[index]));
  if (lists.every((list) => list === undefined)) return undefined;
  const values = parts.flatMap((part, index) => {
    const list = lists[index] ?? [];
    return part === 'rest' ? list : range(lengthOf(part)).map((at) => list[at] ?? null);
  });
  const cells = (indices?.map((index) => values[index] ?? null) ?? values)
    .slice(0, table.size + SPARE_CELLS)
    .map((value) => cellOf(memory, value, place.form, table));
  return cells.slice(0, Math.max(table.size, cells.findLastIndex(({ name }) => name) + 1));
}

/** The ids of the lists that a place leads to. */
export function listsAt(memory: Memory, place: Place): string[] {
  const { parts } = place.layout;
  return partsAt(memory, place).flatMap((value, index) =>
    parts[index] === 'card' ? [] : (idOf(value) ?? []),
  );
}

/** The id of what holds a place's parts. */
export function holderOfParts(memory: Memory, { scope, keys }: Place): string | undefined {
  return idOf(follow(memory, { id: scope }, keys));
}

export function namesOf(cells: readonly Cell[]): Cells {
  return cells.map(({ name }) => name);
}

/** Each group of cells that hold one and the same object, where a write could change that object. */
export function sharedCells(cells: readonly Cell[], memory: Memory): number[][] {
  const changeable = [...cells.entries()].filter(
    ([, { name, value }]) => name && idOf(value) && !holderOf(memory, value)?.isFixed,
  );
  return [...grouped(changeable, ([, { value }]) => idOf(value)).values()]
    .filter(({ length }) => length > 1)
    .map((group) => group.map(([cell]) => cell));
}

function partsAt(memory: Memory, { scope, keys, partKeys }: Place): (Value | undefined)[] {
  return partKeys.map((key) => follow(memory, { id: scope }, [...keys, key]));
}

export function cellOf(memory: Memory, value: Value, form: CardForm, table: CardTable): Cell {
  const face = faceOf(memory, value, form);
  return { name: face ? table.nameOf(face) : null, face, value };
}

function valuesIn(memory: Memory, value?: Value, part?: Portion): readonly Value[] | undefined {
  if (value === undefined) return undefined;
  return part === 'card' ? [value] : holderOf(memory, value)?.items;
}

function lengthOf(part: Portion): number {
  return typeof part === 'number' ? part : { card: 1, rest: Infinity }[part];
}

/** The cards that each part would hold. */
function cut(cards: Cells, { parts, indices }: Arrangement): Cells[] {
  const rest = cards.map((card, at) => (indices ? (cards[indices.indexOf(at)] ?? null) : card));
  return parts.map((part) => rest.splice(0, lengthOf(part)));
}

/** The ways to whatever might hold a list, the shortest first. */
export function waysThrough(memory: Memory): Way[] {
  const ways: Way[] = [...memory]
    .filter(([, { isScope }]) => isScope)
    .map(([id]) => ({ scope: id, keys: [], value: { id } }));
  const holdsObjects = (value: Value): boolean =>
    contentsOf(memory, value).some(([, inner]) => holderOf(memory, inner));
  for (const { scope, keys, value } of ways) {
    if (keys.length >= MAX_DEPTH || ways.length > MAX_WAYS) break;
    for (const [key, inner] of contentsOf(memory, value)) {
      if (holdsObjects(inner)) ways.push({ scope, keys: [...keys, key], value: inner });
    }
  }
  return ways;
}

/** Every way to take one key from each list, and no key twice. */
function combinations(choices: readonly Keys[]): Keys[] {
  return choices.reduce<Keys[]>(
    (starts, keys) =>
      starts
        .flatMap((start) =>
          keys.filter((key) => !start.includes(key)).map((key) => [...start, key]),
        )
        .slice(0, MAX_WAYS),
    [[]],
  );
}
