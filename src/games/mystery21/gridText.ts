import { longName, shortName, type Face } from '../../core/face';
import type { Grid } from './grid';

/** " r9", "r10": three columns each, so that grids line up. */
export function cardText(card: Face): string {
  return shortName(card).padStart(3);
}

export function gridLines(grid: Grid<Face>): string[] {
  return grid.map((row) => row.map(cardText).join(' '));
}

export function gridInWords(grid: Grid<Face>): string {
  return grid.map((row, index) => `Row ${index + 1}: ${row.map(longName).join(', ')}.`).join(' ');
}
