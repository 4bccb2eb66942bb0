import assert from 'node:assert/strict';
import { MOT_SAMPLE } from '../samples';
import { button, discardIs, eventually, press, until, useWindow } from './helpers';

describe('in a window that has seen no game', () => {
  const the = useWindow();

  it('the palette lists only the commands that apply', async () => {
    await the.freshWindow();
    const table = await the.window.deal('Mot', MOT_SAMPLE);
    /** A command that always applies shows that the list has been drawn. */
    const listed = (query, always) =>
      until('the palette', async () => {
        await the.window.find(`>Mot: ${query}`, `Mot: ${always}`);
        const text = await the.window.quickInput.innerText();
        return text.includes(always) && text;
      });
    const moves = () => listed('Move', 'Move to the Side Bar');
    const resets = () => listed('Re', 'Reset Record…');
    assert.doesNotMatch(await moves(), /Undo Move|Redo Move/);
    assert.doesNotMatch(await resets(), /Restart Deal/);
    await the.window.page.keyboard.press('Escape');
    await press(table, 'Position 3');
    await eventually(moves, /Undo Move/);
    assert.match(await resets(), /Restart Deal/);
    await the.window.command('Mot: Undo Move');
    await discardIs(table, 'red 4');
    await button(the.window.page, 'Redo Move').click();
    await discardIs(table, 'blue 4');
  });
});
