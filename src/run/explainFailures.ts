// Adds to a check's failures what they mean and where they come from. What the code alone tells is
// there at once, and the rest takes playing again.

import type { Watched } from '../check/explain/crashes/badValues';
import { explainFully, worthWatching, type Learnt } from '../check/explain/explainFailure';
import { findSlips } from '../check/explain/slips/findSlips';
import type { Slip } from '../check/explain/slips/slip';
import { slipNear } from '../check/explain/slips/slipNear';
import type { ProgramCode } from '../check/explain/syntax/programCode';
import type { SyntaxNode } from '../check/explain/syntax/tree';
import type { Finding } from '../check/judge/finding';
import { CARD_STAGE } from '../check/judge/rubric';
import type { Scorecard } from '../check/judge/scorecard';
import { leadOf, mistakesIn, type CheckResult } from '../check/report/report';
import { range } from '../core/lists';
import { printable } from '../core/text';
import type { Copier, Copy } from './cause/copier';
import { CopyServer } from './cause/copyServer';
import { findCause } from './cause/findCause';
import { Trials } from './cause/trials';
import { typing, type CheckRun } from './play/playGame';
import { launchEnv } from './play/runningProgram';
import { traceFailure } from './play/traceFailure';
import { readSourceLines } from './project/files';

const NOT_SEARCHED =
  'The checker did not search for the line that causes the mistake. The search runs changed copies of your program, so it is left out when a program may write files, start other programs or use the network.';

/** The search is bounded by its work. This is only a backstop. */
const SEARCH_SECONDS = 120;

export interface Means {
  /** The `dist` folder. */
  readonly resources: string;
  /** How many copies may run at once. With none, no cause is searched for. */
  readonly lanes: number;
  /** How long the trace may take. */
  readonly milliseconds: number;
}

export class FailureExplainer {
  /** Each failure as the judges found it. */
  readonly #found = new Map<string, Finding>();
  readonly #slips: readonly Slip[];

  constructor(
    private readonly checkRun: CheckRun,
    private readonly scorecard: Scorecard,
    private readonly code: ProgramCode,
  ) {
    this.#slips = findSlips(code);
  }

  explainFromCode(): void {
    const { scorecard } = this;
    const { checks, lead } = scorecard.report();
    for (const check of checks) {
      const failure = scorecard.failureOf(check.id);
      if (!failure || failure.cause === 'not-written') continue;
      this.#found.set(check.id, failure);
      const slip = this.#slipNear(check, failure, check.id === lead && !check.cause);
      // A slip in a random choice shows that the part is written.
      scorecard.addEvidence(check.id, {
        ...explainFully(failure, this.code, { slip }),
        ...(slip?.spoilsChance && { mayBeUnwritten: false }),
      });
    }
  }

  /** Whether playing again can tell more. */
  get canLookFurther(): boolean {
    const lead = leadOf(this.scorecard.report());
    const failure = lead && !lead.cause ? this.#found.get(lead.id) : undefined;
    return (
      failure !== undefined &&
      failure.cause !== 'compile-error' &&
      this.checkRun.program.copier !== undefined
    );
  }

  /** Rejects only if it is cancelled. */
  async lookFurther({ resources, lanes, milliseconds }: Means): Promise<void> {
    const { checkRun, scorecard, code } = this;
    const report = scorecard.report();
    const lead = leadOf(report);
    const [found, copier] = [this.#found.get(lead?.id ?? ''), checkRun.program.copier?.(code)];
    if (!lead || !found || !copier) return;
    const tracing = traceFailure(
      checkRun,
      { ...lead, locations: found.locations },
      found,
      milliseconds,
    );
    // A flood has no line until it is traced.
    const placed = found.id === 'flood' ? { ...found, ...(await tracing) } : found;
    // One lane may be all that the memory allows.
    if (lanes === 1) await tracing;
    const watched = worthWatching(placed, code);
    const searches = lanes > 0 && !copier.reachesOut && !code.isLarge;
    if (lanes > 0 && copier.reachesOut) scorecard.note(NOT_SEARCHED);
    const servers = searches ? lanes : Math.min(1, watched.length);
    const [traced, { seen, searched }] = await Promise.all([
      tracing,
      this.#withServers(copier, servers, async (started) => {
        const [trials, unchanged] = [
          new Trials(checkRun, started, resources),
          await copier.unchanged(watched),
        ];
        if (!unchanged) return {};
        const seen = await this.#valuesOf(watched, lead, trials, unchanged);
        const inquiry = { checkRun, code, copier, trials, unchanged, report, lead };
        return { seen, searched: searches ? await findCause(inquiry) : undefined };
      }),
    ]);

    const shown = { ...placed, ...traced };
    const explained = explainFully(shown, code, {
      seen,
      searched,
      slip: this.#slipNear(lead, found, true),
    });
    scorecard.addEvidence(lead.id, { ...explained, trace: traced.trace });
  }

  /** Finds the lines of the mistakes after the first. Rejects only if it is cancelled. */
  async traceOthers(milliseconds: number): Promise<void> {
    const { checkRun, scorecard, code } = this;
    const report = scorecard.report();
    for (const check of mistakesIn(report)) {
      const found = this.#found.get(check.id);
      if (!found || check.id === report.lead || check.locations?.length) continue;
      const traced = await traceFailure(checkRun, check, found, milliseconds);
      scorecard.addEvidence(check.id, explainFully({ ...found, ...traced }, code, {}));
    }
  }

  #slipNear({ id, stage }: CheckResult, failure: Finding, isLead: boolean): Slip | undefined {
    const isOfChance = this.checkRun.assignment.chanceChecks.includes(id);
    return slipNear(failure, this.#slips, this.code, {
      isLead,
      isOfChance,
      isOfCard: stage === CARD_STAGE,
    });
  }

  /** The verdict does not rest on the copies, so no trouble with them may change it. */
  async #withServers(
    copier: Copier,
    count: number,
    work: (servers: CopyServer[]) => Promise<Learnt>,
  ): Promise<Learnt> {
    const { signal } = this.checkRun.processes;
    if (count === 0) return {};
    const processes = this.checkRun.processes.branch(AbortSignal.timeout(SEARCH_SECONDS * 1000));
    try {
      const { env, ...command } = await copier.server();
      const ownEnv = {
        ...this.checkRun.program.command.env,
        ...env,
        ...launchEnv('', { game: 0 }),
      };
      const server = { ...command, env: ownEnv };
      return await work(range(count).map(() => new CopyServer(server, processes)));
    } catch {
      signal.throwIfAborted();
      return {};
    } finally {
      await processes.close();
    }
  }

  async #valuesOf(
    watched: readonly SyntaxNode[],
    { played, id }: CheckResult,
    trials: Trials,
    unchanged: Copy,
  ): Promise<Map<SyntaxNode, Watched>> {
    if (watched.length === 0 || !played) return new Map();
    const { seed } = this.checkRun;
    const { answer, scorecard } = await trials.play(
      unchanged,
      { seed, ...played },
      typing(played.inputs),
    );
    const seen = scorecard.failureOf(id)?.cause === 'trouble' ? answer?.seen : undefined;
    return new Map(watched.flatMap((node, at) => (seen?.[at] ? [[node, seen[at]]] : [])));
  }
}

/** Adds its text to each line that a failure points to. Without proof, a line is only a symptom. */
export async function quoteLines(scorecard: Scorecard): Promise<void> {
  for (const { id, locations } of scorecard.report().checks) {
    if (!locations) continue;
    const quoted = locations.map(async (place) => {
      const code = (await readSourceLines(place.file))[place.line - 1] ?? '';
      return { role: 'symptom' as const, ...place, code: printable(code.trim()) };
    });
    scorecard.addEvidence(id, { locations: await Promise.all(quoted) });
  }
}
