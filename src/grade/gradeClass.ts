// Marks a class, several hand-ins at a time.

import pLimit from 'p-limit';
import { WarmCompiler } from '../run/languages/java/warmCompiler';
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
  const outcomes = new Map<HandIn, HandInOutcome>();
  const compiler = new WarmCompiler();
  const running = new Set<AbortController>();
  let isStopped = signal.aborted;
  function stop(): void {
    isStopped = true;
    for (const check of running) check.abort();
  }
  signal.addEventListener('abort', stop);

  async function mark(handIn: HandIn): Promise<void> {
    if (isStopped) return;
    // A signal of its own is collected with the check, and the class's would hold on to each.
    const check = new AbortController();
    running.add(check);
    try {
      // The hand-ins already keep every core busy, so each plays one game at a time.
      const report = await checkHandIn(handIn, {
        ...request,
        compiler,
        lanes: 1,
        signal: check.signal,
      });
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
  const inTurn = pLimit(jobs);
  const rows = await Promise.allSettled(classList.handIns.map((handIn) => inTurn(mark, handIn)));
  await compiler.close();
  for (const row of rows) if (row.status === 'rejected') throw row.reason;
  const summary = summaryOf(assignment, classList, outcomes);
  markBook.close(summary);
  return summary;
}
