import type { Evidence, Report } from '../report/report';
import { conclude } from './conclude';
import { isFailure, upheld, type Finding, type Warning } from './finding';
import { CARD_STAGE, type CheckRule, type Rubric } from './rubric';

const MAX_NOTES = 12;

/** Collects what the games showed. One failure of a check outweighs any number of passes. */
export class Scorecard {
  /** The cards that each game dealt, in order. */
  readonly deals: string[][] = [];
  readonly #checks = new Map<string, CheckRule>();
  readonly #passes = new Map<string, number>();
  readonly #failures = new Map<string, Finding>();
  readonly #unseen = new Map<string, Finding>();
  readonly #notes = new Map<string, string | undefined>();
  readonly #warnings = new Map<string, string>();
  #stop: { check: string; entry: Finding } | undefined;

  constructor(
    private readonly rubric: Rubric,
    private readonly subject: 'program' | 'transcript' = 'program',
  ) {
    if (subject === 'program') this.#expectRun();
    this.expect(rubric.checks);
  }

  /** Adds checks to the report. */
  expect(checks: Readonly<Record<string, CheckRule>>): void {
    for (const [id, info] of Object.entries(checks)) this.#checks.set(id, info);
  }

  /** Adds the check that takes the blame for a crash which no one input explains. */
  #expectRun(): void {
    const stage = this.rubric.stages.find(({ id }) => id !== CARD_STAGE)?.id ?? '';
    const rule = 'The program compiles, and runs without crashing.';
    this.expect({ runs: { title: 'Builds and runs', rule, stage } });
  }

  get failureCount(): number {
    return this.#failures.size;
  }

  get isUnchecked(): boolean {
    return this.#stop !== undefined;
  }

  timesPassed(check: string): number {
    return this.#passes.get(check) ?? 0;
  }

  hasFailed(check: string): boolean {
    return this.#failures.has(check);
  }

  pass(check: string, times = 1): void {
    this.#passes.set(check, this.timesPassed(check) + times);
  }

  /** Keeps the first failure of each check, and the first reason why checking could not go on. */
  record(check: string, finding: Finding, setting: Evidence = {}): void {
    const entry = { ...upheld(finding), ...setting };
    // A part that a transcript lacks may only have scrolled away, unless a line shows the lack.
    const isUnseen = this.subject === 'transcript' && entry.cause === 'not-written' && !entry.said;
    if (entry.cause === 'unseen' || isUnseen) this.#unseen.set(check, entry);
    else if (isFailure(entry)) this.#fail(check, entry);
    else this.#stop ??= { check, entry };
  }

  failureOf(check: string): Finding | undefined {
    return this.#failures.get(check);
  }

  /** Adds to what is known of a failure. */
  addEvidence(check: string, evidence: Evidence & Pick<Finding, 'mayBeUnwritten'>): void {
    const failure = this.#failures.get(check);
    if (failure) this.#failures.set(check, { ...failure, ...evidence });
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
    for (const [id, info] of other.#checks) this.#checks.set(id, info);
    for (const [check, times] of other.#passes) this.pass(check, times);
    for (const [check, entry] of other.#failures) this.#fail(check, entry);
    for (const [check, entry] of other.#unseen) this.#unseen.set(check, entry);
    for (const [text, unless] of other.#notes) this.note(text, unless);
    for (const [kind, text] of other.#warnings) this.warn({ kind, text });
    this.#stop ??= other.#stop;
  }

  report(): Report {
    const warnings = [...this.#warnings.values()];
    const notes = [...this.#notes].filter(([, unless = '']) => !this.hasFailed(unless));
    return {
      ...conclude({
        rubric: this.rubric,
        subject: this.subject,
        checks: this.#checks,
        passes: this.#passes,
        failures: this.#failures,
        unseen: this.#unseen,
        stop: this.#stop,
      }),
      notes: [...warnings, ...notes.map(([text]) => text)],
      warnings,
      games: this.deals.length,
    };
  }

  #fail(check: string, entry: Finding): void {
    if (check === 'runs') this.#expectRun();
    const known = this.#failures.get(check);
    // What is plainly wrong shows that the part is written after all.
    if (!known || (known.mayBeUnwritten && !entry.mayBeUnwritten)) this.#failures.set(check, entry);
  }
}
