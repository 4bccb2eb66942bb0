// Plays a game again under the tracer, so that one of its moves can be stepped through.

import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { inWords } from '../../check/judge/finding';
import type { Frame } from '../../check/read/crash';
import { leadOf, type Cells, type Report, type SourceLine } from '../../check/report/report';
import { canStepThrough } from '../../check/report/reportView';
import type { RecordedMove } from '../../check/stepping/walk';
import { failure, success, type Result } from '../../core/result';
import { MAX_SIDE_ANSWERS } from '../play/dialogue';
import { Recorder } from '../play/recorder';
import { tracedSources } from '../play/traceFailure';
import { CannotStart } from '../project/cannotStart';
import { LiveBuild, type BuildRequest } from './liveBuild';
import { LiveGame } from './liveGame';

export interface MoveToRecord {
  readonly seed: string;
  /** Counts the games of that seed from 1. */
  readonly game: number;
  readonly lines: readonly string[];
  /** The index of the move's own line, or -1 for all that comes before the first move. */
  readonly from: number;
  /** The lines are moves alone, so the program's own questions are answered as in a check. */
  readonly answersAsides: boolean;
  readonly cardsBefore: Cells | undefined;
  /** The lines that are worth opening at, best first. */
  readonly locations: readonly SourceLine[];
}

const NO_TRACER = 'Step Through My Code works for programs in Java and Python.';
const OTHER_CARDS =
  'Your program did not reach the same cards again, so you cannot step through that move. Either its code has changed, or it takes its random numbers from the clock.';
const NO_STEPS =
  'No line of your code could be recorded for that move. The JDK may lack its debugger, or the move may run on another thread.';

/** The move at which a check went wrong, unless that was in no game. */
export function wrongMoveOf(report: Report): MoveToRecord | undefined {
  const { played, cardsBefore, locations = [] } = leadOf(report) ?? {};
  if (!played || report.seed === undefined || !canStepThrough(report)) return undefined;
  const { game, inputs: lines } = played;
  return {
    seed: report.seed,
    game,
    lines,
    from: lines.length - 1,
    answersAsides: true,
    cardsBefore,
    locations,
  };
}

/** All that a new game does before its first question. */
export function anyOpening(): MoveToRecord {
  const nothing = { lines: [], cardsBefore: undefined, locations: [] };
  return { ...nothing, seed: randomUUID(), game: 1, from: -1, answersAsides: false };
}

/** It builds the program afresh, so that the lines are those in the editor. Rejects if it is cancelled. */
export async function recordMove(
  request: BuildRequest,
  move: MoveToRecord,
  signal: AbortSignal,
): Promise<Result<RecordedMove>> {
  let build: LiveBuild | undefined;
  try {
    build = await LiveBuild.of(request, signal);
    const whole = await record(build, move, signal);
    const [named] = move.locations;
    // A shuffle can use up all the steps before the line that matters.
    const isMissed =
      named &&
      move.from < 0 &&
      whole.ok &&
      whole.value.ending === 'cut' &&
      !reaches(whole.value, named);
    const rest = isMissed && (await record(build, move, signal, named));
    return rest && rest.ok ? rest : whole;
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    const { says, plainly = says } = inWords(error.finding);
    return failure(`${plainly} Check My Program tells you more.`);
  } finally {
    await build?.close();
  }
}

function reaches({ recording, sources }: RecordedMove, place: Frame): boolean {
  return recording.some(({ stack }) =>
    stack.some(({ file, line }) => line === place.line && sources.get(file)?.file === place.file),
  );
}

async function record(
  build: LiveBuild,
  move: MoveToRecord,
  signal: AbortSignal,
  firstLine?: Frame,
): Promise<Result<RecordedMove>> {
  const { lines, from, cardsBefore } = move;
  const setting = await build.unseen(move.seed);
  const { program, scratch } = setting;
  const traced = await program.traced?.(program.command);
  if (!traced) return failure(NO_TRACER);
  signal.throwIfAborted();
  const env = {
    ...traced.env,
    MOT_STEPPING: firstLine ? 'from-line' : from < 0 ? 'from-start' : 'from-mark',
    MOT_FIRST_LINE: firstLine && `${basename(firstLine.file)}:${firstLine.line}`,
  };
  const recorder = new Recorder();
  let isOn = from < 0;
  const game = new LiveGame(
    { ...setting, program: { ...program, command: { ...traced, env } } },
    { game: move.game, isGame: build.isGame },
    { listener: (stream, piece) => isOn && recorder.listener(stream, piece) },
  );
  const stop = (): void => void game.stop();
  for (const reason of [signal, recorder.full]) reason.addEventListener('abort', stop);
  async function passAsides(): Promise<void> {
    await game.paused;
    for (let count = 0; move.answersAsides && count < MAX_SIDE_ANSWERS; count++) {
      if (!game.isAlive || game.moment?.aside === undefined) return;
      await game.type(game.moment.aside);
    }
  }
  let before: Cells | undefined;
  try {
    await passAsides();
    for (const [index, line] of lines.entries()) {
      if (index === from) {
        signal.throwIfAborted();
        before = game.moment?.cards;
        if (!game.isAlive || (cardsBefore && String(before) !== String(cardsBefore))) {
          return failure(OTHER_CARDS);
        }
        isOn = true;
      }
      if (game.isAlive) await game.type(line, index === from);
      await passAsides();
    }
  } finally {
    signal.removeEventListener('abort', stop);
    await game.stop();
  }
  signal.throwIfAborted();

  const recording = recorder.recording((text) => scratch.withOriginalPaths(text));
  const sources = await tracedSources(recording, setting);
  if (sources.size === 0) return failure(NO_STEPS);
  const moment = recorder.full.aborted ? undefined : game.moment;
  const text = recording.map(({ printed }) => printed).join('');
  const { cards: after } =
    moment ?? setting.assignment.onlooker.read({ text, ending: 'cut' }, undefined, undefined);
  const trouble = moment?.fault?.trouble;
  const ending = moment?.ending === 'exit' ? 'exit' : 'asks';
  return success({
    ...{ recording, sources, before, after, input: lines[from] },
    expected: moment?.fault?.cardsExpected,
    ending: !moment || trouble === 'endless' ? 'cut' : trouble ? 'crash' : ending,
    locations: [...move.locations, ...(moment?.fault?.locations ?? [])],
  });
}
