import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';
import { watchGameFiles } from './host/check/desktop/gameFiles';

export function activate(context: ExtensionContext): void {
  activateGames(context, async () =>
    (await import('./host/check/desktop/lazyBundle.js')).desktopFinders(context),
  );
  context.subscriptions.push(watchGameFiles());
}
