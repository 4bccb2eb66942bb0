import { itemAt, range } from '../../core/lists';
import { TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { rowOf } from '../../games/mystery21/grid';
import type { Player, Search } from '../referee';
import type { Scorecard } from '../scorecard';
import type { MysteryTurn } from './referee';

/** Shares no factor with 21, so it visits every start, and changes row from game to game. */
const STRIDE = 8;

/** Thinks of the card at each starting position in turn, and answers truthfully. */
export const mysterySearch: Search<MysteryTurn> = {
  stopsAtFailure: true,

  nextWave(scorecard: Scorecard): Player<MysteryTurn>[] {
    if (scorecard.timesPassed('reveal') === TRICK_SIZE) scorecard.pass('all-starts');
    if (scorecard.deals.length > 0) return [];
    return range(TRICK_SIZE).map((game) => ({
      nextInput({ start, grid, question }) {
        const card = itemAt(start, (game * STRIDE) % TRICK_SIZE);
        return question.value[rowOf(grid, card)];
      },
    }));
  },
};
