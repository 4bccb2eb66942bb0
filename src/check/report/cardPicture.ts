// A report's cards, ready to be drawn and read out.

import { longName, type Face } from '../../core/face';
import type { GameId } from '../../core/game';
import { HIGHEST_NUMBER, TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC } from '../../games/mystery21/grid';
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

/** How many cards a picture has in a row. Undefined puts them in one line. */
const ROW_LENGTHS: Record<GameId, (cards: Cells) => number | undefined> = {
  mot: () => undefined,
  mystery21: ({ length }) => (length > 2 * TRICK_SIZE ? HIGHEST_NUMBER : CLASSIC.columns),
};

export function pictureOf(
  game: GameId,
  title: string,
  cards: Cells,
  marks: Highlights = {},
): Picture {
  const rowLength = ROW_LENGTHS[game](cards);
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
