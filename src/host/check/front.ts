// The project in front: the one whose report the side bar shows, and that every way to check takes.

import { Uri, window } from 'vscode';
import { Emitter } from '../../controller/emitter';
import { transcriptOf } from './clipboardText';
import type { KeptReports } from './keptReports';
import type { KeptReport, Subject } from './storedReports';
import { keyOf, type ProgramChecker } from './subject';
import type { Surveys } from './surveys';

export class Front {
  readonly changed = new Emitter<void>();
  /** The source file or folder that the user last turned to. */
  #place: Uri | undefined;
  /** The key of a report that was asked for, which stays until the user turns to other code. */
  #chosen: string | undefined;

  constructor(
    private readonly reports: KeptReports,
    private readonly surveys: Surveys,
    private readonly programs: ProgramChecker | undefined,
  ) {}

  get place(): Uri | undefined {
    return this.#place;
  }

  get key(): string | undefined {
    const { report } = this;
    return this.#chosen ?? (report && keyOf(report.subject));
  }

  get report(): KeptReport | undefined {
    const place = this.#place;
    if (this.#chosen !== undefined) return this.reports.withKey(this.#chosen);
    return this.reports.all.find((kept) => !place || this.#covers(kept, place));
  }

  /** The file in front, if the report is on a program beside it that does not use it. */
  get leftOut(): Uri | undefined {
    const { report, place } = this;
    return report && place && !this.#covers(report, place) ? place : undefined;
  }

  /** Without a `place`, the report has nothing to do with the code in the editor. */
  turnTo(subject: Subject | undefined, place?: Uri): void {
    [this.#chosen, this.#place] = [subject && keyOf(subject), place];
    this.changed.fire();
  }

  /** Turns to the active transcript or to the code in sight. With neither, nothing changes. */
  followEditors(): void {
    const { activeTextEditor: active, visibleTextEditors } = window;
    const { report } = this;
    const transcript = [...(report ? [report] : []), ...this.reports.all]
      .filter(({ subject }) => subject.kind === 'transcript')
      .find((kept) => transcriptOf(kept).toString() === active?.document.uri.toString());
    if (transcript) {
      this.turnTo(transcript.subject);
      return;
    }
    const inSight = visibleTextEditors.map(({ document }) => document);
    const current = inSight.filter(({ uri }) => uri.toString() === this.#place?.toString());
    const documents = [...(active ? [active.document] : []), ...current, ...inSight];
    const place = this.programs?.placeAmong(documents);
    // Two programs may share a file or a folder, and then the one in front stays there.
    if (place) {
      this.turnTo(report && this.#covers(report, place) ? report.subject : undefined, place);
    }
  }

  #covers(kept: KeptReport, place: Uri): boolean {
    const { kind, project, uri } = kept.subject;
    const files = this.surveys.filesOf(kept);
    const folders = files.map((file) => Uri.joinPath(Uri.parse(file), '..').toString());
    return kind === 'program' && [uri, project, ...files, ...folders].includes(place.toString());
  }
}
