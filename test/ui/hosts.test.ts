import assert from 'node:assert/strict';
import manifest from '../../package.json';
import { fixture, MOT_EASY_WIN, MYSTERY_DECK } from '../samples';
import { discardIs, press, says, shows, useEditor } from './helpers';

async function playBothGames(window) {
  const mot = await window.deal('Mot', MOT_EASY_WIN);
  await press(mot, 'Hint');
  await says(mot, /100% to win/);
  await press(mot, 'Position 1: red 2', 'Position 1: red 3', 'Your record');
  await says(mot, /Winner/);
  await shows(mot.getByRole('region', { name: 'Your record' }), /Won\s+0\s+1/);
  const trick = await window.deal('Mystery 21', MYSTERY_DECK);
  await press(trick, 'I have a card', /^Row 2.*red 9/, /^Row 3.*red 9/, /^Row 1.*red 9/);
  await says(trick, /Your card is red 9/);
  await press(trick, 'See how it works', 'Next step', 'Explore Layouts');
  await says(trick, /^Step 2/);
  await trick.getByRole('button', { name: 'Play 3 × 7' }).waitFor();
  await window.command('Mystery 21: Be the Magician');
  await says(trick, /My card is in row/);
}

describe('in the web worker host', () => {
  const id = `${manifest.publisher}.${manifest.name}`;
  const the = useEditor({ settings: { 'remote.extensionKind': { [id]: ['ui'] } } });

  it('both games run from the browser entry, and survive a reload', async () => {
    const requests = [];
    the.editor.context.on('request', (request) => requests.push(decodeURIComponent(request.url())));
    await playBothGames(the.window);
    assert.ok(requests.some((url) => url.includes('dist/browser.js')));
    await the.window.reload();
    await discardIs(await the.window.table('Mot'), 'red 3');
  });

  it('a pasted transcript is checked', async () => {
    const { page } = the.window;
    await page.evaluate((text) => navigator.clipboard.writeText(text), fixture('mot-sample.txt'));
    await the.window.command('Mot: Check a Transcript');
    await the.window.pick('The clipboard');
    await shows(page.locator('.test-explorer'), /pass\. 7 passed/);
  });
});

describe('in Restricted Mode', () => {
  const the = useEditor({
    settings: {
      'security.workspace.trust.enabled': true,
      'security.workspace.trust.startupPrompt': 'never',
    },
  });

  it('both games run', async () => {
    await shows(the.window.page.locator('.part.statusbar'), /Restricted Mode/);
    await playBothGames(the.window);
  });
});

describe('in a virtual workspace', () => {
  const the = useEditor();

  it('both games run', async () => {
    const { page } = the.window;
    await page.goto(`${the.editor.server.url}/?folder=${encodeURIComponent('tmp:/')}`);
    await the.window.ready();
    await page.locator('.explorer-folders-view').waitFor();
    await playBothGames(the.window);
  });
});
