// The referee at a game that a person plays. A turn is one typed line with all that follows it,
// up to the next line that does not merely answer a question such as "press enter".

import type { Assignment } from '../assignment';
import { isFailure, upheld, type Finding } from '../judge/finding';
import { isOver, type Fault, type Reply, type Step } from '../judge/referee';
import { mentionsIn } from '../read/cardMentions';
import { isMenu } from '../read/questions';
import { linesOf, shapeOf } from '../read/text';
import type { Cells } from '../report/report';
import type { Printed } from './onlooker';

/** How a turn stands. `cards` are those that were printed last, in this turn or an earlier one. */
export interface WatchedTurn extends Printed {
  /** The opening has none. */
  readonly input: string | undefined;
  readonly before: Cells | undefined;
  /** A turn is `unjudged` if it was no move, or if the referee could not follow it. */
  readonly ruling: 'right' | 'over' | 'wrong' | 'unjudged';
  readonly fault: Fault | undefined;
  /** What was in the way of judging it. */
  readonly doubt: Finding | undefined;
  /** What was typed is no move of the game, such as a word or a row that does not exist. */
  readonly wasNoMove: boolean;
  /** Whether the next move can be judged. */
  readonly isFollowed: boolean;
  readonly choices: readonly string[];
}

export interface Heard<State> extends Reply {
  readonly step: Step<State>;
  readonly trouble: Finding | undefined;
  readonly question: string;
  /** Present while the program waits at a question of its own. */
  readonly aside: string | undefined;
}

const MENU_LINES = 8;

export class Watcher<State> {
  /** The checks that this game has shown to work. */
  readonly passed = new Set<string>();
  #state: State | undefined;
  #next: State | undefined;
  #input: string | undefined;
  #move: string | undefined;
  #before: Cells | undefined;
  #cards: Cells | undefined;
  #hasBegun = false;
  #isAtMenu = false;
  /** The shape of the question at which it last waited for a move. */
  #usual: string | undefined;
  #wasNoMove = false;

  /** Only trouble is reported of a program that is not the game, such as the main method of Card. */
  constructor(
    private readonly assignment: Assignment<State>,
    private readonly isGame: boolean,
  ) {}

  beginTurn(input: string): void {
    const state = (this.#state = this.#next);
    this.#hasBegun ||= state !== undefined;
    [this.#input, this.#before] = [input, this.#cards];
    this.#move =
      state === undefined || this.#isAtMenu
        ? undefined
        : this.assignment.onlooker.moveIn(input, state);
    this.#wasNoMove = state !== undefined && !this.#isAtMenu && this.#move === undefined;
  }

  /** Changes nothing, so it can be asked while the reply is still arriving. */
  readonly judge = (reply: Reply): Step<State> => {
    const { referee } = this.assignment;
    if (this.#state === undefined) return referee.opening(reply);
    return this.#move === undefined
      ? { check: 'runs', next: this.#state }
      : referee.move(this.#state, this.#move, reply);
  };

  hear(heard: Heard<State>): WatchedTurn {
    const { onlooker, referee } = this.assignment;
    const [{ step, trouble }, state, move] = [heard, this.#state, this.#move];
    const isJudged = this.isGame && (move !== undefined || !this.#hasBegun);
    const printed: Printed = this.isGame
      ? onlooker.read(heard, state, step.next)
      : { cards: undefined, said: undefined };
    this.#cards = printed.cards ?? this.#before;
    const isUnmoved = String(this.#cards) === String(this.#before);
    const followed = isJudged || (state !== undefined && isUnmoved) ? step.next : undefined;
    const mayResume = this.isGame && this.#hasBegun && heard.ending !== 'exit';
    const resumed = followed === undefined && mayResume ? onlooker.resume(heard) : undefined;
    // Part of a listing with a gap in it may read as a whole one.
    const isWhole =
      resumed !== undefined &&
      String(referee.describe(resumed, '').cardsBefore) === String(this.#cards);
    this.#next = followed ?? (isWhole ? resumed : undefined);
    if (isJudged) this.#usual = shapeOf(heard.question);
    this.#isAtMenu = isUnmoved && shapeOf(heard.question) !== this.#usual && offersMenu(heard.text);

    const found = isJudged ? findingsOf(heard) : [];
    const own = trouble && { ...trouble, doubt: undefined, check: isJudged ? step.check : 'runs' };
    const mayBeUnwritten = step.needsGuard && trouble?.mayBeUnwritten;
    const fault =
      own && isFailure(own)
        ? { ...own, mayBeUnwritten }
        : found.find((it) => isFailure(upheld(it)) && !step.isAstray);
    if (isJudged && !trouble) for (const check of step.passed ?? []) this.passed.add(check);
    const isRight = isJudged && !trouble && !step.faults?.length;
    const position = state !== undefined && referee.describe(state, move ?? this.#input ?? '');
    return {
      ...printed,
      cards: this.#cards,
      input: this.#input,
      before: this.#before,
      ruling: fault ? 'wrong' : isRight ? (isOver(step) ? 'over' : 'right') : 'unjudged',
      fault: fault && { ...fault, ...position, input: this.#input },
      doubt: [...(own ? [own] : []), ...found].map(upheld).find((it) => it.cause === 'limit'),
      wasNoMove: this.#wasNoMove,
      isFollowed: this.#next !== undefined,
      choices: onlooker.choices(this.#next),
    };
  }
}

/** At a question of the program's own, whatever is missing may yet come. */
function findingsOf<State>({ step, aside }: Heard<State>): Fault[] {
  return (step.faults ?? [])
    .filter(({ cause }) => aside === undefined || cause === 'broken-rule')
    .map((fault) => ({ ...fault, doubt: step.doubt ?? fault.doubt }));
}

/** There a number is an answer, and no move. */
function offersMenu(text: string): boolean {
  const lines = linesOf(text).slice(-MENU_LINES);
  return isMenu(lines.filter((line) => mentionsIn(line).length === 0));
}
