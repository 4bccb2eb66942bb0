import { existsSync } from 'node:fs';
import { chromium, type Browser } from 'playwright-core';
import { messageOf } from '../../src/core/result';
import { findProgram } from '../../src/run/findProgram';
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
    findProgram(NAMES) ?? [chromium.executablePath()].find((path) => existsSync(path));
  try {
    if (!find() && !installWithApt(['chromium', 'fonts-liberation'])) {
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

export function launchBrowser(args: string[] = []): Promise<Browser> {
  const offline = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
  ];
  return chromium.launch({ executablePath: findBrowser(), args: [...offline, ...args] });
}
