// Shows a line of a report in the student's own editor.

import {
  OverviewRulerLane,
  Range,
  TextEditorRevealType,
  ThemeColor,
  ViewColumn,
  window,
  workspace,
  type Disposable,
  type TextDocument,
  type Uri,
} from 'vscode';
import type { SourceLine } from '../../check/report/report';
import { range } from '../../core/lists';
import { printable } from '../../core/text';
import { mention } from '../notices';

type MarkedLine = Pick<SourceLine, 'line' | 'code'>;

export class LineMarker implements Disposable {
  /** The debugger's colour for the current line, and a border for themes that have none. */
  readonly #mark = window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor('editor.stackFrameHighlightBackground'),
    borderColor: new ThemeColor('focusBorder'),
    borderStyle: 'solid',
    borderWidth: '1px 0',
    overviewRulerColor: new ThemeColor('focusBorder'),
    overviewRulerLane: OverviewRulerLane.Full,
  });
  #turn = 0;

  async mark(
    file: Uri,
    place: MarkedLine,
    how: { isOutdated: boolean; goThere: boolean },
  ): Promise<void> {
    const turn = ++this.#turn;
    const document = await workspace.openTextDocument(file);
    const index = how.isOutdated ? whereItIsNow(document, place) : place.line - 1;
    const start = index === undefined ? undefined : startOfCode(document, index);
    const shown = window.visibleTextEditors.find((editor) => editor.document === document);
    const editor = await window.showTextDocument(document, {
      viewColumn: shown?.viewColumn ?? ViewColumn.One,
      preserveFocus: !how.goThere,
      // The cursor has to come with the keys, or what is typed at once lands on another line.
      ...(how.goThere && start && { selection: start }),
    });
    // Steps can be taken faster than an editor opens.
    if (turn !== this.#turn) return;
    this.clear();
    if (!start) {
      mention('That line has changed since the check');
      return;
    }
    editor.setDecorations(this.#mark, [start]);
    editor.revealRange(start, TextEditorRevealType.InCenterIfOutsideViewport);
  }

  clear(): void {
    this.#turn++;
    for (const editor of window.visibleTextEditors) editor.setDecorations(this.#mark, []);
  }

  dispose(): void {
    this.#mark.dispose();
  }
}

function startOfCode(document: TextDocument, index: number): Range | undefined {
  if (index >= document.lineCount) return undefined;
  const column = document.lineAt(index).firstNonWhitespaceCharacterIndex;
  return new Range(index, column, index, column);
}

/** The nearest line that still reads the same. */
function whereItIsNow(document: TextDocument, { line, code }: MarkedLine): number | undefined {
  return range(document.lineCount)
    .filter((index) => printable(document.lineAt(index).text.trim()) === code)
    .sort((a, b) => Math.abs(a + 1 - line) - Math.abs(b + 1 - line))[0];
}
