// Keeps javac running from one check to the next, since starting it is most of its work.
// Compiler.java is the other end.

import pLimit from 'p-limit';
import { delimiter } from 'node:path';
import type { WrittenNode } from '../../../check/explain/syntax/tree';
import { LIMIT } from '../../findings';
import { USUAL_MEMORY_MEGABYTES } from '../../process/bounds';
import type { Child } from '../../process/child';
import { Processes } from '../../process/processes';
import { ask, NoAnswer, queryOf, startServer, type Fields } from '../../process/server';
import { CannotStart } from '../../project/cannotStart';
import { COMPILE_SECONDS } from '../../project/compile';
import { Scratch } from '../../project/scratch';
import { atDesk, type CompilerFiles } from './compilerDesk';
import { COMPILER_OPTIONS, heapWithin, JAVAC_INSIDES, OUR_PACKAGE, QUICK_START } from './flags';
import { archiveFlags, ourClasses, type Jdk } from './jdkTools';

export const IDLE_MINUTES = 10;

export interface JavacError {
  readonly code: string;
  readonly values: readonly string[];
  readonly isSyntax: boolean;
  /** Empty for an error that is in no file. */
  readonly file: string;
  /** What it points to lies from `start` to `end`, and its caret stands `at`. */
  readonly at: number;
  readonly start: number;
  readonly end: number;
  readonly message: string;
  /** All that javac would have printed of it. */
  readonly text: string;
}

export interface Compiled {
  /** "1.8" or "17" */
  readonly version: string;
  readonly errors: readonly JavacError[];
  readonly files: readonly { readonly file: string; readonly nodes: readonly WrittenNode[] }[];
}

export interface CompileRequest extends CompilerFiles {
  readonly jdk: Jdk;
  /** The folder that holds the helpers. */
  readonly resources: string;
  /** The folder that the files lie in. If it is confined, so is the compiler. */
  readonly scratch?: Scratch;
  readonly options?: readonly string[];
  /** When it gets the trees, in place of any classes. */
  readonly trees?: 'always' | 'for-errors';
}

interface Session {
  readonly javac: string;
  readonly scratch: Scratch;
  readonly processes: Processes;
  server?: Child;
}

/** It starts with its first request, and ends when it is closed or has been idle for long. */
export class WarmCompiler {
  readonly #inTurn = pLimit(1);
  #session: Session | undefined;
  #stop = new AbortController();
  #idle: NodeJS.Timeout | undefined;

  constructor(private readonly idleMilliseconds = IDLE_MINUTES * 60_000) {}

  get pid(): number | undefined {
    return this.#session?.server?.pid;
  }

  /** A cancelled request is left to finish, so that the next finds the compiler still warm. */
  compile(request: CompileRequest, signal: AbortSignal): Promise<Compiled> {
    const answer = this.#inTurn(async () => {
      signal.throwIfAborted();
      return this.#answer(request, signal).finally(() => this.keepWarm());
    });
    return new Promise((resolve, reject) => {
      const cancel = (): void => reject(signal.reason as Error);
      signal.addEventListener('abort', cancel);
      void answer.then(resolve, reject).finally(() => signal.removeEventListener('abort', cancel));
    });
  }

  /** Puts off its end. */
  keepWarm(): void {
    clearTimeout(this.#idle);
    const end = (): void => void this.#inTurn(() => this.#end());
    this.#idle = setTimeout(end, this.idleMilliseconds).unref();
  }

  /** It can be used again afterwards. */
  async close(): Promise<void> {
    this.#stop.abort();
    await this.#inTurn(async () => {
      this.#stop = new AbortController();
      await this.#end();
    });
  }

  async #answer(request: CompileRequest, signal: AbortSignal): Promise<Compiled> {
    const { jdk, scratch: theirs, options = [], trees } = request;
    const { javac, server, scratch } = this.#session ?? {};
    const isWarm =
      javac === jdk.javac &&
      server !== undefined &&
      scratch?.enclosure?.confinement === theirs?.enclosure?.confinement;
    if (!isWarm) await this.#end();
    try {
      const running = this.#session?.server ?? (await this.#start(request));
      const compile = ({ files, out, sourcePath, classPath }: CompilerFiles): Promise<Compiled> => {
        const paths = [
          ...['-d', out, ...(sourcePath ? ['-sourcepath', sourcePath] : [])],
          ...(classPath ? ['-cp', classPath.join(delimiter)] : []),
        ];
        const fields: Fields = [
          ...[...COMPILER_OPTIONS, ...paths, ...options].map((it) => ['option', it] as const),
          ...files.map((file) => ['file', file] as const),
          ...(trees ? [['trees', trees] as const] : []),
        ];
        return ask<Compiled>(running, queryOf(fields), COMPILE_SECONDS);
      };
      const ours = this.#session?.scratch;
      return await (theirs && ours?.enclosure
        ? atDesk({ theirs, ours, signal }, request, compile)
        : compile(request));
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;
      await this.#end();
      // It may have been ended from outside while it was idle.
      if (isWarm) return this.#answer(request, signal);
      throw new CannotStart({ ...LIMIT.brokenTool(jdk.javac), transcript: error.message });
    }
  }

  async #start({ jdk, resources, scratch: theirs }: CompileRequest): Promise<Child> {
    const scratch = await Scratch.create({ confinement: theirs?.enclosure?.confinement });
    const processes = new Processes(this.#stop.signal, { enclosure: scratch.enclosure });
    const session: Session = (this.#session = { javac: jdk.javac, scratch, processes });
    const bench = { scratch, processes, resources, cwd: scratch.build };
    const classes = await ourClasses(
      jdk.javac,
      ['Compiler', 'TreeWriter', 'Wire'],
      bench,
      jdk.jars,
    );
    const words = [
      ...[jdk.java, ...QUICK_START, ...JAVAC_INSIDES, ...(await archiveFlags(jdk.javac, scratch))],
      ...(scratch.enclosure ? [`-Xmx${heapWithin(USUAL_MEMORY_MEGABYTES)}m`] : []),
      ...[
        '-Duser.language=en',
        '-cp',
        ['.', ...jdk.jars].join(delimiter),
        `${OUR_PACKAGE}.Compiler`,
      ],
    ];
    // In the plain C locale, Java could not open a file with an accent in its path.
    const env = process.platform === 'linux' ? { LC_ALL: 'C.UTF-8' } : {};
    return (session.server = startServer({ words, cwd: classes, env, role: 'tool' }, processes));
  }

  async #end(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    await session?.processes.close();
    await session?.scratch.remove();
  }
}
