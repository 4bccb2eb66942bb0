/** In the order of a fresh Mystery 21 deck. Seeded deals depend on this order. */
export const COLORS = ['red', 'blue', 'green', 'yellow'] as const;
export type Color = (typeof COLORS)[number];

/** What is printed on a card, in either game. */
export interface Face {
  readonly color: Color;
  readonly number: number;
}

export function isColor(text: string): text is Color {
  return COLORS.some((color) => color === text);
}

/** "red 4" */
export function longName(face: Face): string {
  return `${face.color} ${face.number}`;
}

/** "r4" */
export function shortName(face: Face): string {
  return `${face.color.charAt(0)}${face.number}`;
}
