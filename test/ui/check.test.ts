import assert from 'node:assert/strict';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { folderWith, isRunning, withBug } from '../check/helpers';
import { fixture } from '../samples';
import { button, hasLines, says, screenshot, shows, until, useWindow } from './helpers';

const buggy = withBug('shifts the cards left');
const PID_FILE = join(buggy, 'pid');
const FILES = {
  ...Object.fromEntries(readdirSync(buggy).map((name) => [name, readFileSync(join(buggy, name))])),
  'Hello.java': 'class Hello {}',
  'mot.py': `import os\nopen(${JSON.stringify(PID_FILE)}, "w").write(str(os.getpid()))\nwhile True: pass\n`,
  'run.txt': fixture('mystery21-sample.txt').replace('in? 2', 'in? 1'),
};
const TITLE_BUTTON = /Check This Mot or Mystery 21 Program/;
const row = ({ page }, text) => page.locator('.test-explorer .monaco-list-row', { hasText: text });

/** A message chosen while VS Code is still setting up its results pane stays blank. */
const openFailure = ({ page }, title) =>
  until(`"${title}" to be shown`, async () => {
    for (const hasText of [/^Transcript/, title]) {
      await page
        .locator('.part.panel .monaco-list-row', { hasText })
        .last()
        .click({ timeout: 2500 });
    }
    await page.getByText('Open This Position').waitFor({ timeout: 2500 });
    return true;
  });

describe('checking in the editor', () => {
  const the = useWindow({ files: FILES });

  it('from the title menu to the failure, its position in the game, and a second run', async () => {
    const { window } = the;
    const { page } = window;
    const files = readdirSync(window.folder);
    await window.openFile('Hello.java');
    assert.equal(await button(page, TITLE_BUTTON).count(), 0);
    await window.openFile('MotGame.java');
    await page.keyboard.type('/* unsaved */ ');
    await button(page, TITLE_BUTTON).click();
    await window.pick('Save and check');
    await shows(row(window, 'Mot: MotGame.java'), /fail\. \d+ passed, \d+ failed/);
    assert.match(readFileSync(join(window.folder, 'MotGame.java'), 'utf8'), /^\/\* unsaved/);
    assert.deepEqual(readdirSync(window.folder), files);

    await openFailure(window, 'Expected and printed');
    await page.locator('.part.panel .monaco-diff-editor').waitFor();
    await screenshot(window, 'check diff');
    await openFailure(window, 'The cards are not where');
    await hasLines(window, '.part.panel', /Hint: The cards after the gap moved left/);
    await screenshot(window, 'check failure');
    await page.getByText('Open This Position').click();
    const table = await window.table('Mot');
    await shows(table.getByRole('region', { name: 'Array' }), /Step 1 of 8/);
    await screenshot(window, 'check position');

    cpSync('test/programs/mot/java-plain', window.folder, { recursive: true });
    await window.command('Test: Run All Tests');
    await shows(row(window, 'Mot: MotGame.java'), /pass\. \d+ passed/);
  });

  it('can be cancelled, which ends the program', async () => {
    await the.window.openFile('mot.py');
    await the.window.command('Mot: Check My Program');
    const pid = await until(
      'the program',
      () => existsSync(PID_FILE) && readFileSync(PID_FILE, 'utf8'),
    );
    await button(
      the.window.page.locator('.notification-toast', { hasText: 'Checking mot.py' }),
      'Cancel',
    ).click();
    await until('the program to end', () => !isRunning(pid));
  });

  it('leaves no process when the window is reloaded', async () => {
    rmSync(PID_FILE, { force: true });
    await the.window.openFile('mot.py');
    await the.window.command('Mot: Check My Program');
    const pid = await until(
      'the program',
      () => existsSync(PID_FILE) && readFileSync(PID_FILE, 'utf8'),
    );
    await the.window.reload();
    await until('the program to end', () => !isRunning(pid));
  });

  it("with the Java extension's JDK, which is named when it does not work", async () => {
    const { window } = the;
    const jdk = (name) => {
      const home = folderWith({ 'bin/javac': `#!/bin/sh\necho "This is ${name}"; exit 1` });
      chmodSync(join(home, 'bin/javac'), 0o755);
      return home;
    };
    const [first, chosen, own] = ['the first', 'the default', 'its own'].map(jdk);
    await window.openFile('MotGame.java');
    for (const [runtimes, expected] of [
      [[{ path: first }, { path: chosen, default: true }], chosen],
      [[], own],
    ]) {
      const settings = { 'java.configuration.runtimes': runtimes, 'java.jdt.ls.java.home': own };
      writeFiles(window.folder, { '.vscode/settings.json': JSON.stringify(settings) });
      await until('the settings to be used', async () => {
        await window.command('Mot: Check My Program');
        await row(window, basename(expected)).waitFor({ timeout: 5000 });
        return true;
      });
    }
    await screenshot(window, 'check unchecked');
    rmSync(join(window.folder, '.vscode'), { recursive: true });
  });

  it('a transcript, whose wrong round opens in How it works', async () => {
    await the.window.openFile('run.txt');
    await the.window.command('Mystery 21: Check a Transcript');
    await the.window.pick('The open file');
    await shows(row(the.window, 'Mystery 21: run.txt'), /fail\. \d+ passed, \d+ failed/);
    await openFailure(the.window, 'The cards are not those');
    await the.window.page.getByText('Open This Position').click();
    const table = await the.window.table('Mystery 21');
    await says(table, /your card in now/);
    await shows(table.getByRole('region', { name: 'How it works' }), /you named row 1/);
  });
});
