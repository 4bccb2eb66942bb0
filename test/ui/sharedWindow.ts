// Opening a window costs more than most tests do, so they share one for as long as they can.

import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { until } from '../../scripts/lib/until';
import { Editor } from '../../scripts/lib/workbench';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { listenForHosts, REMOTE, TestWindow } from './testWindow';

const CLOSE_VIEWS = [
  'notifications.clearAll',
  'workbench.action.closeQuickOpen',
  'workbench.action.terminal.killAll',
  'workbench.action.closePanel',
  'workbench.action.closeSidebar',
  'workbench.action.closeAllEditors',
];

const the = {
  editor: undefined,
  window: undefined,
  recordFolder: () =>
    join(the.editor.scratch, 'profile/User/globalStorage/mot-games.mot-games/record'),
};
let openedWith;
let windows = 0;
let [isUsed, isSpoilt] = [false, false];

async function openWindow(options) {
  if (!the.editor) listenForHosts();
  the.editor ??= await Editor.start({ frugal: true, still: true, unpacked: REMOTE });
  for (const page of the.editor.context.pages()) await page.close();
  rmSync(the.recordFolder(), { recursive: true, force: true });
  the.editor.configure(options.settings);
  const opening = options.virtual ? the.editor.openVirtual() : the.editor.open(`lab ${++windows}`);
  the.window = new TestWindow(await opening);
  [openedWith, isUsed, isSpoilt] = [options, false, false];
}

/** Closes every view, and puts moved tables back. The games stay, so a test deals its own. */
async function tidy(window) {
  const views = window.page
    .locator('.part.sidebar, .part.panel, .tab, iframe.webview')
    .filter({ visible: true });
  await window.inHost(async ({ commands, window, workspace }) => {
    // Closing one of these would ask a question.
    for (const document of workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
      await window.showTextDocument(document);
      await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    }
    for (const game of ['mot', 'mystery21']) {
      const settings = workspace.getConfiguration(game);
      if (settings.inspect('location').globalValue)
        await settings.update('location', undefined, true);
    }
  });
  // A panel or a terminal that was asked for may still be on its way.
  await until('every view to close', async () => {
    await window.run('runCommands', { commands: CLOSE_VIEWS });
    await views.first().waitFor({ state: 'detached', timeout: 2500 });
    return true;
  });
  // Focus may have gone with a table, and only a click brings it back to the page.
  await window.page.locator('.part.editor').click();
}

/**
 * Gives each test of a suite `the.window`, with these files in its folder. Only other `settings`,
 * a `virtual` workspace, a suite that asks for a `fresh` one or a failed test bring a new window.
 */
export function useWindow({ files = {}, fresh = false, ...options } = {}) {
  before(() => void (isSpoilt ||= fresh && isUsed));
  beforeEach(async () => {
    if (isSpoilt || !isDeepStrictEqual(options, openedWith)) await openWindow(options);
    else
      await tidy(the.window).catch((error) => {
        isSpoilt = true;
        throw error;
      });
    writeFiles(the.window.folder, files);
  });
  afterEach(async function () {
    isUsed = true;
    if (this.currentTest.state !== 'failed') return;
    isSpoilt = true;
    await screenshot(the.window, `failed ${this.currentTest.title.replace(/\W+/g, ' ')}`);
  });
  return the;
}

/** These are for a person to look at, and CI keeps no files. */
export async function screenshot({ page }, name) {
  if (process.env.CI) return;
  mkdirSync('out/screens', { recursive: true });
  await page.screenshot({ path: `out/screens/${name}.png` });
}

export const stopEditor = () => the.editor?.stop();
