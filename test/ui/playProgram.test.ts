import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '../check/helpers';
import { cellsOf } from '../reportPage';
import { MOT_EASY_WIN, MOT_SAMPLE } from '../samples';
import {
  button,
  discardIs,
  eventually,
  hasLines,
  press,
  says,
  screenshot,
  shows,
  until,
  useWindow,
} from './helpers';
import { haltedAt, markedLineIs, reportIn } from './myProgram';

/** Its draw goes to the front of the list. Typing 7 makes it hang. */
const GAME = `import os

def draw(cards):
    card = "green %d" % len(cards)
    cards.insert(1, card)
    return True

print("Welcome to MOT! Process", os.getpid())
cards = ["red 4", "blue 5", "red 6", "blue 4", "yellow 9"]
while True:
    for at, card in enumerate(cards):
        print("%d: %s" % (at, card))
    typed = input("Pick a card to move to position 0 or enter 0 to get a new card: ")
    is_draw = typed == "0"
    while typed == "7":
        pass
    if is_draw:
        draw(cards)
    else:
        print("INVALID POSITION")
`;
/** Four plays of position 1 win it. */
const WON_GAME = `cards = ["red 1", "red 2", "red 3", "red 4", "red 5"]
while len(cards) > 1:
    for at, card in enumerate(cards):
        print("%d: %s" % (at, card))
    cards[0] = cards.pop(int(input("Pick a card: ")))
print("0: " + cards[0])
print("WINNER")
`;
const TERMINAL = '.terminal-wrapper.active';

async function pidIn(window, other) {
  await window.run('workbench.action.terminal.scrollToTop');
  return until('a new process', async () => {
    const pid = /Process (\d+)/.exec((await window.linesIn(TERMINAL)).join())?.[1];
    return pid !== other && pid;
  });
}

describe("a student's own program in the editor", () => {
  const the = useWindow({
    files: { 'own/mot.py': GAME, 'stopped/mot.py': GAME, 'won/mot.py': WON_GAME },
  });

  it('is played, stepped through both ways, mended, and played to the same move', async () => {
    const { window } = the;
    const { page } = window;
    const { keyboard } = page;
    await window.deal('Mot', MOT_SAMPLE);
    const ownGame = async ({ commands, env }) => {
      await commands.executeCommand('mot.copyGameCode');
      return env.clipboard.readText();
    };
    const code = await window.inHost(ownGame);
    await window.run('workbench.action.closeAllEditors');
    await window.openFile('own/mot.py');
    await button(page, /Play This Mot or Mystery 21 Program/).waitFor();
    await keyboard.press('F5');
    let table = await reportIn(window);
    await discardIs(table, 'red 4');
    await page.locator('.xterm.focus').waitFor();
    await keyboard.type('8\n');
    await says(table, /You typed "8".* That was right. Your program says "INVALID POSITION"/);
    await press(table, 'Position 1: blue 5');
    await says(table, /You typed "1".* That was right/);
    await hasLines(window, TERMINAL, /new card: 1\nINVALID POSITION/);

    await press(table, /^Draw/);
    await shows(table.locator('.reading'), /The new card went to position 1/);
    await button(table, 'Position 1: green 5').waitFor();
    assert.match((await cellsOf(table, 'Should be'))[1], /blue 5, differs/);
    await press(table, 'mot.py:5');
    await markedLineIs(window, /cards.insert/);
    await screenshot(window, 'play wrong move');

    await press(table, 'Step Through My Code');
    const cards = await window.table('My cards');
    const firstCardIs = (name) =>
      eventually(async () => (await cellsOf(cards, 'cards'))[1] ?? '', name);
    const sideBar = page.locator('.part.sidebar');
    const toolBar = (name) => button(page.locator('.debug-toolbar'), name).click();
    await haltedAt(window, /cards.insert/);
    await shows(sideBar, /draw[^]*main program/);
    await shows(sideBar, /card =\s+'green 5'/);
    await keyboard.press('F10');
    await haltedAt(window, /^return True/);
    await firstCardIs(/green 5, changed/);
    await toolBar('Step Back');
    await haltedAt(window, /cards.insert/);
    await firstCardIs(/blue 5$/);
    await keyboard.press('Shift+F11');
    await haltedAt(window, /^draw\(cards\)/);
    await shows(sideBar, /is_draw =\s+True/);
    await page
      .locator('.view-line', { hasText: /if\sis_draw/ })
      .getByText('is_draw')
      .hover();
    await shows(page.locator('.debug-hover-widget'), /True/);
    await screenshot(window, 'play stepping');

    await page.locator('.view-line', { hasText: /is_draw\s=/ }).click();
    await keyboard.press('F9');
    await page.locator('.codicon-debug-breakpoint').first().waitFor();
    await toolBar('Reverse');
    await haltedAt(window, /^is_draw = /);
    // The debugger puts the keys in the editor, and ours must not be typed there.
    await press(cards, 'Previous step');
    await haltedAt(window, /^typed = input/);
    await keyboard.press('F5');
    await haltedAt(window, /^is_draw = /);
    await keyboard.press('.');
    await haltedAt(window, /^while typed/);
    await keyboard.press('Enter');
    await haltedAt(window, /^if is_draw/);
    assert.equal(await page.locator('.tab.dirty').count(), 0);
    await window.run('workbench.debug.viewlet.action.removeAllBreakpoints');

    await keyboard.press('ControlOrMeta+Home');
    await page.locator('.view-line', { hasText: 'cards.insert' }).click();
    await keyboard.press('End');
    await keyboard.press('Shift+Home');
    await keyboard.insertText('cards.append(card)');
    await page.locator('.debug-toolbar').waitFor({ state: 'hidden' });
    table = await reportIn(window);
    await button(table, 'Try the New Code').waitFor();
    await keyboard.press('F5');
    await says(table, /This is move 3 again, with your new code.* That was right/);
    await button(table, 'Position 5: green 5').waitFor();
    assert.match(readFileSync(join(window.folder, 'own/mot.py'), 'utf8'), /cards.append/);
    await page.locator('.part.editor .monaco-editor.focused').waitFor();
    await press(table, 'Undo');
    await shows(table.locator('.head'), /2 moves/);

    await press(table, /^Stop$/, /^Close$/);
    await table.locator('.live').waitFor({ state: 'detached' });

    assert.equal(await window.inHost(ownGame), code);
    await window.run('mot.showTranscript');
    const log = ({ workspace }) =>
      workspace.textDocuments
        .find(({ languageId }) => languageId === 'mot-transcript')
        ?.getText() ?? '';
    await eventually(
      () => window.inHost(log),
      /mot.py: a new game ---[^]*new card: 8\nINVALID POSITION/,
    );
  });

  it('is stopped by its button, by Ctrl+C and by closing its terminal @full', async () => {
    const { window } = the;
    const { page } = window;
    await window.openFile('stopped/mot.py');
    await window.begin('mot.playProgram');
    const table = await reportIn(window);
    await discardIs(table, 'red 4');
    const first = await pidIn(window);
    await page.locator('.xterm.focus').waitFor();
    await page.keyboard.type('7\n');
    await says(table, /still working/);
    await press(table, /^Stop$/);
    await says(table, /stopped/);
    await until('the program to end', () => !isRunning(first));

    await page.locator(TERMINAL).click();
    await page.keyboard.press('F5');
    const second = await pidIn(window, first);
    await says(table, /has dealt/);
    await page.locator('.xterm.focus').waitFor();
    await page.keyboard.press('Control+c');
    await until('the program to end', () => !isRunning(second));

    await press(table, 'Same Cards Again');
    const third = await pidIn(window, second);
    assert.ok(isRunning(third));
    await window.run('workbench.action.terminal.killAll');
    await until('the program to end', () => !isRunning(third));
    await says(table, /You have stopped/);
    rmSync(join(window.folder, 'stopped'), { recursive: true });
    await press(table, 'Same Cards Again');
    await shows(page.locator('.notifications-toasts'), /mot.py is no longer there/);
    await table.locator('.live').waitFor({ state: 'detached' });
  });

  it('is won without entering the record @full', async () => {
    const { window } = the;
    rmSync(the.recordFolder(), { recursive: true, force: true });
    await window.openFile('won/mot.py');
    await window.begin('mot.playProgram');
    const table = await reportIn(window);
    for (const value of [2, 3, 4, 5]) await press(table, `Position 1: red ${value}`);
    await says(table, /WINNER/);
    await press(table, /^Close$/);

    const own = await window.deal('Mot', MOT_EASY_WIN);
    await press(own, 'Position 1: red 2', 'Position 1: red 3', 'Record');
    await shows(own.getByRole('region', { name: 'Record' }), /Played\s+0\s+1\s+Won\s+0\s+1/);
  });

  it('leaves F5 to a debugger that has claimed the file', async () => {
    const { window } = the;
    const claim = ({ workspace }, configurations) =>
      workspace.getConfiguration('launch').update('configurations', configurations);
    await window.inHost(claim, [{ type: 'theirs', request: 'launch', name: 'Their own' }]);
    await window.openFile('own/mot.py');
    await button(window.page, /Play This Mot or Mystery 21 Program/).waitFor();
    await window.page.keyboard.press('F5');
    await shows(window.page.getByRole('dialog'), /theirs/);
    await button(window.page.getByRole('dialog'), 'Cancel').click();
    await window.inHost(claim, []);
  });
});
