import { stripVTControlCharacters } from 'node:util';
import * as vscode from 'vscode';
import { until } from '../../scripts/lib/until';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { seen } from './watch';

export const run = vscode.commands.executeCommand;
export const tabs = () => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

/** VS Code may open a shell of its own when the terminal panel is shown. */
export const gameTerminals = () =>
  vscode.window.terminals.filter((terminal) => 'pty' in terminal.creationOptions);

export async function type(line, thenEnter = true) {
  const [terminal] = gameTerminals();
  // This settles once the terminal is open; it drops what is sent before that.
  await terminal.processId;
  terminal.sendText(line, thenEnter);
}

/** Opening a panel or a terminal cannot be awaited, so one may still arrive after the first closing. */
export const closeViews = () =>
  until('no tabs, terminals or tables', async () => {
    for (const terminal of gameTerminals()) terminal.dispose();
    await run('workbench.action.closeAllEditors');
    await run('workbench.action.closeSidebar');
    await run('workbench.action.closePanel');
    const tables = [...seen.tables.values()].filter(({ frame }) => frame.visible);
    return tabs().length + gameTerminals().length + tables.length === 0;
  });

export async function codeOf(game) {
  await vscode.env.clipboard.writeText('');
  await run(`${game}.copyGameCode`);
  return vscode.env.clipboard.readText();
}

export const SIDE_BAR = 'motGames.view';

/** The snapshot that came inside a table's page. */
export function firstSnapshot(viewType) {
  const { html } = seen.tables.get(viewType).frame.webview;
  return JSON.parse(/id="page-data">(.*?)<\/script>/.exec(html)[1]).first.snapshot;
}

/** Waits until a table on screen, such as "mot.panel", has a snapshot that passes `test`. */
export const tableShows = (viewType, test = () => true) =>
  until(`${viewType} to show ${test}`, () => {
    const { frame, sent } = seen.tables.get(viewType);
    const snapshot = sent ? sent.snapshot : firstSnapshot(viewType);
    return frame.visible && snapshot && test(snapshot) && snapshot;
  });

export const terminalShows = (text) =>
  until(`the terminal to show ${text}`, () => text.test(stripVTControlCharacters(seen.terminal)));

export const editorShows = (scheme, text) =>
  until(`an editor that shows ${text}`, () =>
    vscode.window.visibleTextEditors
      .map(({ document }) => document)
      .find((document) => document.uri.scheme === scheme && text.test(document.getText())),
  );

export const inWorkspace = (name) =>
  vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);

export function fileWith(name, text) {
  writeFiles(inWorkspace('').fsPath, { [name]: text });
  return inWorkspace(name);
}

export const testLabelled = (label) =>
  Array.from(seen.tests?.items ?? [], ([, item]) => item).find((item) => item.label === label);

export async function runAndDismiss(command) {
  let done = false;
  const running = run(command).finally(() => (done = true));
  await until('its question to be dismissed', async () => {
    await run('workbench.action.closeQuickOpen');
    return done;
  });
  await running;
}

export async function runAndChooseSecond(command) {
  seen.activeChoice = undefined;
  const running = run(command);
  const first = await until('the choices', () => seen.activeChoice);
  await run('workbench.action.quickOpenSelectNext');
  await until('the second choice', () => seen.activeChoice !== first);
  await run('workbench.action.acceptSelectedQuickOpenItem');
  await running;
}
