// Plans the games of Mot, until every goal and every check has come up.

import type { Player, Search } from '../../check/judge/referee';
import type { Scorecard } from '../../check/judge/scorecard';
import { range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import type { Coach } from '../../games/mot/coach/coach';
import { MATCHES, MOT_CHECKS, MOVES } from './checks';
import { outOfGames } from './findings';
import { ONLY_IN_LAST_CELL, REQUIRED_GOALS } from './goals';
import { MotPlayer, type Aim, type Plan } from './player';
import type { MotTurn, MoveKind } from './turn';
import { varietyOf } from './variety';

const AIMS: readonly Aim[] = ['win', 'nine-stuck', 'draw-at-nine'];
const LATER_WAVE = 2;
/** The rarest goal comes in one of three games that aim for it; this many all but never miss it. */
const MAX_GAMES = 41;
/** Plays alone win one deal in eleven, and a game that cannot be won is left at once. */
const MAX_GAMES_FOR_AN_ENDING = 75;
/** A buggy program should take no longer than a correct one. */
const MAX_WAVES_AFTER_FAILURE = 3;
/** A program may crash on only some deals, so it gets this many tries at reaching a move. */
const MAX_FALSE_STARTS = 9;
/** Waves in a row that showed nothing new, as happens when the deal repeats. */
const MAX_IDLE_WAVES = 4;
const EXPLORING_MOVES = 70;

export class MotSearch implements Search<MotTurn> {
  readonly stopsAtFailure = false;
  readonly #reached = new Set<string>();
  #players: MotPlayer[] = [];
  #failedWaves = 0;
  #idleWaves = 0;
  #progress = '';
  #hasPlayed = false;

  constructor(private readonly coach: Coach) {}

  nextWave(scorecard: Scorecard): Player<MotTurn>[] {
    for (const goal of this.#players.flatMap(({ reached }) => [...reached])) {
      this.#reached.add(goal);
    }
    const games = scorecard.deals.length;
    this.#hasPlayed ||= this.#players.some(({ hasPlayed }) => hasPlayed);
    const { cards, unseen, absent, repeats, drawsOneCard, drawsCopies } = varietyOf(
      scorecard.deals,
    );
    const hasFailed =
      scorecard.failureCount > 0 || absent.length > 0 || drawsOneCard || drawsCopies;
    // Once there is a bug to mend, it is enough that each of the other checks has come up.
    if (hasFailed) for (const goal of REQUIRED_GOALS) this.#reached.add(goal);

    const isOpen = (check: string): boolean =>
      check === 'variety'
        ? unseen.length > 0 && absent.length === 0
        : !scorecard.hasFailed(check) && scorecard.timesPassed(check) === 0;
    const open = [
      ...Object.keys(MOT_CHECKS).filter(isOpen),
      ...REQUIRED_GOALS.filter((goal) => !this.#reached.has(goal)),
    ];
    const progress = `${open.length} ${isOpen('variety') ? cards : 0}`;
    this.#idleWaves = repeats && progress === this.#progress ? this.#idleWaves + 1 : 0;
    this.#progress = progress;
    const hunt = hasFailed && AIMS.every(isOpen) ? wayToAnEnding(scorecard) : undefined;
    const falseStarts = scorecard.failureOf('runs')?.id === 'crash' ? MAX_FALSE_STARTS : 1;
    // Play has to be seen too. A program that turns most cards down may still move the rare one.
    const seeksPlay =
      MOVES.every(isOpen) &&
      MATCHES.some(isOpen) &&
      !MATCHES.some((check) => scorecard.failureOf(check)?.mayBeUnwritten);
    const isPastLimit = hasFailed && this.#failedWaves++ >= MAX_WAVES_AFTER_FAILURE && !seeksPlay;
    if (
      open.length === 0 ||
      games >= (hunt ? MAX_GAMES_FOR_AN_ENDING : MAX_GAMES) ||
      (!this.#hasPlayed && games >= falseStarts) ||
      this.#idleWaves >= MAX_IDLE_WAVES ||
      (isPastLimit && !hunt)
    ) {
      const untried =
        games >= MAX_GAMES && !hasFailed ? Object.keys(MOT_CHECKS).find(isOpen) : undefined;
      if (untried) scorecard.record(untried, outOfGames(games));
      return [];
    }

    const wanted = AIMS.filter(
      (aim) =>
        isOpen(aim) ||
        (aim === 'nine-stuck' && open.includes(ONLY_IN_LAST_CELL)) ||
        (aim === 'win' && open.some((goal) => / of [2-4]$/.test(goal))),
    );
    const isOnlyEndings = open.every((goal) => [...AIMS, ONLY_IN_LAST_CELL].includes(goal));
    this.#players = range(games === 0 ? AIMS.length : LATER_WAVE).map((index) => {
      // With a mistake in the way, one game of each wave heads straight for an ending.
      const isDirect = hasFailed && wanted.length > 0 && (index === 0 || isPastLimit);
      const turn = index + Math.max(0, this.#failedWaves - 1);
      const plan = {
        aim: wanted[turn % wanted.length] ?? 'nine-stuck',
        moves: isOnlyEndings || isDirect ? 0 : EXPLORING_MOVES,
        drawsFirst: (games + index) % 2 === 1,
        random: seededRandom('checker', `steering ${games + index}`),
        triesRefusals: !isDirect,
        ...(isDirect && hunt),
      };
      return new MotPlayer(plan, this.#reached, scorecard, this.coach);
    });
    return this.#players;
  }
}

/** Draws alone reach nine cards, and plays alone may win, if either still works. */
function wayToAnEnding(scorecard: Scorecard): Pick<Plan, 'aim' | 'only'> | undefined {
  const worksAlone = (kind: MoveKind, checks: readonly string[]): boolean => {
    const cases = checks
      .flatMap((check) => scorecard.casesOf(check))
      .filter(({ name }) => ['', kind].includes(name));
    return cases.length > 0 && cases.every(({ failure }) => !failure || failure.isPassable);
  };
  if (worksAlone('draw', ['draw'])) return { aim: 'draw-at-nine', only: 'draw' };
  return worksAlone('play', [...MATCHES, ...MOVES]) ? { aim: 'win', only: 'play' } : undefined;
}
