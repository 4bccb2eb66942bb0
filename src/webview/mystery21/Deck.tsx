import type { JSX } from 'preact';
import type { Face } from '../../core/face';
import type { DeckView } from '../../games/mystery21/trickView';
import type { Snapshot } from '../../protocol';
import { CardFace, nameOf } from '../CardFace';
import { usePlace } from '../Page';
import { Stepper } from '../Stepper';

function DeckCards({
  cards,
  taken = cards.length,
}: {
  cards: readonly Face[];
  taken?: number;
}): JSX.Element {
  return (
    <div class="fit deck-fit">
      <div class="deck-cards" role="img" aria-label={`The deck: ${cards.map(nameOf).join(', ')}`}>
        {cards.map((face, index) => (
          <span key={index} class={index < taken ? 'slot' : 'slot faded'}>
            <CardFace face={face} id={`deck ${nameOf(face)}`} />
          </span>
        ))}
      </div>
    </div>
  );
}

/** Unseen, except for the moment in which `animateShuffle` shows it. */
export function Shuffle({ deck }: { deck: DeckView }): JSX.Element {
  return (
    <div class="shuffle" aria-hidden="true">
      <p class="caption">Shuffling the deck…</p>
      <DeckCards cards={deck.shuffled} />
    </div>
  );
}

interface Props {
  snapshot: Snapshot;
  deck: DeckView;
  taken: number;
}

/** Where the cards on the table came from. */
export function Deck({ snapshot, deck: { fresh, shuffled }, taken }: Props): JSX.Element {
  const [at, setAt] = usePlace('deck', snapshot);
  const texts = [
    `A new deck has ${fresh.length} cards, in order.`,
    'Shuffling swaps each card with one chosen at random.',
    `The first ${taken} cards are dealt, row by row. The rest are put away.`,
  ];
  return (
    <Stepper texts={texts} at={at} onStep={setAt}>
      <DeckCards cards={at === 0 ? fresh : shuffled} {...(at === 2 && { taken })} />
    </Stepper>
  );
}
