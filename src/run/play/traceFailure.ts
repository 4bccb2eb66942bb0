// Plays a failing game again, with a tracer on its wrong move.

import { blameLoop } from '../../check/explain/trace/blameLoop';
import { explain, type Traced } from '../../check/explain/trace/explain';
import type { Recording, SourceFile } from '../../check/explain/trace/recording';
import type { Finding } from '../../check/judge/finding';
import type { CheckResult } from '../../check/report/report';
import { readSourceLines } from '../project/files';
import { playGame, typing, type CheckRun } from './playGame';
import { Recorder } from './recorder';

/** The recorder bounds the steps. Time is only a backstop, for one line that takes very long. */
const LEAST_MILLISECONDS = 10_000;
/** A loop has shown itself long before the usual bound. */
const STOPS_OF_A_FLOOD = 1000;

/** It is given up after `milliseconds`, or the least. Rejects only if it is cancelled. */
export async function traceFailure(
  checkRun: CheckRun,
  failure: CheckResult,
  found: Finding | undefined,
  milliseconds: number,
): Promise<Traced> {
  // A hang has named its own line, and would only run into its limit again.
  if (
    !failure.cardsBefore ||
    !found ||
    (found.cause === 'trouble' && !['crash', 'flood'].includes(found.id))
  ) {
    return {};
  }
  try {
    const recorder = new Recorder(found.id === 'flood' ? STOPS_OF_A_FLOOD : undefined);
    const timeLimit = Math.max(milliseconds, LEAST_MILLISECONDS);
    const ending = await replay(checkRun, failure.id, found, recorder, timeLimit);
    if (ending !== (found.id === 'flood' ? 'too-long' : 'same')) return {};

    const recording = recorder.recording((text) => checkRun.scratch.withOriginalPaths(text));
    const sources = await tracedSources(recording, checkRun);
    if (ending === 'same') return explain(checkRun.assignment.table, failure, recording, sources);
    const locations = blameLoop({ recording, sources });
    return locations.length > 0 ? { locations } : {};
  } catch {
    checkRun.processes.signal.throwIfAborted();
    // The verdict does not rest on the trace, so no trouble here may change it.
    return {};
  }
}

/** Says whether the game went wrong in the very same way again. */
async function replay(
  checkRun: CheckRun,
  check: string,
  failure: Finding,
  { listener, full }: Recorder,
  milliseconds: number,
): Promise<'same' | 'different' | 'too-long' | 'no-tracer'> {
  const { program, processes } = checkRun;
  const { played } = failure;
  const command = played?.inputs.length ? await program.traced?.(program.command) : undefined;
  if (!played || !command) return 'no-tracer';

  try {
    const timeout = AbortSignal.timeout(milliseconds);
    const { scorecard, overtime } = await playGame(
      { ...checkRun, program: { ...program, command } },
      { game: played.game, tracing: { move: played.inputs.length, listener } },
      typing(played.inputs),
      AbortSignal.any([processes.signal, full, timeout]),
    );
    const again = scorecard.failureOf(check);
    const isSame = again && !overtime && essenceOf(again) === essenceOf(failure);
    if (!full.aborted) return isSame ? 'same' : 'different';
  } catch (error) {
    if (error !== full.reason) throw error;
  }
  return 'too-long';
}

function essenceOf({ id, values, played, cardsBefore, cardsActual, said }: Finding): string {
  return JSON.stringify([id, values, played, cardsBefore, cardsActual, said]);
}

/** The student's own files, by the names that the tracer gave them. */
export async function tracedSources(
  recording: Recording,
  { scratch, program }: CheckRun,
): Promise<Map<string, SourceFile>> {
  const sources = new Map<string, SourceFile>();
  for (const name of new Set(recording.flatMap(({ stack }) => stack.map(({ file }) => file)))) {
    const file = scratch.originalOf(name, program.sourceRoot);
    if (!file) continue;
    // Unless it is confined, the copy is read, since the student may have edited the original.
    sources.set(name, {
      file,
      lines: await readSourceLines(scratch.safePathOf(scratch.pathOf(file))),
    });
  }
  return sources;
}
