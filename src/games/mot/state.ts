import type { Face } from '../../core/face';
import { itemAt, range } from '../../core/lists';
import { seededRandom } from '../../core/random';
import { Card } from './card';
import { OPENING_COUNT, positionOf, type Operation, type Position } from './rules';

/** A position, and where its next cards come from. */
export interface MotState {
  readonly position: Position;
  readonly seed: string;
  readonly chosenDraws: readonly Face[];
  readonly drawn: number;
  /** A name for the card in each cell, so the table can follow it even among duplicates. */
  readonly ids: readonly string[];
}

export function openingState(
  seed: string,
  chosenCards: readonly Face[],
  chosenDraws: readonly Face[],
): MotState {
  const random = seededRandom(seed, 'opening');
  const cards =
    chosenCards.length > 0
      ? chosenCards.map((face) => Card.of(face))
      : range(OPENING_COUNT).map(() => new Card(random));
  const ids = cards.map((_, cell) => `dealt${cell}`);
  return { position: positionOf(cards), seed, chosenDraws, drawn: 0, ids };
}

/** Depends only on how many cards were drawn, so undoing a draw cannot change it. */
export function nextCard({ seed, chosenDraws, drawn }: MotState): Card {
  const chosen = chosenDraws[drawn];
  return chosen ? Card.of(chosen) : new Card(seededRandom(seed, `draw ${drawn}`));
}

/** The state that follows, with the ids moved as the rules moved the cards. */
export function advance(
  state: MotState,
  position: Position,
  operations: readonly Operation[],
): MotState {
  const ids = [...state.ids];
  let { drawn } = state;
  for (const operation of operations) {
    if (operation.kind === 'copy') ids[operation.to] = itemAt(ids, operation.from);
    if (operation.kind === 'clear') ids.length = operation.cell;
    if (operation.kind === 'store') ids[operation.cell] = `drawn${drawn++}`;
  }
  return { ...state, position, drawn, ids };
}
