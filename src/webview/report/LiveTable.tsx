// The cards that a student's program printed, on the same table as our own. A click types a move.

import type { ComponentChildren, JSX } from 'preact';
import type { CellView, Picture } from '../../check/report/cardPicture';
import type { ShownGame } from '../../protocol';
import type { Look } from '../CardFace';
import { askChecker } from '../host';
import { MotCards } from '../mot/MotCards';
import { CardRows } from '../mystery21/CardRows';
import { CardPicture } from './CardPicture';

/** The discard pile and the eight positions beside it. */
const MOT_SLOTS = 9;
const ROWS = 3;

export function type(text: string | undefined): void {
  if (text !== undefined) askChecker({ type: 'type', text });
}

/** Cards that fit neither table, such as a whole deck, are only a picture. */
export function LiveTable({ game, cards }: { game: ShownGame; cards: Picture }): JSX.Element {
  const { choices, named } = game;
  const { cells, rowLength } = cards;
  const wrong = cells.flatMap(({ mark }, at) => (mark ? [at] : []));
  const within = (kind: string, table: ComponentChildren): JSX.Element => (
    <div class={`play ${kind}`}>{table}</div>
  );
  if (rowLength === undefined && cells.length <= MOT_SLOTS) {
    const slots = Array.from({ length: MOT_SLOTS }, (_, at) => {
      const cell = cells[at];
      const twins = cells.slice(0, at).filter(({ name }) => name === cell?.name);
      return cell && cell.face !== 'none'
        ? { id: `${cell.name} ${twins.length}`, face: lookOf(cell) }
        : null;
    });
    return within(
      'cells',
      <MotCards
        view={{ cells: slots }}
        isIdle={!choices}
        wrong={wrong}
        holdsFocus
        refused={undefined}
        onPlay={(_, position) => type(choices?.[position])}
        onDraw={() => type(choices?.[0])}
      >
        {null}
      </MotCards>,
    );
  }
  if (rowLength && cells.length === ROWS * rowLength) {
    const grid = Array.from({ length: ROWS }, (_, row) =>
      cells.slice(row * rowLength, (row + 1) * rowLength).map(lookOf),
    );
    const onRow = choices && ((row: number): void => type(choices[row - 1]));
    return within('trick', <CardRows grid={grid} wrong={wrong} spotlight={named} onRow={onRow} />);
  }
  return (
    <div class="only-picture">
      <CardPicture picture={cards} side="actual" />
    </div>
  );
}

function lookOf({ face, name }: CellView): Look {
  return typeof face === 'object' ? face : { unreadable: name };
}
