const MATCH = 'A card can be played if it has the colour or the number of the card at position 0.';
const REFUSE = 'gets INVALID POSITION and the question again, and changes nothing.';
const MOVE =
  'A play is three writes: cell 0 takes the chosen card, the chosen cell takes the last card, and the last cell becomes empty.';

export const MOT_CHECKS = {
  opening: {
    stage: 'deal',
    title: 'Deals five cards',
    rule: 'The game starts with five cards, at positions 0 to 4.',
  },
  'valid-cards': {
    stage: 'deal',
    title: 'Deals only real cards',
    rule: 'A card is red, green, blue or yellow, with a number from 1 to 9.',
    inherits: ['card-constructor'],
  },
  variety: {
    stage: 'deal',
    title: 'Deals every colour and number',
    rule: 'Any of the four colours and nine numbers can be dealt.',
    inherits: ['card-constructor'],
  },
  'match-color': { stage: 'play', title: 'Plays a card of the same colour', rule: MATCH },
  'match-number': { stage: 'play', title: 'Plays a card of the same number', rule: MATCH },
  'match-both': { stage: 'play', title: 'Plays an identical card', rule: MATCH },
  'invalid-range': {
    stage: 'refuse',
    title: 'Refuses a position out of range',
    rule: `A number below 0 or above 8 ${REFUSE}`,
  },
  'invalid-empty': {
    stage: 'refuse',
    title: 'Refuses an empty position',
    rule: `A position that holds no card ${REFUSE}`,
  },
  'invalid-mismatch': {
    stage: 'refuse',
    title: 'Refuses a card that does not match',
    rule: `A card of another colour and number ${REFUSE}`,
  },
  'move-first': { stage: 'play', title: 'Plays from the first cell', rule: MOVE },
  'move-middle': { stage: 'play', title: 'Plays from a middle cell', rule: MOVE },
  'move-last': { stage: 'play', title: 'Plays from the last cell', rule: MOVE },
  'position-8': {
    stage: 'play',
    title: 'Plays from position 8',
    rule: 'Positions 1 to 8 can all be played.',
  },
  draw: {
    stage: 'draw',
    title: 'Draws a card',
    rule: '0 puts one new card in the first empty cell, and the others stay.',
  },
  'nine-playable': {
    stage: 'ending',
    title: 'Goes on with nine cards and a play',
    rule: 'Nine cards lose only when none of them can be played.',
  },
  'nine-stuck': {
    stage: 'ending',
    title: 'Loses with nine cards and no play',
    rule: 'With nine cards and no play the game ends with LOSER, at once or on the next 0.',
  },
  'draw-at-nine': {
    stage: 'ending',
    title: 'Deals no tenth card',
    rule: 'With nine cards showing, 0 ends the game with LOSER.',
  },
  win: {
    stage: 'ending',
    title: 'Wins with one card left',
    rule: 'The game ends with WINNER when, and only when, one card is left.',
  },
};

export type MotCheck = keyof typeof MOT_CHECKS;
