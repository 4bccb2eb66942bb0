// The stages of a solution of Mystery 21, and their checks.

import type { Stage } from '../../check/judge/rubric';

const DECK = ' r1  r2  r3 … r13\n b1  b2  b3 … b13\n g1  g2  g3 … g13\n y1  y2  y3 … y13';

export const ROUND_CHECKS = ['round-1', 'round-2', 'round-3'];
export const REPEAT_THE_ROUND =
  'Repeat the round, so that your program asks for the row three times.';

export const MYSTERY_STAGES: readonly Stage[] = [
  {
    id: 'deck',
    title: 'Deck',
    needs: ['runs', 'deck-display'],
    points: 5,
    done: 'the deck has its 52 cards',
    next: 'Make the 52 cards, and print them in 4 rows of 13 so that they can be checked.',
    example: DECK,
  },
  {
    id: 'display',
    title: 'Display',
    mayBeSkipped: true,
    needs: ['deck'],
    points: 5,
    done: 'the deck is made and shown',
    next: 'Print the whole deck in 4 rows of 13, before and after the shuffle.',
    example: DECK,
  },
  {
    id: 'shuffle',
    title: 'Shuffle',
    mayBeSkipped: true,
    sign: /(nextInt|shuffle)\(\s*\w|\b(random|randint|randrange|rand)\(/,
    needs: ['deck'],
    points: 5,
    done: 'the deck is shuffled',
    next: 'Shuffle the deck by swapping cards at random, and print it again.',
  },
  {
    id: 'first-21',
    title: 'First 21',
    needs: ['shuffle'],
    points: 10,
    done: '21 cards are laid out',
    next: 'Take the first 21 cards of the shuffled deck, and print them in 3 rows of 7.',
    example:
      ' r4  r5  r8  r2 b12  g6  y4\n y7  r9  g2  y6 g13  y2 y11\n r3  g1  b2 r10  b4  b7  g8',
  },
  {
    id: 'rounds',
    title: 'Rounds',
    needs: ['first-21', 'round-1', 'round-2'],
    points: 15,
    done: 'all three rounds work',
    next: 'Play three rounds. In each, ask for the row, pick it up between the other two, deal column by column, and print the table.',
    example: 'Which row (1, 2, or 3) is your card in? 2',
    parts: [
      {
        checks: ['round-2', 'round-3'],
        next: REPEAT_THE_ROUND,
      },
    ],
  },
  {
    id: 'reveal',
    title: 'Reveal',
    sign: /your card (is|was)[:\s]*["'`{$%]/i,
    needs: [...ROUND_CHECKS, 'reveal'],
    points: 5,
    done: 'the card is found',
    next: 'After the third round, name the card in the centre of the table.',
    example: 'Your card is:  r9',
  },
];

const ROUND =
  'The named row is picked up between the other two, and the pile is dealt column by column, so each row gets one card in turn.';

export const MYSTERY_CHECKS = {
  deck: {
    stage: 'deck',
    title: 'Makes 52 different cards',
    rule: 'The deck has the numbers 1 to 13 in each of red, blue, green and yellow.',
  },
  'deck-display': {
    stage: 'display',
    title: 'Shows the deck',
    rule: 'The deck is printed as 4 rows of 13 cards.',
    inherits: ['deck'],
  },
  shuffle: {
    stage: 'shuffle',
    title: 'Shuffles and keeps every card',
    rule: 'A shuffle changes the order of the 52 cards, and nothing else.',
  },
  'first-21': {
    stage: 'first-21',
    title: 'Lays out the first 21',
    rule: 'The first 21 cards of the shuffled deck are printed as 3 rows of 7.',
  },
  'round-1': {
    stage: 'rounds',
    title: 'Round 1: picks up and deals',
    rule: ROUND,
    countsCases: true,
  },
  'round-2': {
    stage: 'rounds',
    title: 'Round 2: picks up and deals',
    rule: ROUND,
    countsCases: true,
  },
  'round-3': {
    stage: 'rounds',
    title: 'Round 3: picks up and deals',
    rule: `There are three rounds. ${ROUND}`,
    countsCases: true,
  },
  reveal: {
    stage: 'reveal',
    title: 'Names the card',
    rule: 'After three rounds, the program names the card in the centre of the table, at position 11.',
  },
  'all-starts': {
    stage: 'reveal',
    title: 'Finds the card from all 21 positions',
    rule: 'The trick works for every card on the table.',
  },
};
