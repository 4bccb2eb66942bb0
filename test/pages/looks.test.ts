import assert from 'node:assert/strict';
import { range } from '../../src/core/lists';
import { seededRandom } from '../../src/core/random';
import { MOT_FULL, MYSTERY_DECK, variantCode } from '../samples';
import { misfits, SMALLEST } from './geometry';
import { answer, button, openPage, press, says, shows, still } from '../table';
import { assertAccessible, assertFits, atSize, inEveryTheme, inspect } from './inspect';
import { TOURS } from './screens';
import { stage } from './stage';

/** Runs in the page. Presses a button that stays at this table, and waits for what it does. */
const pressAny = (pick) =>
  new Promise((resolve) => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    // A move comes up twice as often as the rest, and a question is always answered.
    const usual = all('.felt button:enabled, .switch').concat(all('.playable button'));
    const buttons = (document.querySelector('.confirm') ? all('.confirm button') : usual).filter(
      (it) => it.ariaDisabled !== 'true' && !/New Game|Play Again|How did/.test(it.textContent),
    );
    const observer = new MutationObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    addEventListener('message', () => resolve(), { once: true });
    buttons[pick % buttons.length].click();
  });

describe('every screen', function () {
  this.timeout(600_000);
  for (const [tour, play] of Object.entries(TOURS)) {
    it(`of ${tour} passes axe in each theme, and fits at each size and at 200% zoom`, () =>
      play((table, screen) => inspect(table, `${tour} ${screen}`)));
  }

  it('fits every step of each explanation, with its controls, in the smallest view', async () => {
    async function walk(table, fewest) {
      const [, steps] = /of (\d+)/.exec(await table.locator('.walk').textContent());
      assert.ok(steps >= fewest);
      await atSize(SMALLEST, async () => {
        for (let step = 1; step <= steps; step++) {
          await shows(table.locator('.walk'), new RegExp(`Step ${step} of`));
          await assertFits(table, await table.locator('.step-text').textContent());
          await button(table, 'Next step').dispatchEvent('click');
        }
      });
    }
    for (const [rows, steps] of [
      ['231', 10],
      ['111', 5],
    ]) {
      const trick = await stage.deal('Mystery 21', MYSTERY_DECK);
      await press(trick, 'I have a card');
      await answer(trick, rows);
      await press(trick, /How did it know|Show me why/);
      await press(trick, 'Last step', 'First step');
      await walk(trick, steps);
    }
    const mot = await stage.deal('Mot', 'y8 g7 y7', 'sideBar');
    await stage.keyboard.type('1a');
    await walk(mot, 4);
    await stage.keyboard.type('2');
    await shows(mot.locator('.walk'), /Step 1 of 8/);
    await walk(mot, 8);
  });

  it('fits each state that seeded games of Mot come to, in the smallest view', async () => {
    const [random, seen] = [seededRandom('21', 'clicks'), new Set()];
    // The first deal has the widest badges, which say 100%.
    const seeds = range(Number(process.env.MOT_RUNS ?? 200) / 100).map((n) => `deal ${n}`);
    for (const deal of ['r1 r2 r3 r4 then r5', ...seeds]) {
      const table = await stage.deal('Mot', deal, 'sideBar');
      // After a move, Undo can no longer lead to the game before.
      await stage.keyboard.type('0h');
      await says(table, /chance to win/);
      await atSize(SMALLEST, async () => {
        for (let click = 0; click < 40; click++) {
          const status = await table.getByRole('status').textContent();
          await assertFits(table, status);
          seen.add(status);
          await table.evaluate(pressAny, random(1000));
        }
      });
    }
    assert.ok(seen.size > 30, `Only ${seen.size} states were seen.`);
  });

  it('is measured by a check that sees a card cut off or covered', async () => {
    const table = await stage.deal('Mot', MOT_FULL);
    await still(table);
    const moved = async (translate) => {
      const slot = button(table, 'Position 8');
      await slot.evaluate(({ style }, value) => void (style.translate = value), translate);
      return (await table.evaluate(misfits)).join();
    };
    assert.match(await moved('0 100vh'), /out of sight: Position 8/);
    assert.match(await moved('-100% 0'), /overlap: Position 7.*Position 8/);
    assert.equal(await moved(''), '');
  });

  it('has numerals of 9 px or more in the 7 × 7 layout, and its captions, in the smallest view', async () => {
    const table = await stage.deal('Mystery 21', variantCode('7x7'));
    await press(table, 'I have a card', /^Row 1/);
    const smallest = (selector) =>
      table
        .locator(selector)
        .filter({ visible: true })
        .evaluateAll(
          (all) =>
            all
              .map((it) => parseFloat(getComputedStyle(it, '::before').fontSize))
              .sort((a, b) => a - b)[0],
        );
    await atSize(SMALLEST, async () => {
      assert.ok((await smallest('.row .card')) >= 9);
      await press(table, 'How it works', 'Show it anyway');
      for (const title of ['The rows', 'The array', 'The new rows']) {
        await shows(table.locator('.picture'), new RegExp(`^${title}[^]*Bright cards`));
        const size = await smallest('.picture :is(.card, [data-name])');
        assert.ok(size >= 9, `${title}: ${size} px`);
        await press(table, 'Next step');
      }
    });
  });

  it('draws a dimmed card in the full colour of text in high contrast', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card', /^Row 2/, 'How it works', 'Show it anyway');
    for (const theme of ['Dark High Contrast', 'Light High Contrast']) {
      await stage.setTheme(theme);
      const [card, text] = await table
        .locator('.faded .card')
        .first()
        .evaluate((it) =>
          [it, document.body].map((part) =>
            ['color', 'opacity'].map((name) => getComputedStyle(part)[name]),
          ),
        );
      assert.deepEqual(card, text, theme);
    }
  });

  it('has card text of AA contrast, and a shape of its own for each colour', async () => {
    const table = await stage.deal('Mot', 'r1 b1 g1 y1');
    const cards = await table.locator('[data-card]').evaluateAll((all) =>
      all.map((card) => ({
        colors: ['color', 'backgroundColor'].map((name) => getComputedStyle(card)[name]),
        shape: getComputedStyle(card, '::after').clipPath,
      })),
    );
    const luminance = (color) =>
      color
        .match(/\d+/g)
        .map((value) => value / 255)
        .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
        .reduce((sum, value, channel) => sum + value * [0.2126, 0.7152, 0.0722][channel], 0.05);
    for (const { colors } of cards) {
      const [dark, light] = colors.map(luminance).sort();
      assert.ok(light / dark >= 4.5, colors.join(' on '));
    }
    assert.equal(new Set(cards.map(({ shape }) => shape)).size, 4);
  });
});

describe('a table', () => {
  const cellRows = (table) =>
    table.locator('.cell').evaluateAll((cells) =>
      Object.values(Object.groupBy(cells, (cell) => cell.offsetTop)).map((row) =>
        row
          .sort((a, b) => a.offsetLeft - b.offsetLeft)
          .map((cell) => cell.lastChild.textContent)
          .join(),
      ),
    );

  it('lays Mot out in two rows in the narrowest side bar', async () => {
    const table = await stage.deal('Mot', MOT_FULL, 'sideBar');
    await stage.resize([SMALLEST[0], stage.size[1]]);
    await still(table);
    await stage.screenshot('Mot narrowest side bar');
    await assertFits(table);
    assert.deepEqual(await cellRows(table), ['Discard,0Draw', '1,2,3,4', '5,6,7,8']);
  });

  it('is the 1 × 9 grid in a wide panel, with an aid beside it and only one', async () => {
    const table = await stage.deal('Mot', MOT_FULL);
    assert.deepEqual(await cellRows(table), ['Discard,1,2,3,4,5,6,7,8', '0Draw']);
    await openPage(table, 'Rules');
    await openPage(table, 'Array');
    assert.equal(await table.getByRole('region').count(), 1);
    assert.ok(await button(table, 'Position 8').isVisible());
    await inEveryTheme(async (theme) => {
      await stage.screenshot(`Mot panel ${theme}`);
      await assertAccessible(table, theme);
    });
    await assertFits(table);
  });

  it('grows its cards with its height as well as its width', async () => {
    for (const [game, cards] of [
      ['Mot', MOT_FULL],
      ['Mystery 21', MYSTERY_DECK],
    ]) {
      const table = await stage.deal(game, cards);
      const widths = [];
      for (const size of [SMALLEST, [1000, 320], [1000, 640], [1800, 960]]) {
        await stage.resize(size);
        const slot = table.locator('.slot').nth(1);
        widths.push(await slot.evaluate(({ offsetWidth }) => offsetWidth));
      }
      assert.ok(
        widths.slice(1).every((width, at) => width > widths[at]),
        `${game}: ${widths}`,
      );
    }
  });

  it('offers a game that is played in a panel from the side bar', async () => {
    const trick = await stage.open({ type: 'offer', game: 'mot', location: 'panel' });
    await button(trick, 'Play it here').waitFor();
    await inEveryTheme(async (theme) => {
      await stage.screenshot(`away ${theme}`);
      await assertAccessible(trick, theme, { liveRegions: 0 });
    });
    await atSize(SMALLEST, async () => {
      await assertFits(trick);
    });
  });
});
