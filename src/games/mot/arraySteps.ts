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
    : [restingStep(state.position, 'Make a move at the table, then step through it here.')];
}

function restingStep({ cells, count }: Position, text: string): ArrayStep {
  const faces = cells.map((card) => card?.toFace() ?? null);
  return { text, cells: faces, count, read: [], written: undefined };
}

function stepsOf(state: MotState, input: string): ArrayStep[] {
  const before = state.position;
  const opening = `Your last move was the input ${quoted(input.trim())}. This is the array before it, with the discard in cell ${DISCARD}.`;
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
  const refused = 'INVALID POSITION, and nothing changes.';
  switch (operation.kind) {
    case 'range':
      return `Is it a whole number from 0 to ${CELL_COUNT - 1}? ${operation.passed ? 'Yes.' : `No: ${refused}`}`;
    case 'room':
      return operation.passed
        ? `0 asks for a card. Is a cell free? Yes: the count is ${now.count}, so cell ${now.count} is.`
        : `0 asks for a card. Is a cell free? No: the count is ${now.count}, so the game is lost.`;
    case 'occupied':
      return operation.passed
        ? `Does cell ${operation.cell} hold a card? Yes: ${cardIn(operation.cell)}.`
        : `Does cell ${operation.cell} hold a card? No, it is null: ${refused}`;
    case 'match':
      return `${compare(operation, now)} ${operation.passed ? 'One match is enough.' : `Neither matches: ${refused}`}`;
    case 'copy':
      if (operation.from === operation.to) {
        return `The chosen cell is also the last, so cell ${operation.to} takes its own values and stays ${cardIn(operation.to)}.`;
      }
      return `Cell ${operation.to} takes the colour and number of the ${operation.to === DISCARD ? 'chosen' : 'last'} card, ${cardIn(operation.from)} in cell ${operation.from}.`;
    case 'clear':
      return `The last cell, ${operation.cell}, becomes null. No other card moves.`;
    case 'store':
      return `Cell ${operation.cell} takes the new card, ${cardIn(operation.cell)}.`;
    case 'count':
      return `The count goes from ${before.count} to ${now.count}.`;
  }
}

function compare(test: Operation & { kind: 'match' }, { cells }: Position): string {
  const [card, discard] = [itemAt(cells, test.cell), itemAt(cells, DISCARD)];
  const is = (same: boolean): string => (same ? 'is' : 'is not');
  return (
    `Does cell ${test.cell} match cell ${DISCARD}? ` +
    `Colour: ${card.getColor()} ${is(test.sameColor)} ${discard.getColor()}. ` +
    `Number: ${card.getNumber()} ${is(test.sameNumber)} ${discard.getNumber()}.`
  );
}
