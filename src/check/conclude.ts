// Makes sense of a scorecard: what is wrong, what is only not written yet, what follows from
// something else, and what to do next.

import type { GameId } from '../core/game';
import { counted, fileName } from '../core/text';
import type { Finding } from './causes';
import {
  wrongCellsOf,
  type CheckInfo,
  type CheckResult,
  type Evidence,
  type Report,
  type StageResult,
} from './report';
import { CARD_STAGE, STAGES, type Stage } from './stages';

export interface Findings {
  readonly game: GameId;
  readonly subject: 'program' | 'transcript';
  readonly checks: ReadonlyMap<string, CheckInfo>;
  readonly passes: ReadonlyMap<string, number>;
  readonly failures: ReadonlyMap<string, Finding>;
  /** Why a check could not be seen, where a judge knows. */
  readonly unseen: ReadonlyMap<string, string>;
  readonly stop: { readonly check: string; readonly entry: Finding } | undefined;
}

interface Check extends CheckInfo {
  readonly id: string;
  /** The place of its stage. */
  readonly rank: number;
}

type Outcome = Omit<CheckResult, 'id' | keyof CheckInfo>;

/** A program passes these without a line of their stage being written. */
const PROVE_NO_STAGE = ['runs', 'nine-playable'];

const EVIDENCE = [
  ...['before', 'input', 'round', 'expected', 'actual', 'said', 'hint', 'locations'],
  ...['cardsBefore', 'cardsExpected', 'cardsActual', 'lacksHandOut', 'replay', 'played'],
  ...['trace', 'transcript'],
] as const satisfies readonly (keyof Evidence)[];

export function conclude(findings: Findings): Omit<Report, 'notes' | 'warnings' | 'games'> {
  const { game, failures, stop } = findings;
  const outcomes = new Outcomes(findings);
  const checks = outcomes.results();
  const stages = STAGES[game]
    .filter(({ id }) => checks.some(({ stage }) => stage === id))
    .map((stage) => ({ ...stage, status: statusOf(stage, checks) }));
  const lead = checks.find(({ id }) => id === outcomes.lead?.id);
  const unfinished = lead?.cause === 'not-written';
  // A Card without toString makes the game unreadable, and that is not a second problem.
  const stopped = stop && !outcomes.spoiler(stop.check) ? stop : undefined;
  const reason = stopped?.entry.message;
  const unfailed = stopped ? 'unchecked' : 'pass';

  const stage = stages.find(({ id }) => id === lead?.stage);
  const ownNext = failures.get(lead?.id ?? '')?.next;
  const lastDone = stages
    .slice(0, stage && stages.indexOf(stage))
    .findLast(({ status }) => status === 'done');
  const advice = unfinished
    ? {
        headline: lastDone ? `Right so far: ${lastDone.done}.` : 'Right so far.',
        next: ownNext ?? stage?.next,
        example: ownNext ? undefined : stage?.example,
      }
    : {
        headline: lead?.message ?? reason ?? passInWords(checks, findings.subject),
        next: lead
          ? (ownNext ?? mending(lead, stage, findings.subject))
          : stopped && (stopped.entry.next ?? AFTER_STOP),
      };
  return {
    game,
    verdict: lead ? 'fail' : unfailed,
    unfinished,
    ...advice,
    lead: lead?.id,
    reason,
    stoppedAt: stopped?.check,
    stages: stages.map(({ id, title, status }) => ({ id, title, status })),
    checks,
  };
}

const AFTER_STOP = 'Remove what stopped the check, and check again.';

function mending(
  lead: CheckResult,
  stage: Stage | undefined,
  subject: Findings['subject'],
): string {
  const place = subject === 'program' ? lead.locations?.[0] : undefined;
  const start = place ? `, starting at line ${place.line} of ${fileName(place.file)}` : '';
  return `Mend the ${stage?.title ?? ''} stage${start}, and check again.`;
}

function passInWords(checks: readonly CheckResult[], subject: Findings['subject']): string {
  const { length } = checks.filter(({ status }) => status === 'not-reached');
  if (length === 0) return 'Every check passed.';
  const where = subject === 'transcript' ? 'this transcript' : 'the games played';
  return `Nothing is wrong, but ${length} of ${checks.length} checks did not come up in ${where}.`;
}

function statusOf({ id }: Stage, checks: readonly CheckResult[]): StageResult['status'] {
  const own = checks.filter(({ stage }) => stage === id);
  if (own.some(({ status, cause, follows }) => status === 'failed' && !cause && !follows)) {
    return 'wrong';
  }
  if (own.some(({ cause }) => cause === 'not-written')) return 'not-written';
  const isShown = own.some((check) => check.status === 'passed' && check.id !== 'runs');
  const isWhole = own.every(({ status, cause }) => status === 'passed' || cause === 'by-chance');
  return isShown && isWhole ? 'done' : 'open';
}

class Outcomes {
  /** The earliest that is wrong, or else the earliest that is not written. */
  readonly lead: Check | undefined;
  readonly #checks: readonly Check[];
  readonly #failed: readonly Check[];
  /** The failures that stand by themselves. */
  readonly #causes: Check[] = [];

  constructor(private readonly findings: Findings) {
    const { game, checks, failures } = findings;
    const order = STAGES[game].map(({ id }) => id);
    this.#checks = [...checks]
      .map(([id, info]) => {
        const stage = failures.get(id)?.stage ?? info.stage;
        return { id, ...info, stage, rank: order.indexOf(stage) };
      })
      .sort((a, b) => a.rank - b.rank);
    this.#failed = this.#checks.filter(({ id }) => failures.has(id));
    for (const check of this.#failed) if (!this.spoiler(check.id)) this.#causes.push(check);
    this.lead = this.#causes.find((check) => !this.#isUnwritten(check)) ?? this.#causes[0];
  }

  results(): CheckResult[] {
    return this.#checks.map((check) => {
      const { id, title, rule, stage } = check;
      return { id, title, rule, stage, ...this.#outcomeOf(check) };
    });
  }

  /** The failure that keeps this check from being judged, if one says so. */
  spoiler(id: string): Check | undefined {
    // Two failures may spoil each other, and then the earlier one stands.
    if (this.#causes.some((cause) => cause.id === id)) return undefined;
    const { stage = '' } = this.#checks.find((check) => check.id === id) ?? {};
    return this.#causes.find((cause) => {
      const { spoils = [] } = this.findings.failures.get(cause.id) ?? {};
      return spoils.includes(id) || spoils.includes(stage);
    });
  }

  #outcomeOf(check: Check): Outcome {
    const { failures, passes, stop } = this.findings;
    const failure = failures.get(check.id);
    const isStop = stop?.check === check.id;
    const times = passes.get(check.id) ?? 0;
    if (!failure && !isStop && times > 0) {
      return {
        status: 'passed',
        message: `Right ${times === 1 ? 'once' : counted(times, 'time')}.`,
      };
    }
    const spoiler = this.spoiler(check.id);
    if (spoiler) return blockedBy(spoiler);
    if (failure) return this.#failureOf(check, failure);
    if (isStop) return { status: 'not-reached', cause: 'blocked', ...evidenceOf(stop.entry) };
    return this.#unreached(check);
  }

  #failureOf(check: Check, failure: Finding): Outcome {
    if (this.#isUnwritten(check)) {
      return check === this.lead
        ? { status: 'failed', cause: 'not-written', ...evidenceOf(failure) }
        : { status: 'not-reached', cause: 'not-written', message: failure.message };
    }
    const first = this.#causes.find((other) => {
      const isAlike = failure.hint && this.findings.failures.get(other.id)?.hint === failure.hint;
      // The methods of a class have little to do with each other, unlike the cases of one move.
      const isNear = other.stage === check.stage && check.stage !== CARD_STAGE;
      return !this.#isUnwritten(other) && (isNear || isAlike);
    });
    const follows = first === check ? undefined : first?.id;
    return { status: 'failed', follows, ...evidenceOf(failure) };
  }

  #unreached(check: Check): Outcome {
    const { subject, unseen, stop } = this.findings;
    const status = 'not-reached';
    const inTheWay = this.#failed.filter(
      ({ id, stage }) =>
        (stage === CARD_STAGE) === (check.stage === CARD_STAGE) ||
        (id === 'runs' && stage === CARD_STAGE),
    );
    const earlier = inTheWay.filter(({ rank }) => rank <= check.rank);
    const hasBegun = (rank: number): boolean =>
      this.#checks.some((other) => other.rank === rank && this.#proves(other));
    const isBeyondWork = this.#checks.every(({ rank }) => rank < check.rank || !hasBegun(rank));
    const unwritten = earlier.filter(
      (other) => this.#causes.includes(other) && this.#isUnwritten(other),
    );
    if (
      unwritten.length === earlier.length &&
      unwritten.some(({ rank }) => rank === check.rank || isBeyondWork)
    ) {
      return { status, cause: 'not-written', message: 'This is not written yet.' };
    }

    // A later failure ends the games early, which leaves the rare cases of this stage to chance.
    const blocker = earlier[0] ?? (hasBegun(check.rank) ? undefined : inTheWay[0]);
    if (blocker) return blockedBy(this.spoiler(blocker.id) ?? blocker);
    const stopper = stop && this.spoiler(stop.check);
    if (stopper) return blockedBy(stopper);
    if (stop) return { status, cause: 'blocked', message: 'Checking stopped before this came up.' };
    const chance =
      subject === 'transcript'
        ? 'The transcript does not show this case.'
        : 'This case did not come up in the games played.';
    return { status, cause: 'by-chance', message: unseen.get(check.id) ?? chance };
  }

  /** Doing nothing is only unfinished while no part of the stage does anything, right or wrong. */
  #isUnwritten({ id, stage }: Check): boolean {
    const { failures, subject } = this.findings;
    const isExcusable = (entry: Finding | undefined): boolean =>
      entry?.cause === 'not-written' || entry?.mayBeUnwritten === true;
    const failure = failures.get(id);
    if (failure?.cause === 'not-written') return true;
    // A transcript shows too little to tell.
    if (subject === 'transcript' || !isExcusable(failure)) return false;
    return this.#checks
      .filter((other) => other.stage === stage && !PROVE_NO_STAGE.includes(other.id))
      .every(
        (other) =>
          !this.#proves(other) && (!failures.has(other.id) || isExcusable(failures.get(other.id))),
      );
  }

  #proves({ id }: Check): boolean {
    return this.findings.passes.has(id) && !PROVE_NO_STAGE.includes(id);
  }
}

function blockedBy({ id, title }: Check): Outcome {
  const message = `It cannot be judged until "${title}" passes.`;
  return { status: 'not-reached', cause: 'blocked', follows: id, message };
}

/** A finding also holds what only the judges need. */
function evidenceOf(entry: Finding): Pick<Outcome, keyof Evidence | 'message' | 'wrongCells'> {
  const fields = EVIDENCE.map((field) => [field, entry[field]] as const);
  return { message: entry.message, ...Object.fromEntries(fields), wrongCells: wrongCellsOf(entry) };
}
