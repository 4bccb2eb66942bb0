// The array view: the operations that the rules made for one input, put into words.

import type { Face } from '../../core/face';
import { itemAt } from '../../core/lists';
import type { Scene } from '../../core/presenter';
import { quoted } from '../../core/text';
import { applyInput, CELL_COUNT, DISCARD, type Operation, type Position } from './rules';
import { nextCard, type MotState } from './state';

export interface ArrayStep {
  readonly text: string;
  /** The array and the count as they stand after this step. */
  readonly cells: readonly (Face | null)[];
  readonly count: number;
  readonly read: readonly number[];
  readonly written: number | 'count' | undefined;
}

/** The steps of the latest input, whether the rules took it or refused it. */
export function arrayStepsOf({ history, refused }: Scene<MotState>): ArrayStep[] {
  if (refused !== undefined) return stepsOf(history.state, refused);
  const { played, allMoves, state } = history;
  return played > 0
    ? stepsOf(history.stateAfter(played - 1), itemAt(allMoves, played - 1))
    : [restingStep(state.position, 'Make a move at the table, and then step through it here.')];
}

function restingStep({ cells, count }: Position, text: string): ArrayStep {
  const faces = cells.map((card) => card?.toFace() ?? null);
  return { text, cells: faces, count, read: [], written: undefined };
}

function stepsOf(state: MotState, input: string): ArrayStep[] {
  const before = state.position;
  const opening = `Your last move was the input ${quoted(input.trim())}. This is the array before it. Position ${DISCARD} is the discard pile.`;
  const steps = [restingStep(before, opening)];
  applyInput(before, input, nextCard(state), (operation, now) => {
    steps.push({ ...restingStep(now, describe(operation, before, now)), ...marksOf(operation) });
  });
  return steps;
}

function marksOf(operation: Operation): Partial<ArrayStep> {
  switch (operation.kind) {
    case 'occupied':
      return { read: [operation.cell] };
    case 'match':
      return { read: [DISCARD, operation.cell] };
    case 'copy':
      return { read: [operation.from], written: operation.to };
    case 'clear':
    case 'store':
      return { written: operation.cell };
    case 'count':
      return { written: 'count' };
    default:
      return {};
  }
}

function describe(operation: Operation, before: Position, now: Position): string {
  const cardIn = (cell: number): string => itemAt(now.cells, cell).toString();
  const refused = 'so the program prints INVALID POSITION.';
  switch (operation.kind) {
    case 'range':
      return `Is the input a whole number from 0 to ${CELL_COUNT - 1}? ${operation.passed ? 'Yes, it is.' : `No, ${refused}`}`;
    case 'room':
      return operation.passed
        ? `The input 0 asks for a card. The count is ${now.count}, so position ${now.count} is free for it.`
        : `The input 0 asks for a card. The count is ${now.count}, so no position is free and the game is lost.`;
    case 'occupied':
      return operation.passed
        ? `Does position ${operation.cell} hold a card? Yes, it holds ${cardIn(operation.cell)}.`
        : `Does position ${operation.cell} hold a card? No, it is null, ${refused}`;
    case 'match':
      return `Does ${cardIn(operation.cell)} match ${cardIn(DISCARD)}? ${matchInWords(operation) ?? `No, both the colour and the number differ, ${refused}`}`;
    case 'copy':
      if (operation.from === operation.to) {
        return `The chosen card is also the last one, so position ${operation.to} takes its own values and stays ${cardIn(operation.to)}.`;
      }
      return `Position ${operation.to} takes the colour and number of the ${operation.to === DISCARD ? 'chosen' : 'last'} card, ${cardIn(operation.from)} at position ${operation.from}.`;
    case 'clear':
      return `The last card was at position ${operation.cell}, which becomes null. No other card moves.`;
    case 'store':
      return `Position ${operation.cell} takes the new card, ${cardIn(operation.cell)}.`;
    case 'count':
      return `The count goes from ${before.count} to ${now.count}.`;
  }
}

function matchInWords({
  sameColor,
  sameNumber,
}: Operation & { kind: 'match' }): string | undefined {
  if (sameColor && sameNumber) return 'Yes, they have the same colour and the same number.';
  if (!sameColor && !sameNumber) return undefined;
  return `Yes, they have the same ${sameColor ? 'colour' : 'number'}, and one match is enough.`;
}
