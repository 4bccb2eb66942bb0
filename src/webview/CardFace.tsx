import type { JSX } from 'preact';
import type { Face } from '../core/face';

export function nameOf(face: Face): string {
  return `${face.color} ${face.number}`;
}

interface Props {
  face: Face;
  /** Lets the card be followed from one snapshot to the next. */
  id?: string;
}

/** Only a picture, which `cards.css` draws: whatever holds it gives it a name. */
export function CardFace({ face, id }: Props): JSX.Element {
  return (
    <span
      class={`card ${face.color}`}
      data-number={face.number}
      data-card={id}
      aria-hidden="true"
    />
  );
}

/** A card's name, a colour, or the number in "a 4". */
const CARD_WORDS = /\b((?:red|blue|green|yellow)(?: \d+)?|(?<=\ban? )\d)\b/i;

/** A sentence in which cards stand out, and are never broken across lines. */
export function Words({ children }: { children: string }): JSX.Element {
  const parts = children.split(CARD_WORDS);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <b class="name">{part}</b> : part))}</>;
}
