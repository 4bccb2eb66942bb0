import type { GameId } from '../core/game';

export interface CheckInfo {
  readonly title: string;
  /** The rule in a sentence. */
  readonly rule: string;
}

export interface SourceLine {
  readonly file: string;
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

/** What is needed to set a position up in our own game. */
export interface Replay {
  readonly cards: string;
  readonly inputs: readonly string[];
}

export interface Evidence {
  readonly before?: string | undefined;
  readonly input?: string | undefined;
  readonly expected?: string | undefined;
  readonly actual?: string | undefined;
  readonly hint?: string | undefined;
  readonly transcript?: string | undefined;
  readonly locations?: readonly SourceLine[] | undefined;
  readonly replay?: Replay | undefined;
}

export interface CheckResult extends CheckInfo, Evidence {
  readonly id: string;
  readonly status: 'passed' | 'failed' | 'not-reached';
  readonly message: string;
}

/** Also the JSON of `mot check`, so fields may be added but never changed. */
export interface Report {
  readonly game: GameId;
  readonly verdict: 'pass' | 'fail' | 'unchecked';
  /** Why checking could not go on, if it could not. */
  readonly reason?: string | undefined;
  /** The id of the check at which that happened. */
  readonly stoppedAt?: string | undefined;
  readonly checks: readonly CheckResult[];
  readonly notes: readonly string[];
  /** How many games were judged; for a program, how often it was started. */
  readonly games: number;
  /** The file that was started. This and the next two are only for a program. */
  readonly program?: string | undefined;
  readonly seed?: string;
  /** Whether the seed fixed the program's deals. */
  readonly repeatable?: boolean;
}
