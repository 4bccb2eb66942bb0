import { commands } from 'vscode';
import type { Controller } from '../controller/controller';
import type { Disposable } from '../controller/emitter';

/** Publishes what can be done now, so that menus and the palette offer nothing else. */
export function publishContextKeys<State, View>(
  controller: Controller<State, View>,
  hasKeptSaves: () => boolean,
): Disposable {
  const published = new Map<string, boolean>();
  const publish = (): void => {
    const { history, canUndo, canRedo } = controller;
    const keys = {
      hasGame: history !== undefined,
      hasMoves: history !== undefined && history.played > 0,
      inPlay: history !== undefined && !history.outcome,
      hasKeptSaves: hasKeptSaves(),
      canUndo,
      canRedo,
    };
    for (const [key, value] of Object.entries(keys)) {
      if ((published.get(key) ?? false) === value) continue;
      published.set(key, value);
      void commands.executeCommand('setContext', `${controller.id}.${key}`, value);
    }
  };
  publish();
  // Redrawing menus can wait until the table has its cards.
  return controller.onChange(() => queueMicrotask(publish));
}
