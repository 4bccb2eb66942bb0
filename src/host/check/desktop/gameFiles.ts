import { basename } from 'node:path';
import { commands, window, type Disposable } from 'vscode';
import { detectGame } from '../../../assignments/detectGame';
import { afterDrawing } from '../../afterDrawing';

const MAX_LINES = 2000;

/**
 * Lists the visible files whose text looks like a solution, for the title menu. Before the
 * extension is active, that menu has only file names to go by.
 */
export function watchGameFiles(): Disposable {
  const publish = (): void => {
    const files = window.visibleTextEditors
      .map(({ document }) => document)
      .filter((file) => file.lineCount < MAX_LINES && detectGame(file.getText()))
      .map(({ uri }) => basename(uri.fsPath));
    void commands.executeCommand('setContext', 'mot.solutionFiles', files);
  };
  void afterDrawing().then(publish);
  return window.onDidChangeVisibleTextEditors(publish);
}
