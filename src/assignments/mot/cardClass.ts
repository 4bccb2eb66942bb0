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
import { CARD_CHECKS, CARD_METHODS, nameOfMethod, type CardMethod } from './cardChecks';
import { CARD_BROKEN, CARD_LIMIT, CARD_UNWRITTEN } from './cardFindings';
import { cardNamed } from './cases';
import { missingVariety } from './variety';

const NEW_CARDS = 200;
const ACCESSORS = ['getColor', 'getNumber'] as const;

const card = (color: string, number: number): string[] => [
  'new',
  `setColor:${color}`,
  `setNumber:${number}`,
];

/**
 * `keep` sets the current card aside, for `equals` to compare with. `back` returns to it. Invalid
 * values come last, since a method that hangs on one is not called again.
 */
export const CARD_CALLS = [
  ...range(NEW_CARDS).map(() => 'new'),
  ...[...COLORS, 'red'].map((color) => `setColor:${color}`),
  ...[...range(HIGHEST_NUMBER).map((n) => n + 1), 5].map((number) => `setNumber:${number}`),
  ...[...card('red', 4), 'keep'],
  ...[card('red', 4), card('red', 5), card('blue', 4), card('blue', 5)].flatMap((calls) => [
    ...calls,
    'equals',
  ]),
  'back',
  ...['purple', '', 'redd'].map((color) => `setColor:${color}`),
  'new',
  ...[5, 0, 10, -1, 100].map((number) => `setNumber:${number}`),
];

type Witness = (answer: CardAnswer) => string;

const byAccessors: Witness = ({ getColor, getNumber }) =>
  `${getColor.value} ${getNumber.value}`.toLowerCase();
const byText: Witness = (answer) => stripAnsi(answer.toString.value).trim().toLowerCase();
/** The ways to see a card, so that a class can be judged while its accessors are missing or wrong. */
const WITNESSES: readonly Witness[] = [
  byAccessors,
  ({ fields }) => fields.value.toLowerCase(),
  byText,
];

export function judgeCardClass(
  source: Stretch | undefined,
  answers: readonly CardAnswer[],
  scorecard: Scorecard,
): void {
  scorecard.expect(CARD_CHECKS);
  if (source) new CardJudge(source, answers, scorecard).judge();
  else scorecard.record('card-constructor', CARD_UNWRITTEN.noCardClass());
}

class CardJudge {
  readonly #nameOf: Witness;

  constructor(
    private readonly source: Stretch,
    private readonly answers: readonly CardAnswer[],
    private readonly scorecard: Scorecard,
  ) {
    const kinds = (witness: Witness): number =>
      new Set(answers.slice(0, NEW_CARDS).map(witness).filter(cardNamed)).size;
    this.#nameOf = WITNESSES.toSorted((a, b) => kinds(b) - kinds(a))[0] ?? byAccessors;
  }

  judge(): void {
    const { scorecard, answers } = this;
    const checks = Object.keys(CARD_CHECKS);
    if (!this.#judgeNewCards(answers.slice(0, NEW_CARDS))) return;
    this.#judgeCalls(answers.slice(0, CARD_CALLS.length));
    if (answers.length < CARD_CALLS.length) {
      for (const check of checks) scorecard.record(check, CARD_LIMIT.unanswered());
    }
    const main = methodIn(this.source, 'main');
    if (!checks.some((check) => scorecard.hasFailed(check)) && (!main || isStub(main))) {
      const text = 'The assignment asks for a main method in Card that shows its methods at work.';
      scorecard.warn({ kind: 'demonstration', text });
    }
  }

  /** Returns false if nothing more can be learned. */
  #judgeNewCards(answers: readonly CardAnswer[]): boolean {
    const unmade = answers.find(({ call }) => call.status !== 'returned')?.call;
    if (unmade) {
      const finding = { ...CARD_BROKEN.notMade(unmade), doubt: limitIn(unmade.value) };
      this.#record('Card', finding, unmade, unmade.status === 'missing');
    }
    // A constructor that throws only now and then still makes cards to try the methods on.
    const made = answers.filter(({ call }) => call.status === 'returned');
    if (unmade && made.length === 0) return false;
    const broken = ACCESSORS.filter(
      (name) => this.#isStub(name) || made.some((answer) => answer[name].status !== 'returned'),
    );
    for (const name of broken) {
      const call = made.find((answer) => answer[name].status !== 'returned')?.[name];
      this.#record(
        name,
        call ? CARD_BROKEN.badCall(name, call) : CARD_UNWRITTEN.noMethod(name),
        call,
      );
    }
    if (broken.length > 0 && this.#nameOf === byAccessors) {
      if (this.#isUnwritten('Card')) this.#recordUnwritten('Card');
      return false;
    }
    if (!unmade && made.length > 0) this.#record('Card', this.#dealingProblem(made));
    return true;
  }

  /** The accessors and toString have to show the card as it is. */
  #judgeShowing(answer: CardAnswer, card: Card): void {
    const name = String(card);
    const wrong = ACCESSORS.find(
      (method, at) => answer[method].value.toLowerCase() !== name.split(' ')[at],
    );
    this.#record(
      wrong ?? 'getColor',
      wrong && CARD_BROKEN.wrongAccessor(wrong, name, answer[wrong]),
    );
    const text = answer.toString;
    const shown = text.status === 'missing' ? {} : { expected: name, actual: visible(text.value) };
    const problem =
      byText(answer) === name ? undefined : { ...CARD_BROKEN.badCall('toString', text), ...shown };
    this.#record('toString', problem, text);
  }

  #dealingProblem(answers: readonly CardAnswer[]): Finding | undefined {
    const names = answers.map(this.#nameOf);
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
      const card = cardNamed(this.#nameOf(answer));
      if (card) this.#judgeShowing(answer, card);
      if (method === 'keep') kept = card;
      if (answer.call.status === 'other-type') {
        const [check = 'card-equals'] =
          method === 'setColor' || method === 'setNumber' ? CARD_METHODS[method] : [];
        this.scorecard.record(check, CARD_LIMIT.otherType(method));
      } else if ((method === 'setColor' || method === 'setNumber') && before) {
        this.#record(
          method,
          setterProblem(method, argument, before, answer.call, this.#nameOf(answer)),
          answer.call,
        );
      } else if (method === 'equals' && kept && card) {
        const problem = equalsProblem(card, kept, answer.call);
        if (problem) this.#record('equals', problem, answer.call);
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
  #record(
    method: CardMethod,
    problem: Finding | undefined,
    call?: CallResult,
    isWrong = false,
  ): void {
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
    const message = `In ${nameOfMethod(method)}`;
    const place = call?.place
      ? { ...call.place, message }
      : (declared ?? misspelt)?.find(/^/, message);
    const finding = misspelt ? CARD_BROKEN.misspelt(method) : problem;
    const trouble =
      call?.status === 'threw'
        ? { what: call.value }
        : call?.status === 'hung'
          ? 'endless'
          : undefined;
    this.scorecard.record(check, { ...finding, trouble, locations: place && [place] });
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

function setterProblem(
  method: CardMethod,
  argument: string,
  before: Card,
  call: CallResult,
  after: string,
): Finding | undefined {
  if (call.status === 'missing') return CARD_BROKEN.badCall(method, call);
  const isColorSetter = method === 'setColor';
  const model = Card.of(before.toFace());
  if (isColorSetter) model.setColor(argument);
  else model.setNumber(Number(argument));
  const [expected, actual] = [model.toString(), visible(after)];
  const input = `${method}(${isColorSetter ? `"${argument}"` : argument})`;
  const isValid = !model.equals(before);
  // An exception is one way to turn a value down.
  if (call.status !== 'returned' && (isValid || call.status !== 'threw')) {
    return CARD_BROKEN.badCall(input, call);
  }
  if (actual === expected) return undefined;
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
