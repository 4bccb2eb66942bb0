// The order in which a solution is best written. Each check belongs to one stage.

import type { GameId } from '../core/game';
import { PROMPT } from '../games/mot/console';

export interface Stage {
  readonly id: string;
  readonly title: string;
  /** What it is worth, unless the teacher says otherwise. */
  readonly points: number;
  /** Its checks see the same code at work, so they earn all of the points or none. */
  readonly countsAsOne?: boolean;
  /** Finishes "Right so far: …". */
  readonly done: string;
  /** What to write, and never how. */
  readonly next: string;
  /** What it should print. */
  readonly example?: string;
  readonly parts?: readonly Part[];
}

/** Some of a stage that can be written without the rest. */
interface Part {
  readonly checks: readonly string[];
  readonly next: string;
}

/** It is checked by itself, and not by playing. */
export const CARD_STAGE = 'card';

const DECK = ' r1  r2  r3 … r13\n b1  b2  b3 … b13\n g1  g2  g3 … g13\n y1  y2  y3 … y13';

export const STAGES: Record<GameId, readonly Stage[]> = {
  mot: [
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
  ],
  mystery21: [
    {
      id: 'deck',
      title: 'Deck',
      points: 5,
      done: 'the deck has its 52 cards',
      next: 'Make the 52 cards, and print them in 4 rows of 13 so that they can be checked.',
      example: DECK,
    },
    {
      id: 'display',
      title: 'Display',
      points: 5,
      done: 'the deck is made and shown',
      next: 'Print the whole deck in 4 rows of 13, before and after the shuffle.',
      example: DECK,
    },
    {
      id: 'shuffle',
      title: 'Shuffle',
      points: 5,
      done: 'the deck is shuffled',
      next: 'Shuffle the deck by swapping cards at random, and print it again.',
    },
    {
      id: 'first-21',
      title: 'First 21',
      points: 10,
      done: '21 cards are laid out',
      next: 'Take the first 21 cards of the shuffled deck, and print them in 3 rows of 7.',
      example:
        ' r4  r5  r8  r2 b12  g6  y4\n y7  r9  g2  y6 g13  y2 y11\n r3  g1  b2 r10  b4  b7  g8',
    },
    {
      id: 'rounds',
      title: 'Rounds',
      points: 15,
      countsAsOne: true,
      done: 'all three rounds work',
      next: 'Three times over, ask for the row, pick it up between the other two, deal column by column, and print the table.',
      example: 'Which row (1, 2, or 3) is your card in? 2',
    },
    {
      id: 'reveal',
      title: 'Reveal',
      points: 5,
      done: 'the card is found',
      next: 'After the third round, name the card in the centre of the table.',
      example: 'Your card is:  r9',
    },
  ],
};

export function partOf(game: GameId, check: string): Part | undefined {
  return STAGES[game]
    .flatMap(({ parts = [] }) => parts)
    .find(({ checks }) => checks.includes(check));
}
