// Judges each step of Mot from what was observed. Where the assignment allows two readings, both pass.

import { leftOut, unknownQuestion, unreadable } from '../../check/judge/commonFindings';
import type { Finding } from '../../check/judge/finding';
import {
  faulted,
  type Fault,
  type Referee,
  type Reply,
  type Step,
} from '../../check/judge/referee';
import { ANY_NEW_CARD } from '../../check/report/report';
import type { Card } from '../../games/mot/card';
import {
  CELL_COUNT,
  OPENING_COUNT,
  outcomeOf,
  playableCells,
  positionOf,
  type Position,
} from '../../games/mot/rules';
import { cardNamed, caseOf, listingOf, type Case } from './cases';
import type { MotCheck } from './checks';
import { BROKEN, endedAfterDeal, otherNumbering } from './findings';
import {
  compared,
  isListedRow,
  listingText,
  sameListing,
  type Listing,
  type SeenListing,
  type Style,
} from './listing';
import {
  learn,
  learnQuestion,
  NO_STYLE,
  readReply,
  wordingWarnings,
  type MotReading,
} from './read';
import { judgeVariety } from './variety';
import { PHRASES } from './vocabulary';

export interface MotTurn {
  readonly position: Position;
  readonly style: Style;
  readonly question: MotReading['question'];
  /** The line that the cards were read from, while no move has borne that reading out. */
  readonly guessedFrom?: string | undefined;
}

const A_CARD = 'a card, listed like "0: red 4"';

export const motReferee: Referee<MotTurn> = {
  opening: (reply) => judgeOpening(reply, true),
  move: (turn, input, reply) => judgeMove(turn, input, readReply(reply, turn.style)),
  finish: judgeVariety,

  describe({ position }, input) {
    const cards = listingOf(position);
    const replay = { cards: cards.join(', '), inputs: [input] };
    return { before: listingText(cards), cardsBefore: cards, replay };
  },
};

/** A transcript may start in the middle of a game, where any number of cards can show. */
export function judgeOpening(reply: Reply, isStart: boolean): Step<MotTurn> {
  return new Judgement(readReply(reply, NO_STYLE), NO_STYLE).opening(isStart);
}

export function judgeMove(turn: MotTurn, input: string, seen: MotReading): Step<MotTurn> {
  const { question, guessedFrom, style } = turn;
  const move = caseOf(turn.position, input);
  // A program that reads all its input first answers nothing at all, even to its first move.
  const isUnheard = seen.isBlank && seen.ending === 'asks' && style.questions.size === 0;
  const aboutCards = guessedFrom === undefined ? undefined : unreadable(guessedFrom, A_CARD);
  const doubt = question.isExact && !isUnheard ? aboutCards : unknownQuestion(question.line);
  const isFirst = style.questions.size === 0;
  const judgement = new Judgement(seen, learnQuestion(style, question), input, isFirst);
  const needsGuard = move.kind === 'refused' || move.kind === 'tenth';
  return { ...judgement.move(turn, move), check: move.check, doubt, needsGuard };
}

/** The judging of one reply. `style` is as it will stand if the input turns out to be a move. */
class Judgement {
  constructor(
    private readonly seen: MotReading,
    private readonly style: Style,
    private readonly input?: string,
    private readonly isFirstMove = false,
  ) {}

  opening(isStart: boolean): Step<MotTurn> {
    const check = 'opening';
    const { numberedFromOne, ending, question } = this.seen;
    const listings = this.seen.listings.filter(({ value }) => value.some(cardNamed));
    const isWhole = ({ value }: SeenListing): boolean =>
      !value.includes(null) &&
      (value.length === OPENING_COUNT ||
        (!isStart && value.length > 1 && value.length <= CELL_COUNT));
    const whole = listings.findLast(isWhole);
    if (numberedFromOne !== undefined && !whole?.isNumbered) {
      return faulted({ ...otherNumbering(numberedFromOne), check });
    }
    if (whole) return this.#onward(whole, whole.value.length, isStart ? [check] : [], check);

    const shown = listings.findLast(({ value }) => value.length > 1);
    if (!shown || (this.#mayGoOn && shown.value.length < OPENING_COUNT)) {
      const fault = this.#leftOut(check, 'five cards, listed like "0: red 4"');
      const { unreadableRow } = this.seen;
      if (unreadableRow && !shown) return faulted({ check, ...unreadable(unreadableRow, A_CARD) });
      // Before any cards, whatever is asked is a question of the program's own.
      const isAsking = ending === 'asks' || (ending === 'silence' && !this.seen.isBlank && !shown);
      return faulted(
        isAsking ? { check, ...(this.#misreading ?? unknownQuestion(question.line)) } : fault,
      );
    }
    const { value } = shown;
    const doubt = this.#doubtAbout(shown);
    return faulted({
      ...broken(check, BROKEN.wrongOpening(value)),
      ...compared(undefined, value),
      doubt,
    });
  }

  move(turn: MotTurn, move: Case): Step<MotTurn> {
    switch (move.kind) {
      case 'refused':
        return this.#refusal(turn, move.check);
      case 'tenth':
        return this.#tenthCard(turn);
      case 'draw':
        return this.#draw(turn.position);
      case 'play':
        return this.#play(turn.position, move);
    }
  }

  #refusal(turn: MotTurn, check: MotCheck): Step<MotTurn> {
    const { listings, said, remark, ending, question, unreadableRow } = this.seen;
    const before = listingOf(turn.position);
    const isSame = ({ value }: SeenListing): boolean =>
      this.#startsAs(value, before) || sameListing(value, before.slice(0, 1));
    const changed = listings.findLast((listing) => listing.isExact && !isSame(listing));
    if (changed && !listings.findLast(({ value }) => sameListing(value, before))) {
      const fault = this.#wrongCards(check, BROKEN.changedOnInvalid(), before, changed);
      return faulted({ ...fault, mayBeUnwritten: !said.refused });
    }
    if (said.won?.isExact) {
      return faulted(broken(check, BROKEN.wonOnInvalid(), said.won));
    }
    if (ending === 'exit' || question.value === 'another-game') {
      const fault = { ...leftOut('the question again', 'exit', this.input), check };
      return faulted({ ...fault, mayBeUnwritten: false });
    }
    if (!said.refused && listings.length === 0 && isListedRow(remark ?? '', this.style)) {
      return faulted({ ...broken(check, BROKEN.discardGone()), mayBeUnwritten: true });
    }
    // Any new remark before the question is a refusal in the program's own words.
    const line = said.refused?.line ?? (ending === 'cut' || unreadableRow ? undefined : remark);
    if (line === undefined) {
      const fault = this.#leftOut(check, PHRASES.refused);
      // The input was ignored, so the stages after this one can still be judged.
      return { ...faulted(fault), next: ending === 'asks' && !fault.doubt ? turn : undefined };
    }
    const style = said.refused?.isExact ? this.style : turn.style;
    const warnings = wordingWarnings(line, 'refused');
    return { check, passed: [check], warnings, next: { ...turn, style, question } };
  }

  #play(position: Position, move: Case & { kind: 'play' }): Step<MotTurn> {
    const { check, accepts, proves, cell, after } = move;
    const { said, ending, question } = this.seen;
    const [before, expected] = [listingOf(position), listingOf(after)];
    const listed = this.#find((value) => sameListing(value, expected));
    const shown = this.#shown;
    const isRefused = said.refused !== undefined && (said.refused.isExact || ending !== 'exit');

    // The last card need not be listed before the verdict.
    if (outcomeOf(after) === 'won' && (listed ?? said.won ?? !(isRefused || shown))) {
      return this.#ending('won', 'win', proves);
    }
    if (listed) return this.#falseAlarm(accepts) ?? this.#onward(listed, 0, proves, check);

    const isUnmoved = !shown || sameListing(shown.value, before);
    const asksAgain = ending === 'asks' && question.isExact;
    if (isUnmoved && (said.refused?.isExact === true || (asksAgain && (shown ?? isRefused)))) {
      const finding = BROKEN.playRefused(before[cell] ?? '', before[0] ?? '', accepts);
      return faulted({
        ...broken(accepts, finding, said.refused),
        ...compared(expected, before),

        mayBeUnwritten: !said.refused && this.seen.remark === undefined,
        doubt: said.refused?.isExact ? undefined : this.#doubtAbout(shown),
      });
    }
    if (isUnmoved || this.#startsAs(shown.value, expected)) {
      return faulted(this.#earlyEnd(after) ?? this.#leftOut(check, 'the cards'));
    }
    const finding = BROKEN.wrongPlay(before, cell, expected, shown.value);
    return faulted(this.#wrongCards(check, finding, expected, shown));
  }

  #draw(position: Position): Step<MotTurn> {
    const check = 'draw';
    const { said, ending, question } = this.seen;
    const before = listingOf(position);
    const grown = this.#find((value) => sameListing(value.slice(0, -1), before));
    const shown = this.#shown;
    const isUnmoved = !shown || this.#startsAs(shown.value, before);
    const isLost = said.lost ?? (ending === 'exit' && this.seen.remark);

    if (!grown?.isExact && isUnmoved && position.count === CELL_COUNT - 1 && isLost) {
      // The ninth card was never shown, so the loss is right unless another card could be played.
      if (playableCells(position).length === 0) return this.#ending('lost', 'nine-stuck', []);

      if (this.#hasEnded || said.lost?.isExact) {
        return faulted(broken('nine-playable', BROKEN.lostOnNinth(), said.lost));
      }
    }
    if (grown) return this.#falseAlarm(check) ?? this.#onward(grown, 1, [check], check);
    if (isUnmoved && said.lost?.isExact) {
      return faulted(broken(check, BROKEN.lostOnDraw(), said.lost));
    }
    if (isUnmoved && said.refused?.isExact && ending === 'asks') {
      const cards = compared([...before, ANY_NEW_CARD], before);
      return faulted({ ...broken(check, BROKEN.drawRefused(), said.refused), ...cards });
    }
    if (!shown || (isUnmoved && !(ending === 'asks' && question.isExact))) {
      return faulted(this.#leftOut(check, 'the cards with a new one'));
    }
    const finding = BROKEN.wrongDraw(before, shown.value);
    const fault = this.#wrongCards(check, finding, [...before, ANY_NEW_CARD], shown);
    return faulted({ ...fault, mayBeUnwritten: isUnmoved });
  }

  #tenthCard(turn: MotTurn): Step<MotTurn> {
    const check = 'draw-at-nine';
    const { listings, said, remark, question } = this.seen;
    const before = listingOf(turn.position);
    const isStuck = outcomeOf(turn.position) === 'lost';
    const changed = listings.find(
      ({ value, isExact }) => isExact && value.length >= CELL_COUNT && !sameListing(value, before),
    );
    if (changed) {
      const fault = broken(check, BROKEN.tenthCard());
      return faulted({
        ...fault,
        ...compared(before, changed.value),
        expected: PHRASES.lost,
        mayBeUnwritten: true,
      });
    }
    const isRefused = (said.refused ?? remark) !== undefined && !said.lost?.isExact;
    if (!isStuck && isRefused && this.#asksForMove) {
      const note =
        'With nine cards and a play, this program refuses 0 instead of ending the game. The assignment can be read either way.';
      return { check, passed: [check], notes: [note], next: { ...turn, question } };
    }
    if (!isStuck) return this.#ending('lost', check, []);
    const step = this.#ending('lost', 'nine-stuck', []);
    return { ...step, passed: step.faults ? [] : [check, 'nine-stuck'] };
  }

  /** The listing was as expected. Its last `newCards` must be real, and the game must go on or end. */
  #onward(
    listing: SeenListing,
    newCards: number,
    proved: MotCheck[],
    check: string,
  ): Step<MotTurn> {
    const { value } = listing;
    const { said, question, ending } = this.seen;
    const cards = cardsNamed(value);
    const isOpening = this.input === undefined;
    if (cards.length < value.length) {
      const finding = BROKEN.unrealCard(value.find((name) => !cardNamed(name)) ?? '');
      const isSure = listing.isExact || isOpening;
      const doubt = isSure ? undefined : unreadable(listing.line, A_CARD);
      const evidence = { ...compared(undefined, value), doubt };
      return { ...faulted({ ...broken('valid-cards', finding), ...evidence }, proved), check };
    }
    const position = positionOf(cards);
    const dealt = listingOf(position).slice(position.count - newCards);
    const passed = newCards > 0 ? [...proved, 'valid-cards' as const] : proved;

    const later = this.#shown;
    if (later?.isExact && sameListing(later.value.slice(0, -1), value)) {
      return { check, passed, dealt, faults: [broken('draw', BROKEN.drewByItself())] };
    }
    if (outcomeOf(position) !== 'lost') {
      const fault = this.#earlyEnd(position);
      if (fault) return { check, passed, dealt, faults: [fault] };
    } else if (this.#hasEnded || said.lost?.isExact || (said.lost && ending === 'cut')) {
      // Otherwise the program waits for the 0 that loses, which the assignment also allows.
      return { ...this.#ending('lost', 'nine-stuck', passed), dealt };
    }

    // Without positions, the order of the cards is a guess until a move has borne it out.
    const guessedFrom = isOpening && !listing.isNumbered ? listing.line : undefined;
    let style = learn(this.style, 'rows', guessedFrom === undefined ? listing.shapes : []);
    // What is said at nine cards may well be said again in a verdict, so it is not learned.
    if (position.count < CELL_COUNT) style = learn(style, 'lines', this.seen.shapesBeside(listing));
    return { check, passed, dealt, next: { position, style, question, guessedFrom } };
  }

  #ending(outcome: 'won' | 'lost', check: MotCheck, proved: readonly MotCheck[]): Step<MotTurn> {
    const { said, remark, ending, question, listings } = this.seen;
    const opposite = outcome === 'won' ? 'lost' : 'won';
    const [right, wrong, expected] = [said[outcome], said[opposite], PHRASES[outcome]];
    const fail = (fault: Fault): Step<MotTurn> => faulted(fault, proved);
    if (wrong?.isExact) {
      const finding = right?.isExact
        ? BROKEN.bothVerdicts()
        : BROKEN.wrongVerdict(outcome, opposite);
      return fail({ ...broken(check, finding, wrong), expected, actual: wrong.line });
    }
    const dealsAgain = listings.some(({ value }) => value.length === OPENING_COUNT);
    if (ending === 'asks' && question.value === 'usual' && question.line && !dealsAgain) {
      if (!right) return fail({ ...leftOut(expected, ending, this.input), check, expected });
      if (remark === right.line && right.isExact) {
        return fail(broken(check, BROKEN.asksAfterVerdict(outcome)));
      }
    }
    // Last words of its own are taken for the verdict, unless they plainly say the opposite.
    const isReversed = wrong !== undefined && (remark !== undefined || outcome === 'lost');
    if (!right && isReversed) return fail({ ...unreadable(wrong.line, expected), check });
    const line = right?.line ?? (ending === 'cut' ? undefined : remark);
    if (line === undefined) return fail({ ...this.#leftOut(check, expected), expected });
    return { check, passed: [...proved, check], warnings: wordingWarnings(line, outcome) };
  }

  /** The fault, if the program gave a verdict or ended in a position where the game goes on. */
  #earlyEnd(position: Position): Fault | undefined {
    // A program may well show its verdicts while it explains the rules.
    const { won, lost } = this.input === undefined ? ({} as MotReading['said']) : this.seen.said;
    if (!this.#hasEnded && !won?.isExact && !lost?.isExact) return undefined;
    if (won && !lost?.isExact) {
      return { ...broken('win', BROKEN.wonEarly(), won), actual: won.line };
    }
    if (position.count === CELL_COUNT) {
      const [cell = 0] = playableCells(position);
      const cards = listingOf(position);
      const finding = BROKEN.lostWithPlay(cards[cell] ?? '', cell);
      return { ...broken('nine-playable', finding, lost), ...compared(undefined, cards) };
    }
    if (this.input === undefined) return broken('draw', endedAfterDeal());
    if (this.isFirstMove && !lost)
      return { ...broken('win', BROKEN.endedAfterOneMove()), mayBeUnwritten: true };
    return broken(lost ? 'nine-stuck' : 'win', BROKEN.endedEarly(this.input), lost);
  }

  /** The cards moved as they should, but the program called the input invalid all the same. */
  #falseAlarm(check: MotCheck): Step<MotTurn> | undefined {
    // Where we go by silence, the refusal may be the late end of an earlier reply.
    if (!this.seen.said.refused?.isExact || this.seen.ending === 'silence') return undefined;
    return faulted(broken(check, BROKEN.falseAlarm(), this.seen.said.refused));
  }

  get #mayGoOn(): boolean {
    return this.seen.ending === 'cut' || this.seen.ending === 'silence';
  }

  get #hasEnded(): boolean {
    const { ending, question } = this.seen;
    return ending === 'exit' || (this.input !== undefined && question.value === 'another-game');
  }

  get #asksForMove(): boolean {
    const { ending, question, said } = this.seen;
    const isLikely = question.value === 'usual' || (question.isExact && !said.lost);
    return ending !== 'cut' && !this.#hasEnded && isLikely;
  }

  /** The cards as the program last showed them. One card alone is only a remark on the discard. */
  get #shown(): SeenListing | undefined {
    const several = this.#find(({ length }) => length > 1);
    return several?.isExact === true || this.style.rows.size === 0 ? several : undefined;
  }

  #find(fits: (listing: Listing) => boolean): SeenListing | undefined {
    const fitting = this.seen.listings.filter(({ value }) => fits(value));
    return fitting.findLast(({ isExact }) => isExact) ?? fitting.at(-1);
  }

  /** Whether `listing` is `whole`, or as much of it as a reply that may go on has shown. */
  #startsAs(listing: Listing, whole: Listing): boolean {
    return sameListing(listing, this.#mayGoOn ? whole.slice(0, listing.length) : whole);
  }

  #wrongCards(check: MotCheck, finding: Finding, expected: Listing, shown: SeenListing): Fault {
    const cards = compared(expected, shown.value);
    return { ...broken(check, finding), ...cards, doubt: this.#doubtAbout(shown) };
  }

  #leftOut(check: MotCheck, what: string): Fault {
    const { ending, question } = this.seen;
    const isAside = ending === 'asks' && !question.isExact;
    const doubt = this.#misreading ?? (isAside ? unknownQuestion(question.line) : undefined);
    return { ...leftOut(what, ending, this.input), check, doubt };
  }

  #doubtAbout(listing: SeenListing | undefined): Finding | undefined {
    if (!listing) return this.#misreading;
    return listing.isExact ? undefined : (this.#misreading ?? unreadable(listing.line, A_CARD));
  }

  /** A row that we could not read, or cards in a new form, may be the very ones that seem missing. */
  get #misreading(): Finding | undefined {
    const { unreadableRow, listings, ending } = this.seen;
    const guessed = listings.findLast(({ value }) => value.length > 1);
    const line = unreadableRow ?? (this.#shown?.isExact ? undefined : guessed?.line);
    if (line === undefined) return undefined;
    return ending === 'cut' && this.input !== undefined
      ? leftOut(A_CARD, ending)
      : unreadable(line, A_CARD);
  }
}

/** `said` is the line that should not have been printed, if that is the fault. */
function broken(check: MotCheck, finding: Finding, said?: { readonly line: string }): Fault {
  return { ...finding, check, said: said?.line };
}

function cardsNamed(listing: Listing): Card[] {
  return listing.map(cardNamed).filter((card) => card !== undefined);
}
