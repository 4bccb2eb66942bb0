import type { JSX } from 'preact';
import type { Face } from '../../core/face';
import type { Grid } from '../../games/mystery21/grid';
import { CardFace, nameOf } from '../CardFace';
import { singleClick } from '../controls';

interface Props {
  grid: Grid<Face>;
  /** Makes each whole row a button. Rows are numbered from 1. */
  onRow?: ((row: number) => void) | undefined;
  spotlight?: Face | undefined;
}

/** The grid scales but never wraps, since its rows carry the meaning. */
export function CardRows({ grid, onRow, spotlight }: Props): JSX.Element {
  return (
    <div class="rows" style={{ '--columns': grid[0]?.length }}>
      {grid.map((cards, index) => {
        const row = index + 1;
        const content = (
          <>
            <span class="row-number" aria-hidden="true">
              {row}
            </span>
            {cards.map((face, column) => (
              <span
                key={column}
                class={spotlight && nameOf(spotlight) === nameOf(face) ? 'slot spotlight' : 'slot'}
                role={onRow ? undefined : 'img'}
                aria-label={onRow ? undefined : nameOf(face)}
              >
                <CardFace face={face} id={nameOf(face)} />
              </span>
            ))}
          </>
        );
        return onRow ? (
          <button
            key={row}
            class="row"
            data-stop
            data-home={row === 1 || undefined}
            onClick={singleClick(() => onRow(row))}
          >
            <span class="unseen">{`Row ${row}: ${cards.map(nameOf).join(', ')}`}</span>
            {content}
          </button>
        ) : (
          <div key={row} class="row" role="group" aria-label={`Row ${row}`}>
            {content}
          </div>
        );
      })}
    </div>
  );
}
