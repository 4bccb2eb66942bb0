// What the "My program" page draws of a report. The page itself decides nothing.

import type { Face } from '../core/face';
import { GAME_NAMES } from '../core/game';
import { range } from '../core/lists';
import { fileName, listed, printable } from '../core/text';
import { CLASSIC } from '../games/mystery21/grid';
import { mentionsIn } from './read/cardMentions';
import type { Cells, CheckResult, Report, SourceLine, StageResult, TraceStep } from './report';
import { ANY_NEW_CARD } from './report';

export interface CellView {
  /** "red 4", "empty", or whatever the program printed in place of a card. */
  readonly name: string;
  readonly face: Face | 'any' | 'none' | 'unknown';
  readonly mark: 'differs' | 'changed' | undefined;
  /** Cells with the same letter hold one object. */
  readonly twin: string | undefined;
}

/** Cards, words, or both. */
export interface Picture {
  readonly title: string;
  readonly cells: readonly CellView[];
  /** The trick's table has rows. Mot's cells are one line, and numbered. */
  readonly rowLength: number | undefined;
  readonly text: string | undefined;
}

export interface LineView {
  readonly label: string;
  /** "MotGame.java:38" */
  readonly place: string;
  readonly code: string | undefined;
}

export interface StepView {
  readonly text: string;
  readonly line: LineView;
  readonly array: Picture;
}

export interface FailureView {
  readonly before: Picture | undefined;
  readonly expected: Picture | undefined;
  readonly actual: Picture | undefined;
  readonly rule: string;
  readonly hint: string | undefined;
  /** The first is the one to look at. */
  readonly lines: readonly LineView[];
  readonly steps: readonly StepView[];
  readonly hasPosition: boolean;
  readonly lacksHandOut: boolean;
}

export interface CheckView {
  readonly title: string;
  readonly status: StageResult['status'];
  /** Why it has not passed. */
  readonly remarks: readonly string[];
  /** The failures that are likely to be the same bug. */
  readonly consequences: readonly CheckView[];
}

export interface ReportView {
  readonly game: string;
  readonly tone: 'pass' | 'unfinished' | 'wrong' | 'unchecked';
  readonly headline: string;
  readonly next: string | undefined;
  readonly example: string | undefined;
  readonly stages: readonly (StageResult & { readonly checks: readonly CheckView[] })[];
  readonly failure: FailureView | undefined;
  readonly output: string | undefined;
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
  /** How much of a failing transcript could not be tried. */
  readonly untried: string | undefined;
}

export function viewOfReport(report: Report): ReportView {
  const { checks, unfinished, verdict, warnings } = report;
  const lead = leadOf(report);
  const stopped = checks.find(({ id }) => id === report.stoppedAt);
  const failing = unfinished ? 'unfinished' : 'wrong';
  const { length: untried } = checks.filter(({ status }) => status === 'not-reached');
  const isTranscript = report.seed === undefined;
  return {
    game: GAME_NAMES[report.game].title,
    tone: verdict === 'fail' ? failing : verdict,
    headline: report.headline,
    next: report.next,
    example: report.example,
    stages: report.stages.map((stage) => ({
      ...stage,
      checks: checks
        .filter((check) => check.stage === stage.id && !isConsequence(check))
        .map((check) => viewOfCheck(check, checks)),
    })),
    failure: lead && !unfinished ? viewOfFailure(lead, report) : undefined,
    output: lead?.transcript ?? stopped?.transcript,
    warnings,
    notes: [
      ...(lead && report.reason ? [report.reason] : []),
      ...report.notes.filter((note) => !warnings.includes(note)),
    ],
    untried:
      isTranscript && verdict === 'fail' && untried > 0
        ? `${untried} of ${checks.length} checks could not be tried.`
        : undefined,
  };
}

export function leadOf({ checks, lead }: Report): CheckResult | undefined {
  return checks.find(({ id }) => id === lead);
}

function isConsequence({ status, follows }: CheckResult): boolean {
  return status === 'failed' && follows !== undefined;
}

function viewOfCheck(check: CheckResult, checks: readonly CheckResult[]): CheckView {
  const { id, title, status, cause, message, hint, locations = [] } = check;
  const statuses = { passed: 'done', failed: 'wrong', 'not-reached': 'open' } as const;
  const places = locations.slice(0, 1).map((place) => `See ${viewOfLine(place).place}.`);
  return {
    title,
    status: cause === 'not-written' ? cause : statuses[status],
    remarks: status === 'passed' ? [] : [message, ...(hint ? [hint] : []), ...places],
    consequences: checks
      .filter((other) => isConsequence(other) && other.follows === id)
      .map((other) => viewOfCheck(other, checks)),
  };
}

function viewOfFailure(check: CheckResult, { game }: Report): FailureView {
  const { cardsBefore, cardsExpected, cardsActual, wrongCells = [], said, trace = [] } = check;
  const rowLengthOf = (cards: Cells): number | undefined =>
    game === 'mot' ? undefined : cards.length > 2 * TABLE_SIZE ? SUIT_SIZE : CLASSIC.columns;
  const picture = (title: string, cards: Cells = [], text?: string): Picture | undefined =>
    cards.length > 0 || text
      ? { title, cells: cards.map(viewOfCell), rowLength: rowLengthOf(cards), text }
      : undefined;
  const compared = (title: string, cards?: Cells, text?: string): Picture | undefined => {
    // A card too many or too few shows as an empty cell in the other picture.
    const length = cards ? Math.max(cards.length, ...wrongCells.map((cell) => cell + 1)) : 0;
    const padded = range(length).map((cell) => cards?.[cell] ?? null);
    return picture(title, padded, text);
  };
  const actual = compared('Your program', cardsActual, said ?? (cardsActual ? '' : check.actual));
  return {
    before: picture(titleBefore(check), cardsBefore, cardsBefore ? '' : check.before),
    expected: compared('Should be', cardsExpected, cardsExpected ? '' : check.expected),
    actual: actual && { ...actual, cells: marked(actual.cells, wrongCells, 'differs') },
    rule: check.rule,
    hint: check.hint,
    lines: (check.locations ?? []).map(viewOfLine),
    steps: trace.map((step, index) =>
      viewOfStep(step, trace[index - 1]?.cards ?? step.cards, rowLengthOf(step.cards)),
    ),
    hasPosition: check.replay !== undefined,
    lacksHandOut: check.lacksHandOut === true,
  };
}

const TABLE_SIZE = CLASSIC.rows * CLASSIC.columns;
const SUIT_SIZE = 13;

function titleBefore({ input, round }: CheckResult): string {
  if (!input) return 'Before';
  return round ? `Before round ${round}, with row ${input}` : `Before, with the input ${input}`;
}

function viewOfCell(card: string | null): CellView {
  const [mention] = mentionsIn(card ?? '');
  const face = card === ANY_NEW_CARD ? 'any' : (mention?.face ?? (card ? 'unknown' : 'none'));
  const name = typeof face === 'object' ? `${face.color} ${face.number}` : (card ?? 'empty');
  return { name, face, mark: undefined, twin: undefined };
}

function marked(
  cells: readonly CellView[],
  places: readonly number[],
  mark: CellView['mark'],
): CellView[] {
  return cells.map((cell, place) => (places.includes(place) ? { ...cell, mark } : cell));
}

function viewOfLine({ file, line, message, code }: SourceLine): LineView {
  return { label: message, place: `${printable(fileName(file))}:${line}`, code };
}

function viewOfStep(step: TraceStep, earlier: Cells, rowLength: number | undefined): StepView {
  const { cards, shared = [], printed = '' } = step;
  const changed = range(cards.length).filter((cell) => (earlier[cell] ?? null) !== cards[cell]);
  const cells = marked(cards.map(viewOfCell), changed, 'changed').map((cell, place) => {
    const group = shared.findIndex((places) => places.includes(place));
    return { ...cell, twin: group < 0 ? undefined : String.fromCharCode(65 + group) };
  });
  const named = (place: number): string =>
    rowLength
      ? `row ${Math.floor(place / rowLength) + 1}, column ${(place % rowLength) + 1}`
      : `cell ${place}`;
  const [first, ...others] = changed;
  const [twins] = shared.toSorted(
    (a, b) => Number(b.includes(first ?? -1)) - Number(a.includes(first ?? -1)),
  );
  const effects = [
    ...(first !== undefined && others.length === 0
      ? [`makes ${named(first)} ${cells[first]?.name ?? ''}`]
      : []),
    ...(others.length > 0 ? [`changes ${changed.length} cells`] : []),
    ...(printed.trim() ? [`prints "${printable(printed.trim(), 40)}"`] : []),
  ];
  const sharing = rowLength
    ? 'Cards with the same letter are one object.'
    : `Cells ${listed(twins ?? [], 'and')} hold one object.`;
  const effect = effects.join(' and ') || 'changes no card';
  return {
    text: `Line ${step.line} ${effect}.${twins ? ` ${sharing}` : ''}`,
    line: viewOfLine({ ...step, message: 'Just ran' }),
    array: { title: 'Your array', cells, rowLength, text: undefined },
  };
}
