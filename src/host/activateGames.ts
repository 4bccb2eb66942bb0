import type { ExtensionContext } from 'vscode';
import { GAME_IDS } from '../core/game';
import { registerChecks, type DeskLoader } from './check/checkCommands';
import { registerCommands, sharedCommands } from './commands';
import { announceAwake } from './contextKeys';
import { GameHost } from './gameHost';
import { HOSTED_GAMES } from './hostedGames';
import { KeyKeeper } from './table/keyKeeper';
import { SideBar } from './table/sideBar';

/** Everything that works on the desktop and on the web alike. */
export function activateGames(context: ExtensionContext, loadDesk: DeskLoader): SideBar {
  const keys = new KeyKeeper();
  const sideBar = new SideBar(context.workspaceState, keys);
  const hosts = GAME_IDS.map((id) => {
    const game = HOSTED_GAMES[id];
    const host = new GameHost(context, game.presenter(context.extensionUri), sideBar, keys);
    const commands = { ...sharedCommands(host, game.dealExamples), ...game.ownCommands(host) };
    context.subscriptions.push(...registerCommands(id, keys, commands));
    return host;
  });
  context.subscriptions.push(sideBar, keys);
  registerChecks(context, loadDesk, hosts, sideBar, keys);
  announceAwake();
  return sideBar;
}
