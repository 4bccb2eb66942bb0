// Runs in a web worker on vscode.dev, so nothing it imports may need Node.

import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';
import type { Checker } from './host/checkCommands';
import { warn } from './host/notices';
import { askForTranscript } from './host/transcriptSubject';

const BROWSER_CHECKER: Checker = {
  findProgram() {
    warn('A browser cannot run your program. Run it elsewhere, and use Check a Transcript.');
    return Promise.resolve(undefined);
  },
  findTranscript: askForTranscript,
};

export function activate(context: ExtensionContext): void {
  activateGames(context, () => Promise.resolve(BROWSER_CHECKER));
}
