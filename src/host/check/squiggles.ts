// Shows the compiler's errors in the editor and in Problems, for as long as their report is current.

import { Diagnostic, DiagnosticSeverity, Disposable, languages, Range, Uri } from 'vscode';
import { leadOf, type Report, type SourceLine } from '../../check/report/report';
import { grouped } from '../../core/lists';

const SOURCE = 'Mot & Mystery 21';

export class Squiggles implements Disposable {
  readonly #collection = languages.createDiagnosticCollection('mot-games');
  readonly #listener = languages.onDidChangeDiagnostics(() => this.#draw());
  #errors: readonly SourceLine[] = [];
  #drawn = '[]';

  show(reports: readonly Report[]): void {
    const places = reports.flatMap((report) => leadOf(report)?.locations ?? []);
    this.#errors = places.filter(({ error }) => error);
    this.#draw();
  }

  dispose(): void {
    Disposable.from(this.#listener, this.#collection).dispose();
  }

  /** Another extension may put the same mistake on another line, so a file with its errors gets none of ours. */
  #draw(): void {
    const errors = this.#errors.filter(
      ({ file }) => !languages.getDiagnostics(Uri.file(file)).some(isForeignError),
    );
    // Setting them is a change too, which would bring us back here.
    if (JSON.stringify(errors) === this.#drawn) return;
    this.#drawn = JSON.stringify(errors);
    this.#collection.clear();
    for (const [file, own] of grouped(errors, (place) => place.file)) {
      const once = grouped(own, ({ line }) => line).values();
      this.#collection.set(
        Uri.file(file),
        [...once].flatMap(([first]) => diagnosticsAt(first)),
      );
    }
  }
}

function isForeignError({ severity, source }: Diagnostic): boolean {
  return severity === DiagnosticSeverity.Error && source !== SOURCE;
}

function diagnosticsAt(place: SourceLine | undefined): Diagnostic[] {
  if (!place?.error) return [];
  const [{ from, to, text }, row] = [place.error, place.line - 1];
  return [Object.assign(new Diagnostic(new Range(row, from, row, to), text), { source: SOURCE })];
}
