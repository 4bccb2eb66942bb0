// The latest report on each project, kept in a file so that it outlasts a reload. The workspace
// state would not do: it is written whole with every move of a game.

import { Uri, workspace } from 'vscode';
import { readReports, writeReports, type KeptReport } from './storedReports';
import { keyOf } from './subject';

const MAX_REPORTS = 10;

type Revision = (reports: readonly KeptReport[]) => KeptReport[];

export class KeptReports {
  /** Newest first. */
  all: readonly KeptReport[] = [];
  #writing = Promise.resolve();

  constructor(private readonly folder: Uri) {}

  async load(): Promise<void> {
    this.all = await this.#read();
  }

  withKey(key: string | undefined): KeptReport | undefined {
    return this.all.find(({ subject }) => keyOf(subject) === key);
  }

  withId(id: string): KeptReport | undefined {
    return this.all.find((kept) => kept.id === id);
  }

  /** Settles when the file is written, as `remove` does. */
  add(kept: KeptReport): Promise<void> {
    return this.#change((all) =>
      [kept, ...all.filter((other) => !isReplaced(other, kept))].slice(0, MAX_REPORTS),
    );
  }

  remove({ id }: KeptReport): Promise<void> {
    return this.#change((all) => all.filter((other) => other.id !== id));
  }

  /** Windows with no folder share the file, so a change is made to what it holds by then. */
  #change(change: Revision): Promise<void> {
    this.all = change(this.all);
    const write = async (): Promise<void> => {
      const text = writeReports(change(await this.#read()));
      await workspace.fs.createDirectory(this.folder);
      await workspace.fs.writeFile(this.#file, new TextEncoder().encode(text));
    };
    return (this.#writing = this.#writing.then(write, write));
  }

  async #read(): Promise<KeptReport[]> {
    return workspace.fs.readFile(this.#file).then(
      (bytes) => readReports(new TextDecoder().decode(bytes)),
      // Nothing has been checked yet.
      () => [],
    );
  }

  get #file(): Uri {
    return Uri.joinPath(this.folder, 'reports.json');
  }
}

function isReplaced({ subject, report }: KeptReport, { subject: later }: KeptReport): boolean {
  if (keyOf(subject) === keyOf(later)) return true;
  if (subject.kind !== 'program') return false;
  // A report that found no program belongs to no project, so nothing else would replace it.
  const isSameFile =
    later.kind === 'program' && later.game === subject.game && later.uri === subject.uri;
  return isSameFile || report.program === undefined;
}
