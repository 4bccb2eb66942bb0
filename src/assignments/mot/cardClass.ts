// Judges a Java Card class. CardProbe.java makes the calls; our own Card says what should happen.

import stripAnsi from 'strip-ansi';
import type { CallResult, CardAnswer } from '../../check/assignment';
import type { Finding } from '../../check/judge/finding';
import type { Scorecard } from '../../check/judge/scorecard';
import { isStub, methodIn, type Stretch } from '../../check/read/javaClass';
import { limitIn } from '../../check/read/limits';
import { visible } from '../../check/read/text';
import { COLORS } from '../../core/face';
import { range } from '../../core/lists';
import { Card, HIGHEST_NUMBER } from '../../games/mot/card';
import { CARD_CHECKS, CARD_METHODS, type CardMethod } from './cardChecks';
import { CARD_BROKEN, CARD_UNWRITTEN, nameOfMethod } from './cardFindings';
import { cardNamed } from './cases';
import { missingVariety } from './variety';

const NEW_CARDS = 200;
const card = (color: string, number: number): string[] => [
  'new',
  `setColor:${color}`,
  `setNumber:${number}`,
];

/** `keep` sets the current card aside, for `equals` to compare with. `back` returns to it. */
export const CARD_CALLS = [
  ...range(NEW_CARDS).map(() => 'new'),
  ...[...COLORS, 'red', 'purple', '', 'redd'].map((color) => `setColor:${color}`),
  ...[...range(HIGHEST_NUMBER).map((n) => n + 1), 5, 0, 10, -1, 100].map(
    (number) => `setNumber:${number}`,
  ),
  ...[...card('red', 4), 'keep'],
  ...[card('red', 4), card('red', 5), card('blue', 4), card('blue', 5)].flatMap((calls) => [
    ...calls,
    'equals',
  ]),
  'back',
];

export function judgeCardClass(
  source: Stretch | undefined,
  answers: readonly CardAnswer[],
  scorecard: Scorecard,
): void {
  scorecard.expect(CARD_CHECKS);
  if (source) new CardJudge(source, scorecard).judge(answers);
  else scorecard.record('card-constructor', CARD_UNWRITTEN.noCardClass());
}

class CardJudge {
  constructor(
    private readonly source: Stretch,
    private readonly scorecard: Scorecard,
  ) {}

  judge(answers: readonly CardAnswer[]): void {
    const { scorecard } = this;
    if (answers.length < CARD_CALLS.length && answers[0]?.call.status === 'returned') {
      scorecard.note('The Card class stopped answering before all its methods were tried.');
    }
    if (!this.#judgeNewCards(answers.slice(0, NEW_CARDS))) return;
    this.#judgeCalls(answers.slice(0, CARD_CALLS.length));
    const main = methodIn(this.source, 'main');
    const hasAll = Object.keys(CARD_CHECKS).every((check) => !scorecard.hasFailed(check));
    if (hasAll && (!main || isStub(main))) {
      const text = 'The assignment asks for a main method in Card that shows its methods at work.';
      scorecard.warn({ kind: 'demonstration', text });
    }
  }

  /** Returns false if nothing more can be learned. */
  #judgeNewCards(answers: readonly CardAnswer[]): boolean {
    const unmade = answers.find(({ call }) => call.status !== 'returned')?.call;
    if (unmade) {
      const finding = { ...CARD_BROKEN.notMade(unmade), doubt: limitIn(unmade.value) };
      this.#record('Card', finding, unmade.status === 'missing');
      return false;
    }
    const broken = (['getColor', 'getNumber'] as const).find(
      (name) => this.#isStub(name) || answers.some((answer) => answer[name].status !== 'returned'),
    );
    if (broken) {
      if (this.#isUnwritten('Card')) this.#recordUnwritten('Card');
      const result = answers.find((answer) => answer[broken].status !== 'returned')?.[broken];
      const finding = result
        ? CARD_BROKEN.badCall(broken, result)
        : CARD_UNWRITTEN.noMethod(broken);
      // The other methods are seen only through the accessors.
      this.#record(broken, finding);
      return false;
    }

    if (answers.length > 0) this.#record('Card', this.#dealingProblem(answers));
    for (const answer of answers.filter(cardOf)) {
      this.#record('getColor', undefined);
      this.#record('toString', textProblem(answer));
    }
    return true;
  }

  #dealingProblem(answers: readonly CardAnswer[]): Finding | undefined {
    const names = answers.map(nameOf);
    const unreal = names.filter((name) => !cardNamed(name));
    const isAlways = new Set(names).size === 1 && names.length === NEW_CARDS;
    if (unreal[0] !== undefined) {
      const finding =
        unreal.length === names.length
          ? CARD_BROKEN.madeNoCard(unreal[0], isAlways)
          : CARD_BROKEN.madeUnreal(unreal[0]);
      return { ...finding, actual: visible(unreal[0]) };
    }
    // Cards that are each seeded by the clock are alike only because we make them so quickly.
    if (isAlways && !/currentTimeMillis|nanoTime/.test(this.source.text)) {
      return CARD_BROKEN.madeAlike(names[0] ?? '');
    }
    return missingVariety([names]);
  }

  #judgeCalls(answers: readonly CardAnswer[]): void {
    let before: Card | undefined;
    let kept: Card | undefined;
    const compared = new Set<string>();
    for (const [index, answer] of answers.entries()) {
      const [method = '', argument = ''] = (CARD_CALLS[index] ?? '').split(':');
      const card = cardOf(answer);
      if (method === 'keep') kept = card;
      if (answer.call.status === 'other-type') {
        this.scorecard.note(
          `${method} takes a type that the checker cannot pass, so it was not tried.`,
        );
      } else if ((method === 'setColor' || method === 'setNumber') && before) {
        this.#record(method, setterProblem(method, argument, before, answer));
      } else if (method === 'equals' && kept && card) {
        const problem = equalsProblem(card, kept, answer.call);
        if (problem) this.#record('equals', problem);
        else compared.add(`${kept.toString()}, ${card.toString()}`);
      } else if (method === 'back' && kept && card && !card.equals(kept)) {
        this.#record('Card', CARD_BROKEN.sharedFields(String(kept), String(card)));
      }
      before = card;
    }
    // A faulty setter can keep the cards that were meant to be compared from being made.
    if (['red 4', 'red 5', 'blue 4'].every((name) => compared.has(`red 4, ${name}`))) {
      this.scorecard.pass('card-equals');
    }
  }

  /** A method that fails for being absent or empty is not written, unless `isWrong`. */
  #record(method: CardMethod, problem: Finding | undefined, isWrong = false): void {
    const [check] = CARD_METHODS[method];
    if (!problem) {
      this.scorecard.pass(check);
      return;
    }
    if (!isWrong && this.#isUnwritten(method)) {
      this.#recordUnwritten(method);
      return;
    }
    const declared = this.#declared(method);
    const misspelt = declared ? undefined : this.#misspelling(method);
    const place = (declared ?? misspelt)?.find(/^/, `In ${nameOfMethod(method)}`);
    const finding = misspelt ? CARD_BROKEN.misspelt(method) : problem;
    this.scorecard.record(check, { ...finding, locations: place && [place] });
  }

  #recordUnwritten(method: CardMethod): void {
    const { noConstructor, noSetter, noMethod } = CARD_UNWRITTEN;
    const finding =
      method === 'Card' ? noConstructor : method.startsWith('set') ? noSetter : noMethod;
    this.scorecard.record(CARD_METHODS[method][0], finding(method));
  }

  #isUnwritten(method: CardMethod): boolean {
    if (this.#declared(method)) return this.#isStub(method);
    const { text } = this.source;
    const isInherited = /^\w+\s+Card\s+extends\b/.test(text);
    const isMadeByFields = method === 'Card' && /\b(random|next\w+)\s*\(/.test(text);
    return !this.#misspelling(method) && !isInherited && !isMadeByFields;
  }

  #declared(method: CardMethod): Stretch | undefined {
    return methodIn(this.source, method, method === 'Card' ? String.raw`\s*` : undefined);
  }

  #isStub(method: CardMethod): boolean {
    const declared = this.#declared(method);
    return declared !== undefined && isStub(declared);
  }

  #misspelling(method: CardMethod): Stretch | undefined {
    const loosely = method
      .replace('Color', 'Colou?r')
      .replace(/(?<=[a-z])(?=[A-Z])/, '_?')
      .replace(/s$/, 's?');
    return this.source.block(
      new RegExp(String.raw`\b${loosely}\s*\(\s*(\w+\s+\w+\s*)?\)\s*\{`, 'i'),
    );
  }
}

/** The card as its accessors give it. */
function nameOf({ getColor, getNumber }: CardAnswer): string {
  return `${getColor.value.toLowerCase()} ${getNumber.value}`;
}

function cardOf(answer: CardAnswer): Card | undefined {
  return cardNamed(nameOf(answer));
}

function textProblem(answer: CardAnswer): Finding | undefined {
  const [expected, { toString: text }] = [nameOf(answer), answer];
  if (stripAnsi(text.value).trim().toLowerCase() === expected) return undefined;
  const problem = CARD_BROKEN.badCall('toString', text);
  return text.status === 'missing'
    ? problem
    : { ...problem, expected, actual: visible(text.value) };
}

function setterProblem(
  method: CardMethod,
  argument: string,
  before: Card,
  after: CardAnswer,
): Finding | undefined {
  if (after.call.status === 'missing') return CARD_BROKEN.badCall(method, after.call);
  const isColorSetter = method === 'setColor';
  const model = Card.of(before.toFace());
  if (isColorSetter) model.setColor(argument);
  else model.setNumber(Number(argument));
  const [expected, actual] = [model.toString(), visible(nameOf(after))];
  if (actual === expected) return undefined;
  const input = `${method}(${isColorSetter ? `"${argument}"` : argument})`;
  const isValid = !model.equals(before);
  const was = before.toString();
  return {
    ...(isValid
      ? CARD_BROKEN.validNotSet(input, was, expected, actual)
      : CARD_BROKEN.invalidSet(input, method, was, actual)),
    before: was,
    input,
    expected,
    actual,
    cardsBefore: [was],
    cardsExpected: [expected],
    cardsActual: [actual],
  };
}

function equalsProblem(card: Card, kept: Card, call: CallResult): Finding | undefined {
  const expected = String(card.equals(kept));
  if (call.status === 'returned' && call.value === expected) return undefined;
  return {
    ...CARD_BROKEN.wrongEquals(String(card), String(kept), call),
    expected,
    actual: visible(call.value),
  };
}
