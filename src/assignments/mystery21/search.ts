// Thinks of the card at each starting position, and then of each number that has not come up.
// Once a round has gone wrong, it tries each answer in each round instead.

import type { Player, Search } from '../../check/judge/referee';
import type { Scorecard } from '../../check/judge/scorecard';
import { itemAt, range } from '../../core/lists';
import { HIGHEST_NUMBER, TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC, rowOf } from '../../games/mystery21/grid';
import { ROUND_CHECKS } from './checks';
import { numberOf, type MysteryTurn } from './rows';

/** Shares no factor with 21, so it visits every start, and changes row from game to game. */
const STRIDE = 8;
/** A number is missing from one table in nine, or from all of them if the deal repeats. */
const MAX_WAVES = 4;

export class MysterySearch implements Search<MysteryTurn> {
  readonly #unseen = new Set(range(HIGHEST_NUMBER).map((index) => index + 1));
  #waves = 0;
  #casesTried = -1;

  /** Each row is named first once, so a bug that every round shares is found in the first. */
  get stopsAtFailure(): boolean {
    return this.#waves > 1 && this.#casesTried < 0;
  }

  nextWave(scorecard: Scorecard): Player<MysteryTurn>[] {
    const { length: played } = scorecard.deals;
    if (ROUND_CHECKS.some((round) => scorecard.hasFailed(round))) {
      return this.#everyAnswer(scorecard);
    }
    if (scorecard.hasFailed('reveal') || (played > 0 && scorecard.timesPassed('reveal') === 0)) {
      return [];
    }
    if (played < TRICK_SIZE) {
      this.#waves++;
      return range(played === 0 ? CLASSIC.rows : TRICK_SIZE)
        .slice(played)
        .map((game) => this.#thinkingOf((start) => itemAt(start, (game * STRIDE) % TRICK_SIZE)));
    }
    if (played === TRICK_SIZE && scorecard.timesPassed('reveal') === played) {
      scorecard.pass('all-starts');
    }
    if (++this.#waves > MAX_WAVES || scorecard.failureCount > 0) return [];
    return [...this.#unseen].map((number) =>
      this.#thinkingOf((start) => start.find((card) => numberOf(card) === number)),
    );
  }

  /** An answer that is known to work takes a game on to the rounds that have some left to try. */
  #everyAnswer(scorecard: Scorecard): Player<MysteryTurn>[] {
    const rows = range(CLASSIC.rows);
    const cases = ROUND_CHECKS.map((round) => scorecard.casesOf(round));
    const { length: tried } = cases.flat();
    if (tried === this.#casesTried || tried === ROUND_CHECKS.length * rows.length) return [];
    this.#casesTried = tried;
    return rows.map((game) => ({
      nextInput({ answered, question }) {
        const known = cases[answered] ?? [];
        const untried = rows.filter((row) => known.every(({ name }) => name !== String(row)));
        const right = known.filter(({ failure }) => !failure).map(({ name }) => Number(name));
        const choices = [untried, right, rows].find(({ length }) => length > 0) ?? rows;
        return question.value[itemAt(choices, (game + answered) % choices.length)];
      },
    }));
  }

  /** A player who answers truthfully. It takes the first card if the one that it wants is not there. */
  #thinkingOf(choose: (start: readonly string[]) => string | undefined): Player<MysteryTurn> {
    return {
      nextInput: ({ start, grid, question }) => {
        const card = choose(start) ?? itemAt(start, 0);
        this.#unseen.delete(numberOf(card));
        return question.value[Math.max(0, rowOf(grid, card))];
      },
    };
  }
}
