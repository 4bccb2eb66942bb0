// Judges each step of Mot from what was observed. Where the assignment allows two readings, both
// pass. After a wrong move the game goes on, from the cards that the program printed.

import { leftOut, unknownQuestion, unreadable } from '../../check/judge/commonFindings';
import { isFailure, upheld } from '../../check/judge/finding';
import {
  faulted,
  type Fault,
  type Referee,
  type Reply,
  type Step,
} from '../../check/judge/referee';
import { ANY_NEW_CARD } from '../../check/report/report';
import {
  CELL_COUNT,
  OPENING_COUNT,
  outcomeOf,
  playableCells,
  positionOf,
} from '../../games/mot/rules';
import { judgeAllGames } from './allGames';
import { cardNamed, caseOf, type Case } from './cases';
import type { MotCheck } from './checks';
import { earlyEnd, judgeEnding, judgeTenthCard, lossCheckAt } from './endings';
import { BROKEN, otherNumbering } from './findings';
import {
  compared,
  isListedRow,
  listingText,
  sameListing,
  type Listing,
  type SeenListing,
} from './listing';
import {
  learn,
  learnQuestion,
  NO_STYLE,
  readReply,
  wordingWarnings,
  type MotReading,
} from './read';
import { A_CARD, broken, Sight } from './sight';
import { MOVE_KINDS, ownCards, printedNames, type MotTurn, type MoveKind } from './turn';
import { NO_NINTH_CELL, PHRASES } from './vocabulary';

type Past = Omit<MotTurn, 'question'>;

const NO_PAST: Past = {
  position: positionOf([]),
  printed: new Map(),
  style: NO_STYLE,
  made: [],
  isAstray: false,
  deadEnds: [],
};

export const motReferee: Referee<MotTurn> = {
  opening: (reply) => judgeOpening(reply, true),
  move: (turn, input, reply) => judgeMove(turn, input, readReply(reply, turn.style)),
  finish: judgeAllGames,

  describe(turn, input) {
    const cards = printedNames(turn);
    const replay = cards.every(cardNamed)
      ? { cards: cards.join(', '), inputs: [input] }
      : undefined;
    return { before: listingText(cards), cardsBefore: cards, replay };
  },
};

/** A transcript may start in the middle of a game, where any number of cards can show. */
export function judgeOpening(reply: Reply, isStart: boolean): Step<MotTurn> {
  const sight = new Sight(readReply(reply, NO_STYLE), NO_STYLE);
  return new Judgement(sight, NO_PAST).opening(isStart);
}

export function judgeMove(turn: MotTurn, input: string, seen: MotReading): Step<MotTurn> {
  const { question, guessedFrom, style, made } = turn;
  const move = caseOf(turn.position, input);
  // A program that reads all its input first answers nothing at all, even to its first move.
  const isUnheard = seen.isBlank && seen.ending === 'asks' && style.questions.size === 0;
  const aboutCards = guessedFrom === undefined ? undefined : unreadable(guessedFrom, A_CARD);
  const doubt = question.isExact && !isUnheard ? aboutCards : unknownQuestion(question.line);
  const step = new Judgement(new Sight(seen, learnQuestion(style, question), input), turn).move(
    turn,
    move,
  );
  // Setters refuse a card that Mot does not have, so a play cannot copy one.
  const cards = printedNames(turn);
  const copiesUnreal =
    move.kind === 'play' && ![cards[move.cell], cards.at(-1)].every((name = '') => cardNamed(name));
  return {
    ...step,
    ...(doubt && step.faults?.length && { next: undefined }),
    doubt,
    case: made.join(' '),
    isAstray: turn.isAstray || copiesUnreal,
    needsGuard: move.kind === 'refused' || move.kind === 'tenth',
  };
}

/** The judging of one reply. */
class Judgement {
  constructor(
    private readonly sight: Sight,
    private readonly past: Past,
  ) {}

  opening(isStart: boolean): Step<MotTurn> {
    const [check, { sight }] = ['opening' as const, this];
    const { numberedFromOne, withoutDiscard, ending, question, unreadableRow, isBlank } =
      sight.seen;
    const listings = sight.seen.listings.filter(({ value }) => value.some(cardNamed));
    const isWhole = ({ value }: SeenListing): boolean =>
      !value.includes(null) &&
      (value.length === OPENING_COUNT ||
        (!isStart && value.length > 1 && value.length <= CELL_COUNT));
    const whole = listings.findLast(isWhole);
    if (numberedFromOne !== undefined && !whole?.isNumbered) {
      return faulted({ ...otherNumbering(numberedFromOne), check });
    }
    if (whole) return this.#onward(whole, isStart ? [check] : [], check);

    if (isStart && withoutDiscard !== undefined && ending === 'asks') {
      return faulted({ ...BROKEN.noDiscard(), said: withoutDiscard, check });
    }
    const shown = listings.findLast(({ value }) => value.length > 1);
    if (!shown || (sight.mayGoOn && shown.value.length < OPENING_COUNT)) {
      if (unreadableRow && !shown) return faulted({ check, ...unreadable(unreadableRow, A_CARD) });
      // Before any cards, whatever is asked is a question of the program's own.
      const isAsking = ending === 'asks' || (ending === 'silence' && !isBlank && !shown);
      return faulted(
        isAsking
          ? { check, ...(sight.misreading ?? unknownQuestion(question.line)) }
          : sight.lacks(check, 'five cards, listed like "0: red 4"'),
      );
    }
    const fault = sight.wrongCards(check, BROKEN.wrongOpening(shown.value), undefined, shown);
    return this.#goOn(fault, shown, OPENING_COUNT);
  }

  move(turn: MotTurn, move: Case): Step<MotTurn> {
    switch (move.kind) {
      case 'refused':
        return this.#refusal(turn, move.check);
      case 'tenth':
        return judgeTenthCard(this.sight, turn);
      case 'draw':
        return this.#draw(turn);
      case 'play':
        return this.#play(turn, move);
    }
  }

  #refusal(turn: MotTurn, check: MotCheck): Step<MotTurn> {
    const { sight } = this;
    const { listings, said, remarks, ending, question, unreadableRow } = sight.seen;
    const before = printedNames(turn);
    const isSame = ({ value }: SeenListing): boolean =>
      sight.startsAs(value, before) || sameListing(value, before.slice(0, 1));
    const changed = listings.findLast((listing) => listing.isExact && !isSame(listing));
    if (changed && !listings.findLast(({ value }) => sameListing(value, before))) {
      const fault = sight.wrongCards(check, BROKEN.changedOnInvalid(), before, changed);
      return this.#goOn({ ...fault, mayBeUnwritten: !said.refused }, changed, before.length);
    }
    if (said.won?.isExact) return faulted(broken(check, BROKEN.wonOnInvalid(), said.won));
    if (sight.hasEnded) {
      const fault = { ...leftOut('the question again', 'exit', sight.input), check };
      return faulted({ ...fault, mayBeUnwritten: false }, said.refused ? [check] : []);
    }
    if (!said.refused && listings.length === 0 && isListedRow(remarks[0] ?? '', sight.style)) {
      return faulted({ ...broken(check, BROKEN.discardGone()), mayBeUnwritten: true });
    }
    // Any new remark before the question is a refusal in the program's own words.
    const line = said.refused?.line ?? (ending === 'cut' || unreadableRow ? undefined : remarks[0]);
    if (line === undefined) return this.#stay(turn, sight.lacks(check, PHRASES.refused));
    const style = said.refused?.isExact ? sight.style : turn.style;
    const warnings = wordingWarnings(line, 'refused');
    return { check, passed: [check], warnings, next: { ...turn, style, question } };
  }

  #play(turn: MotTurn, move: Case & { kind: 'play' }): Step<MotTurn> {
    const { sight } = this;
    const { check, accepts, proves, cell, after } = move;
    const { said, ending, question, remarks } = sight.seen;
    const [before, expected] = [printedNames(turn), printedNames(turn, after)];
    const [listed, { shown }] = [sight.find((value) => sameListing(value, expected)), sight];
    const isRefused = said.refused !== undefined && (said.refused.isExact || ending !== 'exit');

    // The last card need not be listed before the verdict.
    if (outcomeOf(after) === 'won' && (listed ?? said.won ?? !(isRefused || shown))) {
      return judgeEnding(sight, 'won', 'win', proves);
    }
    if (listed) return this.#moved(listed, proves, check, accepts, 'play');

    const isUnmoved = !shown || sameListing(shown.value, before);
    const asksAgain = ending === 'asks' && question.isExact;
    if (isUnmoved && (said.refused?.isExact === true || (asksAgain && (shown ?? isRefused)))) {
      const finding = BROKEN.playRefused(before[cell] ?? '', before[0] ?? '', accepts);
      return this.#stay(turn, {
        ...broken(accepts, finding, said.refused),
        ...compared(expected, before),
        mayBeUnwritten: !said.refused && remarks.length === 0,
        doubt: said.refused?.isExact ? undefined : sight.doubtAbout(shown),
      });
    }
    if (isUnmoved || sight.startsAs(shown.value, expected)) {
      const end = earlyEnd(sight, { ...turn, position: after }, this.#isFirstMove);
      return faulted(end ?? sight.lacks(check, 'the cards'));
    }
    const finding = BROKEN.wrongPlay(before, cell, expected, shown.value);
    const fault = sight.wrongCards(check, finding, expected, shown);
    // The card was taken, however wrongly it moved.
    const proved = proves.filter((other) => other !== check);
    return this.#goOn(fault, shown, expected.length, proved, 'play');
  }

  #draw(turn: MotTurn): Step<MotTurn> {
    const [check, { sight }] = ['draw' as const, this];
    const { said, ending, question, remarks, error } = sight.seen;
    const before = printedNames(turn);
    const expected = [...before, ANY_NEW_CARD];
    const [grown, { shown }] = [
      sight.find((value) => sameListing(value.slice(0, -1), before)),
      sight,
    ];
    const isUnmoved = !shown || sight.startsAs(shown.value, before);

    if (!grown?.isExact && isUnmoved && expected.length === CELL_COUNT) {
      // The ninth card was never shown, so a loss is right unless another card could be played.
      const lossCheck = lossCheckAt(turn.position);
      const isLost = said.lost ?? (ending === 'exit' && remarks[0]);
      const hasCrashed = error !== undefined && !NO_NINTH_CELL.test(error) && !shown;
      if (hasCrashed || (isLost && lossCheck === 'nine-stuck')) {
        return judgeEnding(sight, 'lost', lossCheck, []);
      }
      if (isLost && (sight.hasEnded || said.lost?.isExact)) {
        return faulted(broken(lossCheck, BROKEN.lostOnNinth(), said.lost));
      }
    }
    if (grown) return this.#moved(grown, [check], check, check, 'draw');
    if (isUnmoved && (said.lost?.isExact ?? (sight.hasEnded && turn.made.includes('draw')))) {
      const rule = turn.made.includes('draw') ? 'nine-stuck' : check;
      return faulted(broken(rule, BROKEN.lostOnDraw(), said.lost));
    }
    if (isUnmoved && said.refused?.isExact && ending === 'asks') {
      return this.#stay(turn, {
        ...broken(check, BROKEN.drawRefused(), said.refused),
        ...compared(expected, before),
      });
    }
    if (!shown || (isUnmoved && !(ending === 'asks' && question.isExact))) {
      return faulted(sight.lacks(check, 'the cards, including the new one'));
    }
    const fault = sight.wrongCards(check, BROKEN.wrongDraw(before, shown.value), expected, shown);
    return this.#goOn({ ...fault, mayBeUnwritten: isUnmoved }, shown, expected.length, [], 'draw');
  }

  /** The cards moved as they should, though the program may call the input invalid all the same. */
  #moved(
    listing: SeenListing,
    proved: MotCheck[],
    check: MotCheck,
    accepts: MotCheck,
    kind: MoveKind,
  ): Step<MotTurn> {
    const { said, ending } = this.sight.seen;
    // Where we go by silence, the refusal may be the late end of an earlier reply.
    if (!said.refused?.isExact || ending === 'silence') {
      return this.#onward(listing, proved, check, kind);
    }
    const fault = broken(accepts, BROKEN.falseAlarm(), said.refused);
    return this.#goOn(
      fault,
      listing,
      listing.value.length,
      proved.filter((other) => other !== accepts),
      kind,
    );
  }

  /** The input was turned down or ignored, so the cards are as they were. */
  #stay(turn: MotTurn, fault: Fault): Step<MotTurn> {
    const goesOn = isFailure(upheld(fault)) && this.sight.asksForMove;
    const next = goesOn ? { ...turn, deadEnds: [...turn.deadEnds, fault.check] } : undefined;
    return { ...faulted(fault), next };
  }

  /** The cards are wrong. `count` is how many there should be. */
  #goOn(
    fault: Fault,
    shown: SeenListing,
    count: number,
    proved: MotCheck[] = [],
    kind?: MoveKind,
  ): Step<MotTurn> {
    if (fault.doubt) return faulted(fault);
    const { next, faults = [], ...rest } = this.#onward(shown, proved, fault.check, kind);
    if (shown.value.length === count && !shown.value.includes(null) && kind) {
      return { ...rest, faults: [{ ...fault, isPassable: true }, ...faults], next };
    }
    const deadEnds = [...this.past.deadEnds, fault.check];
    return {
      ...rest,
      check: fault.check,
      faults: [fault],
      next: next && { ...next, isAstray: true, deadEnds },
    };
  }

  /** The new cards of this listing must be real, and the game must go on or end. */
  #onward(listing: SeenListing, proved: MotCheck[], check: string, kind?: MoveKind): Step<MotTurn> {
    const { sight, past } = this;
    const { said, question, ending } = sight.seen;
    const isOpening = sight.input === undefined;
    const dealt = isOpening || kind === 'draw' ? this.#newCards(listing.value) : [];
    const unreal = dealt.find((name) => !cardNamed(name));
    const passed = dealt.length > 0 && !unreal ? [...proved, 'valid-cards'] : proved;
    const faults: Fault[] = [];
    if (unreal !== undefined) {
      const fault = sight.wrongCards('valid-cards', BROKEN.unrealCard(unreal), undefined, listing);
      faults.push({ ...fault, doubt: isOpening ? undefined : fault.doubt, isPassable: true });
    }
    const ended = (...more: Fault[]): Step<MotTurn> => ({
      check,
      passed,
      dealt,
      faults: [...faults, ...more],
    });
    const own = ownCards(listing.value);
    if (!own || faults[0]?.doubt) return ended();

    const later = sight.shown;
    if (later?.isExact && sameListing(later.value.slice(0, -1), listing.value)) {
      return ended(broken('draw', BROKEN.drewByItself()));
    }
    const { position } = own;
    if (outcomeOf(position) !== 'lost') {
      const fault = earlyEnd(sight, own, this.#isFirstMove);
      if (fault) return ended(fault);
    } else if (sight.hasEnded || said.lost?.isExact || (said.lost && ending === 'cut')) {
      // Otherwise the program waits for the 0 that loses, which the assignment also allows.
      const last = judgeEnding(sight, 'lost', 'nine-stuck', []);
      return {
        ...ended(),
        ...last,
        passed: [...passed, ...(last.passed ?? [])],
        faults: [...faults, ...(last.faults ?? [])],
      };
    }

    // Without positions, the order of the cards is a guess until a move has borne it out.
    const guessedFrom = isOpening && !listing.isNumbered ? listing.line : undefined;
    let style = learn(sight.style, 'rows', guessedFrom === undefined ? listing.shapes : []);
    // What is said at nine cards may well be said again in a verdict, so it is not learned.
    if (position.count < CELL_COUNT) {
      style = learn(style, 'lines', sight.seen.shapesBeside(listing));
    }
    const made = MOVE_KINDS.filter((other) => other === kind || past.made.includes(other));
    const isAstray = past.isAstray && !proved.includes('draw');
    // A crash after right cards comes from the test of a loss, if that has work to do here.
    const isTested = position.count === CELL_COUNT || playableCells(position).length === 0;
    const next = { ...own, style, question, guessedFrom, made, isAstray, deadEnds: past.deadEnds };
    return { ...ended(), check: isTested ? lossCheckAt(position) : check, next };
  }

  #newCards(listing: Listing): string[] {
    const old = printedNames(this.past);
    const isOld = (name: string): boolean =>
      old.includes(name) && old.splice(old.indexOf(name), 1).length > 0;
    return listing.filter((name) => name !== null).filter((name) => !isOld(name));
  }

  get #isFirstMove(): boolean {
    return this.past.style.questions.size === 0;
  }
}
