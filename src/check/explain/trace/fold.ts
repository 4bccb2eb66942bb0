// Shows a loop that moves no card as one step, so that it does not drown the move.

import { isSameLine, type LineStep } from './steps';
import { differsBetween, type CellHistory } from './theirArray';

/** The game's own loop comes by its question twice: for this move, and for the next. */
const LEAST_VISITS = 3;

/** `mayFold` is asked about the steps of each whole loop. */
export function foldLoops(
  steps: readonly LineStep[],
  array: CellHistory,
  mayFold: (loop: readonly LineStep[]) => boolean,
): LineStep[] {
  const changes = new Set(steps.filter(({ from, to }) => differsBetween(array, from, to)));
  const folded: LineStep[] = [];
  let next = 0;
  steps.forEach((step, index) => {
    if (index < next) return;
    const loop = loopAt(steps.slice(index), changes);
    const last = loop.at(-1);
    if (last && mayFold(loop)) {
      const printed = loop.map((inner) => inner.printed).join('');
      folded.push({ ...step, to: last.to, printed, hides: 'loop' });
      next = index + loop.length;
    } else folded.push(step);
  });
  return folded;
}

/** From the first step to the last visit of its line. Empty if that is no loop. */
function loopAt(steps: readonly LineStep[], changes: ReadonlySet<LineStep>): LineStep[] {
  const [head] = steps;
  if (!head) return [];
  const depth = head.callers.length;
  const end = steps.findIndex((step) => step.callers.length < depth || changes.has(step));
  const quiet = end < 0 ? steps : steps.slice(0, end);
  const isVisit = ({ at, callers, isResumed }: LineStep): boolean =>
    !isResumed && callers.length === depth && isSameLine(at, head.at);
  const isLoop = isVisit(head) && quiet.filter(isVisit).length >= LEAST_VISITS;
  return isLoop ? quiet.slice(0, quiet.findLastIndex(isVisit) + 1) : [];
}

export function prints(loop: readonly LineStep[]): boolean {
  return loop.some(({ printed }) => printed !== '');
}
