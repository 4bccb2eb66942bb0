// What can be found in a Card class, and its words.

import type { CallResult } from '../../check/assignment';
import { findings, type Words } from '../../check/judge/finding';
import { quotedLine, visible } from '../../check/read/text';
import { CARD_METHODS, nameOfMethod, type CardMethod } from './cardChecks';
import { RANGE_HINT } from './findings';

export const CARD_BROKEN = findings('broken-rule', {
  notMade: (call: CallResult) => ({
    says: `new Card() ${outcomeOfCall(call)}.`,
    hint: call.status === 'missing' ? 'The constructor takes no parameters.' : undefined,
  }),
  madeUnreal: (name: string) => ({
    says: `new Card() made ${quotedLine(visible(name))}.`,
    hint: RANGE_HINT,
  }),
  madeNoCard: (name: string, isAlways: boolean) => ({
    says: `new Card() made ${quotedLine(visible(name))}.`,
    hint: isAlways ? 'Does the constructor give both fields a value?' : RANGE_HINT,
  }),
  madeAlike: (name: string) => ({
    says: `new Card() made ${name} every time.`,
    hint: 'Is the card chosen at random? If you give the random numbers a seed, do you do that only once?',
  }),
  sharedFields: (was: string, is: string) =>
    `Making other cards changed the first one from ${was} to ${is}.`,
  wrongAccessor: (method: CardMethod, card: string, call: CallResult) =>
    `For the card ${card}, ${method} ${outcomeOfCall(call)}.`,
  badCall: (name: string, call: CallResult) => ({
    says: `${name} ${outcomeOfCall(call)}.`,
    hint:
      call.status === 'hung'
        ? 'Does anything inside the loop change what its test looks at?'
        : undefined,
  }),
  misspelt: (method: CardMethod) => ({
    says: `${method} is missing.`,
    hint: `The name must be exactly ${method}, with the same capital letters.`,
  }),
  validNotSet: (call: string, before: string, expected: string, actual: string) => ({
    says: `${call} should turn ${before} into ${expected}, but the card is ${quotedLine(actual)} afterwards.`,
    hint:
      actual === before
        ? 'The value is valid. Does your test accept it, and is it then stored in the field?'
        : undefined,
  }),
  invalidSet: (call: string, method: string, before: string, actual: string) => ({
    says: `${call} should leave ${before} as it is, but the card is ${quotedLine(actual)} afterwards.`,
    hint: `${method} has to test the value before it stores it.`,
  }),
  wrongEquals: (card: string, other: string, call: CallResult) => ({
    says: `For the cards ${card} and ${other}, equals ${outcomeOfCall(call)}.`,
    hint: call.value === 'true' ? 'The colour and the number must both be the same.' : undefined,
  }),
});

export const CARD_UNWRITTEN = findings('not-written', {
  noCardClass: () => 'There is no class named Card.',
  noConstructor: toWrite,
  noSetter: toWrite,
  noMethod: toWrite,
});

export const CARD_LIMIT = findings('limit', {
  otherType: (method: string) => ({
    says: `${method} has a parameter of a type that the checker cannot use.`,
    next: 'Use a String for a colour and an int for a number, and check again.',
  }),
  unanswered: () => ({
    says: 'The Card class stopped answering before all its methods were tried.',
    next: 'Raise the time limit, and check again.',
  }),
});

function toWrite(method: CardMethod): Words {
  const hint = 'Without a toString of its own, a card prints as something like Card@1b6d3586.';
  return {
    says: `In Card, ${nameOfMethod(method)} is not written yet.`,
    next: `In Card, write ${nameOfMethod(method)}, which ${CARD_METHODS[method][1]}.`,
    hint: method === 'toString' ? hint : undefined,
  };
}

function outcomeOfCall({ status, value }: CallResult): string {
  const shown = quotedLine(visible(value));
  return {
    returned: `returned ${shown}`,
    threw: `crashed with ${shown}`,
    missing: 'is missing',
    'other-type': 'has a parameter of another type',
    hung: 'stopped answering, perhaps in an endless loop',
    asked: 'waited for input, which only the game should ask for',
    exited: 'ended the whole program',
  }[status];
}
