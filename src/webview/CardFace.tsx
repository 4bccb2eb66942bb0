import type { JSX } from 'preact';
import type { Face } from '../core/face';

/** A student's program may print something in place of a card, which is then shown as "?". */
export type Look = Face | { readonly unreadable: string };

export function nameOf(look: Look): string {
  return 'unreadable' in look ? look.unreadable : `${look.color} ${look.number}`;
}

interface Props {
  face: Look;
  /** Lets the card be followed from one snapshot to the next. */
  id?: string;
}

/** Only a picture, which `cards.css` draws: whatever holds it gives it a name. */
export function CardFace({ face, id }: Props): JSX.Element {
  const { color, number } = 'unreadable' in face ? { color: 'unreadable', number: '?' } : face;
  return <span class={`card ${color}`} data-number={number} data-card={id} aria-hidden="true" />;
}

/** A small picture of Mot's cards. */
export function Hand({ cards }: { cards: readonly Face[] }): JSX.Element {
  return (
    <span
      class="hand"
      role="img"
      aria-label={`Discard pile first: ${cards.map(nameOf).join(', ')}`}
    >
      {cards.map((face, cell) => (
        <span class="slot" key={cell}>
          <CardFace face={face} />
        </span>
      ))}
    </span>
  );
}

/** A card's name, a colour, or the number in "a 4". */
const CARD_WORDS = /\b((?:red|blue|green|yellow)(?: \d+)?|(?<=\ban? )\d)\b/i;

/** A sentence in which cards stand out, and are never broken across lines. */
export function Words({ children }: { children: string }): JSX.Element {
  const parts = children.split(CARD_WORDS);
  return <>{parts.map((part, index) => (index % 2 === 1 ? <b class="name">{part}</b> : part))}</>;
}
