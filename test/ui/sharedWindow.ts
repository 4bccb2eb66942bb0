// Opening a window costs more than most tests do, so they share one for as long as they can.

import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { until } from '../../scripts/lib/until';
import { Editor } from '../../scripts/lib/workbench';
import { writeFiles } from '../../scripts/lib/writeFiles';

const CLOSE_VIEWS = [
  'notifications.clearAll',
  'workbench.action.terminal.killAll',
  'workbench.action.closePanel',
  'workbench.action.closeSidebar',
  'workbench.action.closeAllEditors',
];
const KEYBINDINGS = [
  { key: 'shift+alt+f9', command: 'runCommands', args: { commands: CLOSE_VIEWS } },
];

const GAMES = [
  ['Mot', 'mot.location', 'panel'],
  ['Mystery 21', 'mystery21.location', 'sideBar'],
];

const the = {
  editor: undefined,
  window: undefined,
  recordFolder: () =>
    join(the.editor.scratch, 'profile/User/globalStorage/mot-games.mot-games/record'),

  /** For a test that needs a window in which nothing has happened yet. */
  async freshWindow() {
    if (isUsed) await openWindow(openedWith);
  },

  /** For a test that leaves files which later ones would open by mistake. */
  retireWindow() {
    isSpoilt = true;
  },
};
let openedWith;
let windows = 0;
let [isUsed, isSpoilt] = [false, false];

async function openWindow(options) {
  the.editor ??= await Editor.start({ frugal: true, keybindings: KEYBINDINGS });
  for (const page of the.editor.context.pages()) await page.close();
  rmSync(the.recordFolder(), { recursive: true, force: true });
  the.editor.configure(options.settings);
  the.window = await (options.virtual
    ? the.editor.openVirtual()
    : the.editor.open(`lab ${++windows}`));
  [openedWith, isUsed, isSpoilt] = [options, false, false];
}

/** Closes every aid and view, and puts moved tables back. The games stay, so a test deals its own. */
async function tidy(window) {
  const { page } = window;
  const settings = await the.editor.settings();
  for (const [game, setting, home] of GAMES) {
    const table = await window.visibleTable(game);
    const open = table?.locator('.aid-bar :is([aria-expanded=true], [aria-checked=true])');
    while (await open?.count()) {
      const control = await open.first().elementHandle();
      await control.dispatchEvent('click');
      await until('an aid to close', () =>
        control.evaluate(
          (it) => !it.isConnected || ![it.ariaExpanded, it.ariaChecked].includes('true'),
        ),
      );
    }
    if ((settings[setting] ?? home) !== home) await window.move(game, home);
  }
  const views = page
    .locator('.part.sidebar, .part.panel, .tab, iframe.webview')
    .filter({ visible: true });
  // A table that is still loading may take focus, and the key with it.
  await until('every view to close', async () => {
    await page.locator('.part.statusbar').focus();
    await page.keyboard.press('Shift+Alt+F9');
    await views.first().waitFor({ state: 'detached', timeout: 2500 });
    return true;
  });
  // Focus may have gone with a table, and only a click brings it back to the page.
  await page.locator('.part.editor').click();
}

/**
 * Gives each test of a suite `the.window`, with these files in its folder. Only other `settings`,
 * a `virtual` workspace or a failed test bring a new window.
 */
export function useWindow({ files = {}, ...options } = {}) {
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

export async function screenshot({ page }, name) {
  mkdirSync('out/screens', { recursive: true });
  await page.screenshot({ path: `out/screens/${name}.png` });
}

export const stopEditor = () => the.editor?.stop();
