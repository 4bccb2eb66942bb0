// What `mot odds` prints.

import { capitalised, lines } from '../../../core/text';
import { outcomeOf, type Position } from '../rules';
import type { Odds } from './coach';
import { hintOf, inWords } from './hint';
import { percent } from './percent';

export function oddsAsJson({ win, choices }: Odds): string {
  const rounded = (chance: number): number => Number(chance.toFixed(9));
  const byInput = Object.fromEntries(choices.map(({ input, chance }) => [input, rounded(chance)]));
  return lines(JSON.stringify({ win: rounded(win), byInput }));
}

export function oddsAsTable(position: Position, odds: Odds): string {
  if (outcomeOf(position)) {
    return lines('Every position is full and no card can be played, so the chance to win is 0%.');
  }
  const row = (input: string, move: string, chance: string, mark = ''): string =>
    `${input.padEnd(7)}${move.padEnd(15)}${chance.padStart(8)}  ${mark}`.trimEnd();
  const { title, text } = hintOf(position, odds);
  return lines(
    row('Input', 'Move', 'To win'),
    ...odds.choices.map(({ input, chance, best }) => {
      const move = capitalised(inWords(position, [input], 'order'));
      return row(String(input), move, percent(chance, 2), best ? 'best' : '');
    }),
    '',
    `${title} ${text}`,
  );
}
