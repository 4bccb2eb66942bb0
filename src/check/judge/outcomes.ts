// Gives each check its outcome: what is wrong, what is only not written yet, and what follows
// from something else.

import { counted } from '../../core/text';
import { wrongCellsOf, type CheckInfo, type CheckResult, type Evidence } from '../report/report';
import { inWords, type Finding } from './finding';
import { CARD_STAGE, partWith, type CheckRule, type Rubric } from './rubric';

/** All that the games showed of one check. */
export interface Tally extends CheckRule {
  readonly id: string;
  passes: number;
  failure?: Finding | undefined;
  /** The limit at which checking could not go on. */
  stop?: Finding | undefined;
  /** Why it could not be seen, where a judge knows. */
  unseen?: Finding | undefined;
}

export type Judged = 'program' | 'transcript';

type CheckOutcome = Omit<CheckResult, 'id' | keyof CheckInfo>;

const NOT_HANDLED = 'This case is not handled yet. ';

export class Outcomes {
  /** The earliest that is wrong, or else the earliest that is not written. */
  readonly lead: Tally | undefined;
  readonly stopped: Tally | undefined;
  readonly #checks: readonly Tally[];
  /** The failures that stand by themselves. */
  readonly #causes: Tally[] = [];

  constructor(
    readonly rubric: Rubric,
    readonly subject: Judged,
    tallies: readonly Tally[],
  ) {
    this.#checks = tallies
      .map((check) => ({ ...check, stage: check.failure?.stage ?? check.stage }))
      .sort((a, b) => this.#rank(a) - this.#rank(b));
    for (const check of this.#checks)
      if (check.failure && !this.#spoiler(check)) this.#causes.push(check);
    this.lead = this.#causes.find((check) => !this.#isUnwritten(check)) ?? this.#causes[0];
    // A Card without toString makes the game unreadable, and that is not a second problem.
    this.stopped = this.#checks.find((check) => check.stop && !this.#spoiler(check));
  }

  results(): CheckResult[] {
    return this.#checks.map((check) => {
      const { id, title, rule, stage } = check;
      return { id, title, rule, stage, ...this.#outcomeOf(check) };
    });
  }

  #outcomeOf(check: Tally): CheckOutcome {
    const { failure, passes, stop } = check;
    if (!failure && !stop && passes > 0) {
      return {
        status: 'passed',
        message: `Right ${passes === 1 ? 'once' : counted(passes, 'time')}.`,
      };
    }
    const spoiler = this.#spoiler(check);
    if (spoiler) return blockedBy(spoiler);
    if (failure) return this.#failureOf(check, failure);
    return stop
      ? { status: 'not-reached', cause: 'blocked', ...evidenceOf(stop) }
      : this.#unreached(check);
  }

  #failureOf(check: Tally, failure: Finding): CheckOutcome {
    const evidence = evidenceOf(failure);
    if (this.#isUnwritten(check)) {
      const cause = 'not-written';
      const message = (failure.id === 'crash' ? NOT_HANDLED : '') + evidence.message;
      if (check !== this.lead) return { status: 'not-reached', cause, message };
      // The hint of a broken rule is about code that would have to be there.
      const hint = failure.cause === cause ? evidence.hint : undefined;
      return { status: 'failed', cause, ...evidence, message, hint };
    }
    // The methods of a class have little to do with each other, unlike the cases of one move.
    const isNear = ({ stage }: Tally): boolean => stage === check.stage && stage !== CARD_STAGE;
    const first = this.#causes.find(
      (other) => !this.#isUnwritten(other) && (isNear(other) || check.inherits?.includes(other.id)),
    );
    return { status: 'failed', follows: first === check ? undefined : first?.id, ...evidence };
  }

  #unreached(check: Tally): CheckOutcome {
    const status = 'not-reached';
    const needed = new Set([check]);
    for (const each of needed) {
      const ids = this.#declared(each, 'needs');
      for (const other of this.#checks) if (ids.includes(other.id)) needed.add(other);
    }
    const failed = this.#checks.filter((other) => needed.has(other) && other.failure);
    const blocker = failed.find((other) => !this.#isUnwritten(other)) ?? failed[0];
    const isBeyondWork = !this.#checks.some(
      (other) => this.#rank(other) >= this.#rank(check) && proves(other),
    );
    if (blocker && this.#isUnwritten(blocker) && (isBeyondWork || blocker.stage === check.stage)) {
      return { status, cause: 'not-written', message: 'This is not written yet.' };
    }
    const cause = blocker ?? this.#checks.find((other) => other.stop && other !== this.stopped);
    if (cause) return blockedBy(this.#spoiler(cause) ?? cause);
    if (this.stopped)
      return { status, cause: 'blocked', message: 'Checking stopped before this came up.' };
    const chance =
      this.subject === 'transcript'
        ? 'The transcript does not show this case.'
        : 'This case did not come up in the games played.';
    return {
      status,
      cause: 'by-chance',
      message: check.unseen ? inWords(check.unseen).message : chance,
    };
  }

  /** The failure that keeps this check from being judged, if there is one. */
  #spoiler(check: Tally): Tally | undefined {
    const ids = this.#declared(check, 'spoiltBy');
    return this.#causes.find(
      (cause) =>
        (ids.includes(cause.id) || ids.includes(cause.failure?.id ?? '')) &&
        // Two parts that are both still to be written are not in each other's way.
        !(this.#isUnwritten(cause) && (this.#isUnwritten(check) || !(check.failure ?? check.stop))),
    );
  }

  /**
   * Doing nothing is only unfinished while nothing else in the stage does anything, right or wrong.
   * In the stage that the work has got to, the same goes for each of its parts.
   */
  #isUnwritten(check: Tally): boolean {
    const { id, stage, failure } = check;
    if (failure?.cause === 'not-written') return true;
    // A transcript shows too little to tell.
    if (this.subject === 'transcript' || !failure?.mayBeUnwritten) return false;
    const atWork = this.#checks.filter((other) => proves(other) || isPlainlyWrong(other));
    const isLatest = atWork.every((other) => this.#rank(other) <= this.#rank(check));
    const part = isLatest ? partWith(this.rubric, id) : undefined;
    return !atWork.some((other) => (part ? part.checks.includes(other.id) : other.stage === stage));
  }

  #rank({ stage }: Tally): number {
    return this.rubric.stages.findIndex(({ id }) => id === stage);
  }

  #declared(check: Tally, kind: 'needs' | 'spoiltBy'): string[] {
    return [check, this.rubric.stages[this.#rank(check)]].flatMap((owner) => owner?.[kind] ?? []);
  }
}

function proves({ passes, provesNothing }: Tally): boolean {
  return passes > 0 && !provesNothing;
}

function isPlainlyWrong({ failure, provesNothing }: Tally): boolean {
  return !!failure && !provesNothing && failure.cause !== 'not-written' && !failure.mayBeUnwritten;
}

function blockedBy({ id, title }: Tally): CheckOutcome {
  const message = `It cannot be judged until "${title}" passes.`;
  return { status: 'not-reached', cause: 'blocked', follows: id, message };
}

const EVIDENCE = [
  ...['before', 'input', 'round', 'expected', 'actual', 'said', 'hint', 'locations'],
  ...['cardsBefore', 'cardsExpected', 'cardsActual', 'lacksHandOut', 'replay', 'played'],
  ...['trace', 'transcript'],
] as const satisfies readonly (keyof Evidence)[];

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
