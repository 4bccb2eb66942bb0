import type { ComponentChildren, JSX } from 'preact';
import type { CellView, Picture } from '../../check/report/cardPicture';
import { CardFace } from '../CardFace';

interface Props {
  picture: Picture;
  /** Decides the colour of its marks. */
  side?: 'expected' | 'actual';
  /** Stands beside the title. */
  children?: ComponentChildren;
}

export function CardPicture({ picture, side, children }: Props): JSX.Element {
  const { title, cells, rowLength, text } = picture;
  return (
    <div class={`card-picture ${side ?? ''}`}>
      <div class="caption">
        <span>{title}</span>
        {children}
      </div>
      {cells.length > 0 && (
        <div
          role="list"
          aria-label={title}
          class={rowLength ? 'in-rows' : 'in-line'}
          style={{ '--across': rowLength }}
        >
          {cells.map((cell, index) => (
            <div key={index} role="listitem" aria-label={cell.spoken} class={cell.mark}>
              <Cell {...cell} />
              {!rowLength && <span class="caption">{index}</span>}
            </div>
          ))}
        </div>
      )}
      {text && <pre>{text}</pre>}
    </div>
  );
}

function Cell({ face, twin }: CellView): JSX.Element {
  return (
    <span class={face === 'none' || face === 'unknown' ? 'slot empty' : 'slot'}>
      {typeof face === 'object' && <CardFace face={face} />}
      {face === 'any' && <span class="card back" />}
      {face === 'unknown' && '?'}
      {twin && <span class="twin">{twin}</span>}
    </span>
  );
}
