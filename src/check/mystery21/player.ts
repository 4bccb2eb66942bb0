import { itemAt } from '../../core/lists';
import { TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { rowOf } from '../../games/mystery21/grid';
import type { Player } from '../referee';
import type { Scorecard } from '../scorecard';
import type { MysteryTurn } from './referee';

/** Shares no factor with 21, so it visits every start, and changes row from game to game. */
const STRIDE = 8;

/** Thinks of the card at each starting position in turn, and answers truthfully. */
export class MysteryPlayer implements Player<MysteryTurn> {
  #found = 0;
  #hasMissed = false;

  constructor(private readonly scorecard: Scorecard) {}

  wantsGame(): boolean {
    return !this.#hasMissed && this.#found < TRICK_SIZE;
  }

  nextInput({ start, grid }: MysteryTurn): string {
    return String(rowOf(grid, itemAt(start, (this.#found * STRIDE) % TRICK_SIZE)) + 1);
  }

  gameEnded(wasRight: boolean): void {
    if (wasRight) this.#found++;
    else this.#hasMissed = true;
    if (this.#found === TRICK_SIZE) this.scorecard.pass('all-starts');
  }
}
