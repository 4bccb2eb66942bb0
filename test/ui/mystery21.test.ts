import assert from 'node:assert/strict';
import { longName } from '../../src/core/face';
import { MYSTERY_DECK, variantCode, variantGame } from '../samples';
import { button, focusIsOn, hasLines, press, says, shows, until, useWindow } from './helpers';

describe('learning Mystery 21', () => {
  const the = useWindow();

  /** Types an order that picks up the named row at `place`. */
  async function gather(table, round, place) {
    await says(table, new RegExp(`Gather ${round} of 3`));
    const [, row] = /card is in row (\d)/.exec(await table.getByRole('status').textContent());
    const order = [...'123'.replace(row, '')].toSpliced(place, 0, row);
    await the.window.page.keyboard.type(order.join(''));
  }

  it('How it works keeps the secret during play, and then steps through the game', async () => {
    const table = await the.window.deal('Mystery 21', MYSTERY_DECK);
    assert.equal(await button(table, /How it works|Magician|Layouts/i).count(), 0);
    await press(table, 'I have a card', /^Row 2/, 'How it works');
    const fold = table.getByRole('region', { name: 'How it works' });
    await shows(fold, /any of 7 cards so far\. The rest gives the trick away/);
    assert.equal(await fold.getByRole('img').count(), 0);
    await the.window.page.keyboard.type('31');
    await fold.getByRole('img', { name: /21, then 7, then 3, then 1/ }).waitFor();
    await the.window.page.keyboard.type('.');
    await says(table, /^Step 2 of 9\. Rows 3, 2 and 1/);
    await fold.getByRole('switch').click();
    await press(table, 'Next step', 'Next step');
    await says(table, /Index 1, green 1, goes to row 1 mod 3 = 1 and column 1 div 3 = 0/);
    await fold.getByRole('img', { name: 'Row 0: red 3. Row 1: green 1. Row 2: .' }).waitFor();
  });

  it('Be the Magician by keyboard: a wrong gather, a retry and a win', async () => {
    const table = await the.window.deal('Mystery 21', variantCode('magician'));
    const { keyboard } = the.window.page;
    await focusIsOn(table, /^Row 1/);
    await keyboard.type('2');
    await table.getByRole('button', { name: /^Row 2/, pressed: true }).waitFor();
    await keyboard.press('Escape');
    await table.getByRole('button', { name: /^Row 2/, pressed: false }).waitFor();
    for (const [round, place] of [1, 1, 0].entries()) await gather(table, round + 1, place);
    await focusIsOn(table, /on the target/);
    await keyboard.press('Enter');
    await says(table, /You lost.*Gather 3 lost it/);
    await press(table, 'Try again from there');
    await gather(table, 3, 1);
    const secret = longName(variantGame('magician').state.secret);
    await focusIsOn(table, new RegExp(`^${secret}, on the target`));
    for (const key of ['ArrowDown', 'ArrowUp', 'Enter']) await keyboard.press(key);
    await says(table, /You won.*every gather was right/);
    await the.window.command('Mystery 21: Show Transcript');
    await hasLines(the.window, '.part.panel', /every gather was right\.\nWINNER/);
  });

  it('the 27-card challenge is won by following its hint', async () => {
    await the.window.command('Mystery 21: Take the 27-Card Challenge');
    const table = await the.window.table('Mystery 21');
    await press(table, 'Hint: the method');
    const [, digits] = /lowest: (\d, \d, \d)/.exec(await table.getByText(/base 3/).textContent());
    for (const [round, place] of digits.split(', ').entries()) {
      await gather(table, round + 1, Number(place));
    }
    await press(table, /on the target/);
    await says(table, /You won/);
  });

  it('a layout is explored, played, and moved to a panel when too wide', async () => {
    await the.window.command('Mystery 21: Explore Layouts');
    const table = await the.window.table('Mystery 21');
    await table.getByLabel('Columns').selectOption('6');
    await says(table, /never settles.*positions 9 and 10/);
    assert.equal(await button(table, /^Play \d/).count(), 0);
    await table.getByLabel('Columns').selectOption('17');
    await says(table, /After 4 rounds.*position 26/);
    await press(table, 'Play 3 × 17', 'Move to an editor panel');
    await until('the side view to go', () => table.isDetached());
    const panel = await the.window.table('Mystery 21');
    await press(panel, 'I have a card');
    await says(panel, /Question 1 of 4/);
    assert.equal(await button(panel, 'Move to an editor panel').count(), 0);
  });
});
