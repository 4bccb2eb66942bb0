// One game of a copy, which takes lines and gives replies as a program of its own does.

import type { Reply, Step } from '../../check/judge/referee';
import { TROUBLE } from '../findings';
import { Dialogue, type Conversation } from '../play/dialogue';
import { Patience } from '../play/patience';
import type { Opponent, TroubledAnswer } from '../play/runningProgram';
import { crashFinding } from '../play/trouble';
import type { Exit } from '../process/child';
import type { Fields } from '../process/server';
import type { CopyAnswer, CopyServer } from './copyServer';

export const linesAsFields = (lines: readonly string[]): Fields =>
  lines.map((line) => ['line', line]);

/** The replies to a game that is likely to go as it did before, asked for all at once. */
export interface Forecast {
  readonly lines: readonly string[];
  readonly answer: CopyAnswer;
}

/** More would only repeat itself, and take long to judge. */
const MAX_ENDLESS_LENGTH = 1500;

class CopyConversation implements Conversation {
  out = '';
  readonly err = '';
  readonly isFlooding = false;
  readonly activeAt = 0;
  isWaiting = false;
  exit: Exit | undefined;
  readonly sent: string[] = [];

  constructor(
    private readonly server: CopyServer,
    private readonly opening: Fields,
    public known: Forecast | undefined,
  ) {}

  events(): [] {
    return [];
  }

  send(line: string): void {
    [this.out, this.isWaiting] = ['', false];
    this.sent.push(line);
  }

  async stirsWithin(): Promise<boolean> {
    const { sent, known } = this;
    const last = sent.at(-1);
    if (known && last !== undefined && sent.length > known.lines.length) {
      const more = await this.server.ask(linesAsFields([last]));
      const answer = { ...more, replies: [...known.answer.replies, ...more.replies] };
      this.known = { lines: [...sent], answer };
    } else if (!known || last !== known.lines[sent.length - 1]) {
      const answer = await this.server.ask([...this.opening, ...linesAsFields(sent)]);
      this.known = { lines: [...sent], answer };
    }
    const { replies = [], ending } = this.known?.answer ?? {};
    this.out =
      replies[sent.length]?.slice(0, ending === 'endless' ? MAX_ENDLESS_LENGTH : undefined) ?? '';
    this.isWaiting = ending === 'asks' || sent.length < replies.length - 1;
    if (!this.isWaiting) this.exit = { code: 0, signal: null };
    return true;
  }
}

export class RunningCopy implements Opponent {
  readonly #dialogue: Dialogue<CopyConversation>;

  /** A `forecast` is the server's latest answer. */
  constructor(server: CopyServer, opening: Fields, forecast?: Forecast) {
    const conversation = new CopyConversation(server, opening, forecast);
    this.#dialogue = new Dialogue(conversation, { hasHelper: true }, new Patience(Infinity));
  }

  /** All that was typed, with the answers to the program's own questions. */
  get lines(): readonly string[] {
    return this.#dialogue.child.sent;
  }

  get lastAnswer(): CopyAnswer | undefined {
    return this.#dialogue.child.known?.answer;
  }

  async reply<State>(judge: (reply: Reply) => Step<State>): Promise<TroubledAnswer<State>> {
    const answer = await this.#dialogue.answer(judge);
    const error = answer.ending === 'exit' ? this.lastAnswer?.ending : undefined;
    if (error === undefined || error === 'exit') return { ...answer, trouble: undefined };
    const trouble = error === 'endless' ? TROUBLE.hang(0) : crashFinding(error);
    return { ...answer, step: judge({ text: answer.text, ending: 'cut', error }), trouble };
  }

  send(line: string): void {
    this.#dialogue.send(line);
  }

  /** The server leaves a game when it is asked for the next. */
  stop(): Promise<void> {
    return Promise.resolve();
  }
}
