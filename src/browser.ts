// Runs in a web worker on vscode.dev, so nothing it imports may need Node.

import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';

export function activate(context: ExtensionContext): void {
  // The judges are loaded on first use, to keep activation short.
  activateGames(context, async (around) =>
    (await import('./host/check/checkDesk')).CheckDesk.open(around),
  );
}
