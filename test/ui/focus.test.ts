import assert from 'node:assert/strict';
import manifest from '../../package.json';
import { MOT_SAMPLE, MYSTERY_DECK } from '../samples';
import { fullUnless } from '../platform';
import {
  discardIs,
  eventually,
  focusIsOn,
  hasLines,
  press,
  says,
  screenshot,
  until,
  useWindow,
} from './helpers';

/**
 * A webview is focused by a message. The first webview's comes again: in place of the next
 * one's, or else as soon as that one has the keys.
 */
const makeFocusLate = ({ page }, isInPlace) =>
  page.evaluateHandle((isInPlace) => {
    const { postMessage } = MessagePort.prototype;
    const race = { first: undefined, hasHappened: false };
    MessagePort.prototype.postMessage = function (message, ...rest) {
      const isFocus = message?.channel === 'focus' || message?.args?.message?.type === 'takeKeys';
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

/** The frame around a page tells VS Code of a blur. Once armed, it does so as focus returns. */
const makeBlurLate = (table) =>
  table.parentFrame().evaluateHandle(() => {
    const { postMessage } = MessagePort.prototype;
    let tell;
    MessagePort.prototype.postMessage = function (...message) {
      tell = () => postMessage.call(this, { channel: 'did-blur' });
      postMessage.apply(this, message);
    };
    return { arm: () => addEventListener('focus', tell, { once: true }) };
  });

async function keysAreIn({ page }) {
  if (await page.locator('.part.editor .monaco-editor.focused').count()) return 'the file';
  if (await page.locator('.xterm.focus').count()) return 'the terminal';
  for (const frame of page.frames()) {
    if (await frame.locator('html:not([data-keys-off]) #app').count()) return 'a page';
  }
  return 'nothing';
}

const editedFiles = ({ workspace }) =>
  workspace.textDocuments.filter((it) => it.isDirty && !it.isUntitled).map((it) => it.getText());

/** The palette focuses the editor and then runs the command. Any question is dismissed. */
async function runAsFromPalette(window, command) {
  await window.run('workbench.action.focusActiveEditorGroup');
  let isDone = false;
  const running = window.run(command).finally(() => (isDone = true));
  await until(`${command} to end`, async () => {
    if (await window.quickInput.isVisible()) await window.page.keyboard.press('Escape');
    return isDone;
  });
  await running;
}

describe('with a file open beside the table', () => {
  const the = useWindow({ files: { 'Game.txt': 'class Game' } });
  const keys = async (...names) => {
    for (const name of names) await the.window.page.keyboard.press(name);
  };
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

  it('the palette, which leaves the keys in the file, gives them back for Show Transcript', async () => {
    const { window } = the;
    await start('sideBar');
    await window.command('Notifications: Clear All Notifications');
    await window.page.locator('.part.editor .monaco-editor.focused').waitFor();
    await window.run('mot.open');
    for (const title of ['Show Transcript', 'Demonstrate the Card Class']) {
      await window.command(`Mot: ${title}`);
      await hasLines(window, '.part.panel', /Pick a card/);
      await assertKeyPlays();
    }
  });

  it('someone who is typing in the file keeps the keys through Show Transcript', async () => {
    const { window } = the;
    await clickInFile(await start('sideBar'));
    await window.page.keyboard.press('Home');
    await window.run('mot.showTranscript');
    await hasLines(window, '.part.panel', /Pick a card/);
    assert.equal(await keysAreIn(window), 'the file');
  });

  for (const [game, id] of [
    ['Mot', 'mot'],
    ['Mystery 21', 'mystery21'],
  ]) {
    it(`no command of ${game} in the manifest leaves the keys of the side bar in the file${fullUnless(id === 'mystery21')}`, async () => {
      const { window } = the;
      await window.openFile('Game.txt');
      await window.move(game, 'sideBar');
      const commands = manifest.contributes.commands.map(({ command }) => command);
      for (const command of commands.filter((name) => name.startsWith(`${id}.`))) {
        await window.run(`${id}.open`);
        await until(
          `the keys to be in a table before ${command}`,
          async () => (await keysAreIn(window)) === 'a page',
        );
        await runAsFromPalette(window, command);
        const wanted = command.endsWith('playInTerminal') ? 'the terminal' : 'a page';
        await eventually(
          async () => `${command}: ${await keysAreIn(window)}`,
          new RegExp(`: ${wanted}$`),
        );
        await keys('9');
        assert.deepEqual(await window.inHost(editedFiles), [], command);
      }
    });
  }

  for (const location of ['sideBar', 'panel']) {
    it(`each command that acts on a table in the ${location} gives it the keys${fullUnless(location === 'panel')}`, async () => {
      const table = await start(location);
      for (const name of [
        'undo',
        'redo',
        'copyGameCode',
        'hint',
        'restart',
        'previousGame',
        'nextGame',
      ]) {
        await clickInFile(table);
        await the.window.run(`mot.${name}`);
        await assertKeyPlays();
      }
      await clickInFile(table);
      await screenshot(the.window, `keys off ${location}`);
      await the.window.move('Mot', location === 'panel' ? 'sideBar' : 'panel');
      await assertKeyPlays();
    });
  }

  it('keeps Ctrl+Z from a modified file, and lets VS Code have its own shortcuts', async () => {
    await the.window.openFile('Game.txt');
    await keys('Home');
    await the.window.page.keyboard.type('my ');
    const table = await the.window.deal('Mot', MOT_SAMPLE);
    await press(table, 'Position 3');
    await keys('ControlOrMeta+z');
    await discardIs(table, 'red 4');
    await keys('ControlOrMeta+y');
    await discardIs(table, 'blue 4');

    const trick = await the.window.deal('Mystery 21', MYSTERY_DECK);
    await the.window.page.locator('.view-lines').first().click();
    await press(trick, 'I have a card');
    await keys('2', 'ControlOrMeta+z', 'ControlOrMeta+z');
    await says(trick, /Think of one/);
    await keys('ControlOrMeta+Shift+P');
    await the.window.quickInput.waitFor();
    await hasLines(the.window, '.part.editor', /^my class Game$/);
  });

  for (const when of ['on their way', 'already there @full']) {
    it(`a command for the side bar gives it the keys, though a panel takes them back ${when}`, async () => {
      const { window } = the;
      const trick = await window.deal('Mystery 21', MYSTERY_DECK);
      const mot = await start('panel');
      await clickInFile(mot);
      const race = await makeFocusLate(window, when === 'on their way');
      await window.command('Mot: Show Table');
      await hasKeys(mot);
      await keys('u');
      await discardIs(mot, 'blue 4');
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

  for (const location of ['sideBar', 'panel']) {
    it(`a command gives the keys back, though VS Code hears late that the ${location} had lost them${fullUnless(location === 'sideBar')}`, async () => {
      const table = await start(location);
      const frame = await makeBlurLate(table);
      await assertKeyPlays();
      await clickInFile(table);
      await frame.evaluate((it) => it.arm());
      await the.window.run('mot.open');
      await assertKeyPlays();
    });
  }

  it('a redraw takes no focus, not even for an ending', async () => {
    const { window } = the;
    await window.openFile('Game.txt');
    const table = await window.deal('Mot', 'r1 r2 r3');
    await window.run('mot.playInTerminal');
    await hasLines(window, '.part.panel', /Pick a card/);
    await window.page.locator('.part.panel .xterm').click();
    await window.page.keyboard.type('1\n1\n');
    await says(table, /Winner/);
    await window.page.keyboard.type('undo\n');
    await until('the undo', () => table.getByRole('button', { name: 'Position 1' }).isVisible());
    assert.ok(await keysAreOff(table).isVisible());
  });
});
