// Gives each check its outcome: what is wrong, what is only not written yet, and what follows
// from something else.

import { counted } from '../../core/text';
import { BAD_INDEX } from '../read/vocabulary';
import { wrongCellsOf, type CheckInfo, type CheckResult, type Evidence } from '../report/report';
import { inWords, type Finding } from './finding';
import { CARD_STAGE, NO_STAGE, partWith, type CheckRule, type Rubric, type Stage } from './rubric';

export interface TriedCase {
  readonly name: string;
  passes: number;
  failure?: Finding | undefined;
}

/** All that the games showed of one check. */
export interface CheckTally extends Omit<TriedCase, 'name'> {
  readonly id: string;
  readonly definition: CheckRule;
  readonly cases: Map<string, TriedCase>;
  /** The limit that kept it from being judged. */
  stop?: Finding | undefined;
  /** Why it could not be seen, where a judge knows. */
  unseen?: Finding | undefined;
}

type Check = CheckTally & CheckRule;

export type Judged = 'program' | 'transcript';

type CheckOutcome = Omit<CheckResult, 'id' | keyof CheckInfo>;

const NOT_HANDLED = 'This case is not handled yet. ';

export class Outcomes {
  /** The earliest that is wrong, or else the earliest that is not written. */
  readonly lead: Check | undefined;
  readonly stopped: Check | undefined;
  readonly #checks: readonly Check[];
  /** The failures that stand by themselves. */
  readonly #causes: Check[] = [];

  constructor(
    readonly rubric: Rubric,
    readonly subject: Judged,
    tallies: readonly CheckTally[],
    private readonly code = '',
  ) {
    this.#checks = tallies
      .map((tally): Check => {
        const { definition, failure, passes, unseen } = tally;
        const stage = failure?.cause === 'compile-error' ? NO_STAGE : definition.stage;
        // A pass needs evidence. Only a transcript may simply not show a case.
        const stop = tally.stop ?? (subject === 'program' && passes === 0 ? unseen : undefined);
        return { ...tally, ...definition, stage, stop: failure ? undefined : stop };
      })
      .sort((a, b) => this.#rank(a) - this.#rank(b));
    for (const check of this.#checks) {
      if (check.failure && !this.#spoiler(check)) this.#causes.push(check);
    }
    const order = (check: Check): number =>
      2 * this.#rank(check) + (check.failure?.isLater ? 1 : 0);
    this.#causes.sort((a, b) => order(a) - order(b));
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

  #outcomeOf(check: Check): CheckOutcome {
    const { failure, passes, stop } = check;
    if (!failure && !stop && passes > 0) {
      return {
        status: 'passed',
        message: `This was right ${passes === 1 ? 'once' : counted(passes, 'time')}.`,
      };
    }
    const spoiler = this.#spoiler(check);
    if (spoiler) return blockedBy(spoiler);
    if (failure) return this.#failureOf(check, failure);
    return stop
      ? { status: 'not-reached', cause: 'blocked', ...evidenceOf(stop) }
      : this.#unreached(check);
  }

  #failureOf(check: Check, failure: Finding): CheckOutcome {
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
    const isNear = ({ stage }: Check): boolean => stage === check.stage && stage !== CARD_STAGE;
    const inherited = [...(check.inherits ?? []), ...(failure.inherits ?? [])];
    const wrong = this.#causes.filter((other) => !this.#isUnwritten(other));
    const source = wrong
      .slice(0, wrong.indexOf(check))
      .find((other) => inherited.includes(other.id) || isSameTrouble(failure, other.failure));
    // One mistake costs points once, in the stage where it first shows.
    const isRepeat = source !== undefined && !isNear(source);
    const first = isRepeat ? source : wrong.find(isNear);
    const share = isRepeat ? (check.passes > 0 ? 1 : undefined) : shareOf(check);
    return {
      status: 'failed',
      follows: first === check ? undefined : first?.id,
      share,
      ...evidence,
    };
  }

  #unreached(check: Check): CheckOutcome {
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
    const cause = blocker ?? this.#checks.find((other) => other.stop && this.#spoiler(other));
    if (cause) return blockedBy(this.#spoiler(cause) ?? cause);
    if (this.stopped) {
      return { status, cause: 'blocked', message: 'The check stopped before it could try this.' };
    }
    const chance =
      this.subject === 'transcript'
        ? 'The transcript does not show this case.'
        : 'This case did not happen in any of the games.';
    return {
      status,
      cause: 'by-chance',
      message: check.unseen ? inWords(check.unseen).message : chance,
    };
  }

  /** The failure that keeps this check from being judged, if there is one. */
  #spoiler(check: Check): Check | undefined {
    const ids = this.#declared(check, 'spoiltBy');
    return this.#causes.find(
      (cause) =>
        (ids.includes(cause.id) || ids.includes(cause.failure?.id ?? '')) &&
        // Two parts that are both still to be written are not in each other's way.
        !(this.#isUnwritten(cause) && (this.#isUnwritten(check) || !(check.failure ?? check.stop))),
    );
  }

  /**
   * Doing nothing is only unfinished while the work has not got further, in what the program does
   * or in its source. In the stage that the work has got to, each part is taken by itself.
   */
  #isUnwritten(check: Check): boolean {
    const { id, failure } = check;
    // A transcript shows too little to tell.
    if (this.subject === 'transcript' || !failure?.mayBeUnwritten) {
      return failure?.cause === 'not-written';
    }
    const [stage, ...later] = this.rubric.stages.slice(this.#rank(check));
    if (!stage) return false;
    const atWork = this.#checks.filter((other) => proves(other) || isPlainlyWrong(other));
    const isBegun = ({ id: own, sign, parts = [] }: Stage): boolean =>
      atWork.some((other) => other.stage === own) ||
      [{ sign }, ...parts].some((each) => each.sign?.test(this.code));
    if (later.some(isBegun)) return stage.mayBeSkipped === true && !isBegun(stage);
    // A program that ends at the right moment has some of that part, and lacks only the words.
    const part = failure.id === 'endedWithout' ? undefined : partWith(this.rubric, id);
    return part
      ? !part.sign?.test(this.code) && !atWork.some((other) => part.checks.includes(other.id))
      : !isBegun(stage);
  }

  #rank({ stage }: Check): number {
    return this.rubric.stages.findIndex(({ id }) => id === stage);
  }

  #declared(check: Check, kind: 'needs' | 'spoiltBy'): string[] {
    return [check, this.rubric.stages[this.#rank(check)]].flatMap((owner) => owner?.[kind] ?? []);
  }
}

function shareOf({ countsCases, cases }: Check): number {
  const tried = [...cases.values()];
  return countsCases ? tried.filter(({ failure }) => !failure).length / tried.length : 0;
}

/** A crash or a hang on one line, or with one error, is one mistake, whichever move runs into it. */
function isSameTrouble(a: Finding, b: Finding | undefined): boolean {
  const [one, other] = [a, b].map((it) => it?.stoppedAt ?? it?.locations?.[0]);
  const isOnOneLine = one !== undefined && one.file === other?.file && one.line === other.line;
  // Without its numbers, a bad index is worded alike wherever it is.
  const error = String(a.values);
  const isOneError =
    a.id === 'crash' && error === String(b?.values) && (/\d/.test(error) || !BAD_INDEX.test(error));
  return a.cause === 'trouble' && (isOnOneLine || isOneError);
}

function proves({ passes, provesNothing }: Check): boolean {
  return passes > 0 && !provesNothing;
}

function isPlainlyWrong({ id, failure }: Check): boolean {
  return !!failure && id !== 'runs' && failure.cause !== 'not-written' && !failure.mayBeUnwritten;
}

function blockedBy({ id, title }: Check): CheckOutcome {
  const message = `This cannot be checked until "${title}" passes.`;
  return { status: 'not-reached', cause: 'blocked', follows: id, message };
}

const EVIDENCE = [
  ...['before', 'input', 'round', 'expected', 'actual', 'said', 'hint', 'locations'],
  ...['cardsBefore', 'cardsExpected', 'cardsActual', 'lacksHandOut', 'replay', 'played'],
  ...['explanation', 'trace', 'transcript'],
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
