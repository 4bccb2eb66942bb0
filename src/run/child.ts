import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';

export interface Command {
  /** The program's full path, and its arguments. No shell ever sees them. */
  readonly words: readonly string[];
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv | undefined;
}

/** More than any turn of either game prints, and little enough to hold and search. */
export const MAX_OUTPUT_LENGTH = 256 * 1024;

const IS_WINDOWS = process.platform === 'win32';
const running = new Set<Child>();

/** The last resort, for an editor that closes in the middle of a check. */
function killAll(): void {
  for (const child of running) child.kill();
}

/** A process with all that it starts, and a bounded record of what it prints. */
export class Child {
  out = '';
  err = '';
  isFlooding = false;
  ending: { code: number | null; signal: string | null; startError?: Error } | undefined;

  readonly #process: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<void>;
  #wake: (() => void) | undefined;
  #isKilled = false;

  constructor(
    { words: [program = '', ...args], cwd, env }: Command,
    private readonly signal: AbortSignal,
  ) {
    signal.throwIfAborted();
    // A process group of its own lets one signal reach every descendant.
    this.#process = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      detached: !IS_WINDOWS,
    });
    if (running.add(this).size === 1) process.on('exit', killAll);
    const kill = (): void => this.kill();
    signal.addEventListener('abort', kill);

    // A program may end without reading its input.
    this.#process.stdin.on('error', () => undefined);
    this.#process.stdout
      .setEncoding('utf8')
      .on('data', (text: string) => this.#collect('out', text));
    this.#process.stderr
      .setEncoding('utf8')
      .on('data', (text: string) => this.#collect('err', text));
    let startError: Error | undefined;
    this.#process.on('error', (error) => (startError = error));
    this.#process.on('exit', () => this.#killTree());
    this.#closed = new Promise((resolve) => {
      this.#process.on('close', (code, exitSignal) => {
        this.ending = { code, signal: exitSignal, ...(startError && { startError }) };
        signal.removeEventListener('abort', kill);
        if (running.delete(this) && running.size === 0) process.off('exit', killAll);
        this.#wake?.();
        resolve();
      });
    });
  }

  /** Sends one line, and forgets what was printed before it. */
  send(line: string): void {
    [this.out, this.err] = ['', ''];
    this.#process.stdin.write(`${line}\n`);
  }

  /** True as soon as it prints or ends; false if it does neither in this time. */
  async stirsWithin(milliseconds: number): Promise<boolean> {
    let timer: NodeJS.Timeout | undefined;
    const stirred = await new Promise<boolean>((resolve) => {
      this.#wake = () => resolve(true);
      // On a busy machine a timer can fire with output already waiting, so that is read first.
      timer = setTimeout(() => setImmediate(resolve, false), milliseconds);
      if (this.ending) resolve(true);
    });
    clearTimeout(timer);
    this.signal.throwIfAborted();
    return stirred;
  }

  kill(): void {
    this.#killTree();
    // A descendant that left the group must not keep the pipes, and so the check, open.
    this.#process.stdout.destroy();
    this.#process.stderr.destroy();
  }

  async stop(): Promise<void> {
    this.kill();
    await this.#closed;
  }

  #killTree(): void {
    const { pid, exitCode } = this.#process;
    if (pid === undefined || this.#isKilled) return;
    this.#isKilled = true;
    try {
      if (!IS_WINDOWS) process.kill(-pid, 'SIGKILL');
      else if (exitCode === null) {
        spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
      }
    } catch {
      // The whole group has already ended.
    }
  }

  #collect(stream: 'out' | 'err', text: string): void {
    this[stream] += text;
    if (this[stream].length > MAX_OUTPUT_LENGTH) {
      this.isFlooding = true;
      this.kill();
    }
    this.#wake?.();
  }
}

/** Runs a command that needs no input. `code` is null if it was stopped for taking too long. */
export async function runToEnd(
  command: Command,
  seconds: number,
  signal: AbortSignal,
): Promise<{ code: number | null; output: string }> {
  const child = new Child(command, signal);
  const deadline = Date.now() + seconds * 1000;
  try {
    while (!child.ending && Date.now() < deadline) await child.stirsWithin(deadline - Date.now());
    return {
      code: child.ending?.code ?? null,
      output: child.out + child.err + (child.ending?.startError?.message ?? ''),
    };
  } finally {
    await child.stop();
  }
}
