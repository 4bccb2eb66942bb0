import type { JSX } from 'preact';
import type { Color, Face } from '../core/face';

/** One shape per colour, so that colour is never the only cue. */
const SHAPES: Record<Color, string> = {
  red: 'M10 0l8 10-8 10-8-10z',
  blue: 'M10 1.5a8.5 8.5 0 110 17 8.5 8.5 0 010-17z',
  green: 'M10 1.5l9.5 16.5h-19z',
  yellow: 'M10 0l2.9 6.7 7.1.7-5.4 4.9 1.6 7.2-6.2-3.8-6.2 3.8 1.6-7.2-5.4-4.9 7.1-.7z',
};

export function nameOf(face: Face): string {
  return `${face.color} ${face.number}`;
}

interface Props {
  face: Face;
  /** Lets the card be followed from one snapshot to the next. */
  id?: string;
}

/** Only a picture: whatever holds it gives it a name. */
export function CardFace({ face, id }: Props): JSX.Element {
  return (
    <span class={`card ${face.color}`} data-card={id} aria-hidden="true">
      <span class="numeral">{face.number}</span>
      <svg class="shape" viewBox="0 0 20 20">
        <path d={SHAPES[face.color]} />
      </svg>
    </span>
  );
}
