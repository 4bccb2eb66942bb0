import { itemAt } from '../../../core/lists';
import type { Advice } from '../../../core/presenter';
import { capitalised, listed } from '../../../core/text';
import { DRAW, type Position } from '../rules';
import type { Choice, Odds } from './coach';
import { percent, percentPair } from './percent';

const VERBS = {
  order: ['draw', 'play'],
  doing: ['drawing', 'playing'],
  past: ['drew', 'played'],
} as const;

/** "draw", "playing blue 4 or red 6", "drew". Two cards of one name are named once. */
export function inWords(
  { cells }: Position,
  inputs: readonly number[],
  form: keyof typeof VERBS,
): string {
  const [draw, play] = VERBS[form];
  const cards = inputs.filter((input) => input !== DRAW).map((cell) => itemAt(cells, cell));
  const names = listed([...new Set(cards.map(String))], 'or');
  return listed(
    [...(inputs.includes(DRAW) ? [draw] : []), ...(names ? [`${play} ${names}`] : [])],
    'or',
  );
}

export function bestInputs({ choices }: Odds): number[] {
  return choices.filter(({ best }) => best).map(({ input }) => input);
}

/** "playing red 6": one of the best moves. */
export function bestMove(position: Position, odds: Odds): string {
  return inWords(position, bestInputs(odds).slice(0, 1), 'doing');
}

function runnerUp({ choices }: Odds): Choice | undefined {
  return choices.filter(({ best }) => !best).sort((a, b) => b.chance - a.chance)[0];
}

/** "Drawing is best." and "Your chance to win is 79%. Playing blue 4 gives 72%." */
export function hintOf(position: Position, odds: Odds): Required<Advice> {
  const inputs = bestInputs(odds);
  const next = runnerUp(odds);
  const [best, second] = percentPair(odds.win, next?.chance ?? odds.win);
  const title =
    inputs.length > 2
      ? `Inputs ${listed(inputs, 'and')} are the best.`
      : `${capitalised(inWords(position, inputs, 'doing'))} is best.`;
  const chance = `Your chance to win is ${best}.`;
  if (!next) {
    return { title, text: inputs.length > 1 ? chance : `${chance} No card can be played.` };
  }
  const result = next.chance === 0 ? 'loses' : `gives ${second}`;
  const other = capitalised(inWords(position, [next.input], 'doing'));
  return { title, text: `${chance} ${other} ${result}.` };
}

/** Whole numbers, which fit on the smallest card. The best move's mark tells apart two that read the same. */
export function oddsLabels({ choices }: Odds): Record<number, string> {
  return Object.fromEntries(choices.map(({ input, chance }) => [input, percent(chance)]));
}
