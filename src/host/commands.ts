import { commands, env, window, workspace, type Disposable } from 'vscode';
import { GAME_NAMES } from '../core/game';
import { writeGameCode } from '../core/storage/gameCode';
import { askForDeal } from './askForDeal';
import type { GameHost } from './gameHost';
import { mention, warn } from './notices';
import type { KeyKeeper } from './table/keyKeeper';

export type Commands = Record<string, (argument?: unknown) => void | Promise<void>>;

/** Every command is registered here, so that none can leave a game's keys in a file. */
export function registerCommands(prefix: string, keys: KeyKeeper, byName: Commands): Disposable[] {
  return Object.entries(byName).map(([name, run]) =>
    commands.registerCommand(`${prefix}.${name}`, (argument?: unknown) =>
      keys.during(() => run(argument)),
    ),
  );
}

/** The commands that every game has. Each works whether or not a table is open. */
export function sharedCommands<State, View>(
  host: GameHost<State, View>,
  dealExamples: string,
): Commands {
  const { controller, tables, terminal, log } = host;
  /** For a command that does not open the table, but is a part of playing at it. */
  const atTable = (act: () => void | Promise<void>) => async (): Promise<void> => {
    if (controller.history) await act();
    else mention(`You have not started a game of ${GAME_NAMES[controller.id].title} yet.`);
    if (tables.isInSight) await tables.show();
  };
  return {
    open: () => tables.show(),
    newGame: () => host.showNewGame(),
    async newGameWith(text) {
      const request = await askForDeal(controller.presenter.game, dealExamples, text);
      if (!request) return;
      controller.begin(request.history, { seedChosen: request.kind === 'seed' });
      await tables.show();
    },
    undo: atTable(() => controller.undo()),
    redo: atTable(() => controller.redo()),
    restart: atTable(() => controller.restart()),
    previousGame: atTable(() => controller.previousGame()),
    nextGame: atTable(() => controller.nextGame()),
    playInTerminal: terminal.show.bind(terminal),
    showTranscript: log.showChannel.bind(log),
    openTranscript: () => log.openDocument(),
    copyGameCode: atTable(() => copyGameCode(host)),
    showRecord: () => host.showAid('record'),
    resetRecord: () => resetRecord(host),
    showKeptSaves: () => showAsJson(host.saveSlot.keptAside),
    moveToPanel: () => tables.moveTo('panel'),
    moveToSideBar: () => tables.moveTo('sideBar'),
  };
}

async function copyGameCode<State, View>({ controller }: GameHost<State, View>): Promise<void> {
  const code = writeGameCode(controller.ensureGame());
  if (!code.ok) {
    warn(code.error);
    return;
  }
  await env.clipboard.writeText(code.value);
  mention('$(check) The game code has been copied.');
}

async function resetRecord<State, View>(host: GameHost<State, View>): Promise<void> {
  const title = `Reset your ${GAME_NAMES[host.controller.id].title} record? This cannot be undone.`;
  const [keep, reset] = ['Keep the record', 'Reset the record'];
  // A table or terminal that was just shown takes focus a moment later.
  const answer = await window.showQuickPick([keep, reset], { title, ignoreFocusOut: true });
  if (answer !== reset) return;
  await host.record.reset();
  await host.controller.refreshRecord();
}

async function showAsJson(value: unknown): Promise<void> {
  const content = JSON.stringify(value, undefined, 2);
  const document = await workspace.openTextDocument({ language: 'json', content });
  await window.showTextDocument(document);
}
