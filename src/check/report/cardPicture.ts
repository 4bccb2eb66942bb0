// A report's cards, ready to be drawn and read out.

import { longName, type Face } from '../../core/face';
import type { CardTable } from '../explain/trace/tables';
import { mentionsIn } from '../read/cardMentions';
import { ANY_NEW_CARD, cellName, type Cells } from './report';

export interface CellView {
  /** "cell 1", or "row 1, column 2" */
  readonly place: string;
  /** "red 4", "empty", or whatever the program printed in place of a card. */
  readonly name: string;
  readonly face: Face | 'any' | 'none' | 'unknown';
  readonly mark: 'differs' | 'changed' | undefined;
  /** Cells with the same letter hold one object. */
  readonly twin: string | undefined;
  /** All of the above, for a screen reader. */
  readonly spoken: string;
}

/** Cards, words, or both. */
export interface Picture {
  readonly title: string;
  readonly cells: readonly CellView[];
  /** The trick's table has rows. Mot's cells are one line, and numbered. */
  readonly rowLength: number | undefined;
  readonly text: string | undefined;
}

interface Highlights {
  readonly mark?: CellView['mark'];
  readonly marked?: readonly number[];
  readonly shared?: readonly (readonly number[])[];
}

export function pictureOf(
  table: CardTable,
  title: string,
  cards: Cells,
  marks: Highlights = {},
  layout: 'as-dealt' | 'in-line' = 'as-dealt',
): Picture {
  const rowLength = layout === 'as-dealt' ? table.rowLength(cards) : undefined;
  const cells = cards.map((card, index): CellView => {
    const place = cellName(index, rowLength);
    const face = faceOf(card);
    const name = typeof face === 'object' ? longName(face) : (card ?? 'empty');
    const mark = marks.marked?.includes(index) ? marks.mark : undefined;
    const group = marks.shared?.findIndex((indices) => indices.includes(index)) ?? -1;
    const twin = group < 0 ? undefined : String.fromCharCode('A'.charCodeAt(0) + group);
    const spoken = [`${place}: ${name}`, mark, twin && `object ${twin}`].filter(Boolean).join(', ');
    return { place, name, face, mark, twin, spoken };
  });
  const unknown = cells.find(({ face }) => face === 'unknown');
  return { title, cells, rowLength, text: unknown && `${unknown.place}: ${unknown.name}` };
}

function faceOf(card: string | null): CellView['face'] {
  if (card === null) return 'none';
  return card === ANY_NEW_CARD ? 'any' : (mentionsIn(card)[0]?.face ?? 'unknown');
}
