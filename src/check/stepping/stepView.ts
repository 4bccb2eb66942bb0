// What is drawn beside the debugger: the student's cards at one halt, and what the last line did.

import { range } from '../../core/lists';
import { capitalised, listed, printable, quoted } from '../../core/text';
import { LEAST_PILE } from '../explain/trace/drafts';
import { cellOf, listsAt, namesOf, sharedCells, type Cell } from '../explain/trace/places';
import {
  contentsOf,
  follow,
  holderOf,
  idOf,
  type Memory,
  type Value,
} from '../explain/trace/recording';
import type { Move } from '../explain/trace/steps';
import { cardsAt } from '../explain/trace/theirArray';
import { pictureOf, type Picture } from '../report/cardPicture';
import { differingCells, type Cells } from '../report/report';
import type { Halt, Walk } from './walk';

export interface StepView {
  readonly text: string;
  /** Their cards, and then any pile that they are filling. */
  readonly pictures: readonly Picture[];
  /** Only for a wrong move. */
  readonly expected: Picture | undefined;
  readonly canGoBack: boolean;
  readonly canGoOn: boolean;
}

const MAX_PILES = 4;
const ENDINGS = {
  asks: (line: number) =>
    `The move is over, and line ${line} would read the next one. The recording ends here.`,
  exit: (line: number) => `Your program ends with line ${line}.`,
  crash: (line: number) => `Your program crashes on line ${line}.`,
  cut: () => 'Your program goes on from here, but the rest is too long to record.',
};

export function viewOfStep(walk: Walk): StepView {
  const { halt, move, recorded } = walk;
  const earlier = walk.after('previous');
  const own = move && ownCards(move, halt, earlier);
  const pictures = move && own ? [own, ...pilesAt(move, halt, earlier)] : [];
  const [canGoBack, canGoOn] = [earlier !== halt, walk.after('last') !== halt];
  const { expected, input, locations } = recorded;
  const [named] = locations;
  const { line } = halt.at;
  const coming = halt.isResumed
    ? `Your program is back on line ${line}, to finish it.`
    : `Line ${line} runs next.`;
  const what = input === undefined ? 'the start of your program' : `the move ${quoted(input)}`;
  const sentences = [
    !walk.hasBegun && `This is a recording of ${what}, so you can step back too.`,
    canGoBack && effectOf(walk, earlier, pictures),
    own && sharingIn(own),
    canGoOn ? coming : ENDINGS[recorded.ending](line),
    !walk.hasBegun &&
      named &&
      walk.visitsOf(named).length === 0 &&
      `Line ${named.line} does not run in this recording.`,
    !move && 'Your cards are under Variables, since they could not be drawn here.',
  ];
  const wrong = expected && differingCells(recorded.after ?? expected, expected);
  return {
    text: sentences.filter(Boolean).join(' '),
    pictures,
    expected:
      move &&
      wrong &&
      pictureOf(move.table, 'Should become', expected, { mark: 'differs', marked: wrong }),
    canGoBack,
    canGoOn,
  };
}

function ownCards(move: Move, { stop }: Halt, earlier: Halt): Picture {
  const { array, table, memories } = move;
  const { keys, partKeys } = array.place;
  const names = partKeys.filter((key) => !/^\d+$/.test(key));
  const title = printable(names.length > 0 ? listed(names, 'and') : (keys.at(-1) ?? ''));
  const held = cardsAt(array, stop);
  const cards = held.length > 0 ? held : range(table.size).map(() => null);
  return pictureOf(table, array.place.scope.startsWith('pair ') ? 'Your cards' : title, cards, {
    mark: 'changed',
    marked: changes(cards, cardsAt(array, earlier.stop)),
    // Cards in rows are all different, so one that lies in two places shows by itself.
    shared: table.rowLength(cards)
      ? []
      : sharedCells(array.cells[stop] ?? [], memories[stop] ?? new Map()),
  });
}

/** The other lists in reach that this move makes or changes, and that come to hold cards. */
function pilesAt(move: Move, { stop, calls }: Halt, earlier: Halt): Picture[] {
  const { memories, array, table } = move;
  const [memory = new Map(), before = new Map()] = [memories[stop], memories[earlier.stop]];
  const owners = calls.flatMap(({ scope, outer = '' }) => [
    { id: scope },
    ...['this', 'self'].map((name) => follow(memory, { id: scope }, [name]) ?? null),
    { id: outer },
  ]);
  const seen = new Set([...listsAt(memory, array.place), undefined]);
  return owners
    .flatMap((owner) => contentsOf(memory, owner))
    .filter(([, value]) => {
      const isTable = contentsOf(memory, value).some(
        ([, row]) => idOf(row) && seen.has(idOf(row)) && holderOf(memory, row)?.items,
      );
      const isNew = !seen.has(idOf(value)) && !isTable;
      seen.add(idOf(value));
      return isNew;
    })
    .map(([name, value]) => [name, value, sizeAsPile(move, value)] as const)
    .filter(([, , size]) => size >= LEAST_PILE)
    .sort((a, b) => b[2] - a[2])
    .slice(0, MAX_PILES)
    .map(([name, value]) => {
      const cards = namesOf(cellsIn(move, memory, value));
      const marked = changes(cards, namesOf(cellsIn(move, before, value)));
      const picture = pictureOf(
        table,
        printable(name),
        cards,
        { mark: 'changed', marked },
        'in-line',
      );
      return cards.length > 0 ? picture : { ...picture, text: 'It is still empty.' };
    });
}

/** The most cards that the move leaves in a list at any time. One that is dealt from ends empty. */
function sizeAsPile(move: Move, list: Value): number {
  const { recording, memories } = move;
  const cardsAfter = (stop: number): Cells =>
    namesOf(cellsIn(move, memories.at(stop) ?? new Map(), list));
  const writes = range(recording.length).filter(
    (stop) => stop > 0 && recording[stop]?.changed[idOf(list) ?? ''],
  );
  const stops = String(cardsAfter(0)) === String(cardsAfter(-1)) ? writes : [...writes, -1];
  return Math.max(
    0,
    ...stops.map(cardsAfter).map((cards) => (cards.some(Boolean) ? cards.length : 0)),
  );
}

/** The rows of a list of lists are laid end to end. */
function cellsIn(move: Move, memory: Memory, list: Value): Cell[] {
  const cellFor = (value: Value): Cell => cellOf(memory, value, move.array.place.form, move.table);
  return (holderOf(memory, list)?.items ?? []).flatMap((item) => {
    const row = cellFor(item).name ? undefined : holderOf(memory, item)?.items;
    return (row ?? [item]).map(cellFor);
  });
}

function changes(cards: Cells, earlier: Cells): number[] {
  return range(cards.length).filter((cell) => cards[cell] !== (earlier[cell] ?? null));
}

function effectOf(
  { run, halt, loops }: Walk,
  earlier: Halt,
  pictures: readonly Picture[],
): string | false {
  const changed = pictures.flatMap(({ title, cells }) =>
    cells.filter(({ mark }) => mark).map((cell) => ({ ...cell, title })),
  );
  const [only] = changed;
  const printed = run.recording
    .slice(earlier.stop, halt.stop)
    .map((stop) => stop.printed)
    .join('')
    .trim();
  const where = only && pictures.length > 1 ? ` of ${only.title}` : '';
  const effects = [
    changed.length > 1 && `changed ${changed.length} cards`,
    changed.length === 1 &&
      only &&
      (only.face === 'none'
        ? `emptied ${only.place}${where}`
        : `set ${only.place}${where} to ${only.name}`),
    printed && `printed ${quoted(printed)}`,
  ].filter((effect) => effect !== false && effect !== '' && effect !== undefined);
  return (
    effects.length > 0 &&
    `${loops.has(earlier.stop) ? 'The loop on line' : 'Line'} ${earlier.at.line} ${effects.join(' and ')}.`
  );
}

function sharingIn({ cells }: Picture): string | false {
  const letter = (cells.find(({ twin, mark }) => twin && mark) ?? cells.find(({ twin }) => twin))
    ?.twin;
  if (letter === undefined) return false;
  const places = cells.filter(({ twin }) => twin === letter).map(({ place }) => place);
  return `${capitalised(listed(places, 'and'))} hold the same object.`;
}
