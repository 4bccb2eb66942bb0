import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';
import { watchGameFiles } from './host/check/desktop/gameFiles';
import { resumeOpening } from './host/check/desktop/openProject';
import { registerDebugKey } from './host/running/desktop/debugKey';

export function activate(context: ExtensionContext): void {
  const sideBar = activateGames(context, async (around) =>
    (await import('./host/check/desktop/lazyBundle.js')).openDesk(context, around),
  );
  context.subscriptions.push(watchGameFiles(), registerDebugKey());
  void resumeOpening(context.globalState, sideBar);
}
