// A walk through a recorded move. The program has long finished, so going back is as easy as going on.

import { chunks } from '../../core/lists';
import { moveIn } from '../explain/trace/explain';
import { foldLoops, prints } from '../explain/trace/fold';
import {
  memoriesOf,
  type Call,
  type Memory,
  type Recording,
  type SourceFile,
} from '../explain/trace/recording';
import {
  isSameLine,
  isWorthShowing,
  lineOf,
  stepsOf,
  type Line,
  type Move,
  type Run,
} from '../explain/trace/steps';
import type { CardTable } from '../explain/trace/tables';
import { cardsAt, differsBetween, historyOf } from '../explain/trace/theirArray';
import type { Frame } from '../read/crash';
import { differingCells, type Cells, type SourceLine } from '../report/report';

export interface RecordedMove {
  readonly recording: Recording;
  /** By the names that the tracer gave the files. */
  readonly sources: ReadonlyMap<string, SourceFile>;
  /** The opening has no input, and no cards before it. */
  readonly input: string | undefined;
  readonly before: Cells | undefined;
  /** The cards that it printed. */
  readonly after: Cells | undefined;
  /** Only for a wrong move. */
  readonly expected: Cells | undefined;
  /** A move that is `cut` went on for longer than was recorded. */
  readonly ending: 'asks' | 'exit' | 'crash' | 'cut';
  /** The lines that are worth opening at, best first. */
  readonly locations: readonly SourceLine[];
}

/** A moment at which the student's own code is about to run a line. */
export interface Halt {
  /** Its index in the recording. */
  readonly stop: number;
  readonly at: Line;
  /** Innermost first. */
  readonly calls: readonly (Call & { readonly at: Line })[];
  /** It goes on with a line that it has begun before. */
  readonly isResumed: boolean;
}

/**
 * `into`, `over`, `out` and `back` are a debugger's. `next` and `previous` go by the lines that a
 * finger would follow: into the game's own methods, but past a card's and past a loop that only prints.
 */
export type Stride = 'into' | 'over' | 'out' | 'back' | 'next' | 'previous' | 'first' | 'last';

export class Walk {
  readonly halts: readonly Halt[];
  readonly run: Run;
  /** Undefined if no variable was found to hold the cards. */
  readonly move: Move | undefined;
  /** Whether any step has been taken. */
  hasBegun = false;
  /** The stops that `next` and `previous` go by. */
  readonly #landmarks: ReadonlySet<number>;
  /** Those of them that stand for a whole loop. */
  readonly loops: ReadonlySet<number>;
  #at: number;

  constructor(
    readonly recorded: RecordedMove,
    table: CardTable,
  ) {
    const { recording, sources } = recorded;
    this.run = { recording, sources, memories: memoriesOf(recording) };
    this.halts = haltsOf(this.run);
    const move = (this.move = findCards(this.run, recorded, table));
    const steps = move && foldLoops(move.steps, move.array, prints).filter(isWorthShowing);
    this.#landmarks = new Set(steps?.map(({ from }) => from) ?? this.halts.map(({ stop }) => stop));
    this.loops = new Set(steps?.flatMap(({ from, hides }) => (hides === 'loop' ? from : [])));
    this.#at = this.#opening();
  }

  get halt(): Halt {
    const halt = this.halts[this.#at];
    if (!halt) throw new Error('The move ran no line.');
    return halt;
  }

  get memory(): Memory {
    return this.run.memories[this.halt.stop] ?? new Map();
  }

  /** Where a stride would end. It is where we are, if there is nowhere to go. */
  after(stride: Stride): Halt {
    return this.halts[this.#end(stride)] ?? this.halt;
  }

  take(stride: Stride): void {
    [this.#at, this.hasBegun] = [this.#end(stride), true];
  }

  /** Without a line that `isMarked`, it runs to that end of the move. Says whether it found one. */
  runTo(isMarked: (line: Frame) => boolean, way: 1 | -1): boolean {
    const isHit = ({ at, isResumed }: Halt): boolean => !isResumed && isMarked(at);
    const from = this.#at;
    [this.#at, this.hasBegun] = [this.#nearest(way, isHit), true];
    return this.#at !== from && isHit(this.halt);
  }

  /** Whether it has opened at a line of the report. */
  get isAtNamedLine(): boolean {
    return this.recorded.locations.some((place) => this.visitsOf(place).includes(this.halt));
  }

  /** The halts at a line of a report, which may have moved since. */
  visitsOf({ file, line, code }: SourceLine): Halt[] {
    const alike = this.halts.filter(
      ({ at }) => at.file === file && (code ? at.code === code : at.line === line),
    );
    const source = [...this.run.sources.values()].find((it) => it.file === file);
    const hasMoved = code !== undefined && source?.lines[line - 1]?.trim() !== code;
    const own = alike.filter(({ at }) => at.line === line);
    return own.length > 0 || !hasMoved ? own : alike;
  }

  #end(stride: Stride): number {
    const { length: depth } = this.halt.calls;
    const isLevel = ({ calls, isResumed }: Halt): boolean => calls.length <= depth && !isResumed;
    const isOutside = ({ calls }: Halt): boolean => calls.length < depth;
    const isLandmark = ({ stop }: Halt): boolean => this.#landmarks.has(stop);
    const ways: Record<Stride, [way: 1 | -1, isThere: (halt: Halt) => boolean]> = {
      into: [1, (halt) => !halt.isResumed || halt.calls.length !== depth],
      over: [1, (halt) => isLevel(halt) || isOutside(halt)],
      out: [1, isOutside],
      back: [-1, isLevel],
      next: [1, isLandmark],
      previous: [-1, isLandmark],
      first: [-1, () => false],
      last: [1, () => false],
    };
    return this.#nearest(...ways[stride]);
  }

  #nearest(way: 1 | -1, isThere: (halt: Halt) => boolean): number {
    const isBeyond = (halt: Halt, index: number): boolean =>
      Math.sign(index - this.#at) === way && isThere(halt);
    if (way < 0) return Math.max(0, this.halts.findLastIndex(isBeyond));
    const found = this.halts.findIndex(isBeyond);
    return found < 0 ? this.halts.length - 1 : found;
  }

  /** Of several visits to the named line, it is the one that crashes, or that first goes wrong. */
  #opening(): number {
    const { locations, ending, after, expected } = this.recorded;
    const all =
      locations.map((place) => this.visitsOf(place)).find(({ length }) => length > 0) ?? [];
    const visits = all.some(({ isResumed }) => !isResumed)
      ? all.filter(({ isResumed }) => !isResumed)
      : all;
    const wrong = after && expected ? differingCells(after, expected) : [];
    const spoils = ({ stop }: Halt): boolean => {
      const step = this.move?.steps.find(({ from, to }) => from <= stop && stop < to);
      if (!this.move || !step || !differsBetween(this.move.array, stop, step.to)) return false;
      const [old, now] = [cardsAt(this.move.array, stop), cardsAt(this.move.array, step.to)];
      return wrong.some((cell) => old[cell] !== now[cell]);
    };
    const visit = ending === 'crash' ? visits.at(-1) : (visits.find(spoils) ?? visits[0]);
    return visit ? this.halts.indexOf(visit) : 0;
  }
}

function haltsOf(run: Run): Halt[] {
  const halts: Halt[] = [];
  run.recording.forEach(({ stack }, stop) => {
    const calls = stack
      .flatMap((call) => {
        const at = lineOf(call, run);
        return at ? [{ ...call, at }] : [];
      })
      .toReversed();
    const [innermost] = calls;
    if (!innermost) return;
    const earlier = halts.at(-1)?.calls.at(-calls.length);
    const isResumed = earlier?.scope === innermost.scope && isSameLine(innermost.at, earlier.at);
    halts.push({ stop, at: innermost.at, calls, isResumed });
  });
  return halts;
}

/** The cards of an opening are not there at its start, so they are looked for from its end. */
function findCards(run: Run, recorded: RecordedMove, table: CardTable): Move | undefined {
  const { before, after, expected } = recorded;
  if (before?.length) {
    const cardsActual = String(after) === String(before) ? undefined : after;
    return moveIn(run, { cardsBefore: before, cardsActual, cardsExpected: expected }, table);
  }
  if (!after?.length) return undefined;
  const own = after.length > 2 * table.size ? forWholeDeck(table, after) : table;
  const lastPrint = run.recording.findLastIndex(({ printed }) => printed !== '');
  const memories = run.memories.slice(lastPrint, lastPrint + 1);
  const atEnd = moveIn({ ...run, recording: [], memories }, { cardsBefore: after }, own);
  if (!atEnd) return undefined;
  const array = historyOf(atEnd.array.place, run.memories, own);
  return { ...run, table: own, array, steps: stepsOf(run, array) };
}

function forWholeDeck(table: CardTable, deck: Cells): CardTable {
  const rows = chunks(deck, table.highestNumber).map(({ length }) => length);
  return { ...table, size: deck.length, layouts: [{ parts: [deck.length] }, { parts: rows }] };
}
