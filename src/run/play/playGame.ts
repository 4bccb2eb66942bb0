import type { Assignment } from '../../check/assignment';
import { JudgedGame } from '../../check/judge/judgedGame';
import type { Player } from '../../check/judge/referee';
import { Scorecard } from '../../check/judge/scorecard';
import { seededRandom } from '../../core/random';
import type { Listener } from '../process/child';
import { TRACE_MARK } from '../process/helperEvents';
import type { Processes } from '../process/processes';
import { Dialogue } from './runningProgram';
import { troubleWith, type Setting } from './trouble';

/** What all the games of one check share. */
export interface CheckRun extends Setting {
  readonly assignment: Assignment;
  readonly seed: string;
  readonly processes: Processes;
}

export interface PlayedGame {
  /** Of this game alone. */
  readonly scorecard: Scorecard;
  /** The cards first dealt, or else all that was first printed. */
  readonly opening: string;
  readonly wasRight: boolean;
  /** It took the whole time limit, which is too slow to try again. */
  readonly wasOvertime: boolean;
}

export interface Launch {
  /** Counts the games from 1. */
  readonly game: number;
  /** The game is started a second time, to see whether the seed fixes its deal. */
  readonly isRerun?: boolean;
  /** The move, counted from 1, that a tracer is to step through, and who hears of its steps. */
  readonly tracing?: { readonly move: number; readonly listener: Listener };
}

/** Games start within one second. A program that seeds from the clock must not find it the same. */
const SECONDS_APART = 100;

/** What tells the helper how to deal. */
export function launchEnv(seed: string, { game, isRerun }: Launch): NodeJS.ProcessEnv {
  return {
    MOT_LAUNCH: String(game),
    MOT_SEED: String(seededRandom(seed, `launch ${game}`)(2 ** 31 - 1) + 1),
    MOT_SECONDS_AHEAD: String(isRerun ? 0 : game * SECONDS_APART),
  };
}

/** Starts the program, and plays until the game is over or the player stops. */
export async function playGame(
  checkRun: CheckRun,
  launch: Launch,
  player: Player<unknown>,
  signal: AbortSignal,
): Promise<PlayedGame> {
  const { program, scratch, assignment, seed, timeLimit } = checkRun;
  const scorecard = new Scorecard(assignment);
  const game = new JudgedGame(assignment.referee, scorecard, launch.game);
  const env = { ...program.command.env, ...launchEnv(seed, launch) };
  const child = checkRun.processes.start({ ...program.command, env }, signal);
  const dialogue = new Dialogue(child, program.hasHelper, timeLimit * 1000);
  let [input, opening] = ['', ''];
  try {
    for (let inputs = 0; ; inputs++) {
      const answer = await dialogue.answer((reply) => game.judge(input, reply));
      const { step } = answer;
      const trouble = await troubleWith(dialogue, answer, inputs, checkRun);
      const text = scratch.withOriginalPaths(answer.text);
      const neverBegan = inputs === 0 && trouble && !step.passed?.length;
      if (inputs === 0) opening = step.dealt?.join() ?? text;
      if (inputs === 0 && !neverBegan) scorecard.pass('runs');
      game.log(text);
      game.accept(input, neverBegan ? { check: 'runs' } : step, trouble);

      const next = game.state === undefined ? undefined : player.nextInput(game.state);
      if (next === undefined) {
        return {
          scorecard,
          opening,
          wasRight: game.wasRight,
          wasOvertime: Boolean(answer.overtime),
        };
      }
      input = next;
      game.log(`${input}\n`);
      const tracing = launch.tracing?.move === inputs + 1 ? launch.tracing : undefined;
      child.listener = tracing?.listener;
      dialogue.send(tracing ? TRACE_MARK + input : input);
    }
  } finally {
    await child.stop();
  }
}
