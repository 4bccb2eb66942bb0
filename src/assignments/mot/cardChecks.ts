import { CARD_STAGE as stage } from '../../check/judge/rubric';
import { listed } from '../../core/text';

const SETTER = 'stores a valid value, and does not change the card if the value is invalid.';

export const CARD_CHECKS = {
  'card-constructor': {
    stage,
    title: 'Card: constructor',
    rule: 'new Card() makes a card with a random colour and number of its own.',
  },
  'card-accessors': {
    stage,
    title: 'Card: getColor and getNumber',
    rule: 'getColor returns the colour, and getNumber returns the number.',
  },
  'card-set-color': { stage, title: 'Card: setColor', rule: `setColor ${SETTER}` },
  'card-set-number': { stage, title: 'Card: setNumber', rule: `setNumber ${SETTER}` },
  'card-to-string': {
    stage,
    title: 'Card: toString',
    rule: 'toString returns the colour and the number, with one space between them.',
    inherits: ['card-accessors'],
  },
  'card-equals': {
    stage,
    title: 'Card: equals',
    rule: 'equals returns true if the colour and the number are both the same, and false if not.',
    needs: ['card-set-color', 'card-set-number'],
    spoiltBy: ['sharedFields', 'wrongAccessor'],
  },
};

/** The check of each method, and what finishes "In Card, write NAME, which …". */
export const CARD_METHODS = {
  Card: ['card-constructor', 'picks a colour and a number at random'],
  getColor: ['card-accessors', 'returns the colour'],
  getNumber: ['card-accessors', 'returns the number'],
  setColor: ['card-set-color', 'changes the colour, but only to one of the four'],
  setNumber: ['card-set-number', 'changes the number, but only to one from 1 to 9'],
  toString: ['card-to-string', 'returns text such as "red 4"'],
  equals: ['card-equals', 'says whether another card has the same colour and number'],
} as const satisfies Record<string, readonly [keyof typeof CARD_CHECKS, string]>;

export type CardMethod = keyof typeof CARD_METHODS;

export function nameOfMethod(method: string): string {
  return method === 'Card' ? 'the constructor' : method;
}

/** Finishes "Right so far: …" for a class that has passed these checks. */
export function workingMethods(passed: readonly string[]): string | undefined {
  const names = Object.entries(CARD_METHODS).flatMap(([method, [check]]) =>
    passed.includes(check) ? nameOfMethod(method) : [],
  );
  if (names.length === 0) return undefined;
  return `in Card, ${listed(names, 'and')} ${names.length === 1 ? 'works' : 'work'}`;
}
