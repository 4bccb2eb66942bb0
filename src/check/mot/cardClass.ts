// Judges a Java Card class. CardProbe.java makes the calls; our own Card says what should happen.

import stripAnsi from 'strip-ansi';
import { COLORS } from '../../core/face';
import { range } from '../../core/lists';
import { Card, HIGHEST_NUMBER } from '../../games/mot/card';
import type { Finding } from '../causes';
import { limitIn } from '../read/limits';
import { quotedLine, visible } from '../read/text';
import type { Scorecard } from '../scorecard';
import { cardNamed } from './cases';

const SETTER = 'takes a valid value, and leaves the card as it is on an invalid one.';

export const CARD_CHECKS = {
  'card-constructor': {
    title: 'Card: constructor',
    rule: 'new Card() makes a card of a valid colour and number.',
  },
  'card-accessors': {
    title: 'Card: getColor and getNumber',
    rule: 'The accessors return the colour and the number.',
  },
  'card-set-color': { title: 'Card: setColor', rule: `setColor ${SETTER}` },
  'card-set-number': { title: 'Card: setNumber', rule: `setNumber ${SETTER}` },
  'card-to-string': {
    title: 'Card: toString',
    rule: 'toString gives the colour and the number with one space between.',
  },
  'card-equals': {
    title: 'Card: equals',
    rule: 'equals is true when colour and number are both the same, and only then.',
  },
};

const card = (color: string, number: number): string[] => [
  'new',
  `setColor:${color}`,
  `setNumber:${number}`,
];

/** `keep` sets the current card aside, for `equals` to compare with. */
export const CARD_CALLS = [
  ...range(200).map(() => 'new'),
  ...[...COLORS, 'red', 'purple', '', 'redd'].map((color) => `setColor:${color}`),
  ...[...range(HIGHEST_NUMBER).map((n) => n + 1), 5, 0, 10, -1, 100].map(
    (number) => `setNumber:${number}`,
  ),
  ...[...card('red', 4), 'keep'],
  ...[card('red', 4), card('red', 5), card('blue', 4), card('blue', 5)].flatMap((calls) => [
    ...calls,
    'equals',
  ]),
];

const STRING_HINT =
  'These strings are built at run time. == asks whether two strings are one object, not whether they have the same letters.';

/** How one call ended. `value` is what it returned, or what it threw. */
export interface CallResult {
  readonly status: 'returned' | 'threw' | 'missing' | 'other-type';
  readonly value: string;
}

/** One of `CARD_CALLS`, and then what the accessors and toString gave. */
export type CardAnswer = Readonly<
  Record<'call' | 'getColor' | 'getNumber' | 'toString', CallResult>
>;

type Problem = Omit<Finding, 'cause'> | undefined;

export function judgeCardClass(answers: readonly CardAnswer[], scorecard: Scorecard): void {
  scorecard.expect(CARD_CHECKS);
  const judge = (check: string, problem: Problem): void => {
    if (problem) scorecard.record(check, { cause: 'broken-rule', ...problem });
    else scorecard.pass(check);
  };
  let before: Card | undefined;
  let kept: Card | undefined;
  const compared = new Set<string>();
  for (const [index, answer] of answers.slice(0, CARD_CALLS.length).entries()) {
    const [method = '', argument = ''] = (CARD_CALLS[index] ?? '').split(':');
    const card = cardOf(answer);
    if (method === 'new' && !judgeNewCard(answer, judge)) return;
    if (method === 'keep') kept = card;
    if (answer.call.status === 'other-type') {
      scorecard.note(`${method} takes a type that the checker cannot pass, so it was not tried.`);
    } else if (method.startsWith('set') && before) {
      const check = method === 'setColor' ? 'card-set-color' : 'card-set-number';
      judge(check, setterProblem(method, argument, before, answer));
    } else if (method === 'equals' && kept && card) {
      const problem = equalsProblem(card, kept, answer.call);
      if (problem) judge('card-equals', problem);
      else compared.add(`${kept.toString()}, ${card.toString()}`);
    }
    before = card;
  }
  // A faulty setter can keep the cards that were meant to be compared from being made.
  if (['red 4', 'red 5', 'blue 4'].every((name) => compared.has(`red 4, ${name}`))) {
    scorecard.pass('card-equals');
  }
  if (answers.length < CARD_CALLS.length) {
    scorecard.note('The Card class stopped answering before all its methods were tried.');
  }
}

/** The card as its accessors give it. */
function nameOf({ getColor, getNumber }: CardAnswer): string {
  return `${getColor.value.toLowerCase()} ${getNumber.value}`;
}

function cardOf(answer: CardAnswer): Card | undefined {
  return cardNamed(nameOf(answer));
}

function inWords({ status, value }: CallResult): string {
  const shown = quotedLine(visible(value));
  const words = { returned: `gave ${shown}`, threw: `threw ${shown}`, missing: 'is missing' };
  return status === 'other-type' ? 'takes another type' : words[status];
}

/** Returns false if nothing more can be learned. */
function judgeNewCard(
  answer: CardAnswer,
  judge: (check: string, problem: Problem) => void,
): boolean {
  const { call, toString: text } = answer;
  if (call.status !== 'returned') {
    judge('card-constructor', {
      message: `new Card() ${inWords(call)}.`,
      doubt: limitIn(call.value),
    });
    return false;
  }
  const broken = (['getColor', 'getNumber'] as const).find(
    (name) => answer[name].status !== 'returned',
  );
  if (broken) {
    judge('card-accessors', { message: `${broken} ${inWords(answer[broken])}.` });
    return false;
  }
  const expected = nameOf(answer);
  if (!cardOf(answer)) {
    const actual = visible(expected);
    judge('card-constructor', { message: `new Card() made ${quotedLine(actual)}.`, actual });
    return true;
  }
  judge('card-constructor', undefined);
  judge('card-accessors', undefined);
  const isRight = stripAnsi(text.value).trim().toLowerCase() === expected;
  const evidence = { expected, actual: visible(text.value) };
  judge(
    'card-to-string',
    isRight ? undefined : { message: `toString ${inWords(text)}.`, ...evidence },
  );
  return true;
}

function setterProblem(method: string, argument: string, before: Card, after: CardAnswer): Problem {
  if (after.call.status === 'missing') {
    return { message: `The Card class has no method ${method}.` };
  }
  const isColorSetter = method === 'setColor';
  const model = Card.of(before.toFace());
  if (isColorSetter) model.setColor(argument);
  else model.setNumber(Number(argument));
  const [expected, actual] = [model.toString(), visible(nameOf(after))];
  if (actual === expected) return undefined;
  const input = `${method}(${isColorSetter ? `"${argument}"` : argument})`;
  return {
    message: `${input} on ${before.toString()} left ${quotedLine(actual)}.`,
    before: before.toString(),
    input,
    expected,
    actual,
    hint: isColorSetter && actual === before.toString() ? STRING_HINT : undefined,
  };
}

function equalsProblem(card: Card, kept: Card, call: CallResult): Problem {
  const expected = String(card.equals(kept));
  if (call.status === 'returned' && call.value === expected) return undefined;
  return {
    message: `Comparing ${card.toString()} with ${kept.toString()}, equals ${inWords(call)}.`,
    expected,
    actual: visible(call.value),
    hint: expected === 'true' ? STRING_HINT : 'One thing in common is not enough.',
  };
}
