// Something that can be checked, and checked again after a reload.

import * as v from 'valibot';
import { workspace, type TextDocument, type Uri } from 'vscode';
import type { Report } from '../../check/report';
import { GAME_IDS, type GameId } from '../../core/game';
import { Count } from '../../core/storage/stored';

export const SubjectSchema = v.object({
  kind: v.picklist(['program', 'transcript']),
  game: v.picklist(GAME_IDS),
  name: v.string(),
  /** The file or folder that was asked for. The clipboard has none. */
  uri: v.optional(v.string()),
  /** The folder that a program's files have in common. */
  project: v.optional(v.string()),
  /** The part of a transcript: the line and column of its start, and of its end. */
  selection: v.optional(v.tuple([Count, Count, Count, Count])),
});

export type Subject = v.InferOutput<typeof SubjectSchema>;

/** There is one report for each key. */
export function keyOf({ kind, game, project, uri }: Subject): string {
  return `${kind} ${game} ${project ?? uri ?? ''}`;
}

export function isInProject(file: Uri, { project }: Subject): boolean {
  return project !== undefined && file.toString().startsWith(project.replace(/\/?$/, '/'));
}

/** What differs between programs and transcripts. */
export interface Checker {
  /** Undefined if the user backed out. `earlier` has the subject on show first. */
  find(
    game: GameId | undefined,
    given: unknown,
    earlier: readonly Subject[],
  ): Promise<Subject | undefined>;
  check(
    subject: Subject,
    signal: AbortSignal,
    onProgress: (message: string) => void,
  ): Promise<Report>;
  /** Whether a change to this file could change the report. */
  dependsOn(subject: Subject, file: Uri): boolean;
  /** Text that changes whenever what would be checked does. */
  stampOf(subject: Subject): Promise<string>;
}

/** A browser has none of these. */
export interface ProgramChecker extends Checker {
  /** Writes the starting files. Without a folder it asks for one. */
  start(game: GameId | undefined, folder: unknown): Promise<void>;
  addHandOuts(subject: Subject): Promise<void>;
}

export function unsavedFiles(checker: Checker, subject: Subject): TextDocument[] {
  // A transcript is read from its editor, saved or not.
  return subject.kind === 'program'
    ? workspace.textDocuments.filter(
        ({ isDirty, uri }) => isDirty && checker.dependsOn(subject, uri),
      )
    : [];
}
