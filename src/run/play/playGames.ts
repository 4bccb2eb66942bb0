// Plays the games of a check side by side, and enters them on the scorecard in their own order.

import { setMaxListeners } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Player } from '../../check/judge/referee';
import { Scorecard } from '../../check/judge/scorecard';
import { itemAt } from '../../core/lists';
import { LIMIT } from '../findings';
import { playGame, type CheckRun, type PlayedGame } from './playGame';
import type { Launch } from './runningProgram';

export interface Schedule {
  /** How many games may run at once. */
  readonly lanes: number;
  /** In seconds, for all the games. */
  readonly budget: number;
  readonly resources: string;
  readonly onProgress: (message: string) => void;
}

export interface PlayedGames {
  readonly scorecard: Scorecard;
  readonly launches: number;
  readonly repeatable: boolean;
}

export async function playGames(checkRun: CheckRun, schedule: Schedule): Promise<PlayedGames> {
  const { processes, program, assignment, files } = checkRun;
  const { lanes, budget, resources, onProgress } = schedule;
  const search = assignment.newSearch((name) => readFileSync(join(resources, name)));
  const scorecard = new Scorecard(assignment);
  scorecard.code = program.code;
  const outOfTime = AbortSignal.timeout(budget * 1000);
  setMaxListeners(0, outOfTime, processes.signal);
  const play =
    (launch: Launch, player: Player<unknown>): Job =>
    async (dropped) => {
      const signal = AbortSignal.any([processes.signal, outOfTime, dropped]);
      signal.throwIfAborted();
      onProgress(`Playing game ${launch.game}`);
      return playGame(checkRun, launch, player, signal).finally(
        () => lanes === 1 && files.restore(),
      );
    };

  let [launches, repeatable, isEnded] = [0, false, false];
  while (!isEnded) {
    const { length: played } = scorecard.deals;
    const jobs = search
      .nextWave(scorecard)
      .map((player, index) => play({ game: played + index + 1 }, player));
    if (jobs.length === 0) break;
    const hasRerun = played === 0 && program.hasHelper;
    if (hasRerun) jobs.unshift(play({ game: 1, isRerun: true }, { nextInput: () => undefined }));

    const isLast = ({ overtime, wasRight }: PlayedGame, index: number): boolean =>
      (index > 0 || !hasRerun) && (overtime === 'silent' || (search.stopsAtFailure && !wasRight));
    const games = await inLanes(jobs, lanes, isLast);
    processes.signal.throwIfAborted();
    // Games that ran at once may have met in the files that they wrote.
    if (lanes > 1 && (await files.restore())) return playGames(checkRun, { ...schedule, lanes: 1 });
    launches += games.length;
    const rerun = hasRerun ? games.shift() : undefined;
    if (rerun) repeatable = rerun.opening === games[0]?.opening;
    for (const game of games) scorecard.add(game.scorecard);
    // One game in doubt does not end the check: another, begun differently, may settle it.
    isEnded =
      games.some(({ overtime }) => overtime === 'silent') ||
      outOfTime.aborted ||
      (scorecard.isUnchecked && scorecard.failureCount === 0);
  }
  assignment.referee.finish(scorecard, repeatable);
  if (outOfTime.aborted) {
    // Even with every check tried, the search for rare bugs is not over.
    const { checks, verdict } = scorecard.report();
    const untried = checks.find(({ cause }) => cause === 'by-chance')?.id;
    if (untried ?? verdict === 'pass') scorecard.record(untried ?? 'runs', LIMIT.outOfTime(budget));
  }
  return { scorecard, launches, repeatable };
}

type Job = (dropped: AbortSignal) => Promise<PlayedGame>;

/** The results that one lane would have got: in order, up to the first game that is the last. */
async function inLanes(
  jobs: readonly Job[],
  lanes: number,
  isLast: (game: PlayedGame, index: number) => boolean,
): Promise<PlayedGame[]> {
  const drops = jobs.map(() => new AbortController());
  let wanted = jobs.length;
  const dropFrom = (first: number): void => {
    wanted = Math.min(wanted, first);
    for (const later of drops.slice(wanted)) later.abort();
  };
  const games = await pLimit(lanes).map(jobs, async (job, index) => {
    const game = await job(itemAt(drops, index).signal).catch((error: unknown) => {
      if (!(error instanceof DOMException)) throw error;
    });
    if (!game || isLast(game, index)) dropFrom(game ? index + 1 : index);
    return game;
  });
  return games.slice(0, wanted).filter((game) => game !== undefined);
}
