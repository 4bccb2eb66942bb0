// Turns a tracer's stops into the steps that a student would follow with a finger.

import { printable } from '../../../core/text';
import type { Frame } from '../../read/crash';
import {
  contentsOf,
  follow,
  holderOf,
  type Holder,
  type Memory,
  type Recording,
  type SourceFile,
} from './recording';
import type { CardTable } from './tables';
import { differsBetween, type CellHistory } from './theirArray';

export interface Line extends Frame {
  readonly code: string;
}

/** One line at work, with any calls of it that are stepped over. */
export interface LineStep {
  readonly at: Line;
  /** The lines of the calls that are under way, outermost first. */
  readonly callers: readonly Line[];
  /** The stops at which it begins and ends. */
  readonly from: number;
  readonly to: number;
  readonly printed: string;
  /** It goes on with a line after a call has returned. */
  readonly isResumed: boolean;
  /** It stands for other lines too. */
  readonly hides?: 'call' | 'loop' | undefined;
}

/** A move, as it was recorded. */
export interface Run {
  readonly recording: Recording;
  readonly memories: readonly Memory[];
  /** By the names that the tracer gave the files. */
  readonly sources: ReadonlyMap<string, SourceFile>;
}

/** A run in which their array has been found. */
export interface Move extends Run {
  readonly table: CardTable;
  readonly array: CellHistory;
  readonly steps: readonly LineStep[];
}

/** The classes that come with the assignments. */
export const DRAWING_CLASS = /^(Grid|Canvas|Square)$/;

export function isSameLine(a: Frame, b: Frame | undefined): boolean {
  return a.file === b?.file && a.line === b.line;
}

export function isWorthShowing({ at, printed }: LineStep): boolean {
  return printed !== '' || !/^[{}\s]*$/.test(at.code);
}

export function lineOf({ file, line }: Frame, { sources }: Pick<Run, 'sources'>): Line | undefined {
  const source = sources.get(file);
  const text = source?.lines[line - 1];
  if (!source || text === undefined) return undefined;
  return { file: source.file, line, code: printable(text.trim()) };
}

export function stepsOf(run: Run, array: CellHistory): LineStep[] {
  const steppedOver = classesToStepOver(run, array);
  const steps: LineStep[] = [];
  run.recording.forEach(({ stack, printed }, from) => {
    const hidden = classesAt(run, from).findIndex(
      (name, depth) => steppedOver.has(name) && !takesOwnKind(run, from, depth),
    );
    const lines = (hidden < 0 ? stack : stack.slice(0, hidden)).flatMap(
      (call) => lineOf(call, run) ?? [],
    );
    const [at, last] = [lines.at(-1), steps.at(-1)];
    const to = Math.min(from + 1, run.recording.length - 1);
    const hides = hidden < 0 ? undefined : 'call';
    if (last && (!at || isSameLine(at, last.at))) {
      steps[steps.length - 1] = {
        ...last,
        to,
        printed: last.printed + printed,
        hides: last.hides ?? hides,
      };
    } else if (at) {
      const callers = lines.slice(0, -1);
      const isResumed = isSameLine(at, last?.callers[callers.length]);
      steps.push({ at, callers, from, to, printed, isResumed, hides });
    }
  });
  return steps;
}

/** The class of a card, and those that only draw. */
function classesToStepOver(run: Run, array: CellHistory): Set<string | undefined> {
  const { memories } = run;
  const classes = new Set(memories.flatMap((_, stop) => classesAt(run, stop)));
  const movesCards = (name: string): boolean =>
    memories.some(
      (_, stop) =>
        stop > 0 &&
        classesAt(run, stop - 1).includes(name) &&
        differsBetween(array, stop - 1, stop),
    );
  const cardClass = memories[0] && holderOf(memories[0], array.cells[0]?.[0]?.value)?.type;
  // A class that reads the move is the game, whatever else it does.
  for (const name of classesAt(run, 0)) classes.delete(name);
  return new Set(
    [...classes].filter(
      (name) => name && (name === cardClass || (DRAWING_CLASS.test(name) && !movesCards(name))),
    ),
  );
}

/** A card's method that is given another card, as to match it, holds a rule of the game. */
function takesOwnKind({ recording, memories }: Run, stop: number, depth: number): boolean {
  const memory: Memory = memories[stop] ?? new Map();
  const types = contentsOf(memory, { id: recording[stop]?.stack[depth]?.scope ?? '' }).map(
    ([, value]) => holderOf(memory, value)?.type,
  );
  const own = classesAt({ recording, memories }, stop)[depth];
  return types.filter((type) => type === own).length > 1;
}

/** For each call under way, the class of the object that it was made on. */
function classesAt(
  { recording, memories }: Omit<Run, 'sources'>,
  stop: number,
): (string | undefined)[] {
  const memory: Memory = memories[stop] ?? new Map();
  return (recording[stop]?.stack ?? []).map(({ scope }) => {
    const variable = (name: string): Holder | undefined =>
      holderOf(memory, follow(memory, { id: scope }, [name]));
    return (variable('this') ?? variable('self'))?.type;
  });
}
