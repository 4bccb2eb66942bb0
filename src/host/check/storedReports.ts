// The file in which the editor keeps reports. docs/formats.md describes it.

import * as v from 'valibot';
import { ASSIGNMENTS } from '../../assignments/assignments';
import type { Report } from '../../check/report/report';
import { fullReport } from '../../check/report/reportText';
import { viewOfReport } from '../../check/report/reportView';
import { GAME_IDS } from '../../core/game';
import { Count, Id } from '../../core/storage/stored';

const VERSION = 1;

/** Something that can be checked, and checked again after a reload. */
const SubjectSchema = v.object({
  kind: v.picklist(['program', 'transcript']),
  game: v.picklist(GAME_IDS),
  name: v.string(),
  /** The file or folder that was asked for. The clipboard has none. */
  uri: v.optional(v.string()),
  /** The folder that a program's files have in common. A file that is no program has none. */
  project: v.optional(v.string()),
  /** The part of a transcript: the line and column of its start, and of its end. */
  selection: v.optional(v.tuple([Count, Count, Count, Count])),
});

const KeptReportSchema = v.object({
  id: Id,
  subject: SubjectSchema,
  /** The subject's stamp when it was checked. */
  stamp: v.string(),
  report: v.custom<Report>(canBeShown),
  /** What was on the clipboard, if the report names a line of it. */
  text: v.optional(v.string()),
  /** A transcript so long that opening it, or keeping its text, would hold up the editor. */
  isLong: v.optional(v.boolean()),
});

const FileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), reports: v.array(v.unknown()) }),
);

export type Subject = v.InferOutput<typeof SubjectSchema>;
export type KeptReport = v.InferOutput<typeof KeptReportSchema>;

export function writeReports(reports: readonly KeptReport[]): string {
  return JSON.stringify({ version: VERSION, reports });
}

/** Each is read by itself, so that a damaged one costs no other. A check makes it again. */
export function readReports(text: string): KeptReport[] {
  const { success, output } = v.safeParse(FileSchema, text);
  return success ? output.reports.filter((kept) => v.is(KeptReportSchema, kept)) : [];
}

/** Asks nothing of what a report says, so that it cannot refuse one that the checker wrote. */
function canBeShown(report: unknown): boolean {
  try {
    const assignment = ASSIGNMENTS[(report as Report).game];
    for (const show of [viewOfReport, fullReport]) show(report as Report, assignment);
    return true;
  } catch {
    return false;
  }
}
