import type { GameConsole } from '../../core/game';
import { lines } from '../../core/text';
import { gridLines } from './gridText';
import {
  GATHERS,
  isGathering,
  magicianAdvice,
  magicianOutcome,
  secretRow,
  type MagicianState,
} from './magician';
import { targetInWords, verdictOf } from './magicianVerdict';

function cardsText({ grid }: MagicianState): string {
  return lines('', 'The cards are:', ...gridLines(grid));
}

export const magicianConsole: GameConsole<MagicianState> = {
  welcome: (state) =>
    lines(
      `You are the magician, and I am thinking of one of these ${state.pile.length} cards.`,
      'In each round, type the order in which you pick up the rows, such as 2 1 3.',
      'I then deal the cards again, down each column in turn.',
      `Bring my card to ${targetInWords(state)} in ${GATHERS} rounds, and then name it.`,
    ),

  show(state) {
    const outcome = magicianOutcome(state);
    if (outcome) return lines('', verdictOf(state).text, outcome === 'won' ? 'WINNER' : 'LOSER');
    const answer = isGathering(state) ? [`My card is in row ${secretRow(state) + 1}.`] : [];
    return cardsText(state) + lines('', ...answer);
  },

  recap: (state) => (state.named ? cardsText(state) : ''),

  prompt(state) {
    if (state.named) return '';
    return isGathering(state)
      ? `Round ${state.gathers.length + 1} of ${GATHERS}. In which order do you pick up the rows? `
      : 'Which card is mine? ';
  },

  refusal: (state) => lines(magicianAdvice(state)),
};
