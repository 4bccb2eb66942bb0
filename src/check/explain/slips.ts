// Slips in Java that beginners often make, and that compile. One is only ever named when a check
// that it explains has failed.

import { Stretch, type JavaCode } from '../read/javaClass';
import type { SourceLine } from '../report/report';

export interface Slip {
  /** The checks whose failure it explains. */
  readonly checks: readonly string[];
  readonly hint: string;
  readonly place: SourceLine;
}

const FRACTION = String.raw`(Math\.random|\w+\.next(Double|Float))\(\s*\)`;
const EARLY_CAST = new RegExp(String.raw`\(\s*int\s*\)\s*(${FRACTION}|\(\s*${FRACTION}\s*\))`);

export function earlyCasts(sources: readonly JavaCode[], checks: readonly string[]): Slip[] {
  const hint =
    'The random number is less than 1, and the cast to int makes it 0 before it is multiplied. What should the cast cover?';
  const places = sources.flatMap(
    (source) => new Stretch(source).find(EARLY_CAST, 'Always 0') ?? [],
  );
  return places.map((place) => ({ checks, hint, place }));
}
