// What a student sees before any game: the extension's page, and the walkthrough.

import assert from 'node:assert/strict';
import { button, focusIsOn, says, screenshot, until, useWindow } from './helpers';

describe('a new student', () => {
  const the = useWindow();

  it('finds a page for students, with no picture or link that could be broken', async () => {
    const { page } = the.window;
    await page.locator('.activitybar [aria-label^=Extensions]').first().click();
    await page.locator('.extension-list-item .name', { hasText: 'Mot & Mystery 21' }).click();
    const readme = page.frameLocator('iframe.webview').frameLocator('#active-frame');
    await readme.getByRole('heading', { name: 'Write your own' }).waitFor();
    await screenshot(the.window, 'extension page');
    assert.equal(await readme.locator('img, a:not(#scroll-to-top)').count(), 0);
    assert.doesNotMatch(await readme.locator('body').innerText(), /npm/);
  });

  it('goes through the walkthrough, which stays in sight beside each game', async () => {
    const { window } = the;
    // The window may have seen other games.
    await window.run('runCommands', {
      commands: ['mystery21.newGame', 'workbench.action.closeSidebar'],
    });
    await window.run('runCommands', {
      commands: ['mot.newGame', 'workbench.action.closeAllEditors'],
    });
    await window.command('Welcome: Open Walkthrough...');
    await window.quickInput.getByPlaceholder(/walkthrough/).fill('Mot &');
    await window.pick('Get Started with Mot & Mystery 21');
    const steps = window.page.locator('.getting-started-step');
    const stepButton = (name) => steps.locator('.monaco-button', { hasText: name });
    async function open(title, name) {
      await until(`the step "${title}"`, async () => {
        if (await stepButton(name).isVisible()) return true;
        await steps.getByRole('heading', { name: title }).click();
      });
      await screenshot(window, `walkthrough ${title}`);
      await stepButton(name).click();
    }

    await open('Play Mot', 'Play Mot');
    await says(await window.table('Mot'), /draw/);
    await window.move('Mot', 'sideBar');
    await open('Play Mot', 'Play Mot');
    await focusIsOn(await window.table('Mot'), /^(Position|Draw)/);
    assert.equal(await window.page.locator('.editor-group-container').count(), 1);
    await open('Play Mystery 21', 'Play Mystery 21');
    await button(await window.table('Mystery 21'), 'I have a card').waitFor();
    await open('Write it yourself', 'Start the Mot Assignment');
    await window.pick('A folder inside it');
    await window.page.locator('.monaco-editor[data-uri$="Card.java"]').waitFor();
    await (await window.table('My program')).getByText('Stage 1: Card').waitFor();
    await screenshot(window, 'walkthrough done');
  });
});
