// Turns a report into points. What the checker could not judge is left to the teacher, never zero.

import { ASSIGNMENTS } from '../assignments/assignments';
import type { Assignment } from '../check/assignment';
import { CARD_STAGE, type Rubric, type Stage } from '../check/judge/rubric';
import type { CheckResult } from '../check/report/report';
import { sum } from '../core/lists';
import { failure, success, type Result } from '../core/result';
import { listed, quoted } from '../core/text';
import type { HandInReport } from './handIn/checkHandIn';

export type Worth = Pick<Stage, 'id' | 'title' | 'points' | 'countsAsOne'>;

export interface StageMark {
  readonly id: string;
  readonly title: string;
  /** Undefined where it is to be marked by hand. */
  readonly points: number | undefined;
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
  const mayBeJava = report.program?.endsWith('.java') ?? true;
  const stages = worths
    .filter(({ id }) => id !== CARD_STAGE || mayBeJava)
    .map((worth): StageMark => {
      const checks = report.checks.filter(({ stage }) => stage === worth.id);
      const isOthers = worth.id === CARD_STAGE && report.isCardProvided === true;
      const share =
        report.verdict === 'unchecked' || isOthers
          ? undefined
          : shareOf(checks, worth, ASSIGNMENTS[report.game]);
      const points = share === undefined ? undefined : rounded(share * worth.points);
      return { id: worth.id, title: worth.title, points, outOf: worth.points };
    });
  const earned = stages.flatMap(({ points }) => points ?? []);
  const open = stages.filter(({ points }) => points === undefined);
  return {
    points: earned.length > 0 ? rounded(sum(earned)) : undefined,
    byHand: rounded(sum(open.map(({ outOf }) => outOf))),
    outOf: rounded(sum(stages.map(({ outOf }) => outOf))),
    stages,
  };
}

/** How much of a stage was earned, from 0 to 1, if that is known. */
function shareOf(
  all: readonly CheckResult[],
  { countsAsOne }: Worth,
  { checks: rules }: Rubric,
): number | undefined {
  const checks = all.filter(({ cause }) => cause !== 'by-chance');
  const passed = checks.filter(({ status }) => status === 'passed');
  const isUnwritten = checks.some(({ cause }) => cause === 'not-written');
  const isShown = passed.some(({ id }) => id !== 'runs' && !rules[id]?.provesNothing);
  // That a program does not build or start says nothing about how well this stage is written.
  const isWrong = checks.some(({ id, status }) => status === 'failed' && id !== 'runs');
  if (isUnwritten && !isShown) return 0;
  const isBlocked = !isShown || checks.some(({ cause }) => cause === 'blocked');
  if (isBlocked && !isWrong) return undefined;
  const share = passed.length / checks.length;
  return countsAsOne ? Math.floor(share) : share;
}

function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}
