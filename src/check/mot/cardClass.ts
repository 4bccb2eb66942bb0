// Judges a Java Card class. CardProbe.java makes the calls; our own Card says what should happen.

import { COLORS, isColor } from '../../core/face';
import { range } from '../../core/lists';
import { printable } from '../../core/text';
import { Card, HIGHEST_NUMBER } from '../../games/mot/card';
import { quotedLine } from '../read/text';
import type { Scorecard } from '../scorecard';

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

const MARK = '@card\t';
const STRING_HINT =
  'These strings are built at run time. == asks whether two strings are one object, not whether they have the same letters.';

interface Answer {
  readonly result: string;
  /** The card as its accessors give it. */
  readonly name: string;
  readonly card: Card | undefined;
  readonly text: string;
}

export function judgeCardClass(output: string, scorecard: Scorecard): void {
  const answers = output.split(MARK).slice(1).map(readAnswer);
  let before: Answer | undefined;
  let kept: Answer | undefined;
  const compared = new Set<string>();
  for (const [index, answer] of answers.slice(0, CARD_CALLS.length).entries()) {
    const [method = '', argument = ''] = (CARD_CALLS[index] ?? '').split(':');
    if (method === 'new' && !judgeNewCard(answer, scorecard)) return;
    if (method === 'keep') kept = answer;
    if (method.startsWith('set') && before?.card) {
      judgeSetter(method, argument, before.card, answer, scorecard);
    }
    if (method === 'equals' && kept?.card && answer.card) {
      const expected = String(answer.card.equals(kept.card));
      if (answer.result === expected) compared.add(`${kept.name}, ${answer.name}`);
      else {
        const hint = expected === 'true' ? STRING_HINT : 'One thing in common is not enough.';
        const message = `Comparing ${answer.name} with ${kept.name} gave ${answer.result}.`;
        scorecard.fail('card-equals', message, { expected, actual: answer.result, hint });
      }
    }
    before = answer;
  }
  // A faulty setter can keep the cards that were meant to be compared from being made.
  if (['red 4', 'red 5', 'blue 4'].every((name) => compared.has(`red 4, ${name}`))) {
    scorecard.pass('card-equals');
  }
  if (answers.length < CARD_CALLS.length) {
    scorecard.note('The Card class stopped answering before all its methods were tried.');
  }
}

function readAnswer(line: string): Answer {
  const [result = '', written = '', digits = '', text = ''] = (line.split(/\r?\n/)[0] ?? '').split(
    '\t',
  );
  const [color, number] = [written.toLowerCase(), Number(digits)];
  const made = isColor(color) ? Card.of({ color, number }) : undefined;
  return {
    result: printable(result),
    name: `${color} ${digits}`,
    card: made?.getNumber() === number ? made : undefined,
    text,
  };
}

/** Returns false if nothing more can be learned. */
function judgeNewCard({ result, name, card: made, text }: Answer, scorecard: Scorecard): boolean {
  if (result !== 'done') {
    scorecard.fail('card-constructor', `new Card() ${result}.`);
    return false;
  }
  if (/is missing|threw/.test(name)) {
    scorecard.fail('card-accessors', `The card could not be read: ${quotedLine(name)}.`);
    return false;
  }
  if (!made) {
    scorecard.fail('card-constructor', `new Card() made ${quotedLine(name)}.`, { actual: name });
    return true;
  }
  scorecard.pass('card-constructor');
  scorecard.pass('card-accessors');
  if (text.trim().toLowerCase() === name) scorecard.pass('card-to-string');
  else {
    scorecard.fail('card-to-string', `toString gave ${quotedLine(text)}.`, {
      expected: name,
      actual: text,
    });
  }
  return true;
}

function judgeSetter(
  method: string,
  argument: string,
  before: Card,
  after: Answer,
  scorecard: Scorecard,
): void {
  const isColorSetter = method === 'setColor';
  const check = isColorSetter ? 'card-set-color' : 'card-set-number';
  const call = `${method}(${isColorSetter ? `"${argument}"` : argument})`;
  if (after.result === 'takes another type') {
    scorecard.note(`${method} takes a type that the checker cannot pass, so it was not tried.`);
    return;
  }
  if (after.result === 'is missing') {
    scorecard.fail(check, `The Card class has no method ${method}.`);
    return;
  }
  const model = Card.of(before.toFace());
  if (isColorSetter) model.setColor(argument);
  else model.setNumber(Number(argument));
  const expected = model.toString();
  if (after.name === expected) {
    scorecard.pass(check);
    return;
  }
  const wasIgnored = after.name === before.toString();
  scorecard.fail(check, `${call} on ${before.toString()} left ${quotedLine(after.name)}.`, {
    before: before.toString(),
    input: call,
    expected,
    actual: after.name,
    hint: isColorSetter && wasIgnored ? STRING_HINT : undefined,
  });
}
