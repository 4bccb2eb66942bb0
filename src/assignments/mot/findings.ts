// What the referee of Mot can find, and its words.

import { PRINT_AS_SAMPLE } from '../../check/judge/commonFindings';
import { findings } from '../../check/judge/finding';
import { quotedLine } from '../../check/read/text';
import { listed } from '../../core/text';
import type { MotCheck } from './checks';
import { wrongDraw, wrongPlay } from './hints';
import type { Listing } from './listing';
import { PHRASES, type Meaning } from './vocabulary';

export const RANGE_HINT =
  'Look at the lowest and the highest value that the random choice can give.';

const REFUSAL_HINTS: Partial<Record<MotCheck, string>> = {
  'match-color': 'The colours are the same, and one match is enough.',
  'match-number': 'The numbers are the same, and one match is enough.',
  'match-both': 'A card that matches in both ways still matches.',
  'position-8': 'If other positions work, look at the highest number that your test accepts.',
};

export const BROKEN = findings('broken-rule', {
  wrongOpening: (cards: Listing) =>
    `The game started with ${cards.filter(Boolean).length} cards, up to position ${cards.length - 1}.`,
  noDiscard: () =>
    'The game lists positions 1 to 4, and leaves out the discard pile at position 0.',
  unrealCard: (name: string) => ({ says: `"${name}" is not a card of Mot.`, hint: RANGE_HINT }),
  neverDealt: (cards: number, absent: readonly string[]) => ({
    says: `In ${cards} cards there was never a ${listed(absent, 'or')}.`,
    more: 'With fair random cards, that happens in fewer than one check in a million.',
    hint: RANGE_HINT,
  }),
  oneCardFiveTimes: () => ({
    says: 'Every game started with the same card five times.',
    hint: 'Is one card put in all five positions? Each position needs a new card.',
  }),

  wrongDraw,
  sameDraw: () => ({
    says: 'Every draw in a game gave the same card.',
    hint: 'Is a new card made for each draw?',
  }),
  copiedDraw: () => ({
    says: 'Every draw gave a card that the game had dealt before.',
    hint: 'Is a new card made for each draw?',
  }),
  drawRefused: () => ({
    says: 'The input 0 was refused, though there was room for a card.',
    hint: 'The input 0 means "draw", so it needs a case of its own. Does your test accept 0?',
  }),
  drewByItself: () => ({
    says: 'The program drew a card by itself.',
    more: 'It should draw a card only when the player types 0.',
  }),

  changedOnInvalid: () => 'The cards changed, though the input was invalid.',
  discardGone: () => 'The card at position 0 is gone, though the input was invalid.',
  wonOnInvalid: () => 'The game was won with an invalid input.',

  wrongPlay,
  playRefused: (card: string, discard: string, check: MotCheck) => ({
    says: `${card} can be played on ${discard}, but nothing moved.`,
    hint: REFUSAL_HINTS[check],
  }),
  staleAfterPlay: (symptom: string) => ({
    says:
      symptom === 'draw'
        ? 'After a play, the next draw goes wrong.'
        : 'After a play, an empty position is no longer refused.',
    more: 'This works until a card is played, so the mistake is probably in the play.',
    hint: 'Does a play also make the count of cards one smaller?',
  }),
  falseAlarm: () => ({
    says: `The input was valid and the cards moved, but ${PHRASES.refused} was printed too.`,
    hint: 'Which "if" does that "else" belong to?',
  }),

  tenthCard: () => 'A card was dealt when all nine positions were full.',
  lostOnNinth: () =>
    'The game was lost when the ninth card was drawn, though a card could be played.',
  lostOnDraw: () => 'The game ended after the input 0, though there was room for a card.',
  lostWithPlay: (card: string, cell: number) => ({
    says: `The game ended at nine cards, though ${card} at position ${cell} could be played.`,
    hint: 'The game is lost only if none of the nine cards can be played. Does your test look at every position?',
  }),
  wonEarly: () =>
    'The program announced a win, but there were still cards beside the discard pile.',
  endedBeforeWin: (count: number) => ({
    says: `The game ended with ${count} cards left.`,
    hint: 'For which numbers of cards does the loop go on?',
  }),
  endedWithRoom: (count: number) => ({
    says: `The game ended with ${count} cards, though there was room to draw another.`,
    hint: 'A game is lost only when all nine positions are full. Does your test require that?',
  }),
  sameEnding: (words: string) => ({
    says: `The program says ${quotedLine(words)} after a win and after a loss.`,
    more: `It should print ${PHRASES.won} after a win, and ${PHRASES.lost} after a loss.`,
  }),
  endedAfterOneMove: () => ({
    says: 'The program ended after its first move.',
    next: 'Put the question in a loop, so that the game goes on after its first move.',
  }),
  bothVerdicts: () => `The program printed both ${PHRASES.won} and ${PHRASES.lost}.`,
  wrongVerdict: (outcome: Meaning, said: Meaning) =>
    `The game was ${outcome}, but the program said that it was ${said}.`,
  asksAfterVerdict: (outcome: Meaning) =>
    `The program printed ${PHRASES[outcome]}, but asked for another move.`,
});

export const { endedAfterDeal } = findings('not-written', {
  endedAfterDeal: () => 'The program ended after the deal.',
});

export const { otherNumbering, outOfGames } = findings('limit', {
  outOfGames: (games: number) => ({
    says: `After ${games} games, the checker had still not been able to try every check.`,
    next: 'Play a few games yourself, and see whether the cards are as random as they should be.',
  }),
  otherNumbering: (line: string) => ({
    says: `The cards are numbered from 1, as in ${quotedLine(line)}.`,
    more: 'The checker follows the assignment, in which the discard pile is position 0.',
    next: PRINT_AS_SAMPLE,
  }),
});
