import { readCards, writeCards } from '../../core/cardList';
import type { Face } from '../../core/face';
import type { Game } from '../../core/game';
import { itemAt } from '../../core/lists';
import { readPastedCards } from '../../core/pastedCards';
import { failure, success, type Result } from '../../core/result';
import { wholeNumber } from '../../core/text';
import { HIGHEST_NUMBER } from './card';
import { motConsole } from './console';
import { applyInput, CELL_COUNT, outcomeOf, type Operation } from './rules';
import { advance, nextCard, openingState, type MotState } from './state';
import { refusalReason } from './wording';

/** Reads the cards of a position, discard first. */
export function readShowing(list: string, read = readPastedCards): Result<Face[]> {
  const faces = read(list, HIGHEST_NUMBER);
  if (!faces.ok) return faces;
  const { length } = faces.value;
  return length >= 2 && length <= CELL_COUNT
    ? faces
    : failure(
        `Mot needs 2 to ${CELL_COUNT} cards, with the discard pile first, but the list has ${length}.`,
      );
}

function readChosen(
  read: typeof readCards,
  cardList: string | undefined,
  drawList = '',
): Result<{ cards: Face[]; draws: Face[] }> {
  const cards = cardList === undefined ? success([]) : readShowing(cardList, read);
  if (!cards.ok) return cards;
  const draws = read(drawList, HIGHEST_NUMBER);
  return draws.ok ? success({ cards: cards.value, draws: draws.value }) : draws;
}

export const mot: Game<MotState> = {
  id: 'mot',
  console: motConsole,

  chooseCards(cards, draws) {
    const chosen = readChosen(readPastedCards, cards, draws);
    if (!chosen.ok) return chosen;
    return success({
      cards: writeCards(chosen.value.cards),
      draws: writeCards(chosen.value.draws),
    });
  },

  start({ seed, cards, draws, variant }) {
    if (variant !== '') return failure('This version does not know that way to play Mot.');
    const chosen = readChosen(readCards, cards || undefined, draws);
    return chosen.ok ? success(openingState(seed, chosen.value.cards, chosen.value.draws)) : chosen;
  },

  play(state, input) {
    const operations: Operation[] = [];
    const position = applyInput(state.position, input, nextCard(state), (operation) => {
      operations.push(operation);
    });
    if (!position) {
      return failure(refusalReason(state.position, itemAt(operations, operations.length - 1)));
    }
    return success({
      move: String(wholeNumber(input)),
      state: advance(state, position, operations),
    });
  },

  outcome: ({ position }) => outcomeOf(position),
};
