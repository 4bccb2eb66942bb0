// Runs in a web worker on vscode.dev, so nothing it imports may need Node.

import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';
import { warn } from './host/notices';

function refuseProgram(): Promise<undefined> {
  warn('A browser cannot run your program. Run it elsewhere, and use Check a Transcript.');
  return Promise.resolve(undefined);
}

export function activate(context: ExtensionContext): void {
  activateGames(context, async () => {
    // The judges are loaded on first use, to keep activation short.
    const { askForTranscript } = await import('./host/check/askForTranscript');
    return { findProgram: refuseProgram, findTranscript: askForTranscript };
  });
}
