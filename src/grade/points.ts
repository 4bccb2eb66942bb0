// Turns a report into points. What the checker could not judge is left to the teacher, never zero.

import { ASSIGNMENTS } from '../assignments/assignments';
import type { Assignment } from '../check/assignment';
import { CARD_STAGE, type Rubric, type Stage } from '../check/judge/rubric';
import { isLimited, type CheckResult } from '../check/report/report';
import { sum } from '../core/lists';
import { failure, success, type Result } from '../core/result';
import { listed, quoted } from '../core/text';
import { java } from '../run/languages/java/buildJava';
import type { HandInReport } from './handIn/checkHandIn';

export type Worth = Pick<Stage, 'id' | 'title' | 'points'>;

export interface StageMark {
  readonly id: string;
  readonly title: string;
  /** Undefined where all of it is to be marked by hand. */
  readonly points: number | undefined;
  readonly byHand: number;
  readonly outOf: number;
}

export interface Marks {
  /** Undefined where no stage could be judged. */
  readonly points: number | undefined;
  readonly byHand: number;
  readonly outOf: number;
  readonly stages: readonly StageMark[];
}

const MAX_POINTS = 1000;

/** Every stage with its points, after changes such as "card=20, play=30". */
export function readPoints(assignment: Assignment, changes?: string): Result<Worth[]> {
  const stages: Worth[] = [...assignment.stages, ...assignment.byHand];
  const ids = stages.map(({ id }) => id);
  const given = new Map<string, number>();
  for (const change of changes?.replace(/\s*=\s*/g, '=').match(/[^\s,;]+/g) ?? []) {
    const [, name = '', points] = /^([^=]+)=(\d+(?:\.\d+)?)$/.exec(change) ?? [];
    const id = name.toLowerCase();
    if (points === undefined || Number(points) > MAX_POINTS) {
      return failure(
        `${quoted(change)} is not a stage with 0 to ${MAX_POINTS} points, as in ${ids[0] ?? ''}=7.5.`,
      );
    }
    if (!ids.includes(id)) {
      return failure(`${quoted(name)} is no stage. The stages are ${listed(ids, 'and')}.`);
    }
    if (given.has(id)) return failure(`${quoted(name)} is given twice.`);
    given.set(id, Number(points));
  }
  return success(
    stages.map((stage) => ({ ...stage, points: given.get(stage.id) ?? stage.points })),
  );
}

export function marksOf(report: HandInReport, worths: readonly Worth[]): Marks {
  const mayBeJava = report.program === undefined || java.files.test(report.program);
  const stages = worths
    .filter(({ id }) => id !== CARD_STAGE || mayBeJava)
    .map((worth): StageMark => {
      const checks = report.checks.filter(({ stage }) => stage === worth.id);
      const isOthers = worth.id === CARD_STAGE && report.isCardProvided === true;
      const share = isOthers ? undefined : sharesOf(checks, ASSIGNMENTS[report.game]);
      const points = share && rounded(share.earned * worth.points);
      const byHand = rounded((share?.open ?? 1) * worth.points);
      return { id: worth.id, title: worth.title, points, byHand, outOf: worth.points };
    });
  const earned = stages.flatMap(({ points }) => points ?? []);
  return {
    points: earned.length > 0 ? rounded(sum(earned)) : undefined,
    byHand: rounded(sum(stages.map(({ byHand }) => byHand))),
    outOf: rounded(sum(stages.map(({ outOf }) => outOf))),
    stages,
  };
}

/** How much of a stage was earned, and how much a limit of ours left open. Undefined if all is. */
function sharesOf(
  checks: readonly CheckResult[],
  rubric: Rubric,
): { earned: number; open: number } | undefined {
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
