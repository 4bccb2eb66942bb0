import type { TrickReading } from './read';
import type { Rows } from './rows';

/** How far a program's trick has got, when it asks for a row. */
export interface MysteryTurn {
  /** The cards as they were first laid out. */
  readonly start: readonly string[];
  readonly grid: Rows;
  readonly answered: number;
  readonly candidates: readonly string[];
  readonly question: TrickReading['question'];
}
