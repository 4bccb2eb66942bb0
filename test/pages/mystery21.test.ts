import assert from 'node:assert/strict';
import { longName } from '../../src/core/face';
import { MYSTERY_DECK, variantCode, variantGame } from '../samples';
import {
  answer,
  closePage,
  gather,
  holdAnimations,
  openPage,
  page,
  button,
  focusIsOn,
  press,
  says,
  shows,
} from '../table';
import { stage } from './stage';

describe('learning Mystery 21', () => {
  it('How it works keeps the secret during play, and then steps through the game', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card', /^Row 2/);
    await openPage(table, 'How it works');
    const aid = page(table, 'How it works');
    await shows(aid, /tells you the secret/);
    assert.equal(await aid.getByRole('img').count(), 0);
    // The first digit only brings back the table that the aid was covering.
    await stage.keyboard.type('331');
    await press(table, 'How did it know?');
    await shows(aid, /In round 1 you named row 2[^]*Step 1 of 10/);
    await stage.keyboard.type('.');
    await says(table, /^Step 2 of 10\. Rows 3, 2 and 1/);
    await aid.getByRole('img', { name: /^The array: 0 red 3, 1 green 1,/ }).waitFor();
    await aid.getByRole('switch').click();
    await press(table, 'Next step', 'Next step');
    await says(table, /Index 1 holds green 1\. 1 ÷ 3 is 0 with a remainder of 1/);
    await aid.getByRole('img', { name: 'Row 1: red 3. Row 2: green 1. Row 3: .' }).waitFor();
    await press(table, 'Last step');
    await aid.getByRole('img', { name: /21, 7, 3, 1/ }).waitFor();
  });

  it('Show me why opens at the answer that fits no card', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card');
    await answer(table, '111');
    await press(table, 'Show me why');
    await shows(page(table, 'How it works'), /In round 3 you named row 1, but[^]*Step 7 of 8/);
  });

  it('gives the keys to the game after a choice from the list of ways to play', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    const list = table.getByLabel('Way to play');
    await list.focus();
    await list.selectOption({ label: 'Be the Magician' });
    await focusIsOn(table, /^Row 1/);
    await stage.keyboard.press('Enter');
    await says(table, /pick up second/);
  });

  it("lists its own games and its own kinds of help in the record, and none of Mot's", async () => {
    const table = await stage.deal('Mystery 21', variantCode('magician'));
    for (const round of [1, 2, 3]) await gather(table, round, 1);
    await press(table, /at the flag/, 'Record');
    await shows(
      page(table, 'Record'),
      /As magician[^]*saw the method[^]*Be the Magician\s+This game/,
    );
    assert.doesNotMatch(await page(table, 'Record').innerText(), /odds|best move/);
  });

  it('the revealed card turns over on the spot, in the centre of the grid', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card');
    await answer(table, '23');
    await says(table, /Round 3/);
    await holdAnimations(table);
    await answer(table, '1', 3);
    await table.waitForFunction(() => document.querySelector('.turning')?.getAnimations().length);
    const offsets = await table.evaluate(() => {
      const middle = (element) => {
        const { left, right } = element.getBoundingClientRect();
        return (left + right) / 2;
      };
      const { endTime } = document
        .querySelector('.turning')
        .getAnimations()[0]
        .effect.getComputedTiming();
      return [300, 200, 100, 0].map((early) => {
        for (const animation of document.getAnimations()) animation.currentTime = endTime - early;
        const centre = document.querySelectorAll('.rows .slot')[10];
        return (
          Math.abs(middle(document.querySelector('.turning')) - middle(centre)) / centre.offsetWidth
        );
      });
    });
    assert.ok(Math.max(...offsets) < 0.2, String(offsets));
  });

  it('one control leads to every way to play, and back to each game as it was left', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    const playAs = (label) => table.getByLabel('Way to play').selectOption({ label });
    await press(table, 'I have a card');
    await answer(table, '2');
    await playAs('Be the Magician');
    await gather(table, 1, 1);
    await shows(table.locator('.progress'), /2 of 3/);
    await playAs('27-card challenge');
    await shows(table.locator('.progress'), /1 of 3/);
    await playAs('Explore layouts');
    await closePage(table);
    await playAs('Be the Magician');
    await shows(table.locator('.progress'), /2 of 3/);
    await playAs('The 21-card trick');
    await says(table, /Which row is your card in now/);
    await answer(table, '31', 2);
    await says(table, /Your card is red 9/);
    await playAs('Be the Magician');
    await says(table, /My card is in row/);
    await playAs('The 21-card trick');
    await says(table, /Your card is red 9/);
  });

  it('Be the Magician by keyboard: a wrong gather, a retry and a win', async () => {
    const table = await stage.deal('Mystery 21', variantCode('magician'));
    const { keyboard } = stage.page;
    await focusIsOn(table, /^Row 1/);
    await says(table, /Click the three rows one by one/);
    await keyboard.type('2');
    await table.getByRole('button', { name: /^Row 2/, pressed: true }).waitFor();
    await table.getByRole('img', { name: /^Your pile: (\w+ \d+(, |\.)){7}/ }).waitFor();
    await keyboard.press('u');
    await table
      .getByRole('img', { name: 'Your pile: empty. The flag is at position 11.' })
      .waitFor();
    await keyboard.type('21');
    await table.getByRole('button', { name: /^Row 1/, pressed: true }).waitFor();
    await keyboard.press('Escape');
    await table.getByRole('button', { name: /^Row 2/, pressed: false }).waitFor();
    for (const [round, place] of [1, 1, 0].entries()) await gather(table, round + 1, place);
    await focusIsOn(table, /at the flag/);
    for (const key of ['ArrowLeft', 'ArrowRight', 'Enter']) await keyboard.press(key);
    await says(table, /You lost.*because of round 3/);
    await shows(
      table.getByRole('list'),
      /Round 2\s*, right[^]*Round 3\s*, wrong:\s*first, not second/,
    );
    await press(table, 'Fix My Mistake');
    await gather(table, 3, 1);
    const secret = longName(variantGame('magician').state.secret);
    await focusIsOn(table, new RegExp(`^${secret}, at the flag`));
    for (const key of ['ArrowDown', 'ArrowUp', 'Enter']) await keyboard.press(key);
    await says(table, /Winner.*did every round right/);
    assert.match(stage.log('Mystery 21'), /did every round right\.\nWINNER/);
  });

  it('the 27-card challenge is won by following its method', async () => {
    const table = await stage.deal('Mystery 21', variantCode('magician27'));
    await press(table, 'How it works', 'Show it anyway');
    await table.getByText(/base 3/).waitFor();
    const digits = await table.getByRole('cell', { name: /^\d$/ }).allTextContents();
    await closePage(table);
    for (const [round, place] of digits.entries()) {
      await gather(table, round + 1, Number(place));
    }
    await press(table, /at the flag/);
    await says(table, /Winner/);
  });

  it('a layout is explored and played, and offered a panel when too wide', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    await table.getByLabel('Way to play').selectOption('layouts');
    await table.getByLabel('Columns').selectOption('6');
    await says(table, /does not work.*index 8 or 9/);
    assert.ok(await button(table, /^Play \d/).isDisabled());
    await table.getByLabel('Columns').selectOption('15');
    await says(table, /After 4 rounds.*index 22/);
    await press(table, 'Play 3 × 15');
    await button(table, 'Make the cards larger').waitFor();
    await press(table, 'I have a card');
    await says(table, /Round 1 of 4/);
  });
});
