// Takes the README's pictures in a real workbench.

import { mkdirSync, readFileSync } from 'node:fs';
import type { Frame } from 'playwright-core';
import { bundle } from './lib/bundle';
import { findCompilers } from './lib/compilers';
import { main } from './lib/system';
import { until } from './lib/until';
import { packVsix, WORKING_VSIX } from './lib/vsix';
import { Editor, type Workbench } from './lib/workbench';

const FOLDER = 'media/screenshots';

async function shoot({ page }: Workbench, name: string, ...tables: Frame[]): Promise<void> {
  await page.mouse.move(0, 0);
  for (const table of tables) {
    await until('stillness', () => table.evaluate(() => document.getAnimations().length === 0));
  }
  await page.screenshot({ path: `${FOLDER}/${name}.png` });
  console.log(`Wrote ${FOLDER}/${name}.png`);
}

async function press(table: Frame, ...names: string[]): Promise<void> {
  for (const name of names) await table.getByRole('button', { name }).first().click();
}

const read = (name: string): string => readFileSync(`test/programs/mot/java-plain/${name}`, 'utf8');

async function playing(editor: Editor): Promise<void> {
  const window = await editor.open('lab');
  const trick = await window.deal('Mystery 21', 'lab 3');
  await window.setSideBarWidth(360);
  await press(trick, 'I have a card', 'Row 2', 'Row 3', 'Row 1', 'How did it know?');
  await press(trick, 'Next step', 'Next step');
  const mot = await window.deal('Mot', 'r7 r4 r6 b4 y9 g2 b5');
  await press(mot, 'Position 1', 'Hint');
  await mot.getByText(/Your chance to win/).waitFor();
  await shoot(window, 'play', mot, trick);
}

async function explaining(editor: Editor): Promise<void> {
  editor.configure({ 'editor.stickyScroll.enabled': false, 'editor.fontSize': 22 });
  const window = await editor.open('MotGame', {
    'Card.java': read('Card.java'),
    'MotGame.java': read('MotGame.java').replace('0; i < cards.length', '0; i <= cards.length'),
  });
  await window.setTheme('Light Modern');
  await window.openFile('MotGame.java');
  await window.command('Mot: Check My Program');
  const report = await window.table('My program');
  await window.setSideBarWidth(400);
  await report.locator('main:not([data-looking]) .explanation').waitFor();
  await press(report, 'MotGame.java:');
  await window.page.locator('.part.editor .monaco-editor.focused').waitFor();
  await shoot(window, 'mistake');
}

async function playingOwn(editor: Editor): Promise<void> {
  const window = await editor.open('MotGame', {
    'Card.java': read('Card.java'),
    'MotGame.java': read('MotGame.java').replace(/ *cardArray\[pos\]\.setNumber.*\n/, ''),
  });
  editor.configure({ 'editor.stickyScroll.enabled': false, 'editor.fontSize': 18 });
  await window.openFile('MotGame.java');
  await window.command('Mot: Play My Program');
  const report = await window.table('My program');
  const status = report.getByRole('status');
  await until('a wrong move', async () => {
    await status.getByText('has dealt').waitFor();
    const names = await report
      .locator('.slot[aria-label*=":"]')
      .evaluateAll((all) => all.map((slot) => slot.ariaLabel ?? ''));
    const [top = [], first = [], , , last = []] = names.map((name) => name.split(' ').slice(-2));
    // The mistake shows if the first card can be played, and the last has another number.
    const shows = first.some((part) => top.includes(part)) && first[1] !== last[1];
    await press(report, shows ? 'Position 1' : 'New Game');
    await status.getByText('has dealt').waitFor({ state: 'detached' });
    return shows;
  });
  // The terminal leaves room for a few lines only, so that the picture gives little away.
  await press(report, 'MotGame.java:');
  await window.page.locator('.part.editor .monaco-editor.focused').waitFor();
  await shoot(window, 'program');
}

main(async () => {
  await bundle();
  await findCompilers();
  packVsix(WORKING_VSIX);
  mkdirSync(FOLDER, { recursive: true });
  for (const scene of [playingOwn, explaining, playing]) {
    const editor = await Editor.start();
    await scene(editor).finally(() => editor.stop());
  }
});
