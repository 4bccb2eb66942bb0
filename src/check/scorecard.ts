import type { GameId } from '../core/game';
import { counted } from '../core/text';
import type { CheckInfo, CheckResult, Evidence, Report } from './report';

/** Takes the blame for a crash that no one input explains. */
export const RUNS = {
  runs: { title: 'Builds and runs', rule: 'The program compiles, and runs without crashing.' },
};

const MAX_NOTES = 12;

/** Collects what the games showed. One failure of a check outweighs any number of passes. */
export class Scorecard {
  /** The cards that each game dealt, in order. */
  readonly deals: string[][] = [];
  readonly #checks = new Map<string, CheckInfo>();
  readonly #passes = new Map<string, number>();
  readonly #failures = new Map<string, Evidence & { message: string }>();
  readonly #notes = new Set<string>();
  #stop: (Evidence & { check: string; message: string }) | undefined;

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

  pass(check: string): void {
    this.#passes.set(check, this.timesPassed(check) + 1);
  }

  /** Keeps the first failure of each check. */
  fail(check: string, message: string, evidence: Evidence = {}): void {
    if (check === 'runs') this.expect(RUNS);
    if (!this.hasFailed(check)) this.#failures.set(check, { ...evidence, message });
  }

  /** Something could not be started or read, which is not the program's fault. */
  giveUp(check: string, message: string, evidence: Evidence = {}): void {
    this.#stop ??= { ...evidence, check, message };
  }

  note(text: string): void {
    if (this.#notes.size < MAX_NOTES) this.#notes.add(text);
  }

  report(): Report {
    const unfailed = this.#stop ? 'unchecked' : 'pass';
    return {
      game: this.game,
      verdict: this.failureCount > 0 ? 'fail' : unfailed,
      reason: this.#stop?.message,
      checks: [...this.#checks].map(([id, info]) => ({ id, ...info, ...this.#resultOf(id) })),
      notes: [...this.#notes],
      games: this.deals.length,
    };
  }

  #resultOf(id: string): Omit<CheckResult, 'id' | keyof CheckInfo> {
    const failure = this.#failures.get(id);
    if (failure) return { status: 'failed', ...failure };
    if (this.#stop) {
      const { check, ...stop } = this.#stop;
      if (check === id) return { status: 'not-reached', ...stop };
    }
    const times = this.timesPassed(id);
    return times > 0
      ? { status: 'passed', message: `Right ${times === 1 ? 'once' : counted(times, 'time')}.` }
      : { status: 'not-reached', message: 'This case did not come up.' };
  }
}
