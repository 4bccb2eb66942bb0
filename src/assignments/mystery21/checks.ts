const ROUND =
  'The named row is picked up between the other two, and the pile is dealt column by column: one card to each row in turn.';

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
  'round-1': { stage: 'rounds', title: 'Round 1: gathers and deals', rule: ROUND },
  'round-2': { stage: 'rounds', title: 'Round 2: gathers and deals', rule: ROUND },
  'round-3': {
    stage: 'rounds',
    title: 'Round 3: gathers and deals',
    rule: `There are three rounds. ${ROUND}`,
  },
  reveal: {
    stage: 'reveal',
    title: 'Names the card',
    rule: 'After three rounds the card is in the centre, at index 10, and is named.',
  },
  'all-starts': {
    stage: 'reveal',
    title: 'Finds the card from all 21 positions',
    rule: 'The trick works for every card on the table.',
  },
};
