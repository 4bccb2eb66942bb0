// The ways in which a program may hold one card: as a string, a number, or an object with fields.

import { COLORS, type Color, type Face } from '../../../core/face';
import { mentionsIn } from '../../read/cardMentions';
import { plainText, remembered } from '../../read/text';
import { contentsOf, follow, type Keys, type Memory, type Value } from './recording';

/** Where in a card its colour or its number lies, and how it is written there. */
interface Clue<Part> {
  readonly keys: Keys;
  read(value: Value | undefined): Part | undefined;
}

export type CardForm = { readonly [Part in keyof Face]: Clue<Face[Part]> };

type Readers<Part> = readonly Clue<Part>['read'][];

/** Enough for a card whose colour is an enum with a name. */
const CARD_DEPTH = 2;
const MAX_FORMS = 200;

const colorNamed = remembered((text): Color | undefined => {
  const word = plainText(text).trim().toLowerCase();
  const color = COLORS.find((name) => name === word || name.charAt(0) === word);
  return color ?? mentionsIn(word)[0]?.face.color;
});

const numberNamed = remembered((text): number | undefined => {
  const digits = /\d+/.exec(plainText(text))?.[0];
  return digits === undefined ? undefined : Number(digits);
});

function ofText<Part>(read: (text: string) => Part | undefined): Clue<Part>['read'] {
  return (value) => (typeof value === 'string' ? read(value) : undefined);
}

function ofNumber<Part>(read: (number: number) => Part | undefined): Clue<Part>['read'] {
  return (value) => (typeof value === 'number' ? read(value) : undefined);
}

const numberReaders = (highest: number): Readers<number> => [
  ofText(numberNamed),
  ofNumber((number) => number),
  ofNumber((place) => (place % highest) + 1),
];

/** A colour may be an index into the program's own list of colours, or follow from a place in the deck. */
function colorReaders(memory: Memory, highest: number): Readers<Color> {
  const palettes = [...memory.values()]
    .map(({ items = [] }) =>
      items.map(ofText((text) => (/\d/.test(text) ? undefined : colorNamed(text)))),
    )
    .filter((colors) => COLORS.every((color) => colors.includes(color)));
  return [
    ofText(colorNamed),
    ...palettes.flatMap((colors) => [
      ofNumber((index) => colors[index]),
      ofNumber((place) => colors[Math.floor(place / highest)]),
    ]),
    // Without such a list, the deck is likely to be in the assignment's order.
    ...(palettes.length > 0 ? [] : [ofNumber((place) => COLORS[Math.floor(place / highest)])]),
  ];
}

/** Every form in which the first item of some list reads as a card that `isShowing`. */
export function formsIn(
  memory: Memory,
  highest: number,
  isShowing: (face: Face) => boolean,
): CardForm[] {
  const [colors, numbers] = [colorReaders(memory, highest), numberReaders(highest)];
  const forms = new Map<string, CardForm>();
  for (const { items: [card = null] = [] } of memory.values()) {
    const colorClues = cluesIn(memory, card, colors);
    for (const [numberName, number] of cluesIn(memory, card, numbers)) {
      for (const [colorName, color] of colorClues) {
        const face = faceOf(memory, card, { color, number });
        if (face && isShowing(face)) forms.set(`${colorName} ${numberName}`, { color, number });
      }
    }
  }
  return [...forms.values()].slice(0, MAX_FORMS);
}

export function partOf<Part>(memory: Memory, card: Value, clue: Clue<Part>): Part | undefined {
  return clue.read(follow(memory, card, clue.keys));
}

export function faceOf(memory: Memory, card: Value, form: CardForm): Face | undefined {
  const [color, number] = [partOf(memory, card, form.color), partOf(memory, card, form.number)];
  return color === undefined || number === undefined ? undefined : { color, number };
}

/** Each with a name that tells it from the others. */
function cluesIn<Part>(
  memory: Memory,
  card: Value,
  readers: Readers<Part>,
): [string, Clue<Part>][] {
  return keysWithin(memory, card, CARD_DEPTH)
    .flatMap((keys) =>
      readers.map((read, index): [string, Clue<Part>] => [[...keys, index].join(), { keys, read }]),
    )
    .filter(([, clue]) => partOf(memory, card, clue) !== undefined);
}

/** A row of cards is no card, so a long list is not looked into. */
function keysWithin(memory: Memory, value: Value, depth: number): Keys[] {
  if (typeof value !== 'object') return [[]];
  if (depth === 0 || follow(memory, value, [String(COLORS.length)]) !== undefined) return [];
  return contentsOf(memory, value).flatMap(([key, inner]) =>
    keysWithin(memory, inner, depth - 1).map((keys) => [key, ...keys]),
  );
}
