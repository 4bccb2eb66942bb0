import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';
import { watchGameFiles } from './host/desktop/gameFiles';

export function activate(context: ExtensionContext): void {
  activateGames(context, async () => (await import('./checker.js')).desktopChecker(context));
  context.subscriptions.push(watchGameFiles());
}
