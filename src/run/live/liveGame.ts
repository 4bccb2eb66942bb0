// One start of a program with a person at the keys. Its output is passed on as it comes.

import type { Moment } from '../../check/live/liveView';
import { Watcher } from '../../check/live/watcher';
import type { CheckRun } from '../play/playGame';
import { RunningProgram } from '../play/runningProgram';
import type { Listener } from '../process/child';

/** What a program had shown by some point of its game. */
export type Showing = Pick<Moment, 'cards' | 'text'>;

export interface TypedLine {
  readonly text: string;
  /** It answered a question of the program's own, so it began no turn. */
  readonly isAside: boolean;
  /** What it was typed in answer to. */
  readonly after: Showing | undefined;
}

export interface Audience {
  readonly listener: Listener;
  /** It has gone on or ended by itself after a pause, as one with a window or a timer does. */
  readonly onMore?: () => void;
}

/** The helper speaks five times a second. A program that is stopped sooner may only be slow. */
const SIGNS_OF_A_HANG = 5;

export class LiveGame {
  readonly typed: TypedLine[] = [];
  /** Undefined until its first pause. */
  moment: Moment | undefined;
  /** Settles at the program's next pause, or rejects if that could not be heard. */
  paused: Promise<void>;
  readonly #running: RunningProgram;
  readonly #watcher: Watcher<unknown>;
  readonly #stop = new AbortController();
  #isWorking = true;
  #hasNews = false;
  readonly #listener: Listener = (stream, piece) => {
    this.audience.listener(stream, piece);
    const isNews = typeof piece === 'string' ? piece !== '' : piece.get('kind') === 'read';
    if (isNews && !this.#isWorking) this.#listenAgain();
  };

  constructor(
    readonly setting: CheckRun,
    readonly launch: { readonly game: number; readonly isGame: boolean },
    private readonly audience: Audience,
  ) {
    const signal = AbortSignal.any([setting.processes.signal, this.#stop.signal]);
    this.#watcher = new Watcher(setting.assignment, launch.isGame);
    this.#running = new RunningProgram(setting, launch, signal);
    const { child } = this.#running.dialogue;
    child.listener = this.#listener;
    this.paused = this.#listen();
    void child.closed.then(() => this.#listenAgain());
  }

  get isAlive(): boolean {
    return !this.#running.dialogue.child.exit && !this.#stop.signal.aborted;
  }

  get passed(): ReadonlySet<string> {
    return this.#watcher.passed;
  }

  /** The first line of each turn. */
  get inputs(): string[] {
    return this.typed.flatMap(({ text, isAside }) => (isAside ? [] : [text]));
  }

  /** Neither an answer to a menu before the deal nor an empty line is a move. */
  get moves(): number {
    return this.typed.filter(({ text, isAside, after }) => !isAside && after?.cards && text.trim())
      .length;
  }

  /** Call it once the program has paused. A traced program is stepped through from this line on. */
  type(text: string, isTraced = false): Promise<void> {
    const isAside = this.moment?.aside !== undefined;
    this.typed.push({ text, isAside, after: this.moment });
    if (isAside) this.#running.dialogue.sendAside(text);
    else {
      this.#watcher.beginTurn(text);
      this.#running.send(text, isTraced ? this.#listener : undefined);
    }
    return (this.paused = this.#listen());
  }

  /** A program that has been busy for a while is first asked where it is stuck. */
  async interrupt(): Promise<void> {
    const { dialogue } = this.#running;
    if (this.#isWorking && dialogue.child.events('busy').length >= SIGNS_OF_A_HANG) {
      this.setting.patience.end();
      await this.paused.catch(() => undefined);
    }
    await this.stop();
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    await this.#running.stop();
  }

  #listenAgain(): void {
    if (this.#hasNews) return;
    this.#hasNews = true;
    // What has just arrived is added to the reply only after its listener has heard of it.
    setImmediate(() => {
      this.#hasNews = false;
      const isHeard = this.#isWorking || this.#stop.signal.aborted;
      if (!isHeard && this.moment?.ending !== 'exit') this.paused = this.#listen();
      void this.paused.then(this.audience.onMore, this.audience.onMore);
    });
  }

  async #listen(): Promise<void> {
    this.#isWorking = true;
    try {
      const answer = await this.#running.pause(this.#watcher.judge);
      if (this.#stop.signal.aborted) return;
      const { ending, question, aside, text, trouble } = answer;
      this.moment = { ...this.#watcher.hear(answer), ending, question, aside, text };
      if (trouble?.cause === 'trouble') await this.stop();
    } catch (error) {
      if (!this.#stop.signal.aborted && !this.setting.processes.signal.aborted) throw error;
    } finally {
      this.#isWorking = false;
    }
  }
}
