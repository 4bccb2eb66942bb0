import { commands } from 'vscode';
import type { Controller } from '../controller/controller';
import type { Disposable } from '../controller/emitter';
import { afterDrawing } from './afterDrawing';

/**
 * Until the extension is used, nothing can tell VS Code whether a game is saved. So the manifest
 * offers the commands for one until this key is set.
 */
export function announceAwake(): void {
  void afterDrawing().then(() => commands.executeCommand('setContext', 'motGames.awake', true));
}

const published = new Map<string, string>();

/** Each change makes the window work, so a value that it has already is not sent. */
export function setContext(key: string, value: boolean | readonly string[]): void {
  if ((published.get(key) ?? 'false') === String(value)) return;
  published.set(key, String(value));
  void commands.executeCommand('setContext', key, value);
}

/** Publishes what can be done now, so that menus and the palette offer nothing else. */
export function publishContextKeys<State, View>(
  controller: Controller<State, View>,
  hasKeptSaves: () => boolean,
): Disposable {
  const publish = (): void => {
    const { history, can } = controller;
    const keys = {
      hasGame: history !== undefined,
      hasMoves: history !== undefined && history.played > 0,
      inPlay: history !== undefined && !history.outcome,
      hasKeptSaves: hasKeptSaves(),
      canUndo: can.undo,
      canRedo: can.redo,
      hasPreviousGame: can.previousGame,
      hasNextGame: can.nextGame,
    };
    for (const [key, value] of Object.entries(keys)) setContext(`${controller.id}.${key}`, value);
  };
  void afterDrawing().then(publish);
  return controller.onChange(() => void afterDrawing().then(publish));
}
