// Steers one game towards the goals that no game has reached yet, and then to its ending.

import type { Scorecard } from '../../check/judge/scorecard';
import { range } from '../../core/lists';
import type { Random } from '../../core/random';
import type { Coach } from '../../games/mot/coach/coach';
import { CELL_COUNT, DRAW, outcomeOf, playableCells, type Position } from '../../games/mot/rules';
import { caseOf, type Case } from './cases';
import { doubtfulInputs, goalsOf, onlyPlayIn, REQUIRED_GOALS } from './goals';
import { MOVE_KINDS, type MotTurn, type MoveKind } from './turn';

/** How a game is to end: won, on a tenth card, or with nine cards of which at most the last plays. */
export type Aim = 'win' | 'draw-at-nine' | 'nine-stuck';

export interface Plan {
  readonly aim: Aim;
  /** How many moves it may make for the sake of goals. */
  readonly moves: number;
  /** The first move shows that the question is understood; games differ in how they begin. */
  readonly drawsFirst: boolean;
  readonly triesRefusals: boolean;
  readonly random: Random;
  /** The one kind of move to make, since the other does not work. */
  readonly only?: MoveKind | undefined;
}

interface Option {
  readonly input: number;
  readonly move: Case;
  readonly goals: readonly string[];
}

/** Moves without a new goal, after which a game heads for its ending. */
const PATIENCE = 25;
/** Moves allowed for reaching the ending. */
const HOMEWARD_MOVES = 60;
/** The chance that a new card matches neither the colour nor the number of the discard. */
const MISS = (3 / 4) * (8 / 9);
const REQUIRED = new Set(REQUIRED_GOALS);

export class MotPlayer {
  /** Of the earlier waves, and of this game. */
  readonly reached: Set<string>;
  readonly #proved = new Set<string>();
  #moves = 0;
  #idleMoves = 0;
  #turn: MotTurn | undefined;
  #refusals: { position: Position; left: Option[] } | undefined;

  constructor(
    private readonly plan: Plan,
    reached: ReadonlySet<string>,
    /** As the earlier waves left it. */
    private readonly scorecard: Scorecard,
    private readonly coach: Coach,
  ) {
    this.reached = new Set(reached);
  }

  get hasPlayed(): boolean {
    return this.#turn !== undefined;
  }

  nextInput(turn: MotTurn): string | undefined {
    const { position } = (this.#turn = turn);
    if (this.#moves > this.plan.moves + HOMEWARD_MOVES) return undefined;
    const option =
      (this.plan.triesRefusals ? this.#refusal(position) : undefined) ?? this.#move(position);
    if (!option) return undefined;
    const isNew = this.#worth(option) >= 1;
    for (const goal of option.goals) this.reached.add(goal);
    for (const check of checksOf(option.move)) this.#proved.add(check);
    if (option.move.kind !== 'refused') this.#moves++;
    this.#idleMoves = isNew ? 0 : this.#idleMoves + 1;
    return String(option.input);
  }

  /** A refusal changes nothing, so every one that is new is tried before the game moves on. */
  #refusal(position: Position): Option | undefined {
    // With a mistake to steer round, there may be no first move to make.
    if ((this.#moves === 0 && this.scorecard.failureCount === 0) || outcomeOf(position)) {
      return undefined;
    }
    if (this.#refusals?.position !== position) {
      const left = this.#options(position, doubtfulInputs(position));
      this.#refusals = { position, left: left.filter(({ move }) => move.kind === 'refused') };
    }
    return this.#refusals.left.find(
      (option) => this.#worth(option) > 0 && !this.#isDeadEnd(option.move.check),
    );
  }

  #move(position: Position): Option | undefined {
    const { aim, moves, drawsFirst, random, only } = this.plan;
    const all = this.#options(position, [
      ...(only === 'draw' ? [] : playableCells(position)),
      ...(only === 'play' ? [] : [DRAW]),
    ]);
    const draw = all.find(({ input }) => input === DRAW);
    const plays = all.filter(({ input }) => input !== DRAW);
    if (!draw && aim === 'win' && position.count < CELL_COUNT) {
      const winning = plays.find(({ move }) => move.kind === 'play' && winsByPlays(move.after));
      return winning ?? (only ? undefined : plays[0]);
    }
    if (this.#moves === 0) return drawsFirst ? (draw ?? plays[0]) : (plays[0] ?? draw);

    const isFull = position.count === CELL_COUNT;
    const isExploring = this.#moves < moves && this.#idleMoves < PATIENCE;
    // An only play is always made: it shows that the program went on, and may be a goal.
    const goesOnTenth = aim === 'draw-at-nine' && !isExploring && !this.#proved.has(aim);
    if (isFull && (plays.length === 0 || goesOnTenth)) return draw ?? plays[0];

    const open = isFull ? plays : all;
    const value = (option: Option): number =>
      (isExploring ? this.#promise(position, option) : this.#progress(position, option)) +
      random(1000) / 1e4;
    return open
      .map((option) => ({ option, value: value(option) }))
      .sort((a, b) => b.value - a.value)[0]?.option;
  }

  /** How much a move helps the search. */
  #promise(position: Position, option: Option): number {
    const { move } = option;
    const after = move.kind === 'play' ? move.after : position;
    const count = move.kind === 'play' ? after.count : after.count + 1;
    // Winning now would end a game that still has more to show.
    if (count === 1) return -10;
    const plays = playableCells(after);
    const [only = 0] = plays;
    const staysOnly = plays.length === 1 && this.#wants(onlyPlayIn(only));
    const isAtRisk = plays.length === 0 && after.count >= CELL_COUNT - 2;
    return (
      this.#worth(option) +
      (staysOnly ? 6 * MISS ** (CELL_COUNT - after.count) : 0) +
      this.#pull(count) -
      (isAtRisk ? 2 : 0) -
      // The fewer plays there are, the nearer an only play is.
      (this.plan.aim === 'win' ? 0 : Math.abs(plays.length - 1) / 8)
    );
  }

  /** Draws the game to the number of cards at which most is left to try. */
  #pull(count: number): number {
    const isLow = this.plan.aim === 'win';
    const isOpen = (cards: number): boolean =>
      (cards === CELL_COUNT &&
        range(CELL_COUNT - 1).some((cell) => this.#wants(onlyPlayIn(cell)))) ||
      range(cards).some(
        (input) =>
          (cards > 2 && this.#wants(`${input} taken of ${cards}`)) ||
          this.#wants(`${input} refused of ${cards}`),
      );
    const counts = range(CELL_COUNT - 1).map((index) => (isLow ? index + 2 : CELL_COUNT - index));
    const target = counts.find(isOpen) ?? CELL_COUNT - 2;
    // There is no draw at nine cards, nor a play at none, so a game circles just below its target.
    return -Math.abs(count - target) / 3;
  }

  /** How much a move helps towards the ending. */
  #progress(position: Position, { move, input }: Option): number {
    const { aim } = this.plan;
    if (aim === 'win') {
      const choice = this.coach.oddsOf(position).choices.find((odds) => odds.input === input);
      return 100 * (choice?.chance ?? 0);
    }
    if (aim === 'draw-at-nine') return move.kind === 'play' ? 0 : 1;
    const after = move.kind === 'play' ? move.after : position;
    return -playableCells(after).length - (CELL_COUNT - after.count) * 0.6;
  }

  /** The inputs that do not run into a dead end. */
  #options(position: Position, inputs: readonly number[]): Option[] {
    const { scorecard } = this;
    const works = (check = ''): boolean =>
      this.#proved.has(check) || scorecard.timesPassed(check) > 0;
    return inputs.flatMap((input) => {
      const move = caseOf(position, String(input));
      const checks = checksOf(move);
      const [match = ''] = checks;
      // Cards that move wrongly still show that a kind of match is taken.
      const showsMatch =
        !works(match) && scorecard.failureOf(move.check)?.cardsActual !== undefined;
      const tried =
        move.kind === 'play' ? [match, move.accepts, ...(showsMatch ? [] : [move.check])] : checks;
      if (tried.some((check) => this.#isDeadEnd(check))) return [];
      // Position 8 is tried only with a kind of match that works elsewhere, to tell the two apart.
      if (checks.includes('position-8') && !works(checks[0])) return [];
      return [{ input, move, goals: goalsOf(position, input, move) }];
    });
  }

  /** What has gone wrong only after some kind of move may still work before that kind. */
  #isDeadEnd(check: string): boolean {
    const { made = [], deadEnds = [] } = this.#turn ?? {};
    // A refusal that never works ends each game that tries it, and leads nowhere.
    const mayWork = !check.startsWith('invalid') || this.scorecard.timesPassed(check) > 0;
    const isAhead = (name: string): boolean =>
      mayWork && MOVE_KINDS.some((kind) => name.includes(kind) && !made.includes(kind));
    return (
      deadEnds.includes(check) ||
      this.scorecard
        .casesOf(check)
        .some(({ name, failure }) => failure && !failure.isPassable && !isAhead(name))
    );
  }

  #worth({ move, goals }: Option): number {
    const isUntried = (check: string): boolean =>
      !this.#proved.has(check) &&
      this.scorecard.timesPassed(check) === 0 &&
      !this.scorecard.hasFailed(check);
    const news = goals.filter((goal) => !this.reached.has(goal));
    const required = news.filter((goal) => REQUIRED.has(goal)).length;
    return 2 * checksOf(move).filter(isUntried).length + required + (news.length - required) / 3;
  }

  #wants(goal: string): boolean {
    return REQUIRED.has(goal) && !this.reached.has(goal);
  }
}

/** For a program that cannot draw. */
function winsByPlays(position: Position): boolean {
  return (
    outcomeOf(position) === 'won' ||
    playableCells(position).some((cell) => {
      const move = caseOf(position, String(cell));
      return move.kind === 'play' && winsByPlays(move.after);
    })
  );
}

/** What a right answer would show. For a play, the first is its kind of match. */
function checksOf(move: Case): string[] {
  return move.kind === 'play' ? move.proves : [move.check];
}
