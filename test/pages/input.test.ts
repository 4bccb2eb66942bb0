import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { MOT_FULL, MOT_SAMPLE, MYSTERY_DECK, variantCode } from '../samples';
import {
  button,
  discardIs,
  focusIsOn,
  holdAnimations,
  openPage,
  page,
  press,
  says,
  shows,
  still,
  until,
} from '../table';
import { stage } from './stage';

/** Real input that bears the time it is given, in milliseconds, however slow the machine is. */
async function timedInput(table) {
  const session = await table.page().context().newCDPSession(table.page());
  // Far enough from any input before it.
  const start = (timedInput.start = Math.max(Date.now(), timedInput.start ?? 0) + 5000);
  const send = async (method, types, at, event) => {
    for (const type of types) {
      await session.send(method, { type, timestamp: (start + at) / 1000, ...event });
    }
  };
  return {
    key: (key, at) =>
      send('Input.dispatchKeyEvent', ['keyDown', 'keyUp'], at, {
        key,
        ...(key === 'Enter' ? { text: '\r', windowsVirtualKeyCode: 13 } : { text: key }),
      }),
    click: (place, at, clickCount) =>
      send('Input.dispatchMouseEvent', ['mousePressed', 'mouseReleased'], at, {
        ...place,
        button: 'left',
        clickCount,
      }),
  };
}

/** The second click comes after the first has been drawn, and lands on whatever is there then. */
async function clickTwice(table, target, apart) {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  const place = { x: x + width / 2, y: y + height / 2 };
  const status = () => table.getByRole('status').textContent();
  const [mouse, before] = [await timedInput(table), await status()];
  await mouse.click(place, 0, 1);
  await until('the first click to count', async () => (await status()) !== before);
  await mouse.click(place, apart, 2);
}

describe('input', () => {
  const keys = async (...names) => {
    for (const name of names) await stage.keyboard.press(name);
  };

  it('plays Mot by keyboard alone, with focus always somewhere sensible', async () => {
    const table = await stage.deal('Mot', 'r1 b5 r2 b2 then b7');
    await focusIsOn(table, /^Position 2: red 2/);
    await keys('ArrowRight');
    await focusIsOn(table, /^Position 3/);
    assert.equal(
      await table.evaluate(() => getComputedStyle(document.activeElement).outlineStyle),
      'solid',
    );
    await keys('ArrowLeft', 'Enter');
    await says(table, /^You played red 2, and blue 2 moved to position 2\./);
    await keys('0', 't');
    await says(
      table,
      /^Discard pile: red 2\. Position 1: blue 5\..* can play position 2\. You have 5 free positions\./,
    );
    await keys('u', 'r', '2', '2', '1');
    await says(table, /Winner/);
    await focusIsOn(table, /^Play Again/);
    await keys('?');
    await shows(table.getByRole('region', { name: 'Rules' }), /read the table/);
    await keys('Escape', 'Enter');
    await focusIsOn(table, /^(Position|Draw)/);
  });

  it('plays Mystery 21 by keyboard alone', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    await focusIsOn(table, /^I have a card/);
    await keys('t');
    await says(table, /^Row 1: red 4, red 5,/);
    await keys('Enter');
    await focusIsOn(table, /^Row 1/);
    await keys('ArrowDown', 'Enter', '3', '1');
    await says(table, /Your card is red 9/);
    await focusIsOn(table, /^Play Again/);
  });

  it('does not lose the game to a 0 typed ahead', async () => {
    const table = await stage.deal('Mot', MOT_FULL);
    await focusIsOn(table, /^Position 8/);
    await keys('0', '0');
    await focusIsOn(table, /^Keep playing/);
    await keys('Escape');
    await focusIsOn(table, /^Position 8/);
  });

  it('plays one card or draws one on a double click, but takes clicks 0.4 s apart', async () => {
    const table = await stage.deal('Mot', 'r1 r2 r3 r4 r5 then g7 g8');
    const cards = () => button(table, /^Position/).count();
    await clickTwice(table, button(table, 'Position 1'), 120);
    await clickTwice(table, button(table, /^Draw/), 250);
    await keys('t');
    await says(table, /^Discard pile: red 2\..*Position 4: green 7\. You can/);
    await clickTwice(table, button(table, 'Position 2'), 400);
    await says(table, /Green 7 is neither red nor a 3/);
    assert.equal(await cards(), 3);
  });

  it('does not answer the question at nine cards, or leave an ending, on a double click', async () => {
    const table = await stage.deal('Mot', MOT_FULL);
    await press(table, /^Draw/);
    await clickTwice(table, button(table, 'Lose the game'), 120);
    await keys('t');
    await says(table, /cannot play any card/);
    assert.equal(await table.getByRole('region').count(), 0);
    assert.ok(await button(table, 'Play Again').isVisible());
  });

  it('neither answers row 1 nor skips the reveal on a second Enter', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    const typing = await timedInput(table);
    await focusIsOn(table, /^I have a card/);
    await typing.key('Enter', 0);
    await focusIsOn(table, /^Row 1/);
    await typing.key('Enter', 150);
    await typing.key('2', 1000);
    await says(table, /Round 2/);
    // The console's habit: a digit, and then Enter.
    await typing.key('Enter', 1100);
    await typing.key('3', 2000);
    await says(table, /Round 3/);
    await typing.key('Enter', 2500);
    await typing.key('Enter', 3000);
    await focusIsOn(table, /^Play Again/);
    await typing.key('Enter', 3150);
    await typing.key('t', 3200);
    await says(table, /^Row 1: .*Your card is red 9/);
    await typing.key('Enter', 3250);
    await says(table, /Think of one/);
  });

  it('takes a digit and its Enter for one answer, however slowly they are typed', async () => {
    const trick = await stage.deal('Mystery 21', MYSTERY_DECK);
    await press(trick, 'I have a card');
    const typing = await timedInput(trick);
    for (const [round, row] of [...'231'].entries()) {
      await says(trick, new RegExp(`Round ${round + 1}`));
      await typing.key(row, round * 1500);
      await says(trick, new RegExp(`Round ${round + 2}|Your card is`));
      await typing.key('Enter', round * 1500 + 1000);
    }
    await keys('t');
    await says(trick, /^Row 1: .*Your card is red 9/);

    const mot = await stage.deal('Mot', 'r1 r2 r3 r4');
    const slowly = await timedInput(mot);
    await slowly.key('1', 0);
    await discardIs(mot, 'red 2');
    await slowly.key('Enter', 1000);
    await keys('t');
    await says(mot, /^Discard pile: red 2/);
  });

  for (const [game, deal, before] of [
    ['Mystery 21', MYSTERY_DECK, ['I have a card']],
    ['Mystery 21', variantCode('magician'), []],
    ['Mot', MOT_SAMPLE, []],
  ]) {
    it(`makes no move behind the rules, but brings back the table: ${deal.slice(0, 8)}`, async () => {
      const table = await stage.deal(game, deal, 'sideBar');
      await press(table, ...before);
      await openPage(table, 'Rules');
      const view = () => stage.controller(game).snapshot().view;
      const unmoved = view();
      await keys('2');
      await page(table, 'Rules').waitFor({ state: 'detached' });
      assert.deepEqual(view(), unmoved);
      await keys('2');
      await until('the move', () => !isDeepStrictEqual(view(), unmoved));
    });
  }

  it('makes a move beside the rules, where the cards are in sight', async () => {
    const table = await stage.deal('Mot', MOT_SAMPLE, 'panel');
    await openPage(table, 'Rules');
    await keys('3');
    await discardIs(table, 'blue 4');
    assert.ok(await page(table, 'Rules').isVisible());
  });

  it('stops a held Undo at the deal, and goes to an earlier game only on purpose', async () => {
    const { keyboard } = stage.page;
    const table = await stage.deal('Mot', 'g1 g2 g3');
    await keys('1');
    await discardIs(table, 'green 2');
    await stage.deal('Mot', 'r1 r2 r3 r4');
    await keys('1', '1');
    await discardIs(table, 'red 4');
    await keyboard.down('ControlOrMeta');
    for (let repeat = 0; repeat < 8; repeat++) await keyboard.down('z');
    await keyboard.up('z');
    await keyboard.up('ControlOrMeta');
    await keys('u', 'u');
    await says(table, /earlier games are under Record/);
    await discardIs(table, 'red 1');

    await press(table, 'Record', /first: green 1, green 2, green 3.*1 move so far/);
    await discardIs(table, 'green 2');
    await keys('1');
    await says(table, /Winner/);
    await press(table, 'Record', /first: red 1, red 2.*no moves yet/);
    await discardIs(table, 'red 1');
    await button(table, /^Draw/).press('r');
    await discardIs(table, 'red 2');
  });

  it('drops no key and follows the clicked card over a slow link', async () => {
    const table = await stage.deal('Mot', 'r1 r2 b9 y7 r3 then g5 y5');
    await focusIsOn(table, /^Position 1/);
    const release = stage.holdMessages();
    // Red 3 is clicked at position 4, but is at position 1 by the time its turn comes.
    await table.evaluate(() => {
      for (const position of [1, 4])
        document.querySelector(`[data-position="${position}"]`).click();
    });
    await keys('0', '0', 'u', 'r', 't');
    await discardIs(table, 'red 1');
    release();
    await says(
      table,
      /^Discard pile: red 3\. Position 1: yellow 7\. Position 2: blue 9\. Position 3: green 5\. Position 4: yellow 5\./,
    );
  });

  it('takes a click during an animation at the place clicked', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card');
    await holdAnimations(table);
    await press(table, /^Row 2.*red 9/);
    await until('cards in flight', () =>
      table.evaluate(() => document.getAnimations().length >= 21),
    );
    await press(table, /^Row 3.*red 9/, /^Row 1.*red 9/);
    await says(table, /Your card is red 9/);
  });

  it('moves cards only when motion is wanted', async () => {
    const table = await stage.deal('Mot', MOT_SAMPLE);
    await table.evaluate(() => {
      const { animate } = Element.prototype;
      window.animated = 0;
      Element.prototype.animate = function (...args) {
        window.animated++;
        return animate.apply(this, args);
      };
    });
    await press(table, 'Position 3');
    await discardIs(table, 'blue 4');
    await still(table);
    const animated = await table.evaluate(() => window.animated);
    assert.ok(animated >= 2);
    await stage.page.emulateMedia({ reducedMotion: 'reduce' });
    await press(table, 'Position 1');
    await discardIs(table, 'blue 5');
    await still(table);
    assert.equal(await table.evaluate(() => window.animated), animated);
    await stage.page.emulateMedia({ reducedMotion: null });
  });
});
