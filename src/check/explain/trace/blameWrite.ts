// Finds the line that put a wrong card in a cell.

import type { Face } from '../../../core/face';
import { range } from '../../../core/lists';
import { mentionsIn } from '../../read/cardMentions';
import { cellName, type Evidence, type SourceLine } from '../../report/report';
import { partOf } from './cardForms';
import { sourceOf } from './drafts';
import { holderOfParts, type Cell } from './places';
import { follow, idOf } from './recording';
import { isSameLine, lineOf, type LineStep, type Move } from './steps';
import { endsAs, type CellHistory } from './theirArray';

interface Write {
  readonly cell: number;
  readonly step: LineStep;
}

const PARTS = ['color', 'number'] as const;
/** A card that changes during such a line was changed by another thread. */
const WAITS = /\b(sleep|a?wait|invokeAndWait|invokeLater)\(|\.(start|join)\(\)/;

/** Empty unless their array holds the wrong cards that were printed, and a line put them there. */
export function blameWrite(move: Move, failure: Evidence): SourceLine[] {
  const { table, array } = move;
  const { cardsBefore = [], cardsActual, cardsExpected } = failure;
  if (!cardsActual || !endsAs(array, cardsActual)) return [];
  // With a count, their array can hold a right card that was only left out of the listing.
  const held = array.cells.at(-1) ?? [];
  const wrong = table
    .wrongCells(cardsActual, cardsBefore, cardsExpected)
    .filter((cell) => (held[cell]?.name ?? null) === (cardsActual[cell] ?? null));

  const sharing = rowSharing(move);
  if (sharing) return [{ ...sharing.at, message: 'This line put the same list in two rows' }];
  const { history: source, rightUntil = 0 } =
    sourceOf(move, cardsActual, cardsBefore, cardsExpected) ?? {};
  if (!source) return [];
  // A card that a copy merely took over from the old array was not put there by mistake.
  const isCopy = source !== array && !source.place.layout.isPile;
  const suspects = isCopy ? wrong.filter((cell) => cardsActual[cell] !== cardsBefore[cell]) : wrong;
  // Later mistakes may only follow from the first.
  const [first] = suspects
    .flatMap((cell) => lastWrite(move, source, cell, cardsExpected?.[cell]) ?? [])
    .filter(({ step }) => step.to > rightUntil)
    .sort((a, b) => a.step.from - b.step.from);
  if (!first || WAITS.test(first.step.at.code)) return [];

  const { cell, step } = first;
  const name = cellName(cell, table.rowLength(cardsBefore));
  const last = lastWrite(move, array, cell, cardsExpected?.[cell])?.step;
  const message = `This line last set ${name}`;
  if (source !== array && !isSameLine(step.at, last?.at)) {
    const choice = {
      ...step.at,
      message: `This line chose ${cardsActual[cell] ?? 'no card'} for ${name}`,
    };
    const copy = last && last.from > step.from ? [{ ...last.at, message }] : [];
    return [choice, ...callerOf(step, move, last), ...copy];
  }
  const maker = cardsExpected ? [] : makerOf(move, cell);
  return [...maker, { ...step.at, message }, ...aliasBehind(move, first), ...callerOf(step, move)];
}

/** Where the colour is right and the number wrong, a write to the number comes before any other. */
function lastWrite(
  move: Move,
  history: CellHistory,
  cell: number,
  expected?: string | null,
): Write | undefined {
  const { cells, place } = history;
  const [actual, wanted] = [cells.at(-1)?.[cell]?.face, mentionsIn(expected ?? '')[0]?.face];
  const wrongParts = PARTS.filter((part) => !wanted || actual?.[part] !== wanted[part]);
  const writesAt = (stop: number, parts: readonly (keyof Face)[]): boolean => {
    const [old, now] = [cells[stop - 1]?.[cell], cells[stop]?.[cell]];
    if (stop >= cells.length) return false;
    const isAssigned = (part: keyof Face): boolean =>
      move.recording[stop]?.written?.includes(
        `${idOf(now?.value) ?? ''}.${place.form[part].keys[0] ?? ''}`,
      ) ?? false;
    return (
      isReplaced(old, now) ||
      parts.some((part) => old?.face?.[part] !== now?.face?.[part] || isAssigned(part))
    );
  };
  const lastWriting = (parts: readonly (keyof Face)[]): LineStep | undefined =>
    move.steps.findLast(({ from, to }) =>
      range(to - from).some((n) => writesAt(from + n + 1, parts)),
    );
  const step = lastWriting(wrongParts) ?? lastWriting(PARTS);
  return step && { cell, step };
}

function isReplaced(old: Cell | undefined, now: Cell | undefined): boolean {
  return JSON.stringify(old?.value ?? null) !== JSON.stringify(now?.value ?? null);
}

/** Where two rows end up as one list, every write to them is innocent. The step that joined them. */
function rowSharing({ array: { place }, memories, steps }: Move): LineStep | undefined {
  const end = memories.at(-1);
  const table = { id: (end && holderOfParts(end, place)) ?? '' };
  const apart = memories.findLastIndex((memory) => {
    const rows = place.partKeys.flatMap((key) => idOf(follow(memory, table, [key])) ?? []);
    return new Set(rows).size === rows.length;
  });
  return steps.find(({ from, to }) => from <= apart && apart < to);
}

/** If the write changed a card that two cells hold, the line that made them hold it. */
function aliasBehind({ array, steps, table }: Move, { cell, step }: Write): SourceLine[] {
  const idAt = (stop: number, at: number): string | undefined =>
    idOf(array.cells[stop]?.[at]?.value);
  const id = idAt(step.from, cell);
  if (id === undefined || id !== idAt(step.to, cell)) return [];
  const twin = range(table.size).find((at) => at !== cell && idAt(step.from, at) === id);
  if (twin === undefined) return [];
  const joining = steps.findLast(
    ({ from }) => from < step.from && idAt(from, cell) !== idAt(from, twin),
  );
  return joining ? [{ ...joining.at, message: 'This line put one object in two positions' }] : [];
}

/** A card that the game does not have got its number somewhere, most likely in its constructor. */
function makerOf(move: Move, cell: number): SourceLine[] {
  const { array, memories, recording } = move;
  const card = array.cells.at(-1)?.[cell];
  if (!card?.face || idOf(card.value) === undefined || move.table.isReal(card.name ?? '')) {
    return [];
  }
  const { value, face } = card;
  const before = memories.findLastIndex(
    (memory) => partOf(memory, value, array.place.form.number) !== face.number,
  );
  const call = recording[before]?.stack.at(-1);
  const at = call && lineOf(call, move);
  return at ? [{ ...at, message: `This line made the number ${face.number}` }] : [];
}

/** A method that was called for this move may only have done as it was told. */
function callerOf({ callers, from }: LineStep, { steps }: Move, unless?: LineStep): SourceLine[] {
  const caller = callers.at(-1);
  const call = caller && steps.find((step) => step.from < from && isSameLine(step.at, caller));
  return call && !isSameLine(call.at, unless?.at)
    ? [{ ...call.at, message: 'It was called from here' }]
    : [];
}
