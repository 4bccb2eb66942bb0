import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';
import { watchGameFiles } from './host/check/desktop/gameFiles';
import { resumeOpening } from './host/check/desktop/openProject';

export function activate(context: ExtensionContext): void {
  const sideBar = activateGames(context, async (around) =>
    (await import('./host/check/desktop/lazyBundle.js')).openDesk(context, around),
  );
  context.subscriptions.push(watchGameFiles());
  void resumeOpening(context.globalState, sideBar);
}
