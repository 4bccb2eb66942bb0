import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';
import { watchGameFiles } from './host/desktop/gameFiles';

export function activate(context: ExtensionContext): void {
  // The checker is loaded on first use, to keep activation short.
  activateGames(context, async (game, given) => {
    const { programFinder } = await import('./host/desktop/programSubject');
    return programFinder(context)(game, given);
  });
  context.subscriptions.push(watchGameFiles());
}
