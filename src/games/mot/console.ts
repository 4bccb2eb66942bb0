import type { GameConsole } from '../../core/game';
import { lines } from '../../core/text';
import { cardsOf, outcomeOf, type Position } from './rules';
import type { MotState } from './state';

export const PROMPT = 'Pick a card to move to position 0 or enter 0 to get a new card: ';

function listing(position: Position): string {
  const cards = cardsOf(position).map((card, cell) => `${cell}: ${card.toString()}`);
  return lines('Your current cards:', ...cards);
}

export const motConsole: GameConsole<MotState> = {
  welcome: () => lines('Welcome to MOT!'),

  show({ position }) {
    if (position.overflowed) return lines('LOSER');
    const outcome = outcomeOf(position);
    const verdict = outcome ? [outcome === 'won' ? 'WINNER' : 'LOSER'] : [];
    return listing(position) + lines(...verdict);
  },

  recap: ({ position }) => (position.overflowed ? listing(position) : ''),

  prompt: ({ position }) => (outcomeOf(position) ? '' : PROMPT),

  refusal: () => lines('INVALID POSITION'),
};
