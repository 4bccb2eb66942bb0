// The situations that a search for bugs wants to see. Each has a name, so that sets can hold them.

import { range } from '../../core/lists';
import { CELL_COUNT, playableCells, type Position } from '../../games/mot/rules';
import { listingOf, type Case } from './cases';

const LAST_CELL = CELL_COUNT - 1;
const CELLS = range(LAST_CELL).map((index) => index + 1);
const COUNTS = CELLS.map((cell) => cell + 1);
const OUT_OF_RANGE = [-1, CELL_COUNT, 10, 100, -CELL_COUNT];

export const onlyPlayIn = (cell: number): string => `nine cards, the only play in ${cell}`;
export const ONLY_IN_LAST_CELL = onlyPlayIn(LAST_CELL);

/** The search goes on until it has seen these. Any other goal is taken when it comes by. */
export const REQUIRED_GOALS: readonly string[] = [
  ...COUNTS.flatMap((count) => [
    ...range(count).map((input) => `${input} taken of ${count}`),
    ...[...OUT_OF_RANGE, ...CELLS].map((input) => `${input} refused of ${count}`),
  ]).filter((goal) => goal !== `0 taken of ${CELL_COUNT}`),
  ...CELLS.map(onlyPlayIn),
  ...['match-color', 'match-number'].map((match) => `nine cards, the only play by ${match}`),
];

/** Every input that the rules refuse here, or may: the caller leaves out the playable cells. */
export function doubtfulInputs(position: Position): number[] {
  // Python counts a negative index from the end, so these are aimed at cards which would match.
  const fromTheEnd = playableCells(position).flatMap((cell) => [
    cell - position.count,
    cell - CELL_COUNT,
  ]);
  return [...CELLS, ...OUT_OF_RANGE, ...fromTheEnd];
}

/** The goals that this input would reach. */
export function goalsOf(position: Position, input: number, move: Case): string[] {
  const { count } = position;
  const cards = listingOf(position);
  const [top = [], chosen = []] = [cards[0], cards[input]].map((name) => name?.split(' '));
  const plays = playableCells(position);
  switch (move.kind) {
    case 'tenth':
      return [];
    case 'draw':
      return [`0 taken of ${count}`, ...(plays.length === 0 ? [`no play of ${count}`] : [])];
    case 'refused': {
      const goals =
        input > 0 || OUT_OF_RANGE.includes(input) ? [`${input} refused of ${count}`] : [];
      if (plays.includes(input + count)) goals.push('a match from the end of the cards');
      if (plays.includes(input + CELL_COUNT)) goals.push('a match from the end of the array');
      if (move.check !== 'invalid-mismatch') return goals;
      const step = Number(chosen[1]) - Number(top[1]);
      return [...goals, `${chosen[0] ?? ''} refused on ${top[0] ?? ''}`, `a number ${step} away`];
    }
    case 'play': {
      const [match = ''] = move.proves;
      const shared = match === 'match-color' ? top[0] : top[1];
      const hasTwin = (cell: number): boolean => cards.indexOf(cards[cell] ?? '', 1) < cell;
      const isOnlyPlay = count === CELL_COUNT && plays.length === 1;
      return [
        `${input} taken of ${count}`,
        match === 'match-both' ? `${match} in ${input}` : `${match} of ${shared ?? ''}`,
        ...(isOnlyPlay ? [onlyPlayIn(input), `nine cards, the only play by ${match}`] : []),
        // A program that removes a card by its value takes the first of two that are alike.
        ...(hasTwin(input) ? ['a play of the second of two'] : []),
        ...(hasTwin(count - 1) ? ['a last card that is the second of two'] : []),
      ];
    }
  }
}
