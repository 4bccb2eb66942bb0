import type { GameId } from '../../core/game';
import { itemAt } from '../../core/lists';
import type { CheckInfo } from '../report/report';

/** What a check depends on, or each check of a stage. */
interface Dependencies {
  /** The checks that have to work before its case can come up. */
  readonly needs?: readonly string[];
  /** The earlier checks, or their findings, whose failure leaves nothing to judge here. */
  readonly spoiltBy?: readonly string[];
}

export interface Stage extends Dependencies {
  readonly id: string;
  readonly title: string;
  /** What it is worth, unless the teacher says otherwise. */
  readonly points: number;
  /** The stages after it can be written without it. */
  readonly mayBeSkipped?: boolean;
  /** Source that has this has begun the stage. */
  readonly sign?: RegExp;
  /** Finishes "Right so far: …". */
  readonly done: string;
  /** The same for a stage that is begun, and has passed these checks. */
  worksSoFar?(passed: readonly string[]): string | undefined;
  /** What to write, and never how. */
  readonly next: string;
  /** What it should print. */
  readonly example?: string;
  readonly parts?: readonly Part[];
}

/** Some of a stage that can be written without the rest. */
interface Part extends Pick<Stage, 'sign'> {
  readonly checks: readonly string[];
  readonly next: string;
}

export interface CheckRule extends CheckInfo, Dependencies {
  /** A program passes it without a line of its stage being written. */
  readonly provesNothing?: boolean;
  /** It earns the share of its cases that were right. */
  readonly countsCases?: boolean;
  /** The checks whose mistakes show again in this one. */
  readonly inherits?: readonly string[];
}

/** What a solution is asked for. Each check belongs to one stage. */
export interface Rubric {
  readonly id: GameId;
  /** In the order in which a solution is best written. */
  readonly stages: readonly Stage[];
  /** Those that playing can reach. */
  readonly checks: Readonly<Record<string, CheckRule>>;
}

/** It is checked by itself, and not by playing. */
export const CARD_STAGE = 'card';

/** The stage of an error of the compiler. */
export const NO_STAGE = '';

export function partWith({ stages }: Rubric, check: string): Part | undefined {
  return stages.flatMap(({ parts = [] }) => parts).find(({ checks }) => checks.includes(check));
}

/** The check that takes the blame for a crash which no one input explains. */
export function runsIn({ checks }: Rubric): CheckRule {
  const [id, { stage }] = itemAt(Object.entries(checks), 0);
  const rule = 'The program compiles, and runs without crashing.';
  return { title: 'Builds and runs', rule, stage, needs: [id], provesNothing: true };
}
