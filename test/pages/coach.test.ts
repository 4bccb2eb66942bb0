import assert from 'node:assert/strict';
import { MOT_SAMPLE } from '../samples';
import { button, discardIs, focusIsOn, page, press, says, shows } from '../table';
import { stage } from './stage';

describe('the coach', () => {
  it('gives a hint, and live odds', async () => {
    const table = await stage.deal('Mot', MOT_SAMPLE);
    await press(table, 'Hint');
    await says(
      table,
      /^\s*Drawing is best\. Your chance to win is 79%\. Playing blue 4 gives 72%\.$/,
    );
    assert.match(await button(table, /^Draw/).getAttribute('aria-description'), /best move/);
    await focusIsOn(table, /^Draw/);
    await shows(table.locator('.head'), /^% chance to win\s+best/);
    await table.getByRole('switch', { name: 'Odds', checked: false }).click();
    await table.getByRole('switch', { checked: true }).waitFor();
    await press(table, 'Position 3');
    await shows(table.getByRole('group', { name: 'Cards' }), /66%[^]*72%/);
    assert.match(await button(table, 'Position 1').getAttribute('aria-description'), /66% to win/);
  });

  it('offers a review at the end, with a second try and feedback on it', async () => {
    const table = await stage.deal('Mot', 'r1 r2 then r3');
    await press(table, /^Draw/, 'Position 2: red 3', 'Position 1: red 2', 'How did I do?');
    const review = page(table, 'Review');
    await shows(review, /Move 1 You drew, .* of 86%\. Playing red 2 would have given 100%/);
    assert.equal(await review.locator('.marker').textContent(), '1');
    const xOf = (selector) => review.locator(selector).first().getAttribute('x');
    assert.equal(await xOf('.marker text'), await xOf('.axis'));
    await table.getByText('Every move', { exact: true }).click();
    await shows(table.getByRole('table'), /1\. Drew red 3\s+Playing red 2 was better\s+100%/);
    await table.getByRole('switch', { name: 'Odds' }).click();
    await press(table, 'Try again from here');
    await says(table, /Find a better move\. Last time you drew\./);
    assert.equal(await table.locator('.felt :is(.best-mark, .badge)').count(), 0);
    await focusIsOn(table, /^Position 1/);
    await press(table, 'Position 1');
    await says(table, /That is the best move\. .* is 100%\. Last time it was 86%/);
    await press(table, 'Back to Review');
    await button(table, 'Try again from here').waitFor();
    await discardIs(table, 'red 2');
  });

  it('keeps the table in play beside the array in the side bar', async () => {
    const table = await stage.deal('Mot', MOT_SAMPLE, 'sideBar');
    await press(table, 'Array', 'Position 3');
    await shows(page(table, 'Array'), /was the input "3"/);
    await press(table, 'Hint');
    await says(table, /is best/);
    assert.ok(await page(table, 'Array').isVisible());
  });

  it('steps through the array by keyboard, telling a screen reader each step', async () => {
    const table = await stage.deal('Mot', MOT_SAMPLE);
    await focusIsOn(table, /^Position 2/);
    const { keyboard } = stage.page;
    await keyboard.type('3a');
    await shows(page(table, 'Array'), /was the input "3"[^]*Step 1 of 8/);
    await keyboard.type('......,');
    await says(table, /^Step 6 of 8\. Position 3 takes .* last card, yellow 9 at position 4\./);
    await table.getByRole('listitem', { name: 'Position 3: yellow 9, set' }).waitFor();
    await table.getByRole('listitem', { name: 'Position 4: yellow 9, read' }).waitFor();
    await keyboard.type('7');
    await shows(page(table, 'Array'), /was the input "7"/);
    await press(table, 'Last step');
    await shows(page(table, 'Array'), /position 7 hold a card\? No/);
  });
});
