// One student's marks: what the checker found, under what the teacher typed.

import { sum } from '../../core/lists';
import { quoted } from '../../core/text';
import { digestOf } from '../handIn/fingerprint';
import { numberIn, textIn } from '../table';
import type { Marking } from './feedback';
import { marksOf, rounded, scaled, wholeOf, type Marks, type Worth } from './points';
import type { HandInRecord } from './records';
import { stampIn, type Stamp } from './stamp';

export interface StudentRow extends Marking {
  /** No other row has this name. */
  readonly student: string;
  readonly record: HandInRecord;
  /** What goes into the row's numeric cells, but for those that cannot be read. */
  readonly numbers: ReadonlyMap<string, number | undefined>;
  readonly stamp: Omit<Stamp, 'summary'>;
  /** A sentence on each cell that cannot be read. */
  readonly badCells: readonly string[];
  /** The teacher has typed points of any kind. */
  readonly isTyped: boolean;
  /** What the hand-in would earn with one character corrected. */
  readonly repaired: Marks | undefined;
}

export type AboutRow = readonly [sentence: string, row: StudentRow];

/** Each stage is rounded by itself, so a sum may be this far out. */
const ROUNDING = 0.03;

/** `cellOf` reads the row as the teacher saved it. */
export function studentRowOf(
  student: string,
  record: HandInRecord,
  worths: readonly Worth[],
  cellOf: (column: string) => string,
): StudentRow {
  const { earnings, repair } = record.outcome;
  const [whole, checked] = [wholeOf(worths), marksOf(earnings, worths)];
  const before = stampIn(cellOf('checker'));
  const ours = before?.ours ?? cellsOf(checked, worths, whole);
  const [typed, bad] = [new Map<string, number>(), new Map<string, string>()];
  const holds = (column: string): string =>
    `The cell "${column}" holds ${quoted(cellOf(column).trim())}`;
  function read(column: string, least: number, most: number, added = NaN): void {
    const number = numberIn(cellOf(column));
    if (number === undefined) {
      if (cellOf(column).trim()) bad.set(column, `${holds(column)}, which is not a number.`);
      return;
    }
    if (number === ours.get(column) || Math.abs(number - added) < ROUNDING) return;
    if (number >= least && number <= most) typed.set(column, number);
    else bad.set(column, `${holds(column)}, but it must be from ${least} to ${most}.`);
  }
  /** It keeps its share when the points change. One that only adds up other cells goes on following them. */
  function readTotal(column: string, outOf: number, outOfThen = outOf, added?: number): void {
    read(column, 0, outOfThen, added);
    const total = typed.get(column);
    if (total !== undefined) typed.set(column, scaled(total, outOfThen, outOf));
  }

  for (const { id, points } of worths) read(id, 0, points);
  read('adjust', -whole, whole);
  const marks = marksOf(earnings, worths, typed);
  const shown = sum(worths.map(({ id }) => numberIn(cellOf(id)) ?? 0));
  readTotal('points', marks.outOf, ours.get('out_of'), shown);
  const points = typed.get('points') ?? marks.points;
  const byHand = typed.has('points') ? 0 : marks.byHand;
  const adjust = typed.get('adjust');
  const reckoned = markOf({ ...marks, points, byHand }, whole, adjust);
  readTotal('mark', whole, ours.get('whole'), reckoned);
  if (typed.has('mark') && adjust) {
    bad.set(
      'adjust',
      `${holds('adjust')}, but you have typed the final mark too. Empty one of the two.`,
    );
  }
  if (![undefined, 0, byHand, ours.get('by_hand')].includes(numberIn(cellOf('by_hand')))) {
    bad.set(
      'by_hand',
      `${holds('by_hand')}, but that column only counts the points that are left to mark. Empty the cell, and type your points under their stage or under "mark".`,
    );
  }
  const mark = bad.size > 0 ? undefined : (typed.get('mark') ?? reckoned);

  const numbers = new Map([
    ...cellsOf(marks, worths, whole),
    ...Object.entries({ points, adjust, mark, out_of: marks.outOf }),
    ['by_hand', typed.has('mark') ? 0 : byHand],
    ...typed,
  ]);
  for (const column of bad.keys()) numbers.delete(column);
  const comment = textIn(cellOf('comment'));
  const typing = digestOf(JSON.stringify([...typed, comment]));
  const hasChanged = Boolean(before?.files) && before?.files !== record.files;
  const stamp = {
    key: record.key,
    files: record.files,
    typedBefore: typed.size > 0 && (hasChanged || before?.typedBefore === typing) ? typing : '',
    ours: new Map([
      ...[...worths.map(({ id }) => id), 'points', 'by_hand', 'out_of', 'mark'].flatMap(
        (column) => {
          const number = typed.has(column) ? undefined : numbers.get(column);
          return number === undefined ? [] : [[column, number] as const];
        },
      ),
      ['whole', whole],
    ]),
  };
  return {
    ...{ student, record, marks, whole, mark, adjust, comment, numbers, stamp },
    badCells: [...bad.values()],
    isTyped: typed.size > 0,
    isTotalTyped: typed.has('points') || typed.has('mark'),
    repaired: repair && marksOf(repair.earnings, worths),
  };
}

/** Out of the whole assignment's points. Undefined while anything is left by hand. */
export function markOf(
  { points, byHand, outOf }: Marks,
  whole: number,
  adjust = 0,
): number | undefined {
  return byHand > 0 ? undefined : Math.max(0, rounded(scaled(points ?? 0, outOf, whole) + adjust));
}

/** A stage that is partly open stays empty, or the teacher could not type that it earns no more. */
function cellsOf(
  marks: Marks,
  worths: readonly Worth[],
  whole: number,
): Map<string, number | undefined> {
  const stages = worths.map(({ id }) => {
    const stage = marks.stages.find((each) => each.id === id);
    return [id, stage?.byHand === 0 ? stage.points : undefined] as const;
  });
  return new Map([
    ...stages,
    ['points', marks.points],
    ['by_hand', marks.byHand],
    ['mark', markOf(marks, whole)],
  ]);
}
