// Plans the games of Mot, until every goal and every check has come up.

import type { Player, Search } from '../../check/judge/referee';
import type { Scorecard } from '../../check/judge/scorecard';
import { range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import type { Coach } from '../../games/mot/coach/coach';
import { MOT_CHECKS, MOVES } from './checks';
import { ONLY_IN_LAST_CELL, REQUIRED_GOALS } from './goals';
import { MotPlayer, type Aim } from './player';
import type { MotTurn } from './turn';
import { varietyOf } from './variety';

const AIMS: readonly Aim[] = ['win', 'nine-stuck', 'draw-at-nine'];
const LATER_WAVE = 2;
/** The rarest goal comes in one of three games that aim for it; this many all but never miss it. */
const MAX_GAMES = 41;
/** A buggy program should take no longer than a correct one. */
const MAX_WAVES_AFTER_FAILURE = 3;
/** A program may crash on only some deals. One that no game gets into stops here. */
const MAX_FALSE_STARTS = 5;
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
    const { cards, unseen, absent, repeats } = varietyOf(scorecard.deals);
    const hasFailed = scorecard.failureCount > 0 || absent.length > 0;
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
    // A program that cannot draw can only be seen to end on a deal that plays right through.
    const huntsWin =
      scorecard.hasFailed('draw') &&
      AIMS.every(isOpen) &&
      MOVES.some((check) => !isOpen(check) && !scorecard.hasFailed(check));
    if (
      open.length === 0 ||
      games >= MAX_GAMES ||
      (!this.#hasPlayed && games >= MAX_FALSE_STARTS) ||
      this.#idleWaves >= MAX_IDLE_WAVES ||
      (hasFailed && this.#failedWaves++ >= MAX_WAVES_AFTER_FAILURE && !huntsWin)
    ) {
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
      const turn = hasFailed ? games + index : index;
      const aim =
        huntsWin && games > AIMS.length + LATER_WAVE
          ? 'win'
          : (wanted[turn % wanted.length] ?? 'nine-stuck');
      const plan = {
        aim,
        moves: isOnlyEndings ? 0 : EXPLORING_MOVES,
        drawsFirst: (games + index) % 2 === 1 || (hasFailed && aim === 'draw-at-nine'),
        random: seededRandom('checker', `steering ${games + index}`),
      };
      return new MotPlayer(plan, this.#reached, scorecard, this.coach);
    });
    return this.#players;
  }
}
