import { availableParallelism } from 'node:os';
import type { Assignment } from '../check/assignment';
import { Scorecard } from '../check/judge/scorecard';
import type { Report } from '../check/report/report';
import { namesTheOutside } from './confinement/reachingOut';
import { FailureExplainer, quoteLines } from './explainFailures';
import { probeCardClass } from './languages/java/probeCardClass';
import { WarmCompiler } from './languages/java/warmCompiler';
import { Patience } from './play/patience';
import type { CheckRun } from './play/playGame';
import { playGames } from './play/playGames';
import { Processes } from './process/processes';
import { buildCandidate, buildCommand, type Target } from './project/build';
import { recordFalseStart } from './project/cannotStart';
import { findProgram } from './project/findProgram';
import { FreshFiles } from './project/freshFiles';
import { outOfSight } from './project/outOfSight';
import type { Program } from './project/program';
import { Scratch, type Seclusion } from './project/scratch';

/** In seconds, for each answer. */
export const TIME_LIMIT = { usual: 15, least: 1, most: 3600 };
export const USUAL_SEED = 'mot';

/** In seconds, for all the games of a check, unless five time limits are longer. */
const BUDGET = 75;
const MAX_LANES = 4;

const NOTES = {
  heldBack:
    'The program may have failed only because it could not use the network, or a file outside its folder. If you trust it, --unconfined allows both.',
  partial:
    'The checker did not copy all the files near the program, because there were too many, or some were too large or could not be read.',
  unseeded:
    'The checker cannot repeat the deals of this program, perhaps because it takes its seed from the clock. The next check will play different games.',
};

export interface CheckRequest extends Seclusion {
  readonly assignment: Assignment;
  readonly target: Target;
  readonly timeLimit: number;
  readonly seed?: string | undefined;
  readonly budget?: number;
  readonly javaHomes?: readonly string[];
  /** The most games to play at once. */
  readonly lanes?: number | undefined;
  /** The memory that one start of the program may use, unless that is the usual. */
  readonly maxMegabytes?: number | undefined;
  /** The `dist` folder. */
  readonly resources: string;
  readonly signal: AbortSignal;
  /** One that outlives the check. Otherwise the check starts its own. */
  readonly compiler?: WarmCompiler | undefined;
  /** Whether changed copies are played, to find the cause of a failure. They are unless it is false. */
  readonly findsCause?: boolean;
  /** Whether every mistake is traced to its line, and not only the first. */
  readonly tracesAll?: boolean;
  /** Further work on the program, which is given as it was built. It cannot change the report. */
  readonly afterwards?: ((built: Program, checkRun: CheckRun) => Promise<void>) | undefined;
  readonly onProgress?: (message: string) => void;
  /** Hears of a report that is right as far as it goes, while the check looks for more. */
  readonly onEarlyReport?: (report: Report) => void;
}

export interface ProgramReport extends Report {
  /** It did not pass, and that may be because it was confined. */
  readonly isHeldBack?: boolean;
}

/** Builds a program and plays it. Rejects if cancelled; either way, nothing is left running. */
export async function checkProgram(request: CheckRequest): Promise<ProgramReport> {
  const {
    assignment,
    target,
    resources,
    signal,
    timeLimit,
    seed = USUAL_SEED,
    javaHomes = [],
  } = request;
  const { onProgress = () => undefined, budget = Math.max(BUDGET, 5 * timeLimit) } = request;
  const began = Date.now();
  const scorecard = new Scorecard(assignment);
  const compiler = request.compiler ?? new WarmCompiler();
  let scratch: Scratch | undefined;
  let processes: Processes | undefined;
  let file: string | undefined;
  let played = { launches: 0, repeatable: false };
  let isHeldBack = false;
  async function reportSoFar(): Promise<ProgramReport> {
    await quoteLines(scorecard);
    const program = 'words' in target ? target.words[0] : file;
    const { launches: games, repeatable } = played;
    return {
      ...scorecard.report(),
      games,
      program,
      seed,
      repeatable,
      ...(isHeldBack && { isHeldBack }),
    };
  }
  try {
    onProgress('Building');
    scratch = await Scratch.create(request);
    processes = new Processes(signal, { ...request, enclosure: scratch.enclosure });
    const workshop = {
      assignment,
      scratch,
      processes,
      compiler,
      resources,
      javaHomes,
    };
    let program: Program;
    if ('words' in target) program = await buildCommand(target, workshop);
    else {
      const found = await findProgram(target.path, assignment, target.untouched);
      file = found.entry.file;
      program = await buildCandidate(found, target.path, workshop);
    }
    if (scratch.isPartial) scorecard.note(NOTES.partial);
    for (const note of program.notes ?? []) scorecard.note(note);

    const built = program;
    program = await outOfSight(built, workshop);

    const [files, patience] = [await FreshFiles.of(scratch), new Patience(timeLimit)];
    processes.files = files;
    const checkRun = { assignment, program, scratch, processes, seed, files, patience };
    // A command may build as it starts, and may run outside the scratch folder.
    const lanes =
      'words' in target ? 1 : (request.lanes ?? Math.min(MAX_LANES, availableParallelism()));
    scorecard.code = program.code;
    const { obstacle } = program;
    if (obstacle) scorecard.record(obstacle.check, obstacle);
    if (obstacle?.cause === 'compile-error') {
      scorecard.expect(assignment.cardClass?.checks ?? {});
      onProgress('Trying the Card class');
      request.onEarlyReport?.(await reportSoFar());
    }
    const probing = probeCardClass(checkRun);
    // One lane may be all that the memory allows.
    if (lanes === 1) await probing;
    const [cards, games] = await Promise.all([
      probing,
      obstacle ? undefined : playGames(checkRun, { lanes, budget, resources, onProgress }),
    ]);
    if (games) scorecard.add(games.scorecard);
    played = games ?? played;
    scorecard.add(cards);
    if (program.hasHelper && !played.repeatable && played.launches > 1) {
      scorecard.note(NOTES.unseeded);
    }
    if (scratch.enclosure && games) {
      const { verdict, checks } = scorecard.report();
      const wasDenied = checks.some(({ finding }) => finding === 'reachedOut');
      isHeldBack = verdict !== 'pass' && (wasDenied || namesTheOutside(program.code));
      if (isHeldBack && !scratch.isIsolated) scorecard.note(NOTES.heldBack);
    }
    const code = scorecard.failureCount > 0 ? await program.readCode?.() : undefined;
    const explainer = code && new FailureExplainer(checkRun, scorecard, code);
    explainer?.explainFromCode();
    if (explainer?.canLookFurther && (played.repeatable || obstacle)) {
      onProgress('Looking for the line that causes this');
      request.onEarlyReport?.(await reportSoFar());
      await explainer.lookFurther({
        resources,
        lanes: request.findsCause === false ? 0 : lanes,
        milliseconds: Date.now() - began,
      });
      if (request.tracesAll) await explainer.traceOthers(Date.now() - began);
    }
    await request.afterwards?.(built, checkRun);
  } catch (error) {
    signal.throwIfAborted();
    recordFalseStart(error, scorecard);
  } finally {
    await Promise.all([processes?.close(), request.compiler ? undefined : compiler.close()]);
    await scratch?.remove();
  }
  return reportSoFar();
}
