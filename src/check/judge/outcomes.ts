// Gives each check its outcome: what is wrong, what is only not written yet, and what follows
// from something else.

import { counted } from '../../core/text';
import { wrongCellsOf, type CheckInfo, type CheckResult, type Evidence } from '../report/report';
import { inWords, type Finding } from './finding';
import { CARD_STAGE, partWith, type CheckRule, type Rubric } from './rubric';

export interface Findings {
  readonly rubric: Rubric;
  readonly subject: 'program' | 'transcript';
  readonly checks: ReadonlyMap<string, CheckRule>;
  readonly passes: ReadonlyMap<string, number>;
  readonly failures: ReadonlyMap<string, Finding>;
  /** Why a check could not be seen, where a judge knows. */
  readonly unseen: ReadonlyMap<string, Finding>;
  readonly stop: { readonly check: string; readonly entry: Finding } | undefined;
}

interface Check extends CheckRule {
  readonly id: string;
  /** The place of its stage. */
  readonly rank: number;
}

type CheckOutcome = Omit<CheckResult, 'id' | keyof CheckInfo>;

/** A program passes these without a line of their stage being written. */
export const PROVE_NO_STAGE = ['runs', 'nine-playable'];

const NOT_HANDLED = 'This case is not handled yet. ';

const EVIDENCE = [
  ...['before', 'input', 'round', 'expected', 'actual', 'said', 'hint', 'locations'],
  ...['cardsBefore', 'cardsExpected', 'cardsActual', 'lacksHandOut', 'replay', 'played'],
  ...['trace', 'transcript'],
] as const satisfies readonly (keyof Evidence)[];

export class Outcomes {
  /** The earliest that is wrong, or else the earliest that is not written. */
  readonly lead: Check | undefined;
  readonly #checks: readonly Check[];
  readonly #failed: readonly Check[];
  /** The failures that stand by themselves. */
  readonly #causes: Check[] = [];

  constructor(private readonly findings: Findings) {
    const { rubric, checks, failures } = findings;
    const order = rubric.stages.map(({ id }) => id);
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
    const check = this.#checks.find((other) => other.id === id);
    if (!check) return undefined;
    return this.#causes.find((cause) => {
      // Two parts that are both still to be written are not in each other's way.
      if (this.#isUnwritten(cause) && this.#isUnwritten(check)) return false;
      const { spoils = [] } = this.findings.failures.get(cause.id) ?? {};
      return spoils.includes(id) || spoils.includes(check.stage);
    });
  }

  #outcomeOf(check: Check): CheckOutcome {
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

  #failureOf(check: Check, failure: Finding): CheckOutcome {
    if (this.#isUnwritten(check)) {
      const cause = 'not-written';
      const words = inWords(failure);
      const message = (failure.id === 'crash' ? NOT_HANDLED : '') + words.message;
      if (check !== this.lead) return { status: 'not-reached', cause, message };
      // The hint of a broken rule is about code that would have to be there.
      const hint = failure.cause === cause ? words.hint : undefined;
      return { status: 'failed', cause, ...evidenceOf(failure), message, hint };
    }
    const first = this.#causes.find((other) => {
      const isAlike = check.inherits?.includes(other.id);
      // The methods of a class have little to do with each other, unlike the cases of one move.
      const isNear = other.stage === check.stage && check.stage !== CARD_STAGE;
      return !this.#isUnwritten(other) && (isNear || isAlike);
    });
    const follows = first === check ? undefined : first?.id;
    return { status: 'failed', follows, ...evidenceOf(failure) };
  }

  #unreached(check: Check): CheckOutcome {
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
    const why = unseen.get(check.id);
    const chance =
      subject === 'transcript'
        ? 'The transcript does not show this case.'
        : 'This case did not come up in the games played.';
    return { status, cause: 'by-chance', message: why ? inWords(why).message : chance };
  }

  /**
   * Doing nothing is only unfinished while nothing else in the stage does anything, right or wrong.
   * In the stage that the work has got to, the same goes for each of its parts.
   */
  #isUnwritten({ id, stage, rank }: Check): boolean {
    const { rubric, failures, subject } = this.findings;
    const failure = failures.get(id);
    if (failure?.cause === 'not-written') return true;
    // A transcript shows too little to tell.
    if (subject === 'transcript' || !failure?.mayBeUnwritten) return false;
    const atWork = this.#checks.filter(
      (other) =>
        !PROVE_NO_STAGE.includes(other.id) &&
        (this.#proves(other) || !isExcusable(failures.get(other.id))),
    );
    const part = atWork.every((other) => other.rank <= rank) ? partWith(rubric, id) : undefined;
    return !atWork.some((other) => (part ? part.checks.includes(other.id) : other.stage === stage));
  }

  #proves({ id }: Check): boolean {
    return this.findings.passes.has(id) && !PROVE_NO_STAGE.includes(id);
  }
}

function isExcusable(failure: Finding | undefined): boolean {
  return !failure || failure.cause === 'not-written' || failure.mayBeUnwritten === true;
}

function blockedBy({ id, title }: Check): CheckOutcome {
  const message = `It cannot be judged until "${title}" passes.`;
  return { status: 'not-reached', cause: 'blocked', follows: id, message };
}

/** A finding also holds what only the judges need. */
function evidenceOf(
  entry: Finding,
): Pick<CheckOutcome, keyof Evidence | 'message' | 'finding' | 'wrongCells'> {
  const fields = EVIDENCE.map((field) => [field, entry[field]] as const);
  const { message, hint } = inWords(entry);
  return {
    message,
    finding: entry.id,
    ...Object.fromEntries(fields),
    hint,
    wrongCells: wrongCellsOf(entry),
  };
}
