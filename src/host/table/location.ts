import { workspace, type Disposable } from 'vscode';
import { GAME_IDS, type GameId } from '../../core/game';
import type { Location } from '../../protocol';

export function locationOf(game: GameId): Location {
  return workspace.getConfiguration(game).get('location') === 'sideBar' ? 'sideBar' : 'panel';
}

export async function setLocation(game: GameId, location: Location): Promise<void> {
  const settings = workspace.getConfiguration(game);
  // A workspace value would hide a change to the user's own setting.
  const isUserSetting = settings.inspect('location')?.workspaceValue === undefined;
  await settings.update('location', location, isUserSetting);
}

export function onLocationChange(listener: (game: GameId) => void): Disposable {
  return workspace.onDidChangeConfiguration((change) => {
    GAME_IDS.filter((game) => change.affectsConfiguration(`${game}.location`)).forEach(listener);
  });
}
