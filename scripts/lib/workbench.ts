// Drives a real VS Code window as a user would. Tests, screenshots and the benchmark share it.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContext, Frame, Locator, Page } from 'playwright-core';
import { holdStill, launchBrowser } from './browser';
import { startCodeServer, type Server } from './codeServer';
import { until } from './until';
import { WORKING_VSIX } from './vsix';
import { writeFiles, type Files } from './writeFiles';

const SETTINGS_FILE = 'profile/User/settings.json';
const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.colorTheme': 'Default Dark Modern',
  'workbench.tips.enabled': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.commandPalette.history': 0,
  'workbench.panel.opensMaximized': 'never',
  'chat.disableAIFeatures': true,
  'security.workspace.trust.enabled': false,
  'editor.cursorBlinking': 'solid',
  'files.autoSave': 'off',
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  // Puts the terminal's text in the page, where it can be read.
  'terminal.integrated.gpuAcceleration': 'off',
};

export interface EditorOptions {
  extensions?: string[];
  /** The folder of one more extension, which is not packed. */
  unpacked?: string;
  /** See `launchBrowser` and `ServerOptions`. */
  frugal?: boolean;
  /** See `holdStill`. */
  still?: boolean;
}

/** A code-server with a throwaway profile and the packaged extension, and a browser for it. */
export class Editor {
  private constructor(
    readonly scratch: string,
    readonly server: Server,
    readonly browser: Browser,
    readonly context: BrowserContext,
    private readonly isStill: boolean,
  ) {}

  static async start(options: EditorOptions = {}): Promise<Editor> {
    const scratch = mkdtempSync(join(tmpdir(), 'mot-'));
    if (options.unpacked) {
      cpSync(options.unpacked, join(scratch, 'profile/extensions/unpacked'), { recursive: true });
    }
    const server = await startCodeServer({
      profile: join(scratch, 'profile'),
      extensions: options.extensions ?? [WORKING_VSIX],
      frugal: options.frugal ?? false,
    });
    const browser = await launchBrowser(options);
    const context = await browser.newContext({
      viewport: { width: 1366, height: 768 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    // tsx names inner functions with this helper, even in those that are sent to a page.
    await context.addInitScript('globalThis.__name = (value) => value');
    const editor = new Editor(scratch, server, browser, context, options.still ?? false);
    editor.configure();
    return editor;
  }

  /** Replaces the user's settings, for the windows that are opened from now on. */
  configure(settings: Record<string, unknown> = {}): void {
    const text = JSON.stringify({ ...QUIET_SETTINGS, ...settings });
    writeFiles(this.scratch, { [SETTINGS_FILE]: text });
  }

  /** Opens a window on a folder of that name, which is given these files. */
  open(name = 'lab', files: Files = {}): Promise<Workbench> {
    const folder = join(this.scratch, name);
    mkdirSync(folder, { recursive: true });
    writeFiles(folder, files);
    return this.#openOn(folder);
  }

  /** Opens a window on a folder that exists only in the browser's memory. */
  openVirtual(): Promise<Workbench> {
    return this.#openOn('tmp:/');
  }

  openEmpty(): Promise<Workbench> {
    return this.#openOn('');
  }

  async #openOn(folder: string): Promise<Workbench> {
    const page = await this.context.newPage();
    if (this.isStill) await holdStill(page);
    const query = folder ? `folder=${encodeURIComponent(folder)}` : 'ew=true';
    await page.goto(`${this.server.url}/?${query}`);
    const workbench = new Workbench(page, folder);
    await workbench.ready();
    return workbench;
  }

  /** The extension hosts that this server has started, one per window. */
  extensionHostPids(): number[] {
    const listing = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], {
      encoding: 'utf8',
    });
    const processes = listing.split('\n').map((line) => line.trim().split(/\s+/));
    const under = (parent: string | undefined): string[][] =>
      processes.filter(([, ppid]) => ppid === parent).flatMap((row) => [row, ...under(row[0])]);
    return under(String(this.server.pid))
      .filter((row) => row.includes('--type=extensionHost'))
      .map(([pid]) => Number(pid));
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.server.stop();
    rmSync(this.scratch, { recursive: true, force: true, maxRetries: 10 });
  }
}

export class Workbench {
  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {}

  get quickInput(): Locator {
    return this.page.locator('.quick-input-widget');
  }

  async ready(): Promise<void> {
    await this.page.locator('.activitybar [aria-label^="Mot & Mystery 21"]').first().waitFor();
  }

  /** Types into the quick input until it offers a row with exactly this label. */
  async find(query: string, label: string): Promise<Locator> {
    const row = this.quickInput
      .locator('.monaco-list-row')
      .filter({ has: this.page.getByText(label, { exact: true }) })
      .first();
    await until(`"${label}" in the palette`, async () => {
      await this.#typeInPalette(query);
      await row.waitFor({ timeout: 2500 });
      return true;
    });
    return row;
  }

  async #typeInPalette(query: string): Promise<void> {
    const input = this.quickInput.locator('input[type=text]');
    if (await input.isVisible()) await input.press('Escape', { timeout: 2500 });
    await this.page.keyboard.press('F1');
    await input.fill(query, { timeout: 2500 });
  }

  async command(title: string): Promise<void> {
    // A webview that is still loading may take focus, which closes the palette.
    await until(`"${title}" to run`, async () => {
      await (await this.find(`>${title}`, title)).click({ timeout: 2500 });
      return true;
    });
  }

  async pick(label: string): Promise<void> {
    await this.quickInput.getByText(label, { exact: true }).first().click();
  }

  async openFile(name: string): Promise<void> {
    await (await this.find(name, name)).click();
    await this.page.locator(`.monaco-editor[data-uri$="${encodeURI(name)}"]`).waitFor();
  }

  async setTheme(name: string): Promise<void> {
    await this.page.keyboard.press('ControlOrMeta+k');
    await this.page.keyboard.press('ControlOrMeta+t');
    await this.quickInput.getByPlaceholder(/Color Theme/).fill(name);
    await this.pick(name);
  }

  /** Runs New Game With… and waits until the table shows that new game and has the keys. */
  async deal(game: string, text: string): Promise<Frame> {
    const gameKey = async (table?: Frame): Promise<string | null | undefined> =>
      table?.locator('main').getAttribute('data-game', { timeout: 2500 });
    const before = await gameKey(await this.visibleTable(game));
    await this.askForDeal(game, text);
    return until(`a new game of ${game}`, async () => {
      const table = await this.visibleTable(game);
      const isDealt = (await gameKey(table)) !== before;
      return isDealt && (await table?.evaluate(() => document.hasFocus())) && table;
    });
  }

  /** Moves a game's table, and waits until it is drawn in its new place. */
  async move(game: string, location: 'panel' | 'sideBar'): Promise<void> {
    await this.askToMove(game, location);
    await until(`${game} to move`, async () => {
      const table = await this.visibleTable(game);
      return (await table?.evaluate(() => document.body.dataset.location)) === location;
    });
  }

  /** The page inside a game's webview, wherever that is shown. */
  table(game: string): Promise<Frame> {
    return until(`the ${game} table`, () => this.visibleTable(game));
  }

  async visibleTable(game: string): Promise<Frame | undefined> {
    for (const frame of this.page.frames()) {
      const outer = frame.parentFrame();
      if (!outer?.parentFrame()) continue;
      try {
        const drawn = await frame.locator('main:not(.game-offer) h1', { hasText: game }).count();
        if (!drawn) continue;
        const element = await outer.frameElement();
        // A handle would keep the webview in memory after it closes, and mislead the benchmark.
        if (await element.isVisible().finally(() => element.dispose())) return frame;
      } catch {
        // A frame that is being replaced is not the table.
      }
    }
    return undefined;
  }

  /** The lines on screen in a text editor, an output channel or a terminal under `selector`. */
  async linesIn(selector: string): Promise<string[]> {
    const rows = this.page.locator(selector).locator('.view-line, .xterm-rows > div');
    return rows.evaluateAll((all) =>
      all
        .filter((row) => row.checkVisibility())
        .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
        .map((row) => row.textContent.replaceAll('\u00a0', ' ').trimEnd()),
    );
  }

  /** A window that has only just opened can miss a resize, so it is told until it fits. */
  async resize(width: number, height: number): Promise<void> {
    await this.page.setViewportSize({ width, height });
    await until(`the workbench to be ${width} × ${height}`, async () => {
      await this.page.evaluate("dispatchEvent(new Event('resize'))");
      const bar = await this.page.locator('.part.statusbar').boundingBox();
      return bar?.width === width && bar.y + bar.height === height;
    });
  }

  /** Drags the edge of the side bar. */
  async setSideBarWidth(width: number): Promise<void> {
    const box = await this.page.locator('.part.sidebar').boundingBox();
    if (!box) throw new Error('The side bar is hidden.');
    const { mouse } = this.page;
    await mouse.move(box.x + box.width, box.y + 12);
    await mouse.down();
    await mouse.move(box.x + width, box.y + 12, { steps: 4 });
    await mouse.up();
  }

  async reload(): Promise<void> {
    const loaded = this.page.waitForEvent('load');
    await this.askToReload();
    await loaded;
    await this.ready();
  }

  protected async askForDeal(game: string, text: string): Promise<void> {
    await this.command(`${game}: New Game With…`);
    await this.quickInput.getByText(`New ${game} Game`).waitFor();
    await this.quickInput.locator('input[type=text]').fill(text);
    await this.page.keyboard.press('Enter');
  }

  protected askToMove(game: string, location: 'panel' | 'sideBar'): Promise<void> {
    return this.command(
      `${game}: Move to ${location === 'panel' ? 'an Editor Panel' : 'the Side Bar'}`,
    );
  }

  protected askToReload(): Promise<void> {
    return this.command('Developer: Reload Window');
  }
}
