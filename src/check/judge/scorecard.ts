import type { Evidence, Report } from '../report/report';
import { conclude } from './conclude';
import { upheld, type Finding, type Warning } from './finding';
import { Outcomes, type Judged, type CheckTally, type TriedCase } from './outcomes';
import { runsIn, type CheckRule, type Rubric } from './rubric';

const MAX_NOTES = 12;

/** Collects what the games showed. One failure of a check outweighs any number of passes. */
export class Scorecard {
  /** The cards that each game dealt, in order. */
  readonly deals: string[][] = [];
  /** The source of the game without its comments, where we have it. */
  code: string | undefined;
  readonly #observed = new Map<string, Set<string>>();
  readonly #tallies = new Map<string, CheckTally>();
  readonly #notes = new Map<string, string | undefined>();
  readonly #warnings = new Map<string, string>();

  constructor(
    private readonly rubric: Rubric,
    private readonly subject: Judged = 'program',
  ) {
    if (subject === 'program') this.#tally('runs');
    this.expect(rubric.checks);
  }

  /** Adds checks to the report. */
  expect(checks: Rubric['checks']): void {
    for (const [id, rule] of Object.entries(checks)) this.#tally(id, rule);
  }

  get failureCount(): number {
    return [...this.#tallies.values()].filter(({ failure }) => failure).length;
  }

  get isUnchecked(): boolean {
    return [...this.#tallies.values()].some(({ stop }) => stop);
  }

  timesPassed(check: string): number {
    return this.#tallies.get(check)?.passes ?? 0;
  }

  failureOf(check: string): Finding | undefined {
    return this.#tallies.get(check)?.failure;
  }

  hasFailed(check: string): boolean {
    return this.failureOf(check) !== undefined;
  }

  casesOf(check: string): TriedCase[] {
    return [...(this.#tallies.get(check)?.cases.values() ?? [])];
  }

  pass(check: string, inCase = '', times = 1): void {
    this.#tally(check).passes += times;
    this.#case(check, inCase).passes += times;
  }

  /** Keeps the clearest failure of each check, and the first reason why it could not be judged. */
  record(check: string, finding: Finding, setting: Evidence = {}, inCase = ''): void {
    const [tally, entry] = [this.#tally(check), { ...upheld(finding), ...setting }];
    // A part that a transcript lacks may only have scrolled away, unless a line shows the lack.
    const isUnseen = this.subject === 'transcript' && entry.cause === 'not-written' && !entry.said;
    if (entry.cause === 'unseen' || isUnseen) tally.unseen = entry;
    else if (entry.cause === 'limit') tally.stop ??= entry;
    else {
      for (const owner of [tally, this.#case(check, inCase)]) {
        if (!owner.failure || obscurity(entry) < obscurity(owner.failure)) owner.failure = entry;
      }
    }
  }

  /** The failure has turned out to be another check's. */
  withdraw(check: string): void {
    for (const owner of [this.#tally(check), ...this.casesOf(check)]) owner.failure = undefined;
  }

  observe(meaning: string, words: string): void {
    this.#observed.set(meaning, (this.#observed.get(meaning) ?? new Set<string>()).add(words));
  }

  observed(meaning: string): string[] {
    return [...(this.#observed.get(meaning) ?? [])];
  }

  /** Adds to what is known of a failure. */
  addEvidence(check: string, evidence: Evidence & Pick<Finding, 'mayBeUnwritten'>): void {
    const tally = this.#tallies.get(check);
    if (!tally?.failure) return;
    const { stoppedAt = tally.failure.locations?.[0] } = tally.failure;
    tally.failure = { ...tally.failure, ...evidence, stoppedAt };
  }

  /** The note is left out if the check `unless` fails, since that failure explains it better. */
  note(text: string, unless?: string): void {
    if (this.#notes.size < MAX_NOTES) this.#notes.set(text, unless);
  }

  warn({ kind, text }: Warning): void {
    if (!this.#warnings.has(kind)) this.#warnings.set(kind, text);
  }

  /** Takes in a scorecard that was kept on the side, as if it had been written here just now. */
  add(other: Scorecard): void {
    this.deals.push(...other.deals);
    for (const { id, definition, cases, stop, unseen } of other.#tallies.values()) {
      this.#tally(id, definition);
      for (const { name, passes, failure } of cases.values()) {
        this.pass(id, name, passes);
        if (failure) this.record(id, failure, {}, name);
      }
      for (const entry of [stop, unseen]) if (entry) this.record(id, entry);
    }
    for (const [meaning, all] of other.#observed) {
      for (const words of all) this.observe(meaning, words);
    }
    for (const [text, unless] of other.#notes) this.note(text, unless);
    for (const [kind, text] of other.#warnings) this.warn({ kind, text });
  }

  report(): Report {
    const warnings = [...this.#warnings.values()];
    const notes = [...this.#notes].filter(([, unless = '']) => !this.hasFailed(unless));
    return {
      ...conclude(new Outcomes(this.rubric, this.subject, [...this.#tallies.values()], this.code)),
      notes: [...warnings, ...notes.map(([text]) => text)],
      warnings,
      games: this.deals.length,
    };
  }

  #case(check: string, name: string): TriedCase {
    const { cases } = this.#tally(check);
    const tried = cases.get(name) ?? { name, passes: 0 };
    cases.set(name, tried);
    return tried;
  }

  /** Only `runs` is never expected, since a transcript has it only if it ends in a crash. */
  #tally(id: string, rule?: CheckRule): CheckTally {
    const tally = this.#tallies.get(id) ?? {
      id,
      definition: rule ?? runsIn(this.rubric),
      passes: 0,
      cases: new Map(),
    };
    this.#tallies.set(id, tally);
    return tally;
  }
}

/** What is plainly wrong shows that the part is written after all. Of equals, the first is kept. */
function obscurity({ mayBeUnwritten, isLater }: Finding): number {
  return (mayBeUnwritten ? 2 : 0) + (isLater ? 1 : 0);
}
