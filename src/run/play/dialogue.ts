// Gets one whole reply from a running program. Its helper says when it reads, so one read gets
// one answer. A program that is neither reading nor finished is busy.

import { isOver, type Ending, type Reply, type Step } from '../../check/judge/referee';
import {
  guessedAnswer,
  lastQuestion,
  looksLikePrompt,
  sideAnswer,
} from '../../check/read/questions';
import { lastLine, plainText, shapeOf } from '../../check/read/text';
import type { Child } from '../process/child';
import type { Program } from '../project/program';
import { Patience } from './patience';

/** In milliseconds. */
const WAIT = {
  /** For the helper's first sign of life. A cold JVM on a small laptop is slow. */
  start: 60_000,
  /** A working program's helper speaks five times a second. After this, it is blocked unseen. */
  quiet: 2000,
  /** For a program that is still busy when its game is over. */
  afterGame: 1000,
  /** The silences that end a reply where we cannot see a read. */
  afterPrompt: 200,
  inDoubt: 3000,
};
/** A program that never stops printing gets this many time limits for one answer. */
const LIMITS_PER_ANSWER = 4;
export const MAX_SIDE_ANSWERS = 12;
/** With one of these, a window can start the game again after its own code has ended. */
const TIMER = /Timer|timer\(|\.after(_idle)?\(|schedule/;

export interface Answer<State> extends Reply {
  readonly step: Step<State>;
  /** It took the whole time limit, either at work or in silence. */
  readonly overtime: 'busy' | 'silent' | undefined;
  /** The last thing that was typed was no move, but our answer to a question of its own. */
  readonly wasAside: boolean;
  /** That question, if our answer to it was only a guess. */
  readonly guessedAt: string | undefined;
  /** What it printed last. */
  readonly question: string;
  /** The line that gets past that, if it is a question of the program's own, such as "press enter". */
  readonly aside: string | undefined;
}

type Pause = Pick<Answer<unknown>, 'ending' | 'overtime'>;

/** As much of a process as it takes to talk to it. */
export type Conversation = Readonly<
  Pick<
    Child,
    | 'out'
    | 'err'
    | 'exit'
    | 'isFlooding'
    | 'isWaiting'
    | 'activeAt'
    | 'events'
    | 'send'
    | 'stirsWithin'
  >
>;

export class Dialogue<Peer extends Conversation = Child> {
  /** Whether it has ever been seen to read. */
  hasRead = false;
  /** The lines at which it has taken input unseen. */
  readonly #prompts = new Set<string>();
  #hasStarted = false;
  /** Once false it stays so, since a read that is signalled late would be answered twice. */
  #canSeeReads: boolean;
  /** One thread may read while another has yet to print, so a read does not end a reply. */
  #hasThreads = false;
  #hasMoved = false;
  #earlier = '';
  /** The latest answer to a question of the program's own, unless a move has followed it. */
  #aside: { readonly line: string; readonly guessedAt: string | undefined } | undefined;

  constructor(
    readonly child: Peer,
    private readonly program: Pick<Program, 'hasHelper' | 'code'>,
    private readonly patience: Patience,
  ) {
    this.#canSeeReads = program.hasHelper;
  }

  /** The last reply, without what went to standard error, where a stack trace would be. */
  get printed(): string {
    return this.#earlier + plainText(this.child.out);
  }

  /** Answers the program's own questions until the game needs a move. */
  async answer<State>(judge: (reply: Reply) => Step<State>): Promise<Answer<State>> {
    for (let asides = 0; ; asides++) {
      const answer = await this.pause(judge);
      if (answer.aside === undefined || asides >= MAX_SIDE_ANSWERS) return answer;
      this.sendAside(answer.aside);
    }
  }

  /** Waits until the program wants any input, or has ended. The text is all since the last move. */
  async pause<State>(judge: (reply: Reply) => Step<State>): Promise<Answer<State>> {
    const judgeNow = (ending: Ending): Step<State> => judge({ text: this.#text(ending), ending });
    const pause = (await this.#byHelper(judgeNow)) ?? (await this.#bySilence(judgeNow));
    const [text, step, question] = [
      this.#text(pause.ending),
      judgeNow(pause.ending),
      this.#question,
    ];
    const aside =
      this.#knownAnswer ?? (this.#hasMoved || step.dealt ? undefined : guessedAnswer(question));
    const isAsking = pause.ending === 'asks' || (pause.ending === 'silence' && !pause.overtime);
    return {
      ...{ ...pause, text, step, question },
      wasAside: this.#aside !== undefined,
      guessedAt: this.#aside?.guessedAt,
      aside: isAsking && !isOver(step) ? aside : undefined,
    };
  }

  send(line: string): void {
    this.#type(line);
    [this.#earlier, this.#aside, this.#hasMoved] = ['', undefined, true];
  }

  /** What follows belongs to the same reply. */
  sendAside(line: string): void {
    const earlier = `${this.#text('asks')}${line}\n`;
    const guessedAt = this.#knownAnswer === undefined ? this.#question : undefined;
    this.#type(line);
    [this.#earlier, this.#aside] = [earlier, { line, guessedAt }];
  }

  #type(line: string): void {
    if (!this.child.isWaiting || this.#hasThreads) {
      this.#canSeeReads = false;
      if (this.#hasThreads || looksLikePrompt(this.#question)) {
        this.#prompts.add(shapeOf(this.#question));
      }
    }
    this.child.send(line);
  }

  /** Scanner.next() takes a bare Enter for no input, and reads again without a word. */
  get #knownAnswer(): string | undefined {
    const question = this.#question;
    return this.#aside?.line === '' && question === '' ? '1' : sideAnswer(question);
  }

  /** Undefined if the helper is not there, or has nothing to say. */
  async #byHelper(judgeNow: (ending: Ending) => Step<unknown>): Promise<Pause | undefined> {
    const { child } = this;
    const began = Date.now();
    const has = (kind: 'start' | 'busy' | 'window' | 'ended'): boolean =>
      child.events(kind).length > 0;
    while (this.#canSeeReads) {
      const known = this.#knownPause();
      if (known) return known;
      if (this.#hasThreads) break;
      if (has('window')) return { ending: 'cut', overtime: undefined };
      const idle = Date.now() - child.activeAt;
      const mayResume = (): boolean =>
        TIMER.test(this.program.code ?? '') && idle < WAIT.quiet && !isOver(judgeNow('exit'));
      if (child.events('ended').length >= 2 && !mayResume()) {
        return { ending: 'exit', overtime: undefined };
      }
      if (has('busy')) {
        const isLate =
          idle > this.patience.milliseconds ||
          Date.now() - began > LIMITS_PER_ANSWER * this.patience.milliseconds;
        if (idle > WAIT.afterGame && isOver(judgeNow('cut'))) {
          return { ending: 'cut', overtime: undefined };
        }
        if (isLate) return { ending: 'cut', overtime: 'busy' };
      }
      this.#hasStarted ||= has('start');
      if (!(await child.stirsWithin(this.#hasStarted ? WAIT.quiet : WAIT.start))) {
        return has('ended') ? { ending: 'exit', overtime: undefined } : undefined;
      }
    }
    return undefined;
  }

  /** Only what lacks nothing and ends in a prompt that has worked before needs no wait. */
  async #bySilence(judgeNow: (ending: Ending) => Step<unknown>): Promise<Pause> {
    const deadline = Date.now() + LIMITS_PER_ANSWER * this.patience.milliseconds;
    while (Date.now() < deadline) {
      const known = this.#knownPause();
      if (known) return known;
      const question = this.#question;
      const { faults = [], next } = judgeNow('silence');
      const isAside =
        (sideAnswer(question) ?? (this.#hasMoved ? undefined : guessedAnswer(question))) !==
        undefined;
      // A person can tell a question from a pause, and what comes later is still heard.
      const isFine = faults.length === 0 || isAside || this.patience.isForPerson;
      const isLacking = !isFine && faults.some(({ cause }) => cause !== 'broken-rule');
      if (!isLacking && next && this.#prompts.has(shapeOf(question))) break;
      const patience =
        isFine && (!next || this.#hasThreads || looksLikePrompt(question)) && !this.#isYetToSpeak
          ? WAIT.afterPrompt
          : WAIT.inDoubt;
      if (await this.child.stirsWithin(isLacking ? this.patience.milliseconds : patience)) continue;
      if (this.#hasThreads && this.child.isWaiting) return { ending: 'asks', overtime: undefined };
      return { ending: 'silence', overtime: isLacking ? 'silent' : undefined };
    }
    return { ending: 'silence', overtime: Date.now() < deadline ? undefined : 'silent' };
  }

  #knownPause(): Pause | undefined {
    const { child } = this;
    if (child.exit ?? child.isFlooding) return { ending: 'exit', overtime: undefined };
    if (!this.#canSeeReads || !child.isWaiting) return undefined;
    this.hasRead = true;
    this.#hasThreads = child.events('read').some((event) => event.has('threads'));
    this.#canSeeReads = !this.#hasThreads;
    return this.#hasThreads ? undefined : { ending: 'asks', overtime: undefined };
  }

  get #isYetToSpeak(): boolean {
    return this.patience.isForPerson && this.#question === '';
  }

  get #question(): string {
    return lastQuestion(this.#text('asks').slice(this.#earlier.length));
  }

  /** The order between the streams is lost. A question comes last, and so does a stack trace. */
  #text(ending: Ending): string {
    const { out, err } = this.child;
    const asks = (text: string): boolean =>
      /[^\n]$/.test(text.slice(-1)) || looksLikePrompt(lastLine(plainText(text)));
    const isErrLast = ending === 'exit' || (err !== '' && asks(err) && !asks(out));
    const [first, second] = isErrLast ? [out, err] : [err, out];
    const gap = first === '' || second === '' || first.endsWith('\n') ? '' : '\n';
    return this.#earlier + plainText(first + gap + second);
  }
}
