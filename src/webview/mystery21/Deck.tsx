import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TrickView } from '../../games/mystery21/trickView';
import { CardFace, nameOf } from '../CardFace';

interface Props {
  deck: NonNullable<TrickView['deck']>;
  taken: number;
}

/** The 4×13 deck, before or after its shuffle. */
export function Deck({ deck, taken }: Props): JSX.Element {
  const [shuffled, setShuffled] = useState(true);
  const cards = shuffled ? deck.shuffled : deck.fresh;
  const caption = shuffled
    ? `The shuffled deck. Its first ${taken} cards are dealt above.`
    : 'The deck before shuffling.';

  return (
    <div class="deck-area">
      <div class="deck" role="img" aria-label={`The deck: ${cards.map(nameOf).join(', ')}`}>
        {cards.map((face, index) => (
          <span key={index} class={shuffled && index < taken ? 'slot taken' : 'slot'}>
            <CardFace face={face} id={`deck ${nameOf(face)}`} />
          </span>
        ))}
      </div>
      <p class="caption">
        {caption}{' '}
        <button class="link" onClick={() => setShuffled(!shuffled)}>
          {shuffled ? 'Show it before shuffling' : 'Show it shuffled'}
        </button>
      </p>
    </div>
  );
}
