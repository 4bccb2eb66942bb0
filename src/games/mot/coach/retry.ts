import type { History } from '../../../core/history';
import { itemAt } from '../../../core/lists';
import type { Advice } from '../../../core/presenter';
import { capitalised } from '../../../core/text';
import type { Retry } from '../../../core/timeline';
import type { MotState } from '../state';
import { choiceOf, isTie, type Coach } from './coach';
import { bestMove, inWords } from './hint';
import { percentPair } from './percent';

/** What to say just before and just after the move that is being tried again. */
export function retryFeedback(
  coach: Coach,
  history: History<MotState>,
  { after, firstChoice }: Retry,
): Advice | undefined {
  if (history.played !== after && history.played !== after + 1) return undefined;
  const { position } = history.stateAfter(after);
  const odds = coach.oddsOf(position);
  const first = choiceOf(odds, firstChoice);
  if (!first) return undefined;
  if (history.played === after) {
    const text = `Last time you ${inWords(position, [first.input], 'past')}.`;
    return { title: 'Find a better move.', text };
  }

  const second = choiceOf(odds, itemAt(history.allMoves, after));
  if (!second) return undefined;
  const [now, then] = percentPair(second.chance, first.chance);
  if (second.best) {
    return {
      title: 'That is the best move.',
      text: `Your chance to win is ${now}. Last time it was ${then}.`,
    };
  }
  const change = second.chance > first.chance ? 'better' : 'worse';
  const [best, chosen] = percentPair(odds.win, second.chance);
  return {
    title: `That is ${isTie(second.chance, first.chance) ? 'no better' : change} than last time.`,
    text: `Your chance to win is ${chosen}. ${capitalised(bestMove(position, odds))} gives ${best}.`,
  };
}
