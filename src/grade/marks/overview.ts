// The class at a glance, for both the summary and the page.

import type { Assignment } from '../../check/assignment';
import { grouped } from '../../core/lists';
import { counted } from '../../core/text';
import type { SiteUpload } from '../sites/upload';
import type { Worth } from './points';
import { concernsOf, openStages } from './remarks';
import type { AboutRow, StudentRow } from './studentRow';

export interface MarkedClass {
  readonly assignment: Assignment;
  readonly worths: readonly Worth[];
  readonly rows: readonly StudentRow[];
  /** Rows of the teacher's that belong to no hand-in. */
  readonly strangers: readonly string[];
  /** Files that belong to no student. */
  readonly unplaced: readonly string[];
  /** The students whose check was still to come when the run was stopped. */
  readonly unmarked: readonly string[];
  readonly upload: SiteUpload | undefined;
}

/** One sentence, and the students of whom it is true. */
export type Shared = readonly [sentence: string, rows: readonly StudentRow[]];

const MAX_MISTAKES = 8;

export function tallyOfClass({ rows }: MarkedClass): string {
  const outcomes = rows.map(({ record }) => record.outcome);
  const count = (wanted: string): number =>
    outcomes.filter(({ verdict }) => verdict === wanted).length;
  const failing = outcomes.filter(({ verdict }) => verdict === 'fail');
  const { length: unseen } = failing.filter(({ isGameUnseen }) => isGameUnseen);
  const { length: unfinished } = failing.filter((it) => it.isUnfinished && !it.isGameUnseen);
  return [
    `${counted(rows.length, 'hand-in')}. ${count('pass')} pass, ${failing.length} fail, ${count('unchecked')} unchecked.`,
    ...(unfinished > 0
      ? [`Of those that fail, ${unfinished} ${unfinished > 1 ? 'are' : 'is'} only unfinished.`]
      : []),
    ...(unseen > 0
      ? [
          `In ${unseen} of those that fail, the checker found no game that it could read, so the program may still be right.`,
        ]
      : []),
  ].join(' ');
}

export function aboutConfinement({ rows }: MarkedClass): string[] {
  const outcomes = rows.map(({ record }) => record.outcome);
  const { length: unconfined } = outcomes.filter(({ isUnconfined }) => isUnconfined);
  const { length: held } = outcomes.filter(({ isHeldBack }) => isHeldBack);
  return [
    ...(unconfined > 0
      ? [`With --unconfined, ${counted(unconfined, 'hand-in')} ran with your own rights.`]
      : []),
    ...(held > 0
      ? [
          `Confinement may have cost points in ${counted(held, 'row')}. If you have read that code and trust it, check it again with --unconfined.`,
        ]
      : []),
  ];
}

/** What is left to do for the class as a whole. */
export function choresOf({ rows, assignment }: MarkedClass): string[] {
  const byHand = rows
    .flatMap(openStages)
    .filter(({ id }) => assignment.stages.every((stage) => stage.id !== id));
  const { length: open } = rows.filter((row) => openStages(row).length > 0);
  const { length: lacking } = rows.filter(({ record }) =>
    record.outcome.mistakes.some(({ check }) => check.lacksHandOut),
  );
  return [
    ...(open > 0 ? [`You still have points to mark by hand in ${counted(open, 'row')}.`] : []),
    ...[...grouped(byHand, ({ id }) => id)].map(
      ([id, { length }]) =>
        `The column "${id}" is always marked by hand, and is empty in ${counted(length, 'row')}.`,
    ),
    ...(lacking > 0
      ? [
          `A hand-out is missing from ${counted(lacking, 'hand-in')}. You can add it with --provide FOLDER.`,
        ]
      : []),
  ];
}

export function commonestMistakes({ rows }: MarkedClass): Shared[] {
  const made = rows.flatMap((row) =>
    row.record.outcome.mistakes.map(({ kind }) => [kind, row] as const),
  );
  return sharedAmong(made)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_MISTAKES);
}

export function needingAPerson({
  rows,
  assignment,
}: MarkedClass): (readonly [StudentRow, string])[] {
  return rows
    .map((row) => [row, concernsOf(row, assignment).join(' ')] as const)
    .filter(([, concerns]) => concerns !== '');
}

export function sharedAmong(facts: readonly AboutRow[]): Shared[] {
  return [...grouped(facts, ([sentence]) => sentence)].map(([sentence, own]) => [
    sentence,
    own.map(([, row]) => row),
  ]);
}
