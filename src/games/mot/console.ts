import type { GameConsole } from '../../core/game';
import { lines } from '../../core/text';
import { cardsOf, outcomeOf } from './rules';
import type { MotState } from './state';

export const PROMPT = 'Pick a card to move to position 0 or enter 0 to get a new card: ';

export const motConsole: GameConsole<MotState> = {
  welcome: () => lines('Welcome to MOT!'),

  show({ position }) {
    if (position.overflowed) return lines('LOSER');
    const listing = cardsOf(position).map((card, cell) => `${cell}: ${card.toString()}`);
    const outcome = outcomeOf(position);
    const verdict = outcome ? [outcome === 'won' ? 'WINNER' : 'LOSER'] : [];
    return lines('Your current cards:', ...listing, ...verdict);
  },

  prompt: ({ position }) => (outcomeOf(position) ? '' : PROMPT),

  refusal: () => lines('INVALID POSITION'),
};
