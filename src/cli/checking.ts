// What `mot check` and `mot grade` share: their options, refusing to run, and stopping on a signal.

import type { Command } from 'commander';
import { statSync } from 'node:fs';
import { ASSIGNMENTS } from '../assignments/assignments';
import type { Assignment } from '../check/assignment';
import type { GameId } from '../core/game';
import { failure, success, type Result } from '../core/result';
import { MAX_INPUT_LENGTH, printable, TOO_LONG } from '../core/text';
import { readPoints, type Worth } from '../grade/marks/points';
import { TIME_LIMIT, USUAL_SEED } from '../run/checkProgram';
import type { NoConfinement } from '../run/confinement/findConfinement';

export interface CheckingOptions {
  readonly timeLimit?: string | undefined;
  readonly seed?: string | undefined;
  readonly points?: string;
  readonly provide?: string | undefined;
  readonly cause: boolean;
  readonly unconfined?: boolean;
}

export interface CheckSettings {
  readonly assignment: Assignment;
  readonly timeLimit: number;
  readonly seed: string;
  readonly worths: readonly Worth[];
  readonly resources: string;
  readonly findsCause: boolean;
}

const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

export function withCheckingOptions(command: Command): Command {
  const joined = (more: string, earlier = ''): string => `${earlier},${more}`;
  return command
    .option(
      '--time-limit <seconds>',
      `how long a program may take to answer (default: ${TIME_LIMIT.usual})`,
    )
    .option(
      '--seed <text>',
      `any text; the same seed gives the same games (default: "${USUAL_SEED}")`,
    )
    .option(
      '--points <stage=n,...>',
      'the points for each stage, such as play=25; a new name, such as style=10, is marked by hand',
      joined,
    )
    .option('--no-cause', 'do not search for the line that causes a mistake, which saves time')
    .option('--provide <folder>', 'add these hand-outs to the copy of any hand-in that lacks them')
    .option('--unconfined', 'let programs use your files and the network, if you trust them');
}

/** --points changes `worthsBefore`, or else the usual ones. */
export function readChecking(
  game: GameId,
  options: CheckingOptions,
  worthsBefore?: readonly Worth[],
): Result<CheckSettings> {
  const { seed = USUAL_SEED, points, provide } = options;
  const timeLimit = Number(options.timeLimit ?? TIME_LIMIT.usual);
  if (!(timeLimit >= TIME_LIMIT.least && timeLimit <= TIME_LIMIT.most)) {
    return failure(`--time-limit takes ${TIME_LIMIT.least} to ${TIME_LIMIT.most} seconds.`);
  }
  if (seed.length > MAX_INPUT_LENGTH) return failure(`--seed: ${TOO_LONG}`);
  if (provide !== undefined && !isFolder(provide)) {
    return failure(`--provide: There is no folder "${printable(provide)}".`);
  }
  const worths = readPoints(ASSIGNMENTS[game], points, worthsBefore);
  if (!worths.ok) return failure(`--points: ${worths.error}`);
  return success({
    assignment: ASSIGNMENTS[game],
    timeLimit,
    seed,
    worths: worths.value,
    resources: __dirname,
    findsCause: options.cause,
  });
}

export function refusalToRun({ why, cure }: NoConfinement): string {
  return [
    'Nothing was run, because hand-ins cannot be confined on this computer.',
    why,
    ...cure,
    'With --unconfined they run anyway, and can read, change or send any of your files.',
  ].join('\n');
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

export function noSuchPath(path: string): string {
  return `There is no file or folder "${printable(path)}".`;
}

/** Fires on Ctrl+C and its like, and sets the exit code that goes with each. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const [name, code] of Object.entries(SIGNAL_EXIT_CODES)) {
    // It stays in place, so that a second signal cannot cut the cleaning up short.
    process.on(name, () => {
      process.exitCode = code;
      controller.abort();
    });
  }
  return controller.signal;
}
