import { COLORS, shortName, type Face } from '../../core/face';
import { itemAt, range } from '../../core/lists';
import type { Random } from '../../core/random';

export const HIGHEST_NUMBER = 13;
export const DECK_SIZE = COLORS.length * HIGHEST_NUMBER;
export const TRICK_SIZE = 21;

/** The assignment's CardDeck: 13 cards each of red, blue, green and yellow. */
export class CardDeck {
  #cards: Face[] = COLORS.flatMap((color) =>
    range(HIGHEST_NUMBER).map((index) => ({ color, number: index + 1 })),
  );

  get cards(): Face[] {
    return [...this.#cards];
  }

  /** Fisher–Yates. Swapping a few dozen random pairs instead would leave some cards in place. */
  shuffle(random: Random): void {
    const cards = this.#cards;
    for (let last = cards.length - 1; last > 0; last--) {
      const other = random(last + 1);
      [cards[last], cards[other]] = [itemAt(cards, other), itemAt(cards, last)];
    }
  }

  /** Moves these cards to the top, in this order. */
  stack(top: readonly Face[]): void {
    const moved = new Set(top.map(shortName));
    this.#cards = [...top, ...this.#cards.filter((card) => !moved.has(shortName(card)))];
  }

  first(count = TRICK_SIZE): Face[] {
    return this.#cards.slice(0, count);
  }
}
