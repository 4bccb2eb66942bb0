import type { GameId } from '../core/game';
import { counted } from '../core/text';
import { rule, type Finding } from './causes';
import type { CheckInfo, CheckResult, Evidence, Report } from './report';

/** Takes the blame for a crash that no one input explains. */
export const RUNS = {
  runs: { title: 'Builds and runs', rule: 'The program compiles, and runs without crashing.' },
};

const MAX_NOTES = 12;

type Entry = Evidence & { readonly message: string };

/** Collects what the games showed. One failure of a check outweighs any number of passes. */
export class Scorecard {
  /** The cards that each game dealt, in order. */
  readonly deals: string[][] = [];
  readonly #checks = new Map<string, CheckInfo>();
  readonly #passes = new Map<string, number>();
  readonly #failures = new Map<string, Entry>();
  /** By their words up to a quotation, since one example of each is enough. */
  readonly #notes = new Map<string, string>();
  #stop: { check: string; entry: Entry } | undefined;

  constructor(private readonly game: GameId) {}

  /** Adds checks to the report, in this order. */
  expect(checks: Readonly<Record<string, CheckInfo>>): void {
    for (const [id, info] of Object.entries(checks)) this.#checks.set(id, info);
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
    const { ruling, upheld } = rule(finding);
    const { message, expected, actual, cardsExpected, cardsActual, said, hint, locations } = upheld;
    const { before, input, transcript } = { ...upheld, ...setting };
    const found = { expected, actual, cardsExpected, cardsActual, said, hint, locations };
    const entry = { before, input, transcript, ...setting, ...found };
    if (ruling === 'fail') this.#fail(check, { ...entry, message });
    if (ruling === 'unchecked') this.#stop ??= { check, entry: { ...entry, message } };
  }

  /** Adds to what is known of a failure. */
  addEvidence(check: string, evidence: Evidence): void {
    const failure = this.#failures.get(check);
    if (failure) this.#failures.set(check, { ...failure, ...evidence });
  }

  note(text: string): void {
    const [kind = ''] = text.split('"');
    if (this.#notes.size < MAX_NOTES && !this.#notes.has(kind)) this.#notes.set(kind, text);
  }

  /** Takes in a scorecard that was kept on the side, as if it had been written here just now. */
  add(other: Scorecard): void {
    this.deals.push(...other.deals);
    for (const [id, info] of other.#checks) this.#checks.set(id, info);
    for (const [check, times] of other.#passes) this.pass(check, times);
    for (const [check, entry] of other.#failures) this.#fail(check, entry);
    for (const note of other.#notes.values()) this.note(note);
    this.#stop ??= other.#stop;
  }

  report(): Report {
    const unfailed = this.#stop ? 'unchecked' : 'pass';
    return {
      game: this.game,
      verdict: this.failureCount > 0 ? 'fail' : unfailed,
      reason: this.#stop?.entry.message,
      stoppedAt: this.#stop?.check,
      checks: [...this.#checks].map(([id, info]) => ({ id, ...info, ...this.#resultOf(id) })),
      notes: [...this.#notes.values()],
      games: this.deals.length,
    };
  }

  #fail(check: string, entry: Entry): void {
    if (check === 'runs') this.expect(RUNS);
    if (!this.hasFailed(check)) this.#failures.set(check, entry);
  }

  #resultOf(id: string): Omit<CheckResult, 'id' | keyof CheckInfo> {
    const failure = this.#failures.get(id);
    if (failure) return { status: 'failed', ...failure };
    if (this.#stop?.check === id) return { status: 'not-reached', ...this.#stop.entry };
    const times = this.timesPassed(id);
    return times > 0
      ? { status: 'passed', message: `Right ${times === 1 ? 'once' : counted(times, 'time')}.` }
      : { status: 'not-reached', message: 'This case did not come up.' };
  }
}
