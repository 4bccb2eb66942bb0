import type { JSX } from 'preact';
import type { Face } from '../../core/face';
import type { Grid } from '../../games/mystery21/grid';
import { CardFace, nameOf } from '../CardFace';
import { singleClick } from '../controls';
import { OfferPanel } from './OfferPanel';

interface Props {
  grid: Grid<Face>;
  /** Makes each whole row a button. Rows are numbered from 1. */
  onRow?: ((row: number) => void) | undefined;
  /** Makes each card a button. */
  onCard?: ((card: Face) => void) | undefined;
  /** The rows picked up so far, in order. */
  picked?: readonly number[];
  namedRow?: number | undefined;
  spotlight?: Face | undefined;
  target?: Face;
}

const PLACES = ['1st', '2nd'];

/** The grid scales but never wraps, since its rows carry the meaning. */
export function CardRows(props: Props): JSX.Element {
  const { grid, onRow, onCard, picked, namedRow, spotlight, target } = props;
  const columns = grid[0]?.length ?? 1;

  const slot = (face: Face, column: number): JSX.Element => {
    const name = nameOf(face);
    const isTarget = target && nameOf(target) === name;
    const isLit = spotlight && nameOf(spotlight) === name;
    const style = `slot${isLit ? ' spotlight' : ''}${isTarget ? ' target' : ''}`;
    const label = isTarget ? `${name}, on the target` : name;
    const card = <CardFace face={face} id={name} />;
    return onCard ? (
      <button
        key={column}
        class={style}
        aria-label={label}
        data-stop={columns}
        data-home={isTarget === true || undefined}
        onClick={singleClick(() => onCard(face))}
      >
        {card}
      </button>
    ) : (
      <span key={column} class={style} {...(!onRow && { role: 'img', 'aria-label': label })}>
        {card}
      </span>
    );
  };

  return (
    <>
      <div class="rows" style={{ '--columns': columns }}>
        {grid.map((cards, index) => {
          const row = index + 1;
          const place = PLACES[picked?.indexOf(row) ?? -1];
          const content = (
            <>
              <span class={row === namedRow ? 'row-number named' : 'row-number'} aria-hidden="true">
                {row}
              </span>
              {cards.map(slot)}
            </>
          );
          return onRow ? (
            <button
              key={row}
              class="row"
              aria-pressed={picked?.includes(row)}
              data-stop
              data-home={row === 1 || undefined}
              onClick={singleClick(() => onRow(row))}
            >
              <span class="unseen">{`Row ${row}: ${cards.map(nameOf).join(', ')}`}</span>
              {content}
              {place && <span class="place">Picked up {place}</span>}
            </button>
          ) : (
            <div key={row} class="row" role="group" aria-label={`Row ${row}`}>
              {content}
            </div>
          );
        })}
      </div>
      <OfferPanel columns={columns} />
    </>
  );
}
