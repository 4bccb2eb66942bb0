import type { ExtensionContext } from 'vscode';
import { activateGames } from './host/activateGames';
import { watchGameFiles } from './host/desktop/gameFiles';
import { programFinder } from './host/desktop/programSubject';

export function activate(context: ExtensionContext): void {
  activateGames(context, programFinder(context));
  context.subscriptions.push(watchGameFiles());
}
