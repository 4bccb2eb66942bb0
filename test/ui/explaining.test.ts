import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { sourceOf } from '../check/helpers';
import { button, press, screenshot, shows, useWindow } from './helpers';
import { checkAgain, checkBy, markedLineIs } from './myProgram';

const GAME = sourceOf('mot/java-plain/MotGame.java');
const FILES = {
  'Card.java': sourceOf('mot/java-plain/Card.java'),
  'MotGame.java': GAME.replace('numCards--;', 'numcards--;').replace(
    'b.getColor()) || a',
    'b.getColor()) && a',
  ),
};

describe("a beginner's mistakes in the editor", () => {
  const the = useWindow({ files: FILES });

  it('are explained one after another, and a report is there before its cause', async () => {
    const { window } = the;
    const { page, folder } = window;
    await window.openFile('MotGame.java');
    const report = await checkBy(
      window,
      () => window.begin('mot.checkProgram'),
      /^The program does not compile\./,
    );
    await shows(
      report.locator('.explanation'),
      /does not know the name numcards.*Did you mean numCards/,
    );
    await button(report, /^MotGame.java:\d+$/).click();
    await markedLineIs(window, /numcards--/);
    await page.locator('.monaco-editor .squiggly-error').waitFor();
    await screenshot(window, 'explained error');

    writeFiles(folder, {
      'MotGame.java': readFileSync(join(folder, 'MotGame.java'), 'utf8').replace(
        'numcards',
        'numCards',
      ),
    });
    await page.locator('.monaco-editor .squiggly-error').waitFor({ state: 'detached' });
    await checkAgain(window, /can be played on/, { isEarly: true });
    await shows(report.locator('.looking'), /^Looking for the line that causes this/);
    await press(report, 'Stop');
    await report.locator('.looking').waitFor({ state: 'detached' });
    await shows(report.locator('h2'), /can be played on/);
    assert.equal(await report.getByText('The mistake is here').count(), 0);

    await checkAgain(window, /Fix line \d+ of MotGame.java/);
    await shows(
      report.locator('.line').first(),
      /^The mistake is here.*&& a\.getNumber.*In which cases/s,
    );
    await screenshot(window, 'explained cause');
  });
});
