import type { ComponentChildren, JSX } from 'preact';
import type { Face } from '../../core/face';
import type { Grid } from '../../games/mystery21/grid';
import { CardFace, nameOf, type Look } from '../CardFace';
import { Icon } from '../controls';

interface Props<Card> {
  grid: Grid<Card>;
  /** Makes each whole row a button. Rows are numbered from 1. */
  onRow?: ((row: number) => void) | undefined;
  /** Makes each card a button. */
  onCard?: ((card: Card) => void) | undefined;
  /** The rows that the magician has picked up so far, in order. That table needs room below. */
  held?: readonly number[];
  namedRow?: number | undefined;
  /** The one card that counts at the end. The others fade. */
  spotlight?: Face | undefined;
  flagged?: Face | undefined;
  faceDown?: boolean;
  /** The places that a student's program got wrong, counted along the rows. */
  wrong?: readonly number[];
  /** A further row, of the same cards. */
  below?: ComponentChildren;
  children?: ComponentChildren;
}

const PLACES = ['You picked this row up first.', 'You picked this row up second.'];

/** The grid scales but never wraps, since its rows carry the meaning. */
export function CardRows<Card extends Look>(props: Props<Card>): JSX.Element {
  const { grid, onRow, onCard, held, namedRow, spotlight, flagged, faceDown, below } = props;
  const columns = grid[0]?.length ?? 1;

  const slotsOf = (row: number): JSX.Element[] =>
    (grid[row] ?? []).map((face, column) =>
      slot(face, column, props.wrong?.includes(row * columns + column)),
    );
  const slot = (face: Card, column: number, isWrong = false): JSX.Element => {
    const name = nameOf(face);
    const isFlagged = flagged && nameOf(flagged) === name;
    const isLit = spotlight && nameOf(spotlight) === name;
    const style = `slot${isLit ? ' spotlight' : spotlight ? ' faded' : ''}${isWrong ? ' misplaced' : ''}${isFlagged ? ' flagged' : ''}`;
    const label = isFlagged ? `${name}, at the flag` : name;
    const card = (
      <>
        {faceDown ? (
          <span class="card back" data-card={name} />
        ) : (
          <CardFace face={face} id={name} />
        )}
        {isFlagged && <Flag />}
      </>
    );
    return onCard ? (
      <button
        key={column}
        class={style}
        aria-label={label}
        data-stop={columns}
        data-home={isFlagged === true || undefined}
        onClick={() => onCard(face)}
      >
        {card}
      </button>
    ) : (
      <span
        key={column}
        class={style}
        {...(!onRow && !faceDown && { role: 'img', 'aria-label': label })}
      >
        {card}
      </span>
    );
  };

  return (
    <div
      class={`fit rows-fit${faceDown ? ' face-down' : ''}${manyRows(grid.length + (held ? 1 : 0))}`}
      style={{ '--columns': columns, '--rows': grid.length + (below ? 1 : 0) }}
    >
      <div class="rows">
        {grid.map((cards, index) => {
          const row = index + 1;
          const place = PLACES[held?.indexOf(row) ?? -1];
          return onRow ? (
            <button
              key={row}
              class={row === namedRow ? 'row named' : 'row'}
              aria-label={`Row ${row}: ${place ?? cards.map(nameOf).join(', ')}`}
              aria-pressed={held?.includes(row)}
              data-stop
              data-home={row === 1 || undefined}
              onClick={() => onRow(row)}
            >
              <kbd class="row-number">{row}</kbd>{' '}
              {place ? <span class="taken">{place}</span> : slotsOf(index)}
            </button>
          ) : (
            <div
              key={row}
              class="row"
              {...(!faceDown && { role: 'group', 'aria-label': `Row ${row}` })}
            >
              <span class="row-number" aria-hidden="true">
                {row}
              </span>
              {slotsOf(index)}
            </div>
          );
        })}
        {below}
      </div>
      {props.children}
    </div>
  );
}

/** In a short view, the style sheet lays the cards of so many rows on their sides. */
export function manyRows(count: number): string {
  return count > 3 ? ' many-rows' : '';
}

export function Flag({ children }: { children?: ComponentChildren }): JSX.Element {
  return (
    <span class="flag">
      <Icon name="flag" />
      {children}
    </span>
  );
}
