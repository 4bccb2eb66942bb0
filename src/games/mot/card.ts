import { COLORS, isColor, longName, type Color, type Face } from '../../core/face';
import { itemAt } from '../../core/lists';
import { unseededRandom, type Random } from '../../core/random';

export const HIGHEST_NUMBER = 9;

/** The assignment's Card class. */
export class Card {
  #color: Color;
  #number: number;

  /** A card of random colour and number. */
  constructor(random: Random = unseededRandom) {
    this.#color = itemAt(COLORS, random(COLORS.length));
    this.#number = random(HIGHEST_NUMBER) + 1;
  }

  static of(face: Face): Card {
    const card = new Card(() => 0);
    card.setColor(face.color);
    card.setNumber(face.number);
    return card;
  }

  getColor(): Color {
    return this.#color;
  }

  getNumber(): number {
    return this.#number;
  }

  /** An invalid colour leaves the card as it is. */
  setColor(color: string): void {
    if (isColor(color)) this.#color = color;
  }

  /** An invalid number leaves the card as it is. */
  setNumber(number: number): void {
    if (Number.isInteger(number) && number >= 1 && number <= HIGHEST_NUMBER) this.#number = number;
  }

  equals(other: Card): boolean {
    return this.#color === other.getColor() && this.#number === other.getNumber();
  }

  toString(): string {
    return longName(this.toFace());
  }

  toFace(): Face {
    return { color: this.#color, number: this.#number };
  }
}
