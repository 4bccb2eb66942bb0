// Judges a Java Card class. CardProbe.java makes the calls; our own Card says what should happen.

import stripAnsi from 'strip-ansi';
import type { CallResult, CardAnswer } from '../../check/assignment';
import type { Problem } from '../../check/judge/finding';
import { CARD_STAGE } from '../../check/judge/rubric';
import type { Scorecard } from '../../check/judge/scorecard';
import { isStub, methodIn, type Stretch } from '../../check/read/javaClass';
import { limitIn } from '../../check/read/limits';
import { quotedLine, visible } from '../../check/read/text';
import { COLORS } from '../../core/face';
import { range } from '../../core/lists';
import { Card, HIGHEST_NUMBER } from '../../games/mot/card';
import { CARD_CHECKS, CARD_METHODS, type CardMethod } from './cardChecks';
import { cardNamed } from './cases';
import { RANGE_HINT } from './hints';
import { MOT_STAGES } from './stages';
import { missingVariety } from './variety';

const NEW_CARDS = 200;
const THE_GAME = MOT_STAGES.map(({ id }) => id).filter((id) => id !== CARD_STAGE);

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
  else
    scorecard.record('card-constructor', {
      cause: 'not-written',
      message: 'There is no class named Card.',
    });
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
      const message = `new Card() ${inWords(unmade)}.`;
      const hint = unmade.status === 'missing' ? 'The constructor takes no parameters.' : undefined;
      const finding = { message, hint, doubt: limitIn(unmade.value), spoils: THE_GAME };
      this.#record('Card', finding, unmade.status === 'missing');
      return false;
    }
    const broken = (['getColor', 'getNumber'] as const).find(
      (name) => this.#isStub(name) || answers.some((answer) => answer[name].status !== 'returned'),
    );
    if (broken) {
      if (this.#isUnwritten('Card')) this.#recordUnwritten('Card', {});
      const result = answers.find((answer) => answer[broken].status !== 'returned')?.[broken];
      const message = `${broken} ${result ? inWords(result) : 'is empty'}.`;
      // The other methods are seen only through the accessors.
      this.#record(broken, { message, spoils: ['card-constructor'] });
      return false;
    }

    if (answers.length > 0) this.#record('Card', this.#dealingProblem(answers));
    for (const answer of answers.filter(cardOf)) {
      this.#record('getColor', undefined);
      this.#record('toString', textProblem(answer));
    }
    return true;
  }

  #dealingProblem(answers: readonly CardAnswer[]): Problem {
    const names = answers.map(nameOf);
    const unreal = names.filter((name) => !cardNamed(name));
    const isAlways = new Set(names).size === 1 && names.length === NEW_CARDS;
    if (unreal[0] !== undefined) {
      const actual = visible(unreal[0]);
      const hint = isAlways ? 'Does the constructor give both fields a value?' : RANGE_HINT;
      const spoils = unreal.length === names.length ? THE_GAME : [];
      return { message: `new Card() made ${quotedLine(actual)}.`, actual, hint, spoils };
    }
    // Cards that are each seeded by the clock are alike only because we make them so quickly.
    if (isAlways && !/currentTimeMillis|nanoTime/.test(this.source.text)) {
      const message = `new Card() made ${names[0] ?? ''} every time.`;
      const hint = 'Is the choice random, from a generator that is seeded only once?';
      return { message, hint, spoils: THE_GAME };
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
        const message = `Making other cards changed the first one from ${kept.toString()} to ${card.toString()}.`;
        this.#record('Card', { message, spoils: ['card-equals', ...THE_GAME] });
      }
      before = card;
    }
    // A faulty setter can keep the cards that were meant to be compared from being made.
    if (['red 4', 'red 5', 'blue 4'].every((name) => compared.has(`red 4, ${name}`))) {
      this.scorecard.pass('card-equals');
    }
  }

  /** A method that fails for being absent or empty is not written, unless `isWrong`. */
  #record(method: CardMethod, problem: Problem, isWrong = false): void {
    const [check] = CARD_METHODS[method];
    if (!problem) {
      this.scorecard.pass(check);
      return;
    }
    if (!isWrong && this.#isUnwritten(method)) {
      this.#recordUnwritten(method, problem);
      return;
    }
    const declared = this.#declared(method);
    const misspelt = declared ? undefined : this.#misspelling(method);
    const place = (declared ?? misspelt)?.find(/^/, `In ${nameOfMethod(method)}`);
    const hint = misspelt
      ? `Java needs the name exactly so, capitals and all: ${method}.`
      : problem.hint;
    this.scorecard.record(check, {
      cause: 'broken-rule',
      ...problem,
      hint,
      locations: place && [place],
    });
  }

  #recordUnwritten(method: CardMethod, { spoils, hint }: Partial<NonNullable<Problem>>): void {
    const [check, duty] = CARD_METHODS[method];
    const name = nameOfMethod(method);
    this.scorecard.record(check, {
      cause: 'not-written',
      message: `In Card, ${name} is not written yet.`,
      next: `In Card, write ${name}, which ${duty}.`,
      spoils,
      hint: method === 'toString' ? hint : undefined,
    });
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

function nameOfMethod(method: CardMethod): string {
  return method === 'Card' ? 'the constructor' : method;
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

function textProblem(answer: CardAnswer): Problem {
  const [expected, { toString: text }] = [nameOf(answer), answer];
  if (stripAnsi(text.value).trim().toLowerCase() === expected) return undefined;
  const problem = { message: `toString ${inWords(text)}.`, spoils: ['opening'] };
  return text.status === 'missing'
    ? {
        ...problem,
        hint: 'Without a toString of its own, a card prints as something like Card@1b6d3586.',
      }
    : { ...problem, expected, actual: visible(text.value) };
}

function setterProblem(method: string, argument: string, before: Card, after: CardAnswer): Problem {
  if (after.call.status === 'missing') return { message: `${method} is missing.` };
  const isColorSetter = method === 'setColor';
  const model = Card.of(before.toFace());
  if (isColorSetter) model.setColor(argument);
  else model.setNumber(Number(argument));
  const [expected, actual] = [model.toString(), visible(nameOf(after))];
  if (actual === expected) return undefined;
  const input = `${method}(${isColorSetter ? `"${argument}"` : argument})`;
  const isValid = !model.equals(before);
  const duty = isValid
    ? `turn ${before.toString()} into ${expected}`
    : `leave ${expected} as it is`;
  const unstored =
    actual === before.toString()
      ? 'The value is valid. Does the test let it through, and is it then stored in the field?'
      : undefined;
  return {
    message: `${input} should ${duty}, but the card is ${quotedLine(actual)} afterwards.`,
    before: before.toString(),
    input,
    expected,
    actual,
    cardsBefore: [before.toString()],
    cardsExpected: [expected],
    cardsActual: [actual],
    hint: isValid ? unstored : `${method} has to test the value before it stores it.`,
    // A play copies cards with the setters.
    spoils: isValid ? ['play'] : [],
  };
}

function equalsProblem(card: Card, kept: Card, call: CallResult): Problem {
  const expected = String(card.equals(kept));
  if (call.status === 'returned' && call.value === expected) return undefined;
  return {
    message: `Comparing ${card.toString()} with ${kept.toString()}, equals ${inWords(call)}.`,
    expected,
    actual: visible(call.value),
    hint: call.value === 'true' ? 'One thing in common is not enough.' : undefined,
  };
}
