import spawnInShell from 'cross-spawn';
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { constants } from 'node:os';
import { windowsTool } from './findTool';
import { EventSplitter, type EventKind, type HelperEvent, type Piece } from './helperEvents';

/** It decides how a command is confined and bounded. */
export type Role =
  /** It runs the student's code. */
  | 'program'
  /** It reads that code, as a compiler does. */
  | 'tool'
  /** It serves the program's windows. */
  | 'display'
  /** The user has given it, to run their own program. */
  | 'own-command'
  /** It touches nothing of the student's. */
  | 'trusted';

export type Excess = 'memory' | 'files' | 'processes';

export interface Command {
  /** The program's full path, and its arguments. No shell ever reads them as its own. */
  readonly words: readonly string[];
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv | undefined;
  /** What it may print for one input, unless that is the usual. */
  readonly maxOutput?: number;
  /** Without one, it is taken for the student's program. */
  readonly role?: Role;
  /** Two of its own processes talk over loopback. */
  readonly usesLoopback?: boolean;
  /** Its first word only waits for the rest, and gives a signal as the exit code 128 + n. */
  readonly isRelayed?: boolean;
}

export type Listener = (stream: 'out' | 'err', piece: Piece) => void;

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
  readonly startError?: Error | undefined;
}

/** More than any turn of either game prints, and little enough to hold and search. */
export const MAX_OUTPUT_LENGTH = 256 * 1024;

const IS_WINDOWS = process.platform === 'win32';
/** Any other code over 128 is likelier to be the program's own. */
const CRASHES = [
  'SIGILL',
  'SIGTRAP',
  'SIGABRT',
  'SIGBUS',
  'SIGFPE',
  'SIGKILL',
  'SIGSEGV',
  'SIGXFSZ',
] as const;

/** A process with all that it starts, and a bounded record of what it did since its last input. */
export class Child {
  out = '';
  err = '';
  isFlooding = false;
  /** The bound for which it was stopped. */
  excess: Excess | undefined;
  exit: Exit | undefined;
  /** When it last printed, or was given input. */
  activeAt = Date.now();
  /** Hears all that it prints and signals, in order. */
  listener: Listener | undefined;
  readonly closed: Promise<void>;

  readonly #process: ChildProcessWithoutNullStreams;
  #events: HelperEvent[] = [];
  #received = { out: 0, err: 0 };
  #wake: (() => void) | undefined;
  #isKilled = false;

  constructor(
    { words: [program = '', ...args], cwd, env, maxOutput = MAX_OUTPUT_LENGTH, isRelayed }: Command,
    private readonly signal: AbortSignal,
  ) {
    signal.throwIfAborted();
    // Only a shell can start a batch file, and the library quotes each word for it.
    const start = /\.(bat|cmd)$/i.test(program) ? (spawnInShell as typeof spawn) : spawn;
    // A process group of its own lets one signal reach every descendant.
    this.#process = start(program, args, {
      cwd,
      env: { ...process.env, ...env },
      detached: !IS_WINDOWS,
    });
    const kill = (): void => this.kill();
    signal.addEventListener('abort', kill);

    // A program may end without reading its input.
    this.#process.stdin.on('error', () => undefined);
    this.#listenTo('out', maxOutput);
    this.#listenTo('err', maxOutput);
    let startError: Error | undefined;
    this.#process.on('error', (error) => (startError = error));
    this.#process.on('exit', () => this.#killTree());
    this.closed = new Promise((resolve) => {
      this.#process.on('close', (code, exitSignal) => {
        const crash = isRelayed && CRASHES.find((name) => code === 128 + constants.signals[name]);
        this.exit = crash
          ? { code: null, signal: crash }
          : { code, signal: exitSignal, startError };
        signal.removeEventListener('abort', kill);
        this.#wake?.();
        resolve();
      });
    });
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  /** Whether its helper says that it blocks on input, and all that it printed has arrived. */
  get isWaiting(): boolean {
    return this.events('read').length >= 2;
  }

  events(kind: EventKind): HelperEvent[] {
    return this.#events.filter((event) => event.get('kind') === kind);
  }

  /** Sends one line, and forgets what came before it. */
  send(line: string): void {
    [this.out, this.err, this.#events, this.#received] = ['', '', [], { out: 0, err: 0 }];
    this.activeAt = Date.now();
    this.#process.stdin.write(`${line}\n`);
  }

  /** True as soon as it prints, signals or ends; false if it does none of these in this time. */
  async stirsWithin(milliseconds: number): Promise<boolean> {
    let timer: NodeJS.Timeout | undefined;
    const stirred = await new Promise<boolean>((resolve) => {
      this.#wake = () => resolve(true);
      // On a busy machine a timer can fire with output already waiting, so that is read first.
      timer = setTimeout(() => setImmediate(resolve, false), milliseconds);
      if (this.exit) resolve(true);
    });
    clearTimeout(timer);
    this.signal.throwIfAborted();
    return stirred;
  }

  kill(excess?: Excess): void {
    this.excess ??= excess;
    this.#killTree();
    // A descendant that left the group must not keep the pipes, and so the check, open.
    this.#process.stdout.destroy();
    this.#process.stderr.destroy();
  }

  async stop(): Promise<void> {
    this.kill();
    await this.closed;
  }

  #killTree(): void {
    const { pid, exitCode } = this.#process;
    if (pid === undefined || this.#isKilled) return;
    this.#isKilled = true;
    if (IS_WINDOWS && exitCode === null) {
      // Should it fail, at least the program itself ends.
      spawnSync(windowsTool('taskkill'), ['/pid', String(pid), '/t', '/f'], {
        windowsHide: true,
        timeout: 5000,
      });
      this.#process.kill('SIGKILL');
    }
    try {
      if (!IS_WINDOWS) process.kill(-pid, 'SIGKILL');
    } catch {
      // The whole group has already ended.
    }
  }

  #listenTo(stream: 'out' | 'err', maxOutput: number): void {
    const splitter = new EventSplitter((piece) => this.listener?.(stream, piece));
    this.#process[`std${stream}`].setEncoding('utf8').on('data', (chunk: string) => {
      const { text, events } = splitter.split(chunk);
      this[stream] += text;
      // A tracer's steps come in thousands, and are for the listener alone.
      this.#events.push(...events.filter((event) => event.get('kind') !== 'step'));
      const kind = events[0]?.get('kind');
      if (text || kind === 'start' || kind === 'step') this.activeAt = Date.now();
      // An event is short and rare. What only starts like one counts as output.
      this.#received[stream] += events.length > 0 ? text.length : chunk.length;
      if (this.#received[stream] > maxOutput) {
        this.isFlooding = true;
        this.kill();
      }
      this.#wake?.();
    });
  }
}
