// Plays the games of a check side by side, and enters them on the scorecard in their own order.

import { setMaxListeners } from 'node:events';
import pLimit from 'p-limit';
import { inWords } from '../../check/judge/finding';
import type { Player, Search } from '../../check/judge/referee';
import type { Scorecard } from '../../check/judge/scorecard';
import { itemAt } from '../../core/lists';
import { LIMIT } from '../findings';
import { playGame, type CheckRun, type PlayedGame } from './playGame';
import type { Launch } from './runningProgram';

export interface Schedule {
  /** How many games may run at once. */
  readonly lanes: number;
  readonly maxLaunches: number;
  /** In seconds, for all the games. */
  readonly budget: number;
  readonly onProgress: (message: string) => void;
}

export async function playGames(
  checkRun: CheckRun,
  search: Search<unknown>,
  scorecard: Scorecard,
  { lanes, maxLaunches, budget, onProgress }: Schedule,
): Promise<{ launches: number; repeatable: boolean }> {
  const { processes, program, assignment } = checkRun;
  const outOfTime = AbortSignal.timeout(budget * 1000);
  setMaxListeners(0, outOfTime, processes.signal);
  const endsCheck = ({ scorecard: own, wasRight, wasOvertime }: PlayedGame): boolean =>
    wasOvertime || own.hasFailed('runs') || (search.stopsAtFailure && !wasRight);
  const play =
    (launch: Launch, player: Player<unknown>): Job =>
    (dropped) => {
      const signal = AbortSignal.any([processes.signal, outOfTime, dropped]);
      if (!signal.aborted) onProgress(`Playing game ${launch.game}`);
      return playGame(checkRun, launch, player, signal);
    };

  let [launches, repeatable, isEnded] = [0, false, false];
  while (!isEnded && launches < maxLaunches) {
    const { length: played } = scorecard.deals;
    const jobs = search
      .nextWave(scorecard)
      .map((player, index) => play({ game: played + index + 1 }, player));
    if (jobs.length === 0) break;
    const hasRerun = played === 0 && program.hasHelper;
    if (hasRerun) jobs.unshift(play({ game: 1, isRerun: true }, { nextInput: () => undefined }));

    const isLast = (game: PlayedGame, index: number): boolean =>
      (index > 0 || !hasRerun) && endsCheck(game);
    const games = await inLanes(jobs.slice(0, maxLaunches - launches), lanes, isLast);
    processes.signal.throwIfAborted();
    launches += games.length;
    const rerun = hasRerun ? games.shift() : undefined;
    if (rerun) repeatable = rerun.opening === games[0]?.opening;
    for (const game of games) scorecard.add(game.scorecard);
    // One game in doubt does not end the check: another, begun differently, may settle it.
    isEnded =
      games.some(endsCheck) ||
      outOfTime.aborted ||
      (scorecard.isUnchecked && scorecard.failureCount === 0);
  }
  if (outOfTime.aborted) {
    if (scorecard.deals.length === 0) scorecard.record('runs', LIMIT.outOfTime(budget));
    else scorecard.note(inWords(LIMIT.outOfTime(budget)).message);
  }
  assignment.referee.finish(scorecard, repeatable);
  return { launches, repeatable };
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
