// Plays a failing game again, with a tracer on its wrong move. docs/trace.md has the whole story.

import type { CheckResult } from '../../check/report';
import { explain, type Explanation } from '../../check/trace/explain';
import type { Recording, SourceFile } from '../../check/trace/recording';
import { readSource } from '../files';
import { playGame, type CheckRun } from '../playGame';
import { Recorder } from './recorder';

/** The real bound is the tracer's steps, which are the same on a busy machine. This is a backstop. */
const LEAST_MILLISECONDS = 30_000;
/** How a hang and a flood are reported. They would only use up the tracer's steps. */
const NEVER_ENDS = /endless loop|loop repeating/;

/** `milliseconds` is how long the check has taken so far. Rejects only if it is cancelled. */
export async function traceFailure(
  checkRun: CheckRun,
  failure: CheckResult,
  milliseconds: number,
): Promise<Explanation> {
  if (!failure.cardsBefore || NEVER_ENDS.test(failure.message)) return {};
  try {
    const recording = await record(checkRun, failure, Math.max(milliseconds, LEAST_MILLISECONDS));
    return explain(checkRun.game, failure, recording, await sourcesOf(recording, checkRun));
  } catch {
    checkRun.processes.signal.throwIfAborted();
    // The verdict does not rest on the trace, so no trouble here may change it.
    return {};
  }
}

/** Empty unless the game went wrong in the very same way again. */
async function record(
  checkRun: CheckRun,
  failure: CheckResult,
  milliseconds: number,
): Promise<Recording> {
  const { program, processes, referee, scratch } = checkRun;
  const { played } = failure;
  if (!played?.inputs.length) return [];
  const signal = AbortSignal.any([processes.signal, AbortSignal.timeout(milliseconds)]);
  const command = await program.traced?.(program.command);
  if (!command) return [];

  const recorder = new Recorder();
  const inputs = played.inputs.values();
  const { scorecard, wasOvertime } = await playGame(
    { ...checkRun, program: { ...program, command } },
    { game: played.game, tracing: { move: played.inputs.length, listener: recorder.listener } },
    { nextInput: () => inputs.next().value },
    signal,
  );
  scorecard.expect(referee.checks);
  const again = scorecard.report().checks.find(({ id }) => id === failure.id);
  const isSame = again && !wasOvertime && essenceOf(again) === essenceOf(failure);
  return isSame ? recorder.recording((text) => scratch.withOriginalPaths(text)) : [];
}

function essenceOf({ message, played, cardsBefore, cardsActual, said }: CheckResult): string {
  return JSON.stringify([message, played, cardsBefore, cardsActual, said]);
}

/** The student's own files, by the names that the tracer gave them. */
async function sourcesOf(
  recording: Recording,
  { scratch, program }: CheckRun,
): Promise<Map<string, SourceFile>> {
  const sources = new Map<string, SourceFile>();
  for (const name of new Set(recording.flatMap(({ stack }) => stack.map(({ file }) => file)))) {
    const file = scratch.originalOf(name, program.sourceRoot);
    if (!file) continue;
    // The copy is what ran. The student may have edited the original since.
    const text = await readSource(scratch.pathOf(file));
    sources.set(name, { file, lines: text.split(/\r\n?|\n/) });
  }
  return sources;
}
