// Runs one check at a time, and knows which report is on show and which are out of date.

import { ProgressLocation, window, workspace, type Disposable, type Uri } from 'vscode';
import { viewOfReport } from '../../check/reportView';
import { Emitter } from '../../controller/emitter';
import { messageOf } from '../../core/result';
import type { ReportPage } from '../../protocol';
import { warn } from '../notices';
import type { KeptReport, KeptReports } from './keptReports';
import {
  isInProject,
  keyOf,
  unsavedFiles,
  type Checker,
  type ProgramChecker,
  type Subject,
} from './subject';
import { TestingView } from './testingView';
import { transcripts } from './transcripts';

interface Run {
  readonly subject: Subject;
  readonly cancel: AbortController;
  progress: string;
}

export class Checking implements Disposable {
  readonly changed = new Emitter<void>();
  readonly #testing = new TestingView((key) => this.checkAgain(this.reports.withKey(key)));
  readonly #outdated = new WeakSet<KeptReport>();
  #shownKey: string | undefined;
  #run: Run | undefined;
  #notice: string | undefined;

  constructor(
    private readonly reports: KeptReports,
    readonly programs: ProgramChecker | undefined,
  ) {
    for (const kept of reports.all.toReversed()) this.#testing.begin(kept.subject).end(kept);
    this.#shownKey = reports.all[0] && keyOf(reports.all[0].subject);
  }

  get shown(): KeptReport | undefined {
    return this.reports.withKey(this.#shownKey);
  }

  /** The one on show comes first, and then the newest. */
  get subjects(): Subject[] {
    return this.#byRelevance.map(({ subject }) => subject);
  }

  get page(): Omit<ReportPage, 'hasBrief'> {
    const { shown } = this;
    const run = this.#run;
    return {
      canRunPrograms: this.programs !== undefined,
      running: run && { name: run.subject.name, progress: run.progress },
      notice: this.#notice,
      report: shown && {
        ...viewOfReport(shown.report),
        id: shown.id,
        name: shown.subject.name,
        isOutdated: this.isOutdated(shown),
      },
    };
  }

  isOutdated(kept: KeptReport): boolean {
    return this.#outdated.has(kept);
  }

  /** Takes the place of any check under way. Gives whether there is a new report. */
  async check(subject: Subject): Promise<boolean> {
    const checker = this.#checkerOf(subject);
    if (!checker) return false;
    this.#run?.cancel.abort();
    const run: Run = { subject, cancel: new AbortController(), progress: '' };
    [this.#run, this.#shownKey, this.#notice] = [run, keyOf(subject), undefined];
    this.changed.fire();
    const inTesting = this.#testing.begin(subject, () => run.cancel.abort());
    let outcome: KeptReport | string;
    try {
      outcome = await window.withProgress(
        { location: ProgressLocation.Window, title: 'Checking' },
        () => this.#carryOut(run, checker),
      );
    } catch (error) {
      outcome = run.cancel.signal.aborted ? 'The check was cancelled.' : messageOf(error);
    }
    if (this.#run !== run) {
      inTesting.end('');
      return false;
    }
    this.#run = undefined;
    inTesting.end(outcome);
    if (typeof outcome === 'string') {
      this.#notice = outcome;
      this.changed.fire();
      return false;
    }
    await this.#keep(outcome);
    return true;
  }

  /** Saves first, as VS Code does before it runs or tests anything. */
  async checkAgain(kept: KeptReport | undefined): Promise<boolean> {
    const checker = kept && this.#checkerOf(kept.subject);
    if (!checker) return false;
    await Promise.all(unsavedFiles(checker, kept.subject).map(async (file) => file.save()));
    return this.check(kept.subject);
  }

  cancel(): void {
    this.#run?.cancel.abort();
  }

  /** Puts the report on this file, or on its project, on show. */
  turnTo(file: Uri): void {
    const kept =
      this.#byRelevance.find(({ subject }) => subject.uri === file.toString()) ??
      this.#byRelevance
        .filter(({ subject }) => isInProject(file, subject))
        .sort((a, b) => (b.subject.project?.length ?? 0) - (a.subject.project?.length ?? 0))[0];
    if (!kept || kept === this.shown || this.#run) return;
    [this.#shownKey, this.#notice] = [keyOf(kept.subject), undefined];
    this.changed.fire();
  }

  /** Finds out which reports still hold: of those that rest on `file`, or else of all. */
  async reconsider(file?: Uri): Promise<void> {
    for (const kept of this.#restingOn(file)) {
      const checker = this.#checkerOf(kept.subject);
      if (!checker) continue;
      const isUnsaved = (): boolean => unsavedFiles(checker, kept.subject).length > 0;
      const hasChanged = isUnsaved() || (await stampOf(checker, kept.subject)) !== kept.stamp;
      const isOutdated = hasChanged || isUnsaved();
      if (isOutdated === this.isOutdated(kept)) continue;
      this.#outdated[isOutdated ? 'add' : 'delete'](kept);
      if (isOutdated) this.#testing.markOutdated(kept.subject);
      this.changed.fire();
    }
  }

  async checkOnSave(file: Uri): Promise<void> {
    const [kept] = this.#restingOn(file);
    if (!kept) return;
    const isWanted = workspace.getConfiguration(kept.subject.game, file).get('checkOnSave');
    if (isWanted === true) await this.check(kept.subject);
  }

  dispose(): void {
    this.cancel();
    this.#testing.dispose();
  }

  get #byRelevance(): KeptReport[] {
    const { shown } = this;
    return this.reports.all.toSorted((a, b) => Number(b === shown) - Number(a === shown));
  }

  #restingOn(file: Uri | undefined): KeptReport[] {
    return this.#byRelevance.filter(
      ({ subject }) => !file || this.#checkerOf(subject)?.dependsOn(subject, file),
    );
  }

  #checkerOf({ kind }: Subject): Checker | undefined {
    return kind === 'program' ? this.programs : transcripts;
  }

  async #carryOut(run: Run, checker: Checker): Promise<KeptReport> {
    const { subject, cancel } = run;
    const stamp = await stampOf(checker, subject);
    const report = await checker.check(subject, cancel.signal, (progress) => {
      run.progress = progress;
      this.changed.fire();
    });
    cancel.signal.throwIfAborted();
    return { id: crypto.randomUUID().replaceAll('-', ''), subject, stamp, report };
  }

  async #keep(kept: KeptReport): Promise<void> {
    const written = this.reports.add(kept);
    this.#testing.keepOnly(this.reports.all);
    this.changed.fire();
    // A file may have changed while it was being checked.
    await this.reconsider();
    await written.then(undefined, (error: unknown) =>
      warn(`The report will not outlast a reload: ${messageOf(error)}`),
    );
  }
}

function stampOf(checker: Checker, subject: Subject): Promise<string> {
  return checker.stampOf(subject).catch(() => 'gone');
}
