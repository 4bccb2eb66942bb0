// What the referee of Mystery 21 can find, and its words.

import { PRINT_AS_SAMPLE } from '../../check/judge/commonFindings';
import { findings } from '../../check/judge/finding';
import { quotedLine } from '../../check/read/text';
import { itemAt } from '../../core/lists';
import { quoted } from '../../core/text';
import { HIGHEST_NUMBER, TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { funnelOf } from '../../games/mystery21/funnel';
import { centreOf, CLASSIC } from '../../games/mystery21/grid';
import { REPEAT_THE_ROUND } from './checks';
import { revealHint, roundHint, staleTableHint } from './hints';
import { differences, numberOf, type MysteryTurn, type Rows } from './rows';

const { rounds: ROUNDS, levels: PLACES } = funnelOf(CLASSIC);

export const WRONG = findings('broken-rule', {
  wrongDeck: (wanted: readonly string[], deck: readonly string[]) => ({
    says: 'The deck does not have the right 52 cards.',
    more: differences(wanted, deck),
    hint: deck.some((card) => numberOf(card) === 0)
      ? 'The numbers on the cards start at 1, but an index counts from 0.'
      : undefined,
  }),
  wrongDeckRows: (lengths: readonly number[]) =>
    lengths.length === 1
      ? 'The whole deck is printed on one line.'
      : `The rows of the deck have ${lengths.slice(0, HIGHEST_NUMBER).join(', ')} cards.`,
  shuffleChangedCards: (before: readonly string[], after: readonly string[]) => ({
    says: 'The deck has other cards after the shuffle than before it.',
    more: differences(before, after),
    hint: 'A swap has to remember one card while the other takes its place.',
  }),
  idleShuffle: () => ({
    says: 'The shuffle left every card in its place.',
    hint: 'Is the shuffle called? Are its two positions really random? Does it swap the cards in the array itself, and not in a copy?',
  }),
  stillInOrder: () => ({
    says: 'The cards are still in order.',
    next: 'Shuffle the deck and print it again. If you have written the shuffle, make sure that it is called, and that it swaps the cards in the array itself.',
  }),
  notTheFirst21: (deck: readonly string[], cards: readonly string[]) => ({
    says: 'These are not the first 21 cards of the shuffled deck.',
    more: differences(deck.slice(0, TRICK_SIZE), cards),
    hint:
      cards.join() === deck.slice(1, TRICK_SIZE + 1).join()
        ? 'An index counts from 0, so the first card has index 0.'
        : undefined,
  }),
  wrongTableRows: (lengths: readonly number[]) =>
    `The rows of the table have ${lengths.join(', ')} cards.`,
  not21Cards: () => 'These are not 21 different cards of the deck.',
  wrongRound: ({ grid, start }: MysteryTurn, input: string, row: number, actual: Rows) => ({
    says: `After the answer ${input}, the cards are not picked up and dealt as they should be.`,
    hint: roundHint(grid, row, actual) ?? staleTableHint(start, actual),
  }),
  namedEarly: (answered: number) => ({
    says: `A card was named after ${answered} of the ${ROUNDS} rounds.`,
    hint: `${answered === 1 ? 'One round leaves' : 'Two rounds leave'} the card in one of ${itemAt(PLACES, answered).length} positions, so only some cards are found.`,
  }),
  fourthQuestion: () => ({
    says: `The program asked for the row again after round ${ROUNDS}, and named no card.`,
    hint: 'That was a fourth question. How many times does the loop run?',
  }),
  wrongCardNamed: (pile: readonly string[], table: Rows, named: string) => ({
    says: `The program named ${named}, but the card was ${centreOf(table.flat())}.`,
    hint: revealHint(pile, table, named),
  }),
});

export const UNWRITTEN = findings('not-written', {
  noDeck: () => 'The deck of 52 cards was never printed.',
  bareObjects: (example: string, type: string) => ({
    says: `The cards print like "${example}", because ${type} has no toString method.`,
    next: `In ${type}, write a method named exactly toString, which returns text such as " r4" or "b12".`,
  }),
  noNextRound: (input: string) => ({
    says: `The program ended after the input ${quoted(input)} without printing the next question.`,
    next: REPEAT_THE_ROUND,
  }),
});

export const { noShuffledDeck } = findings('unseen', {
  noShuffledDeck: () => ({ says: 'The shuffled deck was not printed.', next: PRINT_AS_SAMPLE }),
});

export const { otherTrick } = findings('limit', {
  otherTrick: (variant: string, line: string) => ({
    says: `This trick uses ${variant}, as in ${quotedLine(line)}.`,
    more: 'The checker follows the assignment, which has four colours and 3 rows of 7 cards.',
    next: PRINT_AS_SAMPLE,
  }),
});
