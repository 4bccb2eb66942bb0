// Checks a class's hand-ins, several at a time, and keeps a record of each.

import pLimit from 'p-limit';
import { WarmCompiler } from '../run/languages/java/warmCompiler';
import { picturesOfWindow, type WindowPicture } from '../run/play/windowPictures';
import { checkHandIn, type HandInRequest } from './handIn/checkHandIn';
import { digestOf } from './handIn/fingerprint';
import { repairOf, type Repair } from './handIn/repair';
import type { MarkBook } from './marks/markBook';
import { outcomeOf } from './marks/outcome';
import { earningsOf } from './marks/points';
import type { Arrival } from './whatIsNew';

export interface ClassRequest extends HandInRequest {
  /** How many hand-ins are checked at once. */
  readonly jobs: number;
  readonly onMarked: (count: number) => void;
}

/** Gives those that it did not get to, if it was cancelled. */
export async function gradeClass(
  arrivals: readonly Arrival[],
  book: MarkBook,
  request: ClassRequest,
): Promise<Arrival[]> {
  const { jobs, signal, onMarked } = request;
  const waiting = new Set(arrivals);
  const compiler = new WarmCompiler();
  const running = new Set<AbortController>();
  let isStopped = signal.aborted;
  function stop(): void {
    isStopped = true;
    for (const check of running) check.abort();
  }
  signal.addEventListener('abort', stop);

  async function mark(arrival: Arrival): Promise<void> {
    if (isStopped) return;
    // A signal of its own is collected with the check, and the class's would hold on to each.
    const check = new AbortController();
    running.add(check);
    try {
      // The hand-ins already keep every core busy, so each plays one game at a time.
      await checkAndKeep(arrival, book, { ...request, compiler, lanes: 1, signal: check.signal });
      waiting.delete(arrival);
      onMarked(arrivals.length - waiting.size);
    } catch (error) {
      if (check.signal.aborted) return;
      // A record could not be written, and neither could the next.
      stop();
      throw error;
    } finally {
      running.delete(check);
    }
  }
  const inTurn = pLimit(jobs);
  const checks = await Promise.allSettled(arrivals.map((arrival) => inTurn(mark, arrival)));
  await compiler.close();
  for (const check of checks) if (check.status === 'rejected') throw check.reason;
  return [...waiting];
}

async function checkAndKeep(
  { handIn, heading }: Arrival,
  book: MarkBook,
  request: HandInRequest,
): Promise<void> {
  let pictures: WindowPicture[] = [];
  let repair: Repair | undefined;
  const report = await checkHandIn(handIn, {
    ...request,
    async afterwards(built, checkRun) {
      pictures = await picturesOfWindow(built, checkRun, request.resources);
    },
    async withCopy(checked, ofCopy) {
      repair = await repairOf(checked, ofCopy);
    },
  });
  const outcome = {
    ...outcomeOf(report),
    ...(!request.confinement && { isUnconfined: true }),
    pictures: pictures.map(({ png, ...rest }) => ({ ...rest, png: digestOf(png) })),
    repair: repair && {
      place: repair.place,
      code: repair.code,
      earnings: earningsOf(repair.report),
    },
  };
  book.keep(
    { ...heading, outcome },
    pictures.map(({ png }) => png),
  );
}
