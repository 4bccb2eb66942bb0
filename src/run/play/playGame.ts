import type { Assignment } from '../../check/assignment';
import { JudgedGame } from '../../check/judge/judgedGame';
import type { Player } from '../../check/judge/referee';
import { Scorecard } from '../../check/judge/scorecard';
import type { Listener } from '../process/child';
import type { Answer } from './dialogue';
import { RunningProgram, type Launch, type Opponent } from './runningProgram';
import type { Setting } from './trouble';

/** What all the games of one check share. */
export interface CheckRun extends Setting {
  readonly assignment: Assignment;
}

/** A program that prints without end is stopped at no fixed point. */
const MAX_OPENING_LENGTH = 10_000;

export interface PlayedGame {
  /** Of this game alone. */
  readonly scorecard: Scorecard;
  /** The cards first dealt, or else all that was first printed. */
  readonly opening: string;
  readonly wasRight: boolean;
  /** It took the whole time limit, either at work or in silence. */
  readonly overtime: Answer<unknown>['overtime'];
}

export interface GameLaunch extends Launch {
  /** The move, counted from 1, that a tracer is to step through, and who hears of its steps. */
  readonly tracing?: { readonly move: number; readonly listener: Listener };
}

export function playGame(
  checkRun: CheckRun,
  launch: GameLaunch,
  player: Player<unknown>,
  signal: AbortSignal,
): Promise<PlayedGame> {
  return playAgainst(
    new RunningProgram(checkRun, launch, signal),
    checkRun.assignment,
    launch,
    player,
  );
}

/** Plays until the game is over or the player stops. */
export async function playAgainst(
  running: Opponent,
  assignment: Assignment,
  launch: GameLaunch,
  player: Player<unknown>,
): Promise<PlayedGame> {
  const scorecard = new Scorecard(assignment);
  const game = new JudgedGame(assignment.referee, scorecard, launch.game);
  let [input, opening] = ['', ''];
  try {
    for (let inputs = 0; ; inputs++) {
      const { step, text, trouble, overtime } = await running.reply((reply) =>
        game.judge(input, reply),
      );
      const neverBegan = inputs === 0 && trouble && !step.passed?.length;
      if (inputs === 0) opening = step.dealt?.join() ?? text.slice(0, MAX_OPENING_LENGTH);
      if (inputs === 0 && !neverBegan) scorecard.pass('runs');
      game.log(text);
      game.accept(input, neverBegan ? { check: 'runs' } : step, trouble);

      const next = game.state === undefined ? undefined : player.nextInput(game.state);
      if (next === undefined) {
        return { scorecard, opening, wasRight: game.wasRight, overtime };
      }
      input = next;
      game.log(`${input}\n`);
      const tracing = launch.tracing?.move === inputs + 1 ? launch.tracing : undefined;
      running.send(input, tracing?.listener);
    }
  } finally {
    await running.stop();
  }
}

export function typing(inputs: readonly string[]): Player<unknown> {
  const rest = inputs.values();
  return { nextInput: () => rest.next().value };
}
