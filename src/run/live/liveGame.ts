// One start of a program with a person at the keys. Its output is passed on as it comes.

import type { Moment } from '../../check/live/liveView';
import { Watcher } from '../../check/live/watcher';
import type { Cells } from '../../check/report/report';
import type { CheckRun } from '../play/playGame';
import { RunningProgram } from '../play/runningProgram';
import type { Listener } from '../process/child';

export interface TypedLine {
  readonly text: string;
  /** It answered a question of the program's own, so it began no turn. */
  readonly isAside: boolean;
  /** The cards that were on the table. */
  readonly cards: Cells | undefined;
}

export interface Audience {
  readonly listener: Listener;
  /** The process has ended, after the reply that it was giving. */
  readonly onEnd?: () => void;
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

  constructor(
    readonly setting: CheckRun,
    readonly launch: { readonly game: number; readonly isGame: boolean },
    private readonly audience: Audience,
  ) {
    const signal = AbortSignal.any([setting.processes.signal, this.#stop.signal]);
    this.#watcher = new Watcher(setting.assignment, launch.isGame);
    this.#running = new RunningProgram(setting, launch, signal);
    const { child } = this.#running.dialogue;
    child.listener = audience.listener;
    this.paused = this.#listen();
    void child.closed.then(() => this.paused).then(audience.onEnd, audience.onEnd);
  }

  get isAlive(): boolean {
    return !this.#running.dialogue.child.exit && !this.#stop.signal.aborted;
  }

  get isWorking(): boolean {
    return this.#isWorking;
  }

  get passed(): ReadonlySet<string> {
    return this.#watcher.passed;
  }

  /** The first line of each turn. */
  get inputs(): string[] {
    return this.typed.flatMap(({ text, isAside }) => (isAside ? [] : [text]));
  }

  /** Call it once the program has paused. A traced program is stepped through from this line on. */
  type(text: string, isTraced = false): Promise<void> {
    const isAside = this.moment?.aside !== undefined;
    this.typed.push({ text, isAside, cards: this.moment?.cards });
    if (isAside) this.#running.dialogue.sendAside(text);
    else {
      this.#watcher.beginTurn(text);
      this.#running.send(text, isTraced ? this.audience.listener : undefined);
    }
    return (this.paused = this.#listen());
  }

  /** Someone has a line ready, so a program whose reads we cannot see has evidently paused. */
  hurry(): void {
    this.#running.dialogue.hurry('to-type');
  }

  /** A program that has been busy for a while is first asked where it is stuck. */
  async interrupt(): Promise<void> {
    const { dialogue } = this.#running;
    if (this.#isWorking && dialogue.child.events('busy').length >= SIGNS_OF_A_HANG) {
      dialogue.hurry('to-stop');
      await this.paused.catch(() => undefined);
    }
    await this.stop();
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    await this.#running.stop();
  }

  async #listen(): Promise<void> {
    this.#isWorking = true;
    try {
      const answer = await this.#running.pause(this.#watcher.judge);
      if (this.#stop.signal.aborted) return;
      const { ending, question, aside, text, trouble } = answer;
      const hasPrinted = text.trim() !== '' || this.moment?.hasPrinted === true;
      this.moment = { ...this.#watcher.hear(answer), ending, question, aside, hasPrinted };
      if (trouble?.cause === 'trouble') await this.stop();
    } catch (error) {
      if (!this.#stop.signal.aborted && !this.setting.processes.signal.aborted) throw error;
    } finally {
      this.#isWorking = false;
    }
  }
}
