// What the editor needs to know of something that can be checked.

import { workspace, type TextDocument, type Uri } from 'vscode';
import type { BriefPart } from '../../check/report/brief';
import type { Report } from '../../check/report/report';
import type { GameId } from '../../core/game';
import type { Result } from '../../core/result';
import type { KeptReport, Subject } from './storedReports';

/** There is one report for each key. */
export function keyOf({ kind, game, project, uri }: Subject): string {
  return `${kind} ${game} ${project ?? uri ?? ''}`;
}

export function isClipboard({ uri }: Subject): boolean {
  return uri === undefined;
}

export function goneNotice(name: string): string {
  return `${name} is no longer there.`;
}

export function isUnder(uri: string, folder: string): boolean {
  return uri.startsWith(folder.replace(/\/?$/, '/'));
}

/** What a subject is made of at one moment. */
export interface Survey {
  /** The URIs of its own files, and not of others that lie beside them. */
  readonly files: readonly string[];
  /** Text that changes whenever what would be checked does. */
  readonly stamp: string;
}

/** What differs between programs and transcripts. */
export interface Checker {
  check(
    subject: Subject,
    signal: AbortSignal,
    onProgress: (message: string) => void,
    onEarlyReport: (report: Report) => void,
  ): Promise<Pick<KeptReport, 'report' | 'text' | 'isLong'>>;
  /** Rejects if the subject is no longer there. */
  survey(subject: Subject): Promise<Survey>;
  /** Whether a change to this file could make it one of the subject's own. */
  mayTakeIn(subject: Subject, file: Uri): boolean;
}

export interface TranscriptJob {
  readonly game: GameId;
  /** Text, or a file as it was saved. */
  readonly content: string | Uint8Array;
  readonly name: string;
}

/** Runs `transcriptWorker.ts` on a job, as the platform does that. The signal ends the worker. */
export type WorkerRunner = (
  script: Uri,
  job: TranscriptJob,
  signal: AbortSignal,
) => Promise<Result<Report>>;

/** What is known of the program that is meant. */
export interface ProgramRequest {
  readonly game: GameId | undefined;
  /** One of its files or its folder. Without one, the workspace folder is searched. */
  readonly place: Uri | undefined;
  /** Whether its files are saved first without a question. */
  readonly saves: boolean;
  /** The programs that have reports. */
  readonly known: readonly Subject[];
}

/** A browser has none of these. */
export interface ProgramChecker extends Checker {
  /** Undefined if the user backed out. */
  find(request: ProgramRequest): Promise<Subject | undefined>;
  /** The first of these that is code. If none is, the folder of the code around the first file. */
  placeAmong(documents: readonly TextDocument[]): Uri | undefined;
  /** The file that was checked, or its project if that file has since been renamed. */
  placeOf(subject: Subject): Uri | undefined;
  /** Writes the starting files, and gives whether it did. Without a folder it asks for one. */
  start(game: GameId | undefined, folder: unknown): Promise<boolean>;
  addHandOuts(subject: Subject): Promise<void>;
  /** The brief that lies with this file or folder. Without one, any in the workspace. */
  briefAt(place: Uri | undefined, game: GameId | undefined): Promise<BriefPart[] | undefined>;
  /** The student is still at work, so the compiler is worth keeping. */
  keepWarm(): void;
  dispose(): void;
}

export function unsavedAmong(files: readonly string[]): TextDocument[] {
  return workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && files.includes(uri.toString()),
  );
}
