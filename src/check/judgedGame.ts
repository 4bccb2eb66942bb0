import { quoted } from '../core/text';
import { lastLine, quotedLine } from './read/text';
import { isOver, type Fault, type Referee, type Reply, type Step } from './referee';
import type { Evidence, SourceLine } from './report';
import type { Scorecard } from './scorecard';

const MAX_TRANSCRIPT_LENGTH = 40_000;

/** A crash, a hang or a flood of output. */
export interface Trouble {
  readonly message: string;
  readonly locations?: readonly SourceLine[];
  /** The machine is to blame, not the program. */
  readonly isUnchecked?: boolean;
}

/** One game under judgement: it follows the state, and writes each step on the scorecard. */
export class JudgedGame<State> {
  readonly #dealt: string[] = [];
  #transcript = '';
  #state: State | undefined;
  #wasRight = false;

  constructor(
    private readonly referee: Referee<State>,
    private readonly scorecard: Scorecard,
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
    const room = MAX_TRANSCRIPT_LENGTH / 4;
    const shown = text.length > room ? `${text.slice(0, room)}\n[…]\n` : text;
    this.#transcript = (this.#transcript + shown).slice(-MAX_TRANSCRIPT_LENGTH);
  }

  accept(input: string, reply: Reply, step: Step<State>, trouble?: Trouble): void {
    const { scorecard } = this;
    for (const check of step.passed ?? []) scorecard.pass(check);
    for (const note of step.notes ?? []) scorecard.note(note);
    this.#dealt.push(...(step.dealt ?? []));
    this.#wasRight = isOver(step);

    // What a program does after its game is not judged.
    const isTroubled = trouble !== undefined && !this.#wasRight;
    if (isTroubled) {
      const evidence = { ...this.#evidence(input), locations: trouble.locations };
      scorecard[trouble.isUnchecked ? 'giveUp' : 'fail'](step.check, trouble.message, evidence);
    }
    for (const fault of step.faults ?? []) {
      if (!isTroubled || (fault.kind === 'wrong' && fault.check !== step.check && step.next)) {
        this.#record(fault, input, reply);
      }
    }
    this.#state = isTroubled ? undefined : step.next;
  }

  #record(fault: Fault, input: string, { text, ending }: Reply): void {
    const { kind, check, message, line, expected, actual, hint } = fault;
    const evidence = { ...this.#evidence(input), expected, actual, hint };
    const after = this.#state === undefined ? '' : ` after the input ${quoted(input)}`;
    if (kind === 'wrong') {
      this.scorecard.fail(check, message, evidence);
    } else if (kind === 'unreadable' || ending === 'question') {
      const quote = quotedLine(line ?? lastLine(text));
      this.scorecard.giveUp(
        check,
        `Could not read ${quote}. Expected ${message}${after}.`,
        evidence,
      );
    } else if (ending !== 'cut') {
      const did = ending === 'exit' ? 'ended' : 'asked again';
      this.scorecard.fail(
        check,
        `The program ${did}${after} without printing ${message}.`,
        evidence,
      );
    }
  }

  #evidence(input: string): Evidence {
    const transcript = this.#transcript;
    if (this.#state === undefined) return { transcript };
    return { ...this.referee.describe(this.#state, input), input, transcript };
  }
}
