// A program that is built once, and then started as often as a person wants to play or step.

import type { Assignment } from '../../check/assignment';
import type { WarmCompiler } from '../languages/java/warmCompiler';
import { Patience } from '../play/patience';
import type { CheckRun } from '../play/playGame';
import { hasDisplay } from '../process/display';
import { Processes } from '../process/processes';
import { buildCandidate, buildCommand, type Target, type Workshop } from '../project/build';
import { CannotStart } from '../project/cannotStart';
import { findProgram, type Candidate } from '../project/findProgram';
import { FreshFiles } from '../project/freshFiles';
import { outOfSight } from '../project/outOfSight';
import type { Program } from '../project/program';
import { Scratch } from '../project/scratch';

export interface BuildRequest {
  readonly assignment: Assignment;
  readonly target: Target;
  /** A file of the program that is started in place of its game, if it has a main of its own. */
  readonly part?: string | undefined;
  readonly timeLimit: number;
  /** The `dist` folder. */
  readonly resources: string;
  readonly javaHomes: readonly string[];
  readonly compiler: WarmCompiler;
}

export class LiveBuild {
  #unseen: Promise<Program> | undefined;

  private constructor(
    private readonly request: BuildRequest,
    private readonly workshop: Workshop,
    private readonly files: FreshFiles,
    readonly program: Program,
    /** Otherwise it is a part that tries itself out. */
    readonly isGame: boolean,
    private readonly end: AbortController,
  ) {}

  /** Rejects with `CannotStart` for a program that does not build. `signal` cancels only the building. */
  static async of(request: BuildRequest, signal: AbortSignal): Promise<LiveBuild> {
    const end = new AbortController();
    const cancel = (): void => end.abort();
    const scratch = await Scratch.create();
    const workshop = { ...request, scratch, processes: new Processes(end.signal) };
    signal.addEventListener('abort', cancel);
    try {
      signal.throwIfAborted();
      const { program, isGame } = await build(request, workshop);
      const files = (workshop.processes.files = await FreshFiles.of(scratch));
      return new LiveBuild(request, workshop, files, program, isGame, end);
    } catch (error) {
      await workshop.processes.close();
      await scratch.remove();
      throw error;
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }

  get resources(): string {
    return this.request.resources;
  }

  /** For a person's game. It finds the files as they were, and its windows open on their screen. */
  async inSight(seed: string): Promise<CheckRun> {
    const { program, files } = this;
    await files.restore();
    const shown = { ...program, command: program.withWindow ?? program.command };
    const setting = hasDisplay() ? this.#setting(shown, seed) : await this.unseen(seed);
    return { ...setting, patience: new Patience(this.request.timeLimit, true) };
  }

  /** For a game that we play again. */
  async unseen(seed: string): Promise<CheckRun> {
    const program = await (this.#unseen ??= outOfSight(this.program, this.workshop));
    return this.#setting(program, seed);
  }

  async close(): Promise<void> {
    this.end.abort();
    await this.workshop.processes.close();
    await this.workshop.scratch.remove();
  }

  #setting(program: Program, seed: string): CheckRun {
    const { assignment, scratch, processes } = this.workshop;
    const patience = new Patience(this.request.timeLimit);
    return { assignment, program, scratch, processes, seed, files: this.files, patience };
  }
}

/** Any program can be played, however unlike the game it still is. */
export function findPlayable(path: string, assignment: Assignment): Promise<Candidate> {
  return findProgram(path, assignment).catch((error: unknown) => {
    if (!(error instanceof CannotStart) || error.finding.id !== 'unlikeGame') throw error;
    return findProgram(path, { ...assignment, looksLike: () => true });
  });
}

/** Whether this file can be started by itself, though it does not start the game. */
export function startsByItself({ entry, used, siblings }: Candidate, file: string): boolean {
  const own = [...used, ...siblings].find((source) => source.file === file);
  return own !== undefined && own !== entry && (own.hasMain === true || own.starts === 'yes');
}

async function build(
  { target, part, assignment }: BuildRequest,
  workshop: Workshop,
): Promise<{ program: Program; isGame: boolean }> {
  if ('words' in target) return { program: await buildCommand(target, workshop), isGame: true };
  const found = await findPlayable(target.path, assignment);
  const entry = [...found.used, ...found.siblings].find(({ file }) => file === part) ?? found.entry;
  const program = await buildCandidate({ ...found, entry }, target.path, workshop);
  const { obstacle } = program;
  if (obstacle && (obstacle.cause !== 'not-written' || !entry.hasMain)) {
    throw new CannotStart(obstacle);
  }
  return { program, isGame: entry === found.entry && !obstacle };
}
