// From the recording of a wrong move to its trace and the lines to look at. A wrong line is worse
// than none, so whatever is in doubt is left out.

import type { CheckResult, Evidence, SourceLine, TraceStep } from '../../report/report';
import { blameOutput, stepSaying } from './blameOutput';
import { blameWrite } from './blameWrite';
import { foldLoops, prints } from './fold';
import { leadsTo } from './leads';
import { withPairsZipped } from './parallelLists';
import { sharedCells } from './places';
import { memoriesOf, type Recording, type SourceFile } from './recording';
import { isSameLine, isWorthShowing, stepsOf, type LineStep, type Move, type Run } from './steps';
import type { CardTable } from './tables';
import { cardsAt, differsBetween, findTheirArray } from './theirArray';

export type Traced = Pick<Evidence, 'locations' | 'trace'>;

const MAX_STEPS = 300;
const MAX_PRINTED_LENGTH = 1000;
const EXITS = /\b(exit|quit)\(|\bSystemExit\b/;

export function explain(
  table: CardTable,
  failure: CheckResult,
  recording: Recording,
  sources: ReadonlyMap<string, SourceFile>,
): Traced {
  const move = moveIn({ recording, sources, memories: memoriesOf(recording) }, failure, table);
  if (!move) return {};
  const { array } = move;

  const saying = failure.said === undefined ? undefined : stepSaying(move, failure.said);
  const isAside = (loop: readonly LineStep[]): boolean => !saying || !loop.includes(saying);
  const told = foldLoops(move.steps, array, (loop) => isAside(loop) && prints(loop));
  const shown = (told.length > MAX_STEPS ? foldLoops(told, array, isAside) : told).filter(
    isWorthShowing,
  );

  const locations = locate(move, failure, told, saying).filter(
    (line, index, all) => all.findIndex((other) => isSameLine(line, other)) === index,
  );
  return {
    ...(locations.length > 0 && { locations }),
    ...(shown.length > 0 &&
      shown.length <= MAX_STEPS && { trace: shown.map((step) => traceStep(step, move)) }),
  };
}

/** Undefined if no variable holds the cards. */
export function moveIn(run: Run, cards: Evidence, table: CardTable): Move | undefined {
  for (const zip of [(plain: Run['memories']) => plain, withPairsZipped]) {
    const memories = zip(run.memories);
    const array = findTheirArray(memories, cards, table);
    if (array) {
      return { ...run, memories, table, array, steps: stepsOf({ ...run, memories }, array) };
    }
  }
  return undefined;
}

/** `told` are the steps with the listings folded, whose conditions decide nothing. */
function locate(
  move: Move,
  failure: CheckResult,
  told: readonly LineStep[],
  saying: LineStep | undefined,
): SourceLine[] {
  const { locations = [], said, cardsBefore, cardsExpected, cardsActual } = failure;
  const { array, steps } = move;
  // A crash has named its own line.
  if (locations.length > 0) return [...locations];

  if (said !== undefined) {
    if (!saying) return [];
    const blamed = blameOutput(move, saying, said);
    // It was right to name a card, so no condition is to blame for which.
    return [blamed, ...(failure.id === 'reveal' ? [] : leadsTo(saying, told, array, blamed))];
  }

  if (cardsExpected && String(cardsExpected) === String(cardsBefore)) {
    // No write is right here, so what matters is how the program came to make the first.
    const first = steps.find(({ from, to }) => differsBetween(array, from, to));
    const message = 'This line changed the cards';
    return first ? [{ ...first.at, message }, ...leadsTo(first, told, array)] : [];
  }

  const last = steps.at(-1);
  if (last && !cardsActual && !last.isResumed && EXITS.test(last.at.code)) {
    return [{ ...last.at, message: 'This line ended the program' }, ...leadsTo(last, told, array)];
  }
  return blameWrite(move, failure);
}

function traceStep({ at, to, printed }: LineStep, { array, memories }: Move): TraceStep {
  const shared = sharedCells(array.cells[to] ?? [], memories[to] ?? new Map());
  return {
    ...at,
    cards: cardsAt(array, to),
    ...(shared.length > 0 && { shared }),
    ...(printed && { printed: printed.slice(0, MAX_PRINTED_LENGTH) }),
  };
}
