import { CARD_STAGE, type Stage } from '../../check/judge/rubric';
import { PROMPT } from '../../games/mot/console';

export const MOT_STAGES: readonly Stage[] = [
  {
    id: CARD_STAGE,
    title: 'Card',
    points: 30,
    done: 'your Card class works',
    next: 'Write a class named Card, with a colour, a number, and a constructor that picks both at random.',
  },
  {
    id: 'deal',
    title: 'Deal',
    points: 10,
    done: 'five cards are dealt',
    next: 'In the game, deal five cards into an array and list them.',
    example: 'Your current cards:\n0: red 4\n1: blue 5\n2: red 6\n3: blue 4\n4: yellow 9',
  },
  {
    id: 'draw',
    title: 'Draw',
    points: 10,
    done: '0 draws a card',
    next: 'Ask for a move again and again, and on 0 add a new card and list the cards.',
    example: `${PROMPT}0`,
  },
  {
    id: 'refuse',
    title: 'Refuse',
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
    points: 20,
    done: 'matching cards are played',
    next: 'Play a matching card: it goes to position 0, the last card fills its gap, and the cards are listed again.',
  },
  {
    id: 'ending',
    title: 'Ending',
    points: 15,
    done: 'the game ends as it should',
    next: 'End the game with WINNER when one card is left, and with LOSER when there is no room for another.',
    parts: [
      { checks: ['win'], next: 'End the game with WINNER when one card is left.' },
      {
        checks: ['nine-stuck', 'draw-at-nine'],
        next: 'End the game with LOSER when there is no room for another card.',
      },
    ],
  },
];
