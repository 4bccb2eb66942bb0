// Turns a report into points. What the checker could not judge is left to the teacher, never zero.

import { ASSIGNMENTS } from '../../assignments/assignments';
import type { Assignment } from '../../check/assignment';
import { CARD_STAGE, type Rubric, type Stage } from '../../check/judge/rubric';
import { isLimited, type CheckResult } from '../../check/report/report';
import { sum } from '../../core/lists';
import { failure, success, type Result } from '../../core/result';
import { capitalised, quoted } from '../../core/text';
import { java } from '../../run/languages/java/buildJava';
import type { HandInReport } from '../handIn/checkHandIn';
import { FIXED_COLUMNS } from './columns';

export type Worth = Pick<Stage, 'id' | 'title' | 'points'>;

/** How much of a stage was earned, and how much a limit of ours left open; both from 0 to 1. */
export interface Share {
  readonly earned: number;
  readonly open: number;
}

/** What a hand-in has earned, whatever its stages are worth. */
export interface Earnings {
  /** A stage that is not here is all to be marked by hand. */
  readonly shares: Readonly<Partial<Record<string, Share>>>;
  /** Its language has no Card stage. */
  readonly skipsCard: boolean;
}

export interface StageMark {
  readonly id: string;
  readonly title: string;
  /** Undefined where all of it is to be marked by hand. */
  readonly points: number | undefined;
  readonly byHand: number;
  readonly outOf: number;
  /** The points are the teacher's. */
  readonly isTyped?: true;
}

export interface Marks {
  /** Undefined where no stage could be judged. */
  readonly points: number | undefined;
  readonly byHand: number;
  readonly outOf: number;
  readonly stages: readonly StageMark[];
}

const MAX_POINTS = 1000;
const CHANGE = /^(\p{L}[\p{L}\p{N}_-]{0,29})=(\d+(?:\.\d+)?)$/u;

export function usualWorths({ stages, byHand }: Assignment): Worth[] {
  return [...stages, ...byHand].map(({ id, title, points }) => ({ id, title, points }));
}

/** The stages of `before`, after changes such as "card=20, style=10". A new name is marked by hand. */
export function readPoints(
  assignment: Assignment,
  changes = '',
  before: readonly Worth[] = usualWorths(assignment),
): Result<Worth[]> {
  const worths = new Map(before.map((worth) => [worth.id, worth]));
  const given = new Set<string>();
  for (const change of changes.replace(/\s*=\s*/g, '=').match(/[^\s,;]+/g) ?? []) {
    const [, name = '', points] = CHANGE.exec(change) ?? [];
    const id = name.toLowerCase();
    if (points === undefined || Number(points) > MAX_POINTS) {
      return failure(
        `${quoted(change)} is not a stage with 0 to ${MAX_POINTS} points, as in ${before[0]?.id ?? ''}=7.5.`,
      );
    }
    if ([...FIXED_COLUMNS, 'whole'].includes(id)) {
      return failure(
        `${quoted(name)} cannot be a stage, because the sheet already uses that name.`,
      );
    }
    if (given.has(id)) return failure(`${quoted(name)} is given twice.`);
    given.add(id);
    worths.set(id, { id, title: worths.get(id)?.title ?? capitalised(id), points: Number(points) });
  }
  const usual = usualWorths(assignment).map(({ id }) => id);
  return success([...worths.values()].filter(({ id, points }) => points > 0 || usual.includes(id)));
}

export function earningsOf(report: HandInReport): Earnings {
  const assignment = ASSIGNMENTS[report.game];
  const shares = assignment.stages.flatMap(({ id }) => {
    const isHidden = id === CARD_STAGE ? report.isCardProvided : report.isGameUnseen;
    const checks = report.checks.filter(({ stage }) => stage === id);
    const share = isHidden ? undefined : shareOf(checks, assignment);
    return share ? [[id, share] as const] : [];
  });
  return { shares: Object.fromEntries(shares), skipsCard: skipsCard(report.program) };
}

export function skipsCard(program: string | undefined): boolean {
  return Boolean(program) && !java.files.test(program ?? '');
}

/** The points that the teacher `typed` for a stage take the place of the checker's. */
export function marksOf(
  { shares, skipsCard }: Earnings,
  worths: readonly Worth[],
  typed: ReadonlyMap<string, number> = new Map(),
): Marks {
  const stages = worths
    .filter(({ id }) => id !== CARD_STAGE || !skipsCard || typed.has(id))
    .map(({ id, title, points: outOf }): StageMark => {
      if (typed.has(id)) {
        return { id, title, points: typed.get(id), byHand: 0, outOf, isTyped: true };
      }
      const share = Object.hasOwn(shares, id) ? shares[id] : undefined;
      const points = share && rounded(share.earned * outOf);
      return { id, title, points, byHand: rounded((share?.open ?? 1) * outOf), outOf };
    });
  const earned = stages.flatMap(({ points }) => points ?? []);
  return {
    points: earned.length > 0 ? rounded(sum(earned)) : undefined,
    byHand: rounded(sum(stages.map(({ byHand }) => byHand))),
    outOf: rounded(sum(stages.map(({ outOf }) => outOf))),
    stages,
  };
}

export function wholeOf(worths: readonly Worth[]): number {
  return rounded(sum(worths.map(({ points }) => points)));
}

/** The same share of other points. */
export function scaled(points: number, outOf: number, whole: number): number {
  return rounded(outOf > 0 ? (points / outOf) * whole : points);
}

/** Undefined if all of the stage is open. */
function shareOf(checks: readonly CheckResult[], rubric: Rubric): Share | undefined {
  const earnedBy = ({ status, cause, share }: CheckResult): number | undefined =>
    cause === 'not-written' ? 0 : status === 'passed' ? 1 : share;
  const judged = checks.filter((check) => earnedBy(check) !== undefined);
  // That a program starts, or does not, says nothing about how well this stage is written.
  if (judged.every(({ id }) => id === 'runs')) return undefined;
  const isBegun = judged.some(
    ({ id, cause }) => !cause && id !== 'runs' && !rubric.checks[id]?.provesNothing,
  );
  if (!isBegun && judged.some(({ cause }) => cause === 'not-written')) {
    return { earned: 0, open: 0 };
  }
  const count = judged.length + checks.filter(isLimited).length;
  return {
    earned: sum(judged.map((check) => earnedBy(check) ?? 0)) / count,
    open: 1 - judged.length / count,
  };
}

export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
