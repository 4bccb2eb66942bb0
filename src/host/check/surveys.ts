// Knows which files each report rests on, and whether they have changed since.

import type { Uri } from 'vscode';
import { Emitter } from '../../controller/emitter';
import type { KeptReport, Subject } from './storedReports';
import { isUnder, unsavedAmong, type Checker, type Survey } from './subject';

export type Standing = 'current' | 'outdated' | 'gone';

export class Surveys {
  /** Fires for a report whose files or standing have changed. */
  readonly changed = new Emitter<KeptReport>();
  readonly #latest = new WeakMap<KeptReport, { files: readonly string[]; standing: Standing }>();
  readonly #due = new Set<KeptReport>();
  #working = Promise.resolve();

  constructor(private readonly checkerOf: (subject: Subject) => Checker | undefined) {}

  filesOf(kept: KeptReport): readonly string[] {
    return this.#latest.get(kept)?.files ?? [];
  }

  standingOf(kept: KeptReport): Standing {
    return this.#latest.get(kept)?.standing ?? 'current';
  }

  restsOn(kept: KeptReport, file: Uri): boolean {
    return this.filesOf(kept).includes(file.toString());
  }

  /** A folder that is deleted or renamed is reported alone, without the files in it. */
  mayRestOn(kept: KeptReport, changed: Uri): boolean {
    const { subject } = kept;
    const place = changed.toString();
    const files = [...this.filesOf(kept), subject.uri ?? ''];
    if (files.some((file) => file === place || isUnder(file, place))) return true;
    return this.checkerOf(subject)?.mayTakeIn(subject, changed) === true;
  }

  /** Takes the survey that was made for a new report's check. */
  adopt(kept: KeptReport, { files }: Survey): void {
    this.#latest.set(kept, { files, standing: 'current' });
  }

  /** One at a time, so that a burst of changes asks for each report only once more. */
  renew(reports: readonly KeptReport[]): Promise<void> {
    for (const kept of reports) this.#due.add(kept);
    return (this.#working = this.#working.then(async () => {
      for (const kept of this.#due) {
        this.#due.delete(kept);
        await this.#renew(kept);
      }
    }));
  }

  async #renew(kept: KeptReport): Promise<void> {
    const { subject } = kept;
    const checker = this.checkerOf(subject);
    if (!checker) return;
    const survey = await checker.survey(subject).catch(() => undefined);
    const files = survey?.files ?? [];
    // A transcript is read from its editor, saved or not.
    const isUnsaved = subject.kind === 'program' && unsavedAmong(files).length > 0;
    const isOutdated = isUnsaved || survey?.stamp !== kept.stamp;
    const standing = !survey ? 'gone' : isOutdated ? 'outdated' : 'current';
    const isSame =
      standing === this.standingOf(kept) && String(files) === String(this.filesOf(kept));
    this.#latest.set(kept, { files, standing });
    if (!isSame) this.changed.fire(kept);
  }
}
