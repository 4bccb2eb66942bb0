// The latest report on each project, kept in a file so that it outlasts a reload. The workspace
// state would not do: it is written whole with every move of a game.

import * as v from 'valibot';
import { Uri, workspace } from 'vscode';
import type { Report } from '../../check/report';
import { viewOfReport } from '../../check/reportView';
import { Id } from '../../core/storage/stored';
import { keyOf, SubjectSchema, type Subject } from './subject';

const VERSION = 1;
const MAX_REPORTS = 10;

export interface KeptReport {
  readonly id: string;
  readonly subject: Subject;
  /** The subject's stamp when it was checked. */
  readonly stamp: string;
  readonly report: Report;
}

const FileSchema = v.object({
  version: v.literal(VERSION),
  reports: v.array(
    v.object({
      id: Id,
      subject: SubjectSchema,
      stamp: v.string(),
      // One that is not a report cannot be drawn, and throws.
      report: v.custom<Report>((report) => viewOfReport(report as Report).headline !== ''),
    }),
  ),
});

export class KeptReports {
  /** Newest first. */
  all: readonly KeptReport[] = [];
  #writing: PromiseLike<void> = Promise.resolve();

  constructor(private readonly folder: Uri) {}

  async load(): Promise<void> {
    try {
      const text = new TextDecoder().decode(await workspace.fs.readFile(this.#file));
      this.all = v.parse(FileSchema, JSON.parse(text)).reports;
    } catch {
      // Usually nothing was checked yet. If the file is damaged, a check makes any report again.
    }
  }

  withKey(key: string | undefined): KeptReport | undefined {
    return this.all.find(({ subject }) => keyOf(subject) === key);
  }

  /** Settles when the file is written. */
  add(kept: KeptReport): PromiseLike<void> {
    const others = this.all.filter(
      (other) => keyOf(other.subject) !== keyOf(kept.subject) && !foundNoProgram(other),
    );
    this.all = [kept, ...others].slice(0, MAX_REPORTS);
    const write = async (): Promise<void> => {
      const text = JSON.stringify({ version: VERSION, reports: this.all });
      await workspace.fs.createDirectory(this.folder);
      await workspace.fs.writeFile(this.#file, new TextEncoder().encode(text));
    };
    return (this.#writing = this.#writing.then(write, write));
  }

  get #file(): Uri {
    return Uri.joinPath(this.folder, 'reports.json');
  }
}

/** Such a report belongs to no project, so no later check would replace it. */
function foundNoProgram({ subject, report }: KeptReport): boolean {
  return subject.kind === 'program' && report.program === undefined;
}

/** The file that a line of a report is in. */
export function uriOfLine({ kind, uri }: Subject, file: string): Uri | undefined {
  if (kind === 'program') return Uri.file(file);
  return uri === undefined ? undefined : Uri.parse(uri);
}
