// What a teacher is told about one row, in the same words in the sheet, the summary and the page.

import type { Assignment } from '../../check/assignment';
import { counted, listed } from '../../core/text';
import type { StageMark } from './points';
import type { StudentRow } from './studentRow';

export const LATE = 'Handed in late.';

/** All that there is to say after the report's headline. */
export function remarksOnRow(row: StudentRow, { stages }: Assignment): string[] {
  const { outcome, sender } = row.record;
  const missing = stages.filter(({ id }) => outcome.stages[id] === 'not-written');
  const partlyOpen = openStages(row)
    .filter(({ points }) => points !== undefined)
    .map(
      ({ title, points = 0, byHand }) =>
        `The ${title} stage has ${counted(points, 'point')} so far, and ${byHand} more to mark by hand.`,
    );
  return [
    ...(missing.length > 0
      ? [`Still to write: ${missing.map(({ title }) => title).join(', ')}.`]
      : []),
    ...partlyOpen,
    ...repairRemark(row),
    ...doubtsAbout(row),
    ...(sender?.isLate ? [LATE] : []),
    ...changeRemark(row),
    ...(row.isTotalTyped
      ? ['The total that you typed is used instead of the points of the stages.']
      : []),
    ...row.badCells,
  ];
}

/** Why a person has to look at this row now. Stages that all rows have by hand do not count. */
export function concernsOf(row: StudentRow, { stages }: Assignment): string[] {
  const { headline, reason, verdict, isUnfinished } = row.record.outcome;
  const open = openStages(row).filter(({ id }) => stages.some((stage) => stage.id === id));
  const what = open.length === 1 ? 'stage' : 'stages';
  const left =
    open.length === row.marks.stages.filter(({ id }) => stages.some((it) => it.id === id)).length
      ? 'You need to mark all of it by hand.'
      : `You need to mark the ${listed(
          open.map(({ title }) => title),
          'and',
        )} ${what} by hand.`;
  return [
    ...(open.length > 0 && !isUnfinished
      ? [verdict === 'unchecked' ? reason || headline : headline]
      : []),
    ...(open.length > 0 || !row.isTyped ? doubtsAbout(row) : []),
    ...(open.length > 0 ? [left, ...repairRemark(row)] : []),
    ...changeRemark(row),
    ...((row.mark ?? 0) > row.whole
      ? [`The points in "adjust" take the mark above ${row.whole}.`]
      : []),
  ];
}

export function openStages({ marks, isTotalTyped }: StudentRow): StageMark[] {
  return isTotalTyped ? [] : marks.stages.filter(({ byHand }) => byHand > 0);
}

function repairRemark({ record, repaired }: StudentRow): string[] {
  if (!repaired) return [];
  const { points = 0, byHand, outOf } = repaired;
  const rest = byHand > 0 ? `, with ${byHand} more to mark by hand` : '';
  return [
    `With one character changed at ${record.outcome.repair?.place ?? ''}, it would earn ${points} of ${outOf}${rest}.`,
  ];
}

function doubtsAbout(row: StudentRow): string[] {
  return [...row.record.outcome.remarks, ...earlierAttemptRemark(row)];
}

/** The last attempt may be only a file that was forgotten in the one before. */
export function earlierAttemptRemark({ record: { outcome, sender } }: StudentRow): string[] {
  const mayLackFiles = sender?.hasEarlierAttempt === true && outcome.verdict !== 'pass';
  return mayLackFiles ? ['An earlier attempt was not marked.'] : [];
}

function changeRemark({ stamp }: StudentRow): string[] {
  return stamp.typedBefore
    ? ['The hand-in has changed since you typed its points. Your points have been kept.']
    : [];
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.?!…])\s+/).filter(Boolean);
}
