import type { GameConsole } from '../../core/game';
import { chunks } from '../../core/lists';
import { lines } from '../../core/text';
import { CardDeck, HIGHEST_NUMBER } from './cardDeck';
import { sizeOf } from './grid';
import { cardText, gridLines } from './gridText';
import { inNoRows, phaseOf, revealedCard, rowAdvice, rowNumbers, type TrickState } from './trick';

export const trickConsole: GameConsole<TrickState> = {
  welcome({ layout, shuffledDeck }) {
    const size = sizeOf(layout);
    return lines(
      `Welcome to the ${size} card mystery...`,
      '',
      'You pick a card and keep it to yourself.',
      'I ask only which row it is in, and then I name it.',
      '',
      'The deck is:',
      ...gridLines(chunks(new CardDeck().cards, HIGHEST_NUMBER)),
      'After shuffling, the deck is:',
      ...gridLines(chunks(shuffledDeck, HIGHEST_NUMBER)),
      '',
      `Selecting the first ${size} cards in the deck:`,
    );
  },

  show(state) {
    const cards = cardsText(state);
    switch (phaseOf(state)) {
      case 'choosing':
        return cards;
      case 'asking':
        return (state.answers.length === 0 ? '\n' : cards) + lines(patter(state));
      case 'impossible':
        return cards + lines(`${inNoRows(state)}, so one of your answers must be wrong.`);
      case 'revealed': {
        const card = cardText(revealedCard(state));
        const reveal = `Aha! Got it. I placed your card in the center of the board.  Your card is: ${card}`;
        return cards + lines('', reveal);
      }
    }
  },

  recap: (state) => (state.hasCard && state.answers.length === 0 ? cardsText(state) : ''),

  prompt(state) {
    switch (phaseOf(state)) {
      case 'choosing':
        return "Think of one of the cards and remember it.  Press enter when you're ready.";
      case 'asking':
        return question(state);
      case 'impossible':
        return 'Type y to start again, or press enter to exit: ';
      case 'revealed':
        return 'Press enter to exit the game...';
    }
  },

  refusal: ({ layout }) => lines(rowAdvice(layout)),

  wantsAnotherGo: (state, input) =>
    phaseOf(state) === 'impossible' && /^\s*y(es)?\s*$/i.test(input),
};

function cardsText({ grid }: TrickState): string {
  return lines('', 'Shuffled cards are:', ...gridLines(grid), '');
}

function patter({ answers, rounds }: TrickState): string {
  if (answers.length === 0) return 'Hold on to that card. A small clue is all I need.';
  return answers.length < rounds - 1
    ? 'The cards have moved, and yours with them. Find it again.'
    : 'Nearly there. One more look, please.';
}

function question({ layout, answers, rounds }: TrickState): string {
  const rows = `(${rowNumbers(layout).slice(0, -1).join(', ')}, or ${layout.rows})`;
  if (answers.length === 0) return `In the table above, which row ${rows} is your card in? `;
  return answers.length < rounds - 1
    ? `In the table above, which row ${rows} is your card in now? `
    : `Which row ${rows} is your card in now? `;
}
