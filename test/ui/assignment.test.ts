// From an empty folder to a zip. The stages between are in the `check` suite, and the looks of
// each screen in `pages`.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { MOT_BUG, MOT_STAGES, motWork } from '../check/stageByStage';
import { assertAllInSight } from '../reportPage';
import { MOT_SAMPLE } from '../samples';
import { button, discardIs, press, says, screenshot, shows, slowLink, useWindow } from './helpers';
import { checkAgain, checkBy, haltedAt, reportIn } from './myProgram';

/** As a student would: the link puts the cursor on the line, and they type over it. */
async function retypeLine(window, report, code) {
  const { keyboard } = window.page;
  // Over a slow link, a cursor that came after the keys would come too late.
  const link = await slowLink(window);
  await link.evaluate((it) => it.release());
  await button(report, /\.java:\d+$/)
    .first()
    .click();
  await window.page.locator('.part.editor .monaco-editor.focused').waitFor();
  await keyboard.press('Shift+End');
  await keyboard.insertText(code);
  await link.evaluate((it) => it.end());
  await says(report, /This report is out of date/);
}

describe('in a window in which nothing has happened yet', () => {
  const the = useWindow({ fresh: true });

  it('the palette leaves out what the table and its title bar offer', async () => {
    const { window } = the;
    const listed = async () => {
      await window.find('>Mot: Move', 'Mot: Move to the Side Bar');
      return window.quickInput.innerText();
    };
    const table = await window.deal('Mot', MOT_SAMPLE);
    await press(table, 'Position 3');
    await button(window.page, 'Undo Move').click();
    await discardIs(table, 'red 4');
    assert.doesNotMatch(await listed(), /Undo Move|Redo Move|Mot: Move to an Editor Panel/);
    await window.page.keyboard.press('Escape');
    await button(window.page, 'Redo Move').click();
    await discardIs(table, 'blue 4');
  });

  it('Mot goes from Start through a bug, its line and the fix, to a zip, and Mystery 21 follows', async () => {
    const { window } = the;
    const { folder } = window;
    await window.page.locator('.activitybar [aria-label^="Mot & Mystery 21"]').first().click();
    await press(
      window.page.frameLocator('iframe.webview').frameLocator('#active-frame'),
      'My program',
    );
    let report = await reportIn(window);
    await press(report, 'Start the Assignment');
    await window.pick('Mot');
    await window.pick('The open folder');
    await window.page.locator('.monaco-editor.focused[data-uri$="Card.java"]').waitFor();
    await window.page.locator('.tab', { hasText: 'MotGame.java' }).waitFor();
    await shows(report.locator('h2'), /^Stage 1: Card$/);
    assert.equal(await window.page.locator('.editor-group-container').count(), 1);
    await screenshot(window, 'My program before a check');
    assert.deepEqual(readdirSync(folder), ['BRIEF.md', 'Card.java', 'Grid.java', 'MotGame.java']);
    await checkBy(
      window,
      () => press(report, 'Check My Program'),
      /^In Card, the constructor is not written yet. 0 of 6/,
    );
    await screenshot(window, 'My program started');

    writeFiles(folder, motWork(MOT_STAGES, MOT_BUG));
    await says(report, /This report is out of date/);
    await checkAgain(window, /5 of 6/);
    await assertAllInSight(report);
    assert.equal(await window.page.locator('.part.panel').isVisible(), false);
    await press(report, 'Step Through My Code');
    const cards = await window.table('My cards');
    await haltedAt(window, /setColor\(last/);
    await window.page.keyboard.press(',');
    await haltedAt(window, /cardArray\[0\].=.cardArray/);
    await shows(window.page.locator('.debug-variables'), /pos =\s+\d/);
    await screenshot(window, 'My program stepping');
    await window.run('motGames.view.focus');
    await press(await reportIn(window), 'Next step');
    await haltedAt(window, /setColor\(last/);
    await press(cards, 'Stop Stepping');
    await window.page.locator('.part.panel').waitFor({ state: 'hidden' });

    report = await reportIn(window);
    await retypeLine(window, report, MOT_BUG.right);
    // A mark there would take the click for a breakpoint, and open the Test Results panel.
    assert.equal(await window.page.locator('.testing-run-glyph').count(), 0);
    await checkAgain(window, /6 of 6/);
    await press(report, 'Make a Zip to Hand In');
    await shows(
      window.page.locator('.notifications-toasts'),
      /Hand in Mot.zip, which holds Card.java, Grid.java and MotGame.java\./,
    );
    assert.ok(readdirSync(folder).includes('Mot.zip'));
    await screenshot(window, 'My program pass');

    await window.command('Mystery 21: Start the Assignment');
    await window.pick('The open folder');
    await window.page.locator('.monaco-editor.focused[data-uri$="Mystery21/Board.java"]').waitFor();
    assert.match(readFileSync(join(folder, 'Mystery21/BRIEF.md'), 'utf8'), /^# Mystery 21/);
    await shows(window.page.locator('.notifications-toasts'), /a folder of its own/);
    await says(report, /^Board.java has not been checked yet/);
    await screenshot(window, 'My program second game');
    await checkAgain(window, /^The program ended without printing the deck.* 0 of 6/);
    await shows(report.locator('.head'), /Mystery 21/);
  });
});
