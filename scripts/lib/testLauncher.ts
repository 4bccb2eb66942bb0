// Takes the place of the VS Code executable for @vscode/test-electron, and runs the same suite
// in code-server's extension host.

import { parseArgs } from 'node:util';
import { holdStill, launchBrowser } from './browser';
import { startCodeServer } from './codeServer';
import { main } from './system';

main(async () => {
  const { values, positionals } = parseArgs({ strict: false });
  const server = await startCodeServer({ profile: String(values['user-data-dir']), frugal: true });
  const browser = await launchBrowser({ frugal: true });
  try {
    const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    await holdStill(page);
    await page.exposeFunction('codeAutomationLog', (_type: string, args: unknown[]) => {
      console.log(...args);
    });
    const exitCode = new Promise<number>((resolve, reject) => {
      page.on('crash', () => reject(new Error('The browser crashed.')));
      page.exposeFunction('codeAutomationExit', resolve).catch(reject);
    });
    const payload = ['extensionDevelopmentPath', 'extensionTestsPath'].map((name) => [
      name,
      `vscode-remote://${new URL(server.url).host}${encodeURI(String(values[name]))}`,
    ]);
    const query = { folder: positionals[0] ?? '', payload: JSON.stringify(payload) };
    await page.goto(
      `${server.url}/?${new URLSearchParams(query).toString().replaceAll('+', '%20')}`,
    );
    process.exitCode = await exitCode;
  } finally {
    await browser.close();
    await server.stop();
  }
});
