import type { Evidence } from '../report/report';
import type { Finding } from './finding';
import { isOver, type Referee, type Reply, type Step } from './referee';
import type { Scorecard } from './scorecard';

const MAX_TRANSCRIPT_LENGTH = 40_000;
const MAX_REPLY_LENGTH = 10_000;

/** One game under judgement: it follows the state, and writes each step on the scorecard. */
export class JudgedGame<State> {
  readonly #dealt: string[] = [];
  readonly #inputs: string[] = [];
  #transcript = '';
  #state: State | undefined;
  #wasRight = false;
  #areCardsWrong = false;
  #wereCardsEverWrong = false;

  constructor(
    private readonly referee: Referee<State>,
    private readonly scorecard: Scorecard,
    /** Which start of a program this is. A transcript cannot be played again, and has none. */
    private readonly launch?: number,
  ) {
    scorecard.deals.push(this.#dealt);
  }

  /** Undefined before the opening, and once the game is over or cannot be followed. */
  get state(): State | undefined {
    return this.#state;
  }

  /** Whether the game was played to its proper end. */
  get wasRight(): boolean {
    return this.#wasRight;
  }

  /** Changes nothing, so it can be asked while the reply is still arriving. */
  judge(input: string, reply: Reply): Step<State> {
    return this.#state === undefined
      ? this.referee.opening(reply)
      : this.referee.move(this.#state, input, reply);
  }

  log(text: string): void {
    const isLong = text.length > MAX_REPLY_LENGTH;
    this.#transcript += isLong ? `${text.slice(0, MAX_REPLY_LENGTH)}\n[…]\n` : text;
    // Cutting copies the text, so it is not done on every turn.
    if (this.#transcript.length > 2 * MAX_TRANSCRIPT_LENGTH) this.#transcript = this.#recent;
  }

  /** `trouble` is what befell the process itself, such as a crash, and then the reply is `cut`. */
  accept(input: string, step: Step<State>, trouble?: Finding): void {
    const { scorecard } = this;
    // Trouble explains whatever this step lacks, but not what was wrong before it.
    const faults = (step.faults ?? []).filter(
      ({ cause, check, doubt }) =>
        !trouble || (cause === 'broken-rule' && check !== step.check && !doubt),
    );
    if (trouble) {
      const [mayBeUnwritten, inherits] = [
        step.needsGuard && trouble.mayBeUnwritten,
        faults.map(({ check }) => check),
      ];
      faults.push({ ...trouble, check: step.check, mayBeUnwritten, inherits });
    }
    for (const check of step.passed ?? []) {
      if (!trouble || check !== step.check) scorecard.pass(check, step.case);
    }
    for (const note of step.notes ?? []) scorecard.note(note);
    for (const warning of step.warnings ?? []) scorecard.warn(warning);
    if (step.observed && !step.isAstray) scorecard.observe(...step.observed);
    this.#dealt.push(...(step.dealt ?? []));
    if (this.#state && this.launch) this.#inputs.push(input);

    // A saved text may have been edited, so its wrong cards need not be the program's own.
    const isAstray = step.isAstray === true || (this.#areCardsWrong && !this.launch && !trouble);
    const isLater = this.#wereCardsEverWrong;
    this.#areCardsWrong = faults.some(({ cardsActual }) => cardsActual);
    this.#wereCardsEverWrong ||= this.#areCardsWrong;
    for (const fault of isAstray ? [] : [...faults, ...(step.gaps ?? [])]) {
      const position = this.#state && { ...this.referee.describe(this.#state, input), input };
      const doubt = step.doubt ?? fault.doubt;
      const played = this.launch ? { game: this.launch, inputs: [...this.#inputs] } : undefined;
      const setting: Evidence = { ...position, played, transcript: this.#recent };
      scorecard.record(fault.check, { ...fault, doubt, isLater }, setting, step.case);
    }
    this.#wasRight = !trouble && isOver(step);
    this.#state = trouble ? undefined : step.next;
  }

  get #recent(): string {
    return this.#transcript.slice(-MAX_TRANSCRIPT_LENGTH);
  }
}
