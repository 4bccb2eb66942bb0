// The stages of a solution of Mot, and the checks of its game.

import { CARD_STAGE, type Stage } from '../../check/judge/rubric';
import { PROMPT } from '../../games/mot/console';
import { workingMethods } from './cardChecks';

/** With any of these in its Card class, a game has no cards to play with. */
const NO_CARDS = ['noConstructor', 'notMade', 'madeNoCard', 'madeAlike', 'sharedFields'];
const NO_MATCHING = [...NO_CARDS, 'card-accessors'];
export const MATCHES = ['match-color', 'match-number', 'match-both'];
export const MOVES = ['move-first', 'move-middle', 'move-last'];

/** A longer text with these words is likelier to explain the rules. */
const shortText = (words: string): RegExp =>
  new RegExp(`["'\`][^"'\`\n]{0,12}(${words})[^"'\`\n]{0,12}["'\`]`);

export const MOT_STAGES: readonly Stage[] = [
  {
    id: CARD_STAGE,
    title: 'Card',
    needs: ['runs', 'card-constructor', 'card-accessors'],
    points: 30,
    done: 'your Card class works',
    worksSoFar: workingMethods,
    next: 'Write a class named Card, with a colour, a number, and a constructor that picks both at random.',
  },
  {
    id: 'deal',
    title: 'Deal',
    needs: ['runs', 'opening'],
    spoiltBy: NO_CARDS,
    points: 10,
    done: 'five cards are dealt',
    next: 'In the game, deal five cards into an array and list them.',
    example: 'Your current cards:\n0: red 4\n1: blue 5\n2: red 6\n3: blue 4\n4: yellow 9',
  },
  {
    id: 'draw',
    title: 'Draw',
    needs: ['opening'],
    spoiltBy: NO_CARDS,
    points: 10,
    done: '0 draws a card',
    next: 'Ask for moves in a loop. When the input is 0, draw a new card and list the cards.',
    example: `${PROMPT}0`,
  },
  {
    id: 'refuse',
    title: 'Refuse',
    mayBeSkipped: true,
    sign: /invalid position/i,
    needs: ['draw'],
    spoiltBy: NO_MATCHING,
    points: 15,
    done: 'wrong moves are refused',
    next: 'Refuse a position that is out of range, is empty, or holds a card that does not match.',
    example: `${PROMPT}12\nINVALID POSITION`,
    parts: [
      {
        checks: ['invalid-range'],
        next: 'Print INVALID POSITION for a number out of range too.',
      },
      { checks: ['invalid-empty'], next: 'Print INVALID POSITION for an empty position too.' },
      {
        checks: ['invalid-mismatch'],
        next: 'Print INVALID POSITION for a card that does not match too.',
      },
    ],
  },
  {
    id: 'play',
    title: 'Play',
    needs: ['draw', ...MATCHES, ...MOVES],
    spoiltBy: [...NO_MATCHING, 'noSetter', 'validNotSet', 'oneCardFiveTimes'],
    points: 20,
    done: 'matching cards are played',
    next: 'Play a matching card to position 0, fill its gap with the last card, and list the cards again.',
  },
  {
    id: 'ending',
    title: 'Ending',
    needs: ['draw', ...MATCHES, ...MOVES, 'nine-playable', 'nine-stuck', 'draw-at-nine'],
    spoiltBy: [...NO_MATCHING, 'oneCardFiveTimes'],
    points: 15,
    done: 'the game ends as it should',
    next: 'End the game with WINNER when only the discard pile is left, and with LOSER when there is no room for another card.',
    parts: [
      {
        checks: ['win'],
        sign: shortText('WINNER|[Yy]ou (win|won)'),
        next: 'End the game with WINNER when only the discard pile is left.',
      },
      {
        checks: ['nine-stuck', 'draw-at-nine'],
        sign: shortText('LOSER|[Yy]ou (lose|lost)'),
        next: 'End the game with LOSER when there is no room for another card.',
      },
    ],
  },
];

const MATCH = 'A card can be played if it has the colour or the number of the card at position 0.';
const REFUSE = 'the program prints INVALID POSITION and asks again. No card moves.';
const MOVE =
  'The chosen card goes to position 0, the last card fills its gap, and the last position becomes empty.';

export const MOT_CHECKS = {
  opening: {
    stage: 'deal',
    title: 'Deals five cards',
    rule: 'The game starts with five cards, at positions 0 to 4.',
    spoiltBy: ['card-to-string'],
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
    spoiltBy: ['valid-cards'],
    inherits: ['card-constructor'],
  },
  'match-color': { stage: 'play', title: 'Plays a card of the same colour', rule: MATCH },
  'match-number': { stage: 'play', title: 'Plays a card of the same number', rule: MATCH },
  'match-both': { stage: 'play', title: 'Plays an identical card', rule: MATCH },
  'invalid-range': {
    stage: 'refuse',
    title: 'Refuses a position out of range',
    rule: `For a number below 0 or above 8, ${REFUSE}`,
  },
  'invalid-empty': {
    stage: 'refuse',
    title: 'Refuses an empty position',
    rule: `For a position that holds no card, ${REFUSE}`,
  },
  'invalid-mismatch': {
    stage: 'refuse',
    title: 'Refuses a card that does not match',
    rule: `For a card that does not match, ${REFUSE}`,
  },
  'move-first': { stage: 'play', title: 'Plays from position 1', rule: MOVE },
  'move-middle': { stage: 'play', title: 'Plays from a middle position', rule: MOVE },
  'move-last': { stage: 'play', title: 'Plays the last card', rule: MOVE },
  'position-8': {
    stage: 'play',
    title: 'Plays from position 8',
    rule: 'A card can be played from any position from 1 to 8.',
    needs: ['nine-playable'],
  },
  draw: {
    stage: 'draw',
    title: 'Draws a card',
    rule: 'The input 0 puts one new card in the first empty position. No other card moves.',
  },
  'nine-playable': {
    stage: 'ending',
    title: 'Goes on with nine cards and a match',
    rule: 'With nine cards, the game goes on if one of them can be played.',
    // The same test of a match decides whether nine cards have a play.
    spoiltBy: MATCHES,
    provesNothing: true,
  },
  'nine-stuck': {
    stage: 'ending',
    title: 'Loses with nine cards and no match',
    rule: 'If none of nine cards can be played, the game ends with LOSER, at once or after the next 0.',
  },
  'draw-at-nine': {
    stage: 'ending',
    title: 'Deals no tenth card',
    rule: 'With nine cards showing, the input 0 ends the game with LOSER.',
    provesNothing: true,
  },
  win: {
    stage: 'ending',
    title: 'Wins when only the discard pile is left',
    rule: 'The game ends with WINNER when only the discard pile is left, and never earlier.',
  },
};

export type MotCheck = keyof typeof MOT_CHECKS;
