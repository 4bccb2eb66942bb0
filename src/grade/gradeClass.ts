// Marks a class, several hand-ins at a time.

import { range } from '../core/lists';
import { HeadStart } from '../run/languages/java/headStart';
import { Scratch } from '../run/project/scratch';
import { checkHandIn, type HandInRequest } from './handIn/checkHandIn';
import type { ClassList, HandIn } from './handIn/classList';
import type { MarkBook } from './markBook';
import { marksOf, type Worth } from './points';
import { outcomeOf, summaryOf, type HandInOutcome } from './summary';

export interface ClassRequest extends HandInRequest {
  readonly worths: readonly Worth[];
  /** How many hand-ins are checked at once. */
  readonly jobs: number;
  readonly onMarked: (count: number) => void;
}

/** Gives the summary. If it is cancelled, that is of the rows which were finished. */
export async function gradeClass(
  classList: ClassList,
  markBook: MarkBook,
  request: ClassRequest,
): Promise<string> {
  const { assignment, worths, jobs, signal, onMarked } = request;
  const shared = await Scratch.create();
  // The hand-ins already keep every core busy, so each plays one game at a time.
  const each = { ...request, lanes: 1, headStart: new HeadStart(shared.build) };
  const outcomes = new Map<HandIn, HandInOutcome>();
  const waiting = classList.handIns.values();
  const running = new Set<AbortController>();
  let isStopped = signal.aborted;
  function stop(): void {
    isStopped = true;
    for (const check of running) check.abort();
  }
  signal.addEventListener('abort', stop);

  async function work(): Promise<void> {
    for (const handIn of waiting) {
      if (isStopped) return;
      // A signal of its own is collected with the check, and the class's would hold on to each.
      const check = new AbortController();
      running.add(check);
      try {
        const report = await checkHandIn(handIn, { ...each, signal: check.signal });
        const marks = marksOf(report, worths);
        markBook.add(handIn, report, marks);
        outcomes.set(handIn, outcomeOf(report, marks));
        onMarked(outcomes.size);
      } catch (error) {
        if (check.signal.aborted) return;
        // A row could not be written, and neither could the next.
        stop();
        throw error;
      } finally {
        running.delete(check);
      }
    }
  }
  const workers = await Promise.allSettled(range(jobs).map(work));
  await shared.remove();
  for (const worker of workers) if (worker.status === 'rejected') throw worker.reason;
  const summary = summaryOf(assignment, classList, outcomes);
  markBook.close(summary);
  return summary;
}
