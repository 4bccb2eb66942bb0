import assert from 'node:assert/strict';
import { SMALLEST } from '../pages/geometry';
import { MOT_SAMPLE, MYSTERY_DECK, variantCode } from '../samples';
import {
  closePage,
  openPage,
  still,
  button,
  discardIs,
  hasLines,
  press,
  says,
  shows,
  useWindow,
} from './helpers';

const PASTED = `My cards:
Card 0: red 4
Card 1: blue 5
Your move? 1
My cards:
Card 0: green 2
Card 1: blue 2
Card 2: yellow 7
Your move? `;

describe('playing', () => {
  const the = useWindow();
  // Here the cards move, as they do by default.
  beforeEach(() => the.window.page.emulateMedia({ reducedMotion: 'no-preference' }));
  after(() => the.window.page.emulateMedia({ reducedMotion: 'reduce' }));

  it('Mot to a win, with the transcript in an Output panel that opens only when asked', async () => {
    const table = await the.window.deal('Mot', 'r1 b5 r2 b2');
    await press(table, 'Position 1: blue 5');
    await says(table, /Blue 5 is neither red nor a 1\./);
    await press(table, 'Position 2: red 2', 'Position 2: blue 2', 'Position 1: blue 5');
    await says(table, /Winner!/);
    assert.ok(!(await the.window.page.locator('.part.panel').isVisible()));
    assert.equal(
      await the.window.page.locator('.notification-toast', { hasText: /win/i }).count(),
      0,
    );

    await the.window.run('mot.showTranscript');
    await the.window.page
      .getByRole('checkbox', { name: /Maximize Panel/ })
      .or(button(the.window.page, /Maximize Panel/))
      .click();
    await hasLines(
      the.window,
      '.part.panel',
      /(^|New game ---\n)Welcome to MOT!\n[^]*new card: 1\nINVALID POSITION\n[^]*0: blue 5\nWINNER/,
    );
  });

  it('Mystery 21 in the side bar to its reveal, with Mot under way', async () => {
    const mot = await the.window.deal('Mot', MOT_SAMPLE);
    const table = await the.window.deal('Mystery 21', MYSTERY_DECK);
    const [box, sideBar] = await Promise.all(
      [table.locator('main'), the.window.page.locator('.part.sidebar')].map((part) =>
        part.boundingBox(),
      ),
    );
    assert.ok(box.x >= sideBar.x && box.x + box.width <= sideBar.x + sideBar.width);
    await still(table);
    await says(table, /one of these 21 cards/);
    assert.equal(await table.locator('.card').filter({ visible: true }).count(), 21);
    await openPage(table, 'Deck');
    await table.getByRole('img', { name: /^The deck: red 1, red 2,/ }).waitFor();
    await closePage(table);
    await press(table, 'I have a card', /^Row 2.*red 9/);
    await press(mot, 'Position 3');
    await press(table, /^Row 3.*red 9/, /^Row 1.*red 9/);
    await says(table, /Your card is red 9/);
    await discardIs(mot, 'blue 4');
  });

  it('in the whole of the side bar, which offers a game that is played in a panel', async () => {
    const { window } = the;
    const table = await window.deal('Mystery 21', MYSTERY_DECK);
    await window.setSideBarWidth(220);
    await table.waitForFunction((width) => innerWidth === width, SMALLEST[0]);
    const content = await window.page.locator('.part.sidebar > .content').boundingBox();
    assert.equal(await table.evaluate(() => innerHeight), content.height);
    await window.setSideBarWidth(300);
    await press(table, /^Mot$/);
    await button(table, 'Play it here').waitFor();
  });

  it('a layout that is too wide for the side bar, in the panel that it offers @full', async () => {
    const table = await the.window.deal('Mystery 21', variantCode('3x15'));
    await press(table, 'Make the cards larger');
    await button(table, 'Play it here').waitFor();
    const panel = await the.window.table('Mystery 21');
    await press(panel, 'I have a card');
    await says(panel, /Round 1 of 4/);
    assert.equal(await button(panel, 'Make the cards larger').count(), 0);
  });

  it('in the terminal, which resumes the game and follows the table', async () => {
    const { page } = the.window;
    const table = await the.window.deal('Mot', 'r1 r2 r3 r4');
    await press(table, 'Position 1');
    await the.window.run('mot.playInTerminal');
    await hasLines(the.window, '.part.panel', /0: red 2\n1: red 4\n2: red 3\nPick a card/);
    await page.locator('.part.panel .xterm').click();
    await page.keyboard.type('x\n7');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('2\n');
    await hasLines(the.window, '.part.panel', /card: x\nINVALID POSITION\n.*card: 2\n/);
    await discardIs(table, 'red 3');
    await press(table, 'Position 1');
    await hasLines(the.window, '.part.panel', /card: 1\nYour current cards:\n0: red 4\nWINNER/);
    await page.locator('.part.panel .xterm').click();
    await page.keyboard.type('\n');
    await hasLines(the.window, '.part.panel', /WINNER(\nType new to play again.*){2}/);
    await page.keyboard.type('new\n');
    await says(table, /draw/);
  });

  it('a whole trick typed in the terminal, which undoes by itself and outlasts a double Enter @full', async () => {
    const { keyboard } = the.window.page;
    await the.window.deal('Mystery 21', MYSTERY_DECK);
    await the.window.run('mystery21.playInTerminal');
    await hasLines(the.window, '.part.panel', /Press enter when you're ready/);
    await the.window.page.locator('.part.panel .xterm').click();
    const firstTable = /Undo ---\n[^]*r4 +r5 +r8[^]*y7 +r9 +g2[^]*your card in\?\s*$/;
    await keyboard.type('\n1\nundo\n');
    await hasLines(the.window, '.part.panel', firstTable);
    await keyboard.type('3\n');
    await hasLines(the.window, '.part.panel', /in now\?\s*$/);
    await keyboard.press('Control+z');
    await hasLines(the.window, '.part.panel', firstTable);
    await keyboard.type('2\n3\n1\n');
    await hasLines(the.window, '.part.panel', /Your card is: +r9\nPress enter to exit/);
    await keyboard.type('\n\n');
    await hasLines(the.window, '.part.panel', /exit the game\.\.\.(\nType new to play again.*){2}/);
    await says(await the.window.table('Mystery 21'), /Your card is red 9/);
    await keyboard.press('Control+c');
    await the.window.page.locator('.xterm').waitFor({ state: 'hidden' });
  });

  it('a deal that is checked as it is typed', async () => {
    const { page, quickInput } = the.window;
    await the.window.command('Mot: New Game With…');
    await quickInput.getByText('New Mot Game').waitFor();
    await page.keyboard.type('red 4, bleu 5');
    await shows(quickInput, /"bleu 5" is not a card/);
    await quickInput.locator('input[type=text]').fill('[a](command:b)');
    await shows(quickInput, /seed is "\[a\]\u200b?\(command:b\)"/);
    // A paste into the box loses its line breaks.
    await page.evaluate((text) => navigator.clipboard.writeText(text), PASTED);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+v');
    await shows(quickInput, /green 2.*blue 2.*yellow 7/);
    await page.keyboard.press('Enter');
    await discardIs(await the.window.table('Mot'), 'green 2');
  });

  it('under a policy that blocks foreign script', async () => {
    const table = await the.window.deal('Mot', MOT_SAMPLE);
    const blocked = await table.evaluate(
      () =>
        new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', (e) =>
            resolve(e.effectiveDirective),
          );
          document.body.append(Object.assign(document.createElement('script'), { text: '1' }));
        }),
    );
    assert.match(blocked, /^script-src/);
  });
});
