// Runs in a web worker on vscode.dev, so nothing it imports may need Node.

import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';
import { warn } from './host/gameHost';

export function activate(context: ExtensionContext): void {
  activateGames(context, () => {
    warn('A browser cannot run your program. Run it elsewhere, and use Check a Transcript.');
    return Promise.resolve(undefined);
  });
}
