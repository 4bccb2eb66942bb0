// What a trace and a picture have to know about a game's cards.

import type { Face } from '../../../core/face';
import type { Cells } from '../../report/report';

/** A list of so many cards, a list of all the remaining cards, or a card in a variable of its own. */
export type Portion = number | 'rest' | 'card';

/** One way to keep the cards in variables. */
export interface Arrangement {
  readonly parts: readonly Portion[];
  /** For each cell, its index in the parts laid end to end. Undefined if that is the cell's own. */
  readonly indices?: readonly number[];
  /** The cards lie as they were picked up, and have yet to be dealt. */
  readonly isPile?: boolean;
}

export interface CardTable {
  readonly layouts: readonly Arrangement[];
  /** How many cells a right program needs. */
  readonly size: number;
  readonly nameOf: (face: Face) => string;
  readonly highestNumber: number;
  /** The assignment's own words, which a program's source is likely to hold. */
  readonly phrases: readonly string[];
  isReal(name: string): boolean;
  /** How many cards a picture has in a row. Undefined puts them in one line. */
  rowLength(cards: Cells): number | undefined;
  /** The cells of `actual` that a wrong write could explain. */
  wrongCells(actual: Cells, before: Cells, expected: Cells | undefined): number[];
  /** Orders of the cards that a right move may pass through. */
  rightStages(before: Cells, expected: Cells): Cells[];
}
