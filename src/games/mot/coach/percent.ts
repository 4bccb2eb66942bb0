import { isTie } from './coach';

const MOST_DECIMALS = 7;

/** "79%". Only a certainty reads as 0% or 100%. */
export function percent(chance: number, decimals = 0): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const step = 10 ** -decimals;
  const rounded = (chance * 100).toFixed(decimals);
  if (Number(rounded) === 0) return `<${step.toFixed(decimals)}%`;
  if (Number(rounded) === 100) return `>${(100 - step).toFixed(decimals)}%`;
  return `${rounded}%`;
}

/** The fewest decimals at which two chances that are no tie read differently. */
function decimalsToTell(a: number, b: number): number {
  let decimals = 0;
  while (
    !isTie(a, b) &&
    decimals < MOST_DECIMALS &&
    percent(a, decimals) === percent(b, decimals)
  ) {
    decimals++;
  }
  return decimals;
}

/** Two chances, written so that the better one can be seen to be better. */
export function percentPair(a: number, b: number): [string, string] {
  const decimals = decimalsToTell(a, b);
  return [percent(a, decimals), percent(b, decimals)];
}
