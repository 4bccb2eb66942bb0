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
export function decimalsToTell(a: number, b: number): number {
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

/** A change of chance in percentage points: "+4.2", "−0.3", or "0" for none at all. */
export function points(change: number): string {
  if (isTie(change, 0)) return '0';
  const size = Math.abs(change) * 100;
  return (change > 0 ? '+' : '−') + size.toFixed(size < 0.05 ? Math.ceil(-Math.log10(size)) : 1);
}
