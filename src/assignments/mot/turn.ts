// Where a program's game stands, going by the cards that the program itself printed.

import { COLORS } from '../../core/face';
import { range } from '../../core/lists';
import { HIGHEST_NUMBER } from '../../games/mot/card';
import { CELL_COUNT, positionOf, type Position } from '../../games/mot/rules';
import { cardNamed, listingOf } from './cases';
import type { Listing, Style } from './listing';
import type { MotReading } from './read';

export const MOVE_KINDS = ['draw', 'play'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

export interface OwnCards {
  /** A card that Mot does not have gets a stand-in here, which matches just what it would. */
  readonly position: Position;
  /** The printed names, by those of their stand-ins. */
  readonly printed: ReadonlyMap<string, string>;
}

export interface MotTurn extends OwnCards {
  readonly style: Style;
  readonly question: MotReading['question'];
  /** The line that the cards were read from, while no move has borne that reading out. */
  readonly guessedFrom?: string | undefined;
  /** The kinds of move that this game has had, in the order of the stages. */
  readonly made: readonly MoveKind[];
  /** It has shown a wrong number of cards, so its own count may be another. A right draw ends that. */
  readonly isAstray: boolean;
  /** The checks whose moves have led nowhere in this game. */
  readonly deadEnds: readonly string[];
}

/** As they are printed. */
export const NUMBERS = range(HIGHEST_NUMBER).map((index) => String(index + 1));

/** Undefined if no game can go on from this listing. */
export function ownCards(listing: Listing): OwnCards | undefined {
  const names = listing.filter((name) => name !== null);
  if (names.length < listing.length || names.length > CELL_COUNT) return undefined;
  const parts = names.map((name) => name.split(' '));
  const colors = standIns(
    parts.map((words) => words.at(-2) ?? ''),
    COLORS,
  );
  const numbers = standIns(
    parts.map((words) => words.at(-1) ?? ''),
    NUMBERS,
  );
  const cards = names.flatMap(
    (_, at) => cardNamed(`${colors[at] ?? ''} ${numbers[at] ?? ''}`) ?? [],
  );
  if (cards.length < names.length) return undefined;
  const printed = new Map(names.map((name, at) => [String(cards[at]), name]));
  return { position: positionOf(cards), printed };
}

/** Each value that is not real takes the place of one that is not in use. */
function standIns(values: readonly string[], real: readonly string[]): (string | undefined)[] {
  const unreal = [...new Set(values.filter((value) => !real.includes(value)))];
  const spare = real.filter((value) => !values.includes(value));
  return values.map((value) => (real.includes(value) ? value : spare[unreal.indexOf(value)]));
}

/** The cards of `position`, as the program names them. */
export function printedNames(own: OwnCards, position = own.position): string[] {
  return listingOf(position).map((name) => own.printed.get(name) ?? name);
}
