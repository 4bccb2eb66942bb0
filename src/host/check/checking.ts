// Runs one check at a time, and keeps its report.

import { ProgressLocation, window, workspace, type Disposable, type Uri } from 'vscode';
import type { Report } from '../../check/report/report';
import { Emitter } from '../../controller/emitter';
import { messageOf } from '../../core/result';
import { warn } from '../notices';
import type { KeptReports } from './keptReports';
import type { KeptReport, Subject } from './storedReports';
import { isClipboard, keyOf, type Checker, type ProgramChecker } from './subject';
import { Surveys } from './surveys';
import { TestingView } from './testingView';

interface RunningCheck {
  readonly subject: Subject;
  readonly cancel: AbortController;
  progress: string;
  /** The report that is on show while the check looks for more. */
  early?: KeptReport;
}

/** A check is `stopped` by the user or by a later check, and has `failed` if it could not be made. */
export type CheckResolution = 'reported' | 'failed' | 'stopped';

export class Checking implements Disposable {
  readonly changed = new Emitter<void>();
  readonly surveys = new Surveys((subject) => this.#checkerOf(subject));
  readonly #testing = new TestingView((keys) => this.#checkEach(keys));
  #run: RunningCheck | undefined;
  #notice: { readonly key: string; readonly text: string } | undefined;

  constructor(
    readonly reports: KeptReports,
    private readonly transcripts: Checker,
    readonly programs: ProgramChecker | undefined,
  ) {
    for (const kept of reports.all.toReversed()) this.#testing.begin(kept.subject).end(kept);
    this.surveys.changed.listen((kept) => {
      const isShown = reports.all.includes(kept) && this.#run?.subject !== kept.subject;
      if (isShown && this.surveys.standingOf(kept) !== 'current') this.#testing.markOutdated(kept);
      this.changed.fire();
    });
  }

  get running(): Readonly<RunningCheck> | undefined {
    return this.#run;
  }

  get knownPrograms(): Subject[] {
    return this.reports.all.map(({ subject }) => subject).filter(({ kind }) => kind === 'program');
  }

  /** Why the latest check gave no report, if it was a check of this key. */
  noticeOn(key: string | undefined): string | undefined {
    return this.#notice?.key === key ? this.#notice?.text : undefined;
  }

  /** Takes the place of any check under way. */
  async check(subject: Subject): Promise<CheckResolution> {
    const checker = this.#checkerOf(subject);
    if (!checker) return 'failed';
    this.#run?.cancel.abort();
    const run: RunningCheck = { subject, cancel: new AbortController(), progress: '' };
    [this.#run, this.#notice] = [run, undefined];
    this.changed.fire();
    const inTesting = this.#testing.begin(subject, () => run.cancel.abort());
    let outcome: KeptReport | string;
    try {
      outcome = await window.withProgress(
        { location: ProgressLocation.Window, title: 'Checking' },
        () => this.#carryOut(run, checker),
      );
    } catch (error) {
      outcome =
        run.early ?? (run.cancel.signal.aborted ? 'The check was cancelled.' : messageOf(error));
    }
    if (this.#run !== run) {
      inTesting.end(run.early ?? '');
      return 'stopped';
    }
    this.#run = undefined;
    inTesting.end(outcome);
    if (typeof outcome === 'string') {
      this.#notice = { key: keyOf(subject), text: outcome };
      this.changed.fire();
      return run.cancel.signal.aborted ? 'stopped' : 'failed';
    }
    // An early report is stored already, unless it has been removed since.
    await this.#store(outcome === run.early ? Promise.resolve() : this.reports.add(outcome));
    return outcome === run.early ? 'stopped' : 'reported';
  }

  /**
   * Saves a program's files, as VS Code does before it runs or tests anything, and finds it
   * afresh, since it may have grown. Of one that is gone, the check itself will say so.
   */
  async findAgain(subject: Subject): Promise<Subject | undefined> {
    const place = subject.kind === 'program' && this.programs?.placeOf(subject);
    if (!place) return subject;
    return this.programs?.find({ game: subject.game, place, saves: true, known: [subject] });
  }

  cancel(): void {
    this.#run?.cancel.abort();
  }

  remove(kept: KeptReport): Promise<void> {
    if (this.#run && keyOf(this.#run.subject) === keyOf(kept.subject)) this.cancel();
    return this.#store(this.reports.remove(kept));
  }

  /** Finds out which reports still hold: of those that `file` may matter to, or else of all. */
  reconsider(file?: Uri): Promise<void> {
    const { surveys, reports } = this;
    return surveys.renew(reports.all.filter((kept) => !file || surveys.mayRestOn(kept, file)));
  }

  /** This comes with every key that is typed, and so reads no file once a report is out of date. */
  noteEdit(file: Uri, isDirty: boolean): void {
    const { surveys, reports } = this;
    const edited = reports.all.filter((kept) => surveys.restsOn(kept, file));
    if (edited.length > 0) this.programs?.keepWarm();
    void surveys.renew(edited.filter((kept) => !isDirty || surveys.standingOf(kept) === 'current'));
  }

  /** Of two programs that share the file, `first` is the one to check. */
  async checkOnSave(file: Uri, first: KeptReport | undefined): Promise<void> {
    await this.reconsider(file);
    const candidates = [...(first ? [first] : []), ...this.reports.all];
    const subject = candidates.find((kept) => this.surveys.restsOn(kept, file))?.subject;
    if (!subject) return;
    const isWanted = workspace.getConfiguration(subject.game, file).get('checkOnSave');
    if (isWanted === true) await this.check(subject);
  }

  dispose(): void {
    this.cancel();
    this.#testing.dispose();
    this.programs?.dispose();
  }

  #checkerOf({ kind }: Subject): Checker | undefined {
    return kind === 'program' ? this.programs : this.transcripts;
  }

  async #checkEach(keys: readonly string[]): Promise<void> {
    for (const key of keys) {
      const earlier = this.reports.withKey(key)?.subject;
      // By now the clipboard holds something else, unless it is asked for by itself.
      if (!earlier || (isClipboard(earlier) && keys.length > 1)) continue;
      const subject = await this.findAgain(earlier);
      if (subject && (await this.check(subject)) === 'stopped') return;
    }
  }

  async #carryOut(run: RunningCheck, checker: Checker): Promise<KeptReport> {
    const { subject, cancel } = run;
    const survey = await checker.survey(subject);
    const id = crypto.randomUUID().replaceAll('-', '');
    const keep = (checked: Pick<KeptReport, 'report'>): KeptReport => {
      cancel.signal.throwIfAborted();
      const kept = { id, subject, stamp: survey.stamp, ...checked };
      this.surveys.adopt(kept, survey);
      return kept;
    };
    const onProgress = (progress: string): void => {
      run.progress = progress;
      this.changed.fire();
    };
    const onEarlyReport = (report: Report): void => {
      run.early = keep({ report });
      void this.#store(this.reports.add(run.early));
    };
    return keep(await checker.check(subject, cancel.signal, onProgress, onEarlyReport));
  }

  async #store(written: Promise<void>): Promise<void> {
    this.#testing.keepOnly(this.reports.all);
    this.changed.fire();
    await Promise.all([
      // A file may have changed while it was being checked.
      this.reconsider(),
      written.catch((error: unknown) =>
        warn(`Your reports could not be saved: ${messageOf(error)}`),
      ),
    ]);
  }
}
