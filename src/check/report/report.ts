import type { GameId } from '../../core/game';
import { range } from '../../core/lists';

export interface CheckInfo {
  readonly title: string;
  /** The rule in a sentence. */
  readonly rule: string;
  /** The id of its stage. An error of the compiler has none, and then this is empty. */
  readonly stage: string;
}

export interface SourceLine {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  readonly message: string;
  /** The text of the line. */
  readonly code?: string | undefined;
  /** A `cause` is known to be the mistake. A `symptom` is only where it showed, or may be. */
  readonly role?: 'cause' | 'symptom' | undefined;
  /** What to ask yourself about this line. */
  readonly question?: string | undefined;
  /** For an error of the compiler: what it means, and the columns that it is in, from 0. */
  readonly error?: { readonly text: string; readonly from: number; readonly to: number };
}

export const CAUSE_LABEL = 'The mistake is here';
export const SUSPECT_LABEL = 'The mistake may be here';

/** What has to be said of a first line that is only where a mistake showed as the program ran. */
export function doubtAbout(
  { role, message, error }: SourceLine,
  isOfCard: boolean,
): string | undefined {
  // The line of a method of Card is its heading, and the mistake lies below that.
  const speaksForItself =
    isOfCard || role === 'cause' || message === SUSPECT_LABEL || error !== undefined;
  return speaksForItself ? undefined : 'The mistake shows on that line, but it may be earlier.';
}

/** What is needed to set a position up in our own game. */
export interface Replay {
  readonly cards: string;
  readonly inputs: readonly string[];
}

/** Cards by position, named as the game prints them: "red 4" or "r4". An empty cell is null. */
export type Cells = readonly (string | null)[];

/** Stands in the expected cards for one that has yet to be drawn. */
export const ANY_NEW_CARD = 'any new card';

/** One line of the student's program, as it ran during a wrong move. */
export interface TraceStep {
  readonly file: string;
  readonly line: number;
  /** The text of the line. */
  readonly code: string;
  /** The student's own array after the line. */
  readonly cards: Cells;
  /** Each group of cells that hold one and the same object. */
  readonly shared?: readonly (readonly number[])[] | undefined;
  /** What the line printed. */
  readonly printed?: string | undefined;
}

export interface Evidence {
  readonly before?: string | undefined;
  readonly input?: string | undefined;
  readonly expected?: string | undefined;
  readonly actual?: string | undefined;
  /** `before`, `expected` and `actual` again, where they are cards. */
  readonly cardsBefore?: Cells | undefined;
  readonly cardsExpected?: Cells | undefined;
  readonly cardsActual?: Cells | undefined;
  /** The line of output that is wrong, such as a refusal of a right move. */
  readonly said?: string | undefined;
  /** The game that went wrong, counted from 1, and its moves. The last is the wrong one. */
  readonly played?: { readonly game: number; readonly inputs: readonly string[] } | undefined;
  readonly trace?: readonly TraceStep[] | undefined;
  /** What this compiler error, crash or slip means here, in a beginner's words. */
  readonly explanation?: string | undefined;
  readonly hint?: string | undefined;
  readonly transcript?: string | undefined;
  readonly locations?: readonly SourceLine[] | undefined;
  readonly replay?: Replay | undefined;
  /** The round of the trick, from 1. */
  readonly round?: number | undefined;
  /** Start the Assignment would add what the compiler could not find. */
  readonly lacksHandOut?: boolean | undefined;
}

export function differingCells(actual: Cells, expected: Cells): number[] {
  return range(Math.max(actual.length, expected.length)).filter((cell) => {
    const [is, should] = [actual[cell] ?? null, expected[cell] ?? null];
    return should === ANY_NEW_CARD ? is === null : is !== should;
  });
}

export function wrongCellsOf({ cardsExpected, cardsActual }: Evidence): number[] | undefined {
  return cardsExpected && cardsActual && differingCells(cardsActual, cardsExpected);
}

/** "position 8", or "row 2, column 2" where the cards lie in rows. */
export function cellName(cell: number, rowLength?: number): string {
  return rowLength
    ? `row ${Math.floor(cell / rowLength) + 1}, column ${(cell % rowLength) + 1}`
    : `position ${cell}`;
}

export interface CheckResult extends CheckInfo, Evidence {
  readonly id: string;
  readonly status: 'passed' | 'failed' | 'not-reached';
  readonly message: string;
  /** The id of what was found, which stays the same when the message is reworded. */
  readonly finding?: string;
  /** Why it has not passed. A broken rule has none. */
  readonly cause?: 'not-written' | 'blocked' | 'by-chance' | undefined;
  /** The id of the failure that blocks it, or that is likely to be the same mistake. */
  readonly follows?: string | undefined;
  /** How much of its points a failed check earns. None if another stage has paid for the mistake. */
  readonly share?: number | undefined;
  /** Where `cardsActual` differs from `cardsExpected`. */
  readonly wrongCells?: readonly number[] | undefined;
}

export interface StageResult {
  readonly id: string;
  readonly title: string;
  /** An `open` stage could not be judged, or not all of it. */
  readonly status: 'done' | 'wrong' | 'not-written' | 'open';
}

/** Also the JSON of `mot check`, so fields may be added but never changed. */
export interface Report {
  readonly game: GameId;
  readonly verdict: 'pass' | 'fail' | 'unchecked';
  /** Why checking could not go on, if it could not. */
  readonly reason?: string | undefined;
  /** The id of the check at which that happened. */
  readonly stoppedAt?: string | undefined;
  /** Nothing is wrong, but a required part is not written. The verdict is then `fail`. */
  readonly unfinished: boolean;
  /** The report in one sentence. */
  readonly headline: string;
  /** What the headline has no room for. */
  readonly detail?: string | undefined;
  /** The id of the failed check to look at first. */
  readonly lead?: string | undefined;
  /** One sentence on what to do next, unless the verdict is `pass`. */
  readonly next?: string | undefined;
  /** What the next stage should print. */
  readonly example?: string | undefined;
  readonly stages: readonly StageResult[];
  readonly checks: readonly CheckResult[];
  readonly notes: readonly string[];
  /** Those of the notes that would cost marks. */
  readonly warnings: readonly string[];
  /** How many games were judged; for a program, how often it was started. */
  readonly games: number;
  /** The file that was started. This and the next two are only for a program. */
  readonly program?: string | undefined;
  readonly seed?: string | undefined;
  /** Whether the seed fixed the program's deals. */
  readonly repeatable?: boolean;
}

export function leadOf({ checks, lead }: Report): CheckResult | undefined {
  return checks.find(({ id }) => id === lead);
}

/** A failure that stands by itself. */
export function isMistake({ status, cause, follows }: CheckResult): boolean {
  return status === 'failed' && !cause && !follows;
}

/** With the one to look at first. */
export function mistakesIn({ checks, lead }: Report): CheckResult[] {
  return checks.filter(isMistake).sort((a, b) => Number(b.id === lead) - Number(a.id === lead));
}

/** The output up to the point at which checking could not go on, if it could not. */
export function outputAtStop({ checks, stoppedAt }: Report): string | undefined {
  return checks.find(({ id }) => id === stoppedAt)?.transcript;
}

/** Whether a limit of ours kept it from being judged. */
export function isLimited({ cause, follows }: CheckResult): boolean {
  return cause === 'blocked' && follows === undefined;
}

export function isOfTranscript({ seed }: Report): boolean {
  return seed === undefined;
}

/** "4 of 6" */
export function stagesDone({ stages }: Report): string {
  return `${stages.filter(({ status }) => status === 'done').length} of ${stages.length}`;
}
