// What the "My program" page draws of a report. The page itself decides nothing.

import { range } from '../../core/lists';
import { fileName, printable } from '../../core/text';
import type { Assignment } from '../assignment';
import type { CardTable } from '../explain/trace/tables';
import { CARD_STAGE, NO_STAGE } from '../judge/rubric';
import { pictureOf, type Picture } from './cardPicture';
import {
  doubtAbout,
  isOfTranscript,
  leadOf,
  outputAtStop,
  stagesDone,
  type Cells,
  type CheckResult,
  type Report,
  type SourceLine,
  type StageResult,
} from './report';

export interface LineView {
  readonly label: string;
  /** "MotGame.java:38" */
  readonly place: string;
  readonly code: string | undefined;
  /** A question about it, or what its error means. */
  readonly remark?: string | undefined;
}

export interface FailureView {
  readonly before: Picture | undefined;
  readonly expected: Picture | undefined;
  readonly actual: Picture | undefined;
  /** None for a program that does not build or start, where it would say nothing new. */
  readonly rule: string | undefined;
  readonly hint: string | undefined;
  readonly explanation: string | undefined;
  /** The first is the one to look at. */
  readonly lines: readonly LineView[];
  readonly hasPosition: boolean;
  readonly lacksHandOut: boolean;
}

export interface CheckView {
  readonly title: string;
  readonly status: StageResult['status'];
  /** Why it has not passed. */
  readonly remarks: readonly string[];
  /** The failures that are likely to be the same mistake. */
  readonly consequences: readonly CheckView[];
}

export interface ReportView {
  readonly game: string;
  readonly isTranscript: boolean;
  /** "4 of 6 stages" */
  readonly progress: string;
  readonly tone: 'pass' | 'unfinished' | 'wrong' | 'unchecked';
  readonly headline: string;
  /** What the headline has no room for. */
  readonly detail: string;
  readonly next: string | undefined;
  readonly example: string | undefined;
  /** `next` only sums up a stage, which its part of the brief describes in full. */
  readonly isNextAStage: boolean;
  readonly stages: readonly (StageResult & { readonly checks: readonly CheckView[] })[];
  readonly failure: FailureView | undefined;
  readonly output: string | undefined;
  readonly warnings: readonly string[];
  readonly notes: readonly string[];
  /** How much of a failing transcript could not be tried. */
  readonly untried: string | undefined;
  /** After a pass: what no check covers. */
  readonly left: readonly string[];
  /** Whether the game that went wrong can be played again under the debugger. */
  readonly canStep: boolean;
}

export function viewOfReport(report: Report, assignment: Assignment): ReportView {
  const { title, table, unchecked } = assignment;
  const { checks, stages, unfinished, verdict, warnings } = report;
  const lead = leadOf(report);
  const { length: untried } = checks.filter(({ status }) => status === 'not-reached');
  const isTranscript = isOfTranscript(report);
  return {
    game: title,
    isTranscript,
    progress: `${stagesDone(report)} stages`,
    tone: toneOf(report),
    headline: report.headline,
    detail: detailOf(report),
    next: report.next,
    example: report.example,
    isNextAStage: assignment.stages.some(({ next }) => next === report.next),
    stages: stages.map((stage) => ({
      ...stage,
      checks: checks
        .filter((check) => check.stage === stage.id && !isConsequence(check))
        .map((check) => viewOfCheck(check, checks)),
    })),
    failure: lead && !unfinished ? viewOfFailure(lead, table, !isTranscript) : undefined,
    output: lead?.transcript ?? outputAtStop(report),
    warnings,
    notes: [
      ...(lead && report.reason ? [report.reason] : []),
      ...report.notes.filter((note) => !warnings.includes(note)),
    ],
    untried:
      isTranscript && verdict === 'fail' && untried > 0
        ? `${untried} of ${checks.length} checks could not be tried.`
        : undefined,
    left: verdict === 'pass' && !isTranscript ? unchecked : [],
    canStep: canStepThrough(report),
  };
}

export function canStepThrough(report: Report): boolean {
  const { played, stage } = leadOf(report) ?? {};
  const isTraceable = /\.(java|py)$/i.test(report.program ?? '');
  return isTraceable && played !== undefined && stage !== NO_STAGE && !report.unfinished;
}

export function toneOf({ verdict, unfinished }: Report): ReportView['tone'] {
  const failing = unfinished ? 'unfinished' : 'wrong';
  return verdict === 'fail' ? failing : verdict;
}

function detailOf(report: Report): string {
  const { headline, reason = '' } = report;
  const { message = reason, cardsActual } = leadOf(report) ?? {};
  // Three pictures say the rest, and need the room. So does the next step of unfinished work.
  return (cardsActual ?? report.unfinished) || message === headline
    ? ''
    : (report.detail ?? message);
}

function isConsequence({ status, follows }: CheckResult): boolean {
  return status === 'failed' && follows !== undefined;
}

function viewOfCheck(check: CheckResult, checks: readonly CheckResult[]): CheckView {
  const { id, title, status, cause, message, explanation, hint, locations = [] } = check;
  const statuses = { passed: 'done', failed: 'wrong', 'not-reached': 'open' } as const;
  const places = locations.slice(0, 1).map((place) => `See ${viewOfLine(place).place}.`);
  return {
    title,
    status: cause === 'not-written' ? cause : statuses[status],
    remarks:
      status === 'passed'
        ? []
        : [message, explanation, hint, ...places].filter((it) => it !== undefined),
    consequences: checks
      .filter((other) => isConsequence(other) && other.follows === id)
      .map((other) => viewOfCheck(other, checks)),
  };
}

export function viewOfFailure(
  check: CheckResult,
  table: CardTable,
  isOfProgram: boolean,
): FailureView {
  const { cardsBefore, cardsExpected, cardsActual, wrongCells = [], said } = check;
  const compared = (title: string, cards: Cells | undefined, words = ''): Picture | undefined => {
    if (!cards) return wordsAlone(title, words);
    // A card too many or too few shows as an empty cell in the other picture.
    const length = Math.max(cards.length, ...wrongCells.map((cell) => cell + 1));
    const padded = range(length).map((cell) => cards[cell] ?? null);
    return pictureOf(table, title, padded, { mark: 'differs', marked: wrongCells });
  };
  // Once the cause of a wrong move is known, the cards show its effect better than a line does.
  const { locations = [], explanation } = check;
  const places = locations[0]?.role === 'cause' && !explanation ? locations.slice(0, 1) : locations;
  const actual = compared('Your program', cardsActual, check.actual);
  return {
    before: cardsBefore
      ? pictureOf(table, titleBefore(check), cardsBefore)
      : wordsAlone(titleBefore(check), check.before),
    expected: compared('Should be', cardsExpected, check.expected),
    actual:
      said && actual ? { ...actual, text: said } : (actual ?? wordsAlone('Your program', said)),
    rule: check.id === 'runs' ? undefined : check.rule,
    hint: check.hint,
    explanation: check.explanation,
    lines: places.map((place, at) => {
      const line = viewOfLine(place);
      const mayBeEarlier =
        at === 0 &&
        isOfProgram &&
        !check.explanation &&
        doubtAbout(place, check.stage === CARD_STAGE) !== undefined;
      return {
        ...line,
        label: mayBeEarlier ? `${line.label}, but the mistake may be earlier` : line.label,
        remark:
          place.question ??
          (place.error?.text === check.explanation ? undefined : place.error?.text),
      };
    }),
    hasPosition: check.replay !== undefined,
    lacksHandOut: check.lacksHandOut === true,
  };
}

function wordsAlone(title: string, text: string | undefined): Picture | undefined {
  return text ? { title, cells: [], rowLength: undefined, text } : undefined;
}

function titleBefore({ input, round }: CheckResult): string {
  if (!input) return 'Before';
  return round ? `Before round ${round}, with row ${input}` : `Before, with the input ${input}`;
}

function viewOfLine({ file, line, message, code }: SourceLine): LineView {
  return { label: message, place: `${printable(fileName(file))}:${line}`, code };
}
