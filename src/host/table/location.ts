import { Disposable, workspace } from 'vscode';
import { Emitter } from '../../controller/emitter';
import { GAME_IDS, type GameId } from '../../core/game';
import type { Location } from '../../protocol';

/** Writing a setting can take seconds, and neither the table nor its keys should wait for that. */
const unsaved = new Map<GameId, Location>();
const moved = new Emitter<GameId>();

export function locationOf(game: GameId): Location {
  const setting = workspace.getConfiguration(game).get('location');
  return unsaved.get(game) ?? (setting === 'sideBar' ? 'sideBar' : 'panel');
}

/** Has `show` put the table in its new location, and then saves that. */
export async function moveTable(
  game: GameId,
  location: Location,
  show: () => Promise<void>,
): Promise<void> {
  unsaved.set(game, location);
  try {
    await show();
    moved.fire(game);
    const settings = workspace.getConfiguration(game);
    // A workspace value would hide a change to the user's own setting.
    const isUserSetting = settings.inspect('location')?.workspaceValue === undefined;
    await settings.update('location', location, isUserSetting);
  } finally {
    if (unsaved.get(game) === location) unsaved.delete(game);
  }
}

export function onLocationChange(listener: (game: GameId) => void): Disposable {
  return Disposable.from(
    moved.listen(listener),
    workspace.onDidChangeConfiguration((change) => {
      GAME_IDS.filter((game) => change.affectsConfiguration(`${game}.location`)).forEach(listener);
    }),
  );
}
