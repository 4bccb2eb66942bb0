// What a marked class's folder keeps from one run to the next. docs/formats.md describes it.

import * as v from 'valibot';
import type { CheckResult } from '../../check/report/report';
import { GAME_IDS } from '../../core/game';
import { SITE_IDS } from '../sites/site';

export const RECORDS_VERSION = 1;

const texts = v.pipe(v.array(v.string()), v.readonly());
const cards = v.pipe(v.array(v.nullable(v.string())), v.readonly());
/** These become parts of paths. */
const digest = v.pipe(v.string(), v.regex(/^[\da-f]+$/));

const earnings = v.object({
  shares: v.record(v.string(), v.optional(v.object({ earned: v.number(), open: v.number() }))),
  skipsCard: v.boolean(),
});

const checkHeading = v.looseObject({ id: v.string(), title: v.string(), message: v.string() });

const outcome = v.object({
  verdict: v.picklist(['pass', 'fail', 'unchecked']),
  isUnfinished: v.boolean(),
  program: v.string(),
  headline: v.string(),
  /** Why checking could not go on, if it could not. */
  reason: v.string(),
  /** Something was missing from the machine, which may since have been installed. */
  isProvisional: v.boolean(),
  /** It ran with the teacher's own rights. */
  isUnconfined: v.optional(v.boolean()),
  /** It may have lost points for being confined. */
  isHeldBack: v.optional(v.boolean()),
  /** No game was seen, so a program that looks unfinished may be whole. */
  isGameUnseen: v.optional(v.boolean()),
  earnings,
  /** The status of each stage. */
  stages: v.record(v.string(), v.picklist(['done', 'wrong', 'not-written', 'open'])),
  mistakes: v.array(
    v.object({
      /** In words that are the same for all who made it. */
      kind: v.string(),
      says: v.string(),
      check: v.custom<CheckResult>((value) => v.is(checkHeading, value)),
      /** The titles of the checks that are likely to fail for the same reason. */
      consequences: texts,
    }),
  ),
  warnings: texts,
  /** What a teacher should know before trusting the marks. */
  remarks: texts,
  /** All of the feedback that does not depend on the points. */
  feedback: v.string(),
  pictures: v.array(v.object({ title: v.string(), png: digest, cards: v.optional(cards) })),
  repair: v.optional(v.object({ place: v.string(), code: v.string(), earnings })),
});

export const handInRecord = v.object({
  version: v.literal(RECORDS_VERSION),
  /** Names its file and its row, for good. */
  key: digest,
  /** Finds it again for a later download. */
  who: v.string(),
  student: v.string(),
  sender: v.optional(
    v.object({
      site: v.picklist(SITE_IDS),
      name: v.string(),
      id: v.string(),
      otherIds: texts,
      sentAs: texts,
      sentAt: v.string(),
      isLate: v.boolean(),
      hasEarlierAttempt: v.boolean(),
    }),
  ),
  /** Digests of the hand-in, and of the options that it was checked with. Empty if not known. */
  files: v.string(),
  options: v.string(),
  outcome,
});

export const classRecord = v.object({
  version: v.literal(RECORDS_VERSION),
  game: v.picklist(GAME_IDS),
  worths: v.array(v.object({ id: v.string(), title: v.string(), points: v.number() })),
  seed: v.optional(v.string()),
  timeLimit: v.optional(v.string()),
  /** From the marked folder. */
  provide: v.optional(v.string()),
  /** The gradebook's column that the marks last went to, and its points there. */
  column: v.optional(v.object({ heading: v.string(), outOf: v.optional(v.number()) })),
  /** A digest of each result as we wrote it, by its path. */
  written: v.record(
    v.pipe(v.string(), v.regex(/^((feedback|upload)\/)?[^/\\]+\.\w+$/)),
    v.string(),
  ),
});

export type HandInRecord = v.InferOutput<typeof handInRecord>;
export type HandInOutcome = HandInRecord['outcome'];
export type KeptMistake = HandInOutcome['mistakes'][number];
export type ClassRecord = v.InferOutput<typeof classRecord>;
