import assert from 'node:assert/strict';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MOT_EASY_WIN, MOT_SAMPLE, MYSTERY_DECK } from '../samples';
import {
  closePage,
  openPage,
  page,
  button,
  discardIs,
  hasLines,
  press,
  says,
  shows,
  until,
  useWindow,
} from './helpers';
import { TestWindow } from './testWindow';

/** VS Code in a browser keeps its storage in IndexedDB, with a database for each scope. */
const isStored = (page, database, text) =>
  page.evaluate(
    async ([database, text]) => {
      const done = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
      const store = await done(indexedDB.open(database));
      const values = await done(store.transaction('ItemTable').objectStore('ItemTable').getAll());
      store.close();
      return values.some((value) => value.includes(text));
    },
    [database, text],
  );

const deleteStorage = (page, start) =>
  page.evaluate(async (start) => {
    const { name } = (await indexedDB.databases()).find(({ name }) => name.startsWith(start));
    await new Promise((go) => (indexedDB.deleteDatabase(name).onsuccess = go));
  }, start);

describe('nothing is lost', () => {
  const the = useWindow({ files: { 'notes.txt': 'notes' } });
  const motTabs = () => the.window.page.getByRole('tab', { name: /^Mot(,|$)/ });

  /** Leaves one move to undo and one to redo. */
  async function startMot() {
    const table = await the.window.deal('Mot', MOT_SAMPLE);
    await press(table, 'Position 3: blue 4', 'Position 1: blue 5');
    await discardIs(table, 'blue 5');
    await the.window.page.keyboard.press('u');
    await discardIs(table, 'blue 4');
    return table;
  }

  async function assertMotResumed() {
    const table = await the.window.table('Mot');
    await discardIs(table, 'blue 4');
    await button(table, /^Draw/).press('r');
    await discardIs(table, 'blue 5');
    await button(table, /^Draw/).press('u');
    await discardIs(table, 'blue 4');
  }

  async function startTrick() {
    const table = await the.window.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card', /^Row 2/);
    await says(table, /Round 2/);
  }

  async function assertTrickResumed() {
    const table = await the.window.table('Mystery 21');
    await press(table, /^Row 3.*red 9/, /^Row 1.*red 9/);
    await says(table, /Your card is red 9/);
  }

  it('by hiding or closing a table', async () => {
    await startMot();
    await startTrick();
    await the.window.run('workbench.view.explorer');
    await the.window.openFile('notes.txt');
    await until(
      'both tables to hide',
      async () =>
        !(await the.window.visibleTable('Mot')) && !(await the.window.visibleTable('Mystery 21')),
    );
    await motTabs().click();
    await assertMotResumed();
    await the.window.run('workbench.action.closeAllEditors');
    await motTabs().waitFor({ state: 'detached' });
    await the.window.run('mot.open');
    await assertMotResumed();
    await the.window.run('mystery21.open');
    await assertTrickResumed();
  });

  it("by switching the side bar's game, or by hiding an explanation @full", async () => {
    const { window } = the;
    await startTrick();
    await window.move('Mot', 'sideBar');
    const table = await startMot();
    await press(table, /^Mystery 21$/);
    await assertTrickResumed();
    await press(table, 'How did it know?', 'Next step', 'Next step');
    await window.run('workbench.view.explorer');
    await until('the page to be thrown away', () => table.isDetached());
    await window.run('mystery21.open');
    const shownAgain = await window.table('Mystery 21');
    await shows(page(shownAgain, 'How it works'), /Step 3 of 10/);
    await closePage(shownAgain);
    await openPage(shownAgain, 'How it works');
    await shows(page(shownAgain, 'How it works'), /Step 1 of 10/);
    await press(shownAgain, /^Mot$/);
    await assertMotResumed();
  });

  it('by moving a table from its title bar', async () => {
    await startMot();
    await button(the.window.page, 'Move to the Side Bar').click();
    await motTabs().waitFor({ state: 'detached' });
    await assertMotResumed();
    await button(the.window.page.locator('.part.sidebar'), 'Move to an Editor Panel').click();
    await motTabs().waitFor();
    // The side bar goes back to its other game.
    await the.window.table('Mystery 21');
    await assertMotResumed();
  });

  it('by reloading the window, not even that live odds are on', async () => {
    const table = await startMot();
    // They stay on from game to game, so an earlier test may have left them on.
    if (await table.getByRole('switch', { checked: false }).count())
      await table.getByRole('switch').click();
    await table.getByRole('switch', { checked: true }).waitFor();
    await startTrick();
    await the.window.untilSaved();
    await the.window.reload();
    const reloaded = await the.window.table('Mot');
    await reloaded.getByRole('switch', { checked: true }).waitFor();
    assert.match(
      await button(reloaded, 'Position 1').getAttribute('aria-description'),
      /66% to win/,
    );
    await assertMotResumed();
    await assertTrickResumed();
    assert.equal(await motTabs().count(), 1);
  });

  it('by reloading with the table closed @full', async () => {
    await startMot();
    await the.window.run('workbench.action.closeAllEditors');
    await motTabs().waitFor({ state: 'detached' });
    await the.window.untilSaved();
    await the.window.reload();
    await the.window.command('Mot: Show Table');
    await assertMotResumed();
  });

  it('by a restart of the extension host @full', async () => {
    const table = await startMot();
    await startTrick();
    const trick = await the.window.table('Mystery 21');
    // A move is saved together with its transcript, just after it is drawn.
    await the.window.run('mystery21.showTranscript');
    await hasLines(the.window, '.part.panel', /card in\? 2\n[^]*in now\?\s*$/);
    the.window.forgetHost();
    for (const pid of the.editor.extensionHostPids()) process.kill(pid, 'SIGKILL');
    await until('both tables to be replaced', () => table.isDetached() && trick.isDetached());
    await assertMotResumed();
    await assertTrickResumed();
    assert.equal(await motTabs().count(), 1);
  });

  it('by New Game, which Undo takes back', async () => {
    const table = await startMot();
    await the.window.run('mot.newGame');
    await says(table, /Undo brings your last game back/);
    await the.window.run('mot.undo');
    await discardIs(table, 'blue 4');
  });

  describe('by a window that has no folder @full', () => {
    /** Opening a window is dear, so these two tests share one. */
    let other;
    const otherWindow = async () => (other ??= new TestWindow(await the.editor.openEmpty()));
    after(() => other?.page.close());

    it('from the record when two windows finish one shared game at once, until it is reset', async () => {
      const folder = join(the.recordFolder(), 'mot');
      rmSync(folder, { recursive: true, force: true });
      const first = await the.window.deal('Mot', MOT_EASY_WIN);
      await press(first, 'Position 1');
      await discardIs(first, 'red 2');
      await the.window.page.evaluate(() => navigator.clipboard.writeText(''));
      await the.window.run('mot.copyGameCode');
      const code = await until(
        'a code',
        async () =>
          /^MOT1-.*/.exec(
            await the.window.page.evaluate(() => navigator.clipboard.readText()),
          )?.[0],
      );
      await otherWindow();
      const tables = [first, await other.deal('Mot', code)];
      await discardIs(tables[1], 'red 2');
      await Promise.all(tables.map((table) => button(table, 'Position 1').dispatchEvent('click')));
      await until('two entries', () => readdirSync(folder).length === 2);
      writeFileSync(join(folder, 'broken.json'), '{"version": 1, "id');

      await press(tables[0], 'Record');
      const record = tables[0].getByRole('region', { name: 'Record' });
      await shows(
        record,
        /Played\s+0\s+2\s+Won\s+0\s+2\s+Streak\s+0\s+2[^]*1 of your games could not be read/,
      );
      await the.window.begin('mot.resetRecord');
      await the.window.pick('Reset the record');
      await shows(record, /not finished a game yet/);
    });

    it('when its storage is deleted', async () => {
      const first = await otherWindow();
      await press(await first.deal('Mot', `${MOT_SAMPLE} y1 y2`), 'Position 3');
      await until('the save to be stored', () =>
        isStored(first.page, 'vscode-web-state-db-global', 'g5y1y2","variant":""},"moves":["3"]'),
      );
      await first.page.close();
      // As desktop VS Code does when such a window closes.
      await deleteStorage(the.window.page, 'vscode-web-state-db-empty-window');

      other = new TestWindow(await the.editor.openEmpty());
      await other.run('mot.open');
      await discardIs(await other.table('Mot'), 'blue 4');
    });
  });
});
