import { existsSync } from 'node:fs';
import { chromium, type Browser, type Page } from 'playwright-core';
import { messageOf } from '../../src/core/result';
import { findTool } from '../../src/run/process/findTool';
import { installWithApt } from './install';
import { run } from './system';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
];

/** The path of a Chromium, which is installed first if need be. */
export function findBrowser(): string {
  const find = (): string | undefined =>
    findTool(NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
  try {
    if (!find() && !installWithApt(['chromium', 'chromium-headless-shell', 'fonts-liberation'])) {
      console.log("Installing Chromium into Playwright's cache…");
      run(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium']);
    }
  } catch (error) {
    console.error(messageOf(error));
  }
  const path = find();
  if (!path) throw new Error('No browser was found. Put chromium or google-chrome on PATH.');
  return path;
}

const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];

/** Tests run much code once each, so optimising it and collecting its garbage costs the most. */
const FRUGAL = [
  '--js-flags=--max-opt=1 --min-semi-space-size=64 --max-semi-space-size=64 --initial-old-space-size=512',
  // Drawing by software is far quicker than imitating a graphics card.
  ...['--disable-gpu', '--disable-software-rasterizer'],
];

/** A `frugal` browser takes about a third less processor time, but is not what a user would run. */
export function launchBrowser({ frugal = false } = {}): Promise<Browser> {
  const shell = frugal ? findTool(['chromium-headless-shell']) : undefined;
  return chromium.launch({
    executablePath: shell ?? findBrowser(),
    args: [...OFFLINE, ...(frugal ? FRUGAL : [])],
  });
}

/** Turns off motion and VS Code's spinners, each frame of which repaints the workbench. */
export async function holdStill(page: Page): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    if (window !== window.top) return;
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('*, ::before { animation: none !important }');
    document.adoptedStyleSheets = [sheet];
  });
}
