// What can be found in a Card class, and its words.

import type { CallResult } from '../../check/assignment';
import { findings, type Words } from '../../check/judge/finding';
import { quotedLine, visible } from '../../check/read/text';
import { CARD_METHODS, type CardMethod } from './cardChecks';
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
    hint: 'Is the choice random, from a generator that is seeded only once?',
  }),
  sharedFields: (was: string, is: string) =>
    `Making other cards changed the first one from ${was} to ${is}.`,
  badCall: (method: CardMethod, call: CallResult) => `${method} ${outcomeOfCall(call)}.`,
  misspelt: (method: CardMethod) => ({
    says: `${method} is missing.`,
    hint: `Java needs the name exactly so, capitals and all: ${method}.`,
  }),
  validNotSet: (call: string, before: string, expected: string, actual: string) => ({
    says: `${call} should turn ${before} into ${expected}, but the card is ${quotedLine(actual)} afterwards.`,
    hint:
      actual === before
        ? 'The value is valid. Does the test let it through, and is it then stored in the field?'
        : undefined,
  }),
  invalidSet: (call: string, method: string, before: string, actual: string) => ({
    says: `${call} should leave ${before} as it is, but the card is ${quotedLine(actual)} afterwards.`,
    hint: `${method} has to test the value before it stores it.`,
  }),
  wrongEquals: (card: string, other: string, call: CallResult) => ({
    says: `Comparing ${card} with ${other}, equals ${outcomeOfCall(call)}.`,
    hint: call.value === 'true' ? 'One thing in common is not enough.' : undefined,
  }),
});

export const CARD_UNWRITTEN = findings('not-written', {
  noCardClass: () => 'There is no class named Card.',
  noConstructor: toWrite,
  noSetter: toWrite,
  noMethod: toWrite,
});

function toWrite(method: CardMethod): Words {
  const hint = 'Without a toString of its own, a card prints as something like Card@1b6d3586.';
  return {
    says: `In Card, ${nameOfMethod(method)} is not written yet.`,
    next: `In Card, write ${nameOfMethod(method)}, which ${CARD_METHODS[method][1]}.`,
    hint: method === 'toString' ? hint : undefined,
  };
}

export function nameOfMethod(method: CardMethod): string {
  return method === 'Card' ? 'the constructor' : method;
}

function outcomeOfCall({ status, value }: CallResult): string {
  const shown = quotedLine(visible(value));
  const words = { returned: `gave ${shown}`, threw: `threw ${shown}`, missing: 'is missing' };
  return status === 'other-type' ? 'takes another type' : words[status];
}
