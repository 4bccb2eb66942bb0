import assert from 'node:assert/strict';
import { MOT_SAMPLE } from '../samples';
import { button, discardIs, focusIsOn, press, says, shows, useWindow } from './helpers';

describe('the coach', () => {
  const the = useWindow();

  it('gives a hint from the title bar, and live odds', async () => {
    const table = await the.window.deal('Mot', MOT_SAMPLE);
    await button(the.window.page, /^Hint/).click();
    await says(table, /^Draw: 79% to win\. Playing blue 4 leaves 72%\.$/);
    assert.equal(await table.locator('.hinted').getAttribute('aria-label'), 'Draw a card');
    await table.getByRole('switch', { name: 'Live odds', checked: false }).click();
    await table.getByRole('switch', { checked: true }).waitFor();
    await press(table, 'Position 3');
    await shows(table.getByRole('group', { name: 'Cards' }), /66%[^]*72%/);
    assert.match(await button(table, 'Position 1').getAttribute('aria-description'), /66% to win/);
  });

  it('offers a review at the end, with a second try and feedback on it', async () => {
    const table = await the.window.deal('Mot', 'r1 r2 then r3');
    await press(table, /^Draw/, 'Position 2: red 3', 'Position 1: red 2', 'Review Game');
    await table.getByRole('img', { name: /^Chart.*Best choices: 2 of 3/ }).waitFor();
    await table.getByText('The chart as a table').click();
    await shows(table.getByRole('table'), /1\. Drew red 3\s+−14\.1\s+\+14\.1\s+100%/);
    await press(table, 'Try again from here');
    await says(table, /^Last time you drew\./);
    await focusIsOn(table, /^Position 1/);
    await press(table, 'Position 1');
    await says(table, /That is the best choice: 100% to win, against 86%/);
    await press(table, 'Back to the review');
    await button(table, 'Try again from here').waitFor();
    await discardIs(table, 'red 2');
  });

  it('steps through the array by keyboard, telling a screen reader each step', async () => {
    const table = await the.window.deal('Mot', MOT_SAMPLE);
    await focusIsOn(table, /^Position 2/);
    const { keyboard } = the.window.page;
    await keyboard.type('3a');
    await table.getByRole('listitem', { name: 'Cell 4: null' }).waitFor();
    await keyboard.type(',,');
    await says(table, /^Step 6 of 8\. Cell 3 takes .* last card, yellow 9 in cell 4\./);
    await table.getByRole('listitem', { name: 'Cell 3: yellow 9, written' }).waitFor();
    await table.getByRole('listitem', { name: 'Cell 4: yellow 9, read' }).waitFor();
    await keyboard.type('7');
    await shows(table.getByRole('region', { name: 'The array' }), /cell 7 hold a card\? No/);
  });
});
