import assert from 'node:assert/strict';
import manifest from '../../package.json';
import { shortName } from '../../src/core/face';
import { writeGameCode } from '../../src/core/storage/gameCode';
import { fixture, MOT_EASY_WIN, MYSTERY_DECK, variantGame } from '../samples';
import { button, discardIs, press, says, shows, useWindow } from './helpers';
import { reportIn } from './myProgram';

/** Every gather takes the rows in order, which loses this deal. */
const lost = variantGame('magician');
for (const input of ['123', '123', '123', shortName(lost.state.secret)]) lost.play(input);
const LOST_PERFORMANCE = writeGameCode(lost).value;

async function playBothGames(window) {
  const mot = await window.deal('Mot', MOT_EASY_WIN);
  await press(mot, 'Hint');
  await says(mot, /chance to win is 100%/);
  await press(mot, 'Position 1: red 2', 'Position 1: red 3', 'Record');
  await says(mot, /Winner/);
  await shows(mot.getByRole('region', { name: 'Record' }), /Won\s+0\s+1/);
  const trick = await window.deal('Mystery 21', MYSTERY_DECK);
  await press(trick, 'I have a card', /^Row 2.*red 9/, /^Row 3.*red 9/, /^Row 1.*red 9/);
  await says(trick, /Your card is red 9/);
  await press(trick, 'How did it know?', 'Next step');
  await says(trick, /^Step 2/);
  await window.run('mystery21.exploreLayouts');
  await trick.getByRole('button', { name: 'Play 3 × 7' }).waitFor();
  await window.run('mystery21.beTheMagician');
  await says(trick, /My card is in row/);
}

describe('in the web worker host', () => {
  const id = `${manifest.publisher}.${manifest.name}`;
  const the = useWindow({ settings: { 'remote.extensionKind': { [id]: ['ui'] } } });

  it('both games run from the browser entry, and survive a reload', async () => {
    const requests = [];
    the.editor.context.on('request', (request) => requests.push(decodeURIComponent(request.url())));
    await playBothGames(the.window);
    assert.ok(requests.some((url) => url.includes('dist/browser.js')));
    const performance = await the.window.deal('Mystery 21', LOST_PERFORMANCE);
    await says(performance, /You lost/);
    await the.window.untilSaved();
    await the.window.reload();
    await discardIs(await the.window.table('Mot'), 'red 3');
    const reloaded = await the.window.table('Mystery 21');
    await press(reloaded, 'Fix My Mistake');
    await says(reloaded, /My card is in row/);
  });

  it('a pasted transcript is checked', async () => {
    const { page } = the.window;
    await page.evaluate((text) => navigator.clipboard.writeText(text), fixture('mot-sample.txt'));
    await the.window.begin('mot.checkTranscript');
    await the.window.pick('The clipboard');
    await says(await reportIn(the.window), /^Nothing is wrong, but \d+ of \d+ checks/);
  });
});

describe('in Restricted Mode', () => {
  const the = useWindow({
    settings: {
      'security.workspace.trust.enabled': true,
      'security.workspace.trust.startupPrompt': 'never',
    },
    files: { 'MotGame.java': 'class MotGame {}' },
  });

  it('the title buttons, shown before the extension is active, refuse to check and to play', async () => {
    await the.window.openFile('MotGame.java');
    await button(the.window.page, /Check This Mot or Mystery 21 Program/).click();
    await shows(the.window.page.locator('.notifications-toasts'), /Restricted Mode does not allow/);
    assert.equal(await the.window.page.locator('.activitybar [aria-label^="Testing"]').count(), 0);
    await the.window.run('notifications.clearAll');
    await button(the.window.page, /Play This Mot or Mystery 21 Program/).click();
    await shows(the.window.page.locator('.notifications-toasts'), /Restricted Mode does not allow/);
    assert.equal(await the.window.page.locator('.part.panel').isVisible(), false);
  });

  it('both games run @full', async () => {
    await shows(the.window.page.locator('.part.statusbar'), /Restricted Mode/);
    await playBothGames(the.window);
  });
});

describe('in a virtual workspace @full', () => {
  const the = useWindow({ virtual: true });

  it('both games run', async () => {
    await the.window.page.locator('.explorer-folders-view').waitFor();
    await playBothGames(the.window);
  });
});
