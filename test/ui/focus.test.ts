import assert from 'node:assert/strict';
import { MOT_SAMPLE, MYSTERY_DECK } from '../samples';
import { discardIs, focusIsOn, hasLines, says, screenshot, until, useWindow } from './helpers';

/**
 * VS Code focuses a webview by a message. The first webview's comes again: in place of the next
 * one's, or else as soon as that one has the keys.
 */
const makeFocusLate = ({ page }, isInPlace) =>
  page.evaluateHandle((isInPlace) => {
    const { postMessage } = MessagePort.prototype;
    const race = { first: undefined, hasHappened: false };
    MessagePort.prototype.postMessage = function (message, ...rest) {
      const isFocus = message?.channel === 'focus';
      const first = isFocus ? (race.first ??= this) : this;
      if (first === this || !isInPlace) postMessage.call(this, message, ...rest);
      if (first === this) return;
      MessagePort.prototype.postMessage = postMessage;
      const sendAgain = () => {
        postMessage.call(first, message, ...rest);
        race.hasHappened = true;
      };
      if (isInPlace) sendAgain();
      else {
        this.addEventListener('message', function onSaid({ data }) {
          if (data.data?.message?.type !== 'focused') return;
          this.removeEventListener('message', onSaid);
          sendAgain();
        });
      }
    };
    return race;
  }, isInPlace);

describe('with a file open beside the table', () => {
  const the = useWindow({ files: { 'Game.txt': 'class Game' } });
  const keysAreOff = (table) => table.getByText('Keys are off');
  const hasKeys = (table) => focusIsOn(table, /^(Position|Draw)/);

  async function clickInFile(table) {
    await the.window.page.locator('.part.editor .view-lines').click();
    await keysAreOff(table).waitFor();
  }

  /** Types a game key, which has to reach the table and not the file. */
  async function assertKeyPlays() {
    const table = await the.window.table('Mot');
    await hasKeys(table);
    await keysAreOff(table).waitFor({ state: 'hidden' });
    await the.window.page.keyboard.type('7');
    await says(table, /Position 7 is empty/);
    await hasLines(the.window, '.part.editor', /^class Game$/);
    return table;
  }

  async function start(location) {
    await the.window.openFile('Game.txt');
    if (location === 'sideBar') await the.window.move('Mot', location);
    const table = await the.window.deal('Mot', MOT_SAMPLE);
    await the.window.page.keyboard.type('31');
    await discardIs(table, 'blue 5');
    return table;
  }

  for (const location of ['sideBar', 'panel']) {
    it(`each command that acts on a table in the ${location} gives it the keys`, async () => {
      const table = await start(location);
      const titles = ['Undo Move', 'Redo Move', 'Copy Game Code', 'Hint', 'Restart Deal'];
      for (const title of [...titles, 'Previous Game', 'Next Game']) {
        await clickInFile(table);
        await the.window.command(`Mot: ${title}`);
        await assertKeyPlays();
      }
      await clickInFile(table);
      await screenshot(the.window, `keys off ${location}`);
      await the.window.move('Mot', location === 'panel' ? 'sideBar' : 'panel');
      await assertKeyPlays();
    });
  }

  it('a reload gives the keys back to whichever had them', async () => {
    const { window } = the;
    await start('sideBar');
    await window.reload();
    const table = await assertKeyPlays();

    await clickInFile(table);
    await window.page.keyboard.press('Home');
    await window.reload();
    await keysAreOff(await window.table('Mot')).waitFor();
    await window.page.locator('.part.editor .monaco-editor.focused').waitFor();
  });

  for (const when of ['on their way', 'already there']) {
    it(`a command for the side bar gives it the keys, though a panel takes them back ${when}`, async () => {
      const { window } = the;
      const trick = await window.deal('Mystery 21', MYSTERY_DECK);
      const mot = await start('panel');
      await clickInFile(mot);
      const race = await makeFocusLate(window, when === 'on their way');
      await window.command('Mot: Undo Move');
      await hasKeys(mot);
      await window.command('Mystery 21: Show Table');
      await until('the late message', () => race.evaluate((it) => it.hasHappened));
      // The panel has had its message once it answers this.
      await mot.evaluate(() => new Promise(requestAnimationFrame));
      await focusIsOn(trick, /^I have a card/);

      // A click is never taken for such a message, however soon it comes.
      await mot.getByRole('button', { name: 'Position 3' }).click();
      await discardIs(mot, 'blue 4');
      await assertKeyPlays();
    });
  }

  it('a redraw takes no focus, not even for an ending', async () => {
    const { window } = the;
    await window.openFile('Game.txt');
    const table = await window.deal('Mot', 'r1 r2 r3');
    await window.command('Mot: Play in Terminal');
    await hasLines(window, '.part.panel', /Pick a card/);
    await window.page.locator('.part.panel .xterm').click();
    await window.page.keyboard.type('1\n1\n');
    await says(table, /Winner/);
    await window.page.keyboard.type('undo\n');
    await until('the undo', () => table.getByRole('button', { name: 'Position 1' }).isVisible());
    assert.ok(await keysAreOff(table).isVisible());
  });
});
