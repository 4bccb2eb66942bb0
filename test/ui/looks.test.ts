import assert from 'node:assert/strict';
import axe from 'axe-core';
import { screenshot, until, useEditor } from './helpers';
import { TOURS } from './screens';

const THEMES = {
  'Dark Modern': 'vscode-dark',
  'Light Modern': 'vscode-light',
  'Dark High Contrast': 'vscode-high-contrast',
  'Light High Contrast': 'vscode-high-contrast-light',
};
const WIDTHS = [220, 300, 420, 499, 540, 700, 1000, 1900];

const still = (table) =>
  until('stillness', () => table.evaluate(() => document.getAnimations().length === 0));

async function assertAccessible(table, name) {
  await table.evaluate(`if (!window.axe) { ${axe.source} }`);
  const problems = await table.evaluate(async () => {
    const { violations } = await window.axe.run(document, { iframes: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  });
  assert.deepEqual(problems, [], name);
  assert.equal(await table.getByRole('status').count(), 1, name);
}

/** What sticks out of the page or is cut off by its own box. */
const overflowing = (table) =>
  table.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const out = [...document.querySelectorAll('main *:not(.unseen, .unseen *)')].filter(
      (element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const clips =
          getComputedStyle(element).overflowX !== 'visible' && !(element instanceof SVGElement);
        const card = element.matches('.numeral') && element.parentElement.getBoundingClientRect();
        return (
          (width > 0 && (left < -0.5 || right > clientWidth + 0.5)) ||
          (clips && element.scrollWidth > element.clientWidth + 1) ||
          (card && width > card.width + 0.5)
        );
      },
    );
    return [
      ...(scrollWidth > clientWidth ? ['the page'] : []),
      ...out.map((e) => e.outerHTML.slice(0, 90)),
    ];
  });

describe('every screen', function () {
  this.timeout(600_000);
  const the = useEditor({
    settings: { 'mystery21.location': 'panel' },
  });
  beforeEach(() => the.window.command('View: Toggle Primary Side Bar Visibility'));

  for (const [game, tour] of Object.entries(TOURS)) {
    for (const [theme, kind] of Object.entries(THEMES)) {
      it(`of ${game} passes axe in ${theme}`, async () => {
        await the.window.resize(900, 1000);
        await the.window.setTheme(theme);
        await tour(the.window, async (table, name) => {
          await table.locator(`body[data-vscode-theme-kind="${kind}"]`).waitFor();
          await still(table);
          await screenshot(the.window, `${game} ${name} ${theme}`);
          await assertAccessible(table, name);
        });
      });
    }

    it(`of ${game} fits from 220 px to full screen, and at 200% zoom`, async () => {
      const { page } = the.window;
      const session = await page.context().newCDPSession(page);
      await tour(the.window, async (table, name) => {
        const frame = 1280 - (await table.evaluate(() => innerWidth));
        const resize = async (width, deviceScaleFactor) => {
          const size = { width: width + frame, height: 800 / deviceScaleFactor, mobile: false };
          await session.send('Emulation.setDeviceMetricsOverride', { ...size, deviceScaleFactor });
          await until(
            `${width} px`,
            async () => (await table.evaluate(() => innerWidth)) === width,
          );
          await still(table);
          assert.deepEqual(await overflowing(table), [], `${name} at ${width} px`);
        };
        for (const width of WIDTHS) await resize(width, 1);
        // Zoom halves the page's width and height in CSS pixels, and doubles their size.
        await resize(640 - frame, 2);
        await resize(1280 - frame, 1);
      });
    });
  }

  it('has card text of AA contrast, and a shape of its own for each colour', async () => {
    const table = await the.window.deal('Mot', 'r1 b1 g1 y1');
    const cards = await table.locator('[data-card]').evaluateAll((all) =>
      all.map((card) => ({
        colors: ['color', 'backgroundColor'].map((name) => getComputedStyle(card)[name]),
        shape: card.querySelector('path').getAttribute('d'),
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

function itFitsTheSideBar(the, isWanted) {
  for (const [game, tour] of Object.entries(TOURS).filter(([name]) => isWanted(name))) {
    it(`of ${game} fits and passes axe`, async () => {
      await the.window.resize(700, 1300);
      await the.window.setSideBarWidth(220);
      await tour(the.window, async (table, name) => {
        await still(table);
        await screenshot(the.window, `${game} ${name} narrow`);
        assert.ok((await table.evaluate(() => innerWidth)) <= 222);
        assert.deepEqual(await overflowing(table), [], name);
        await assertAccessible(table, name);
      });
    });
  }
}

const isOfMot = (tour) => tour.startsWith('Mot');

// One game at a time: code-server 4.99 may leave a webview blank when two load at once.
describe('Mystery 21 in the narrowest side bar: every screen', function () {
  this.timeout(600_000);
  itFitsTheSideBar(useEditor(), (tour) => !isOfMot(tour));
});

describe('Mot in the narrowest side bar: every screen', function () {
  this.timeout(600_000);
  const the = useEditor({ settings: { 'mot.location': 'sideBar', 'mystery21.location': 'panel' } });
  itFitsTheSideBar(the, isOfMot);

  it('has the two piles of Mot on top, and its cells in order in two rows', async () => {
    await the.window.command('Mot: Show Table');
    await the.window.setSideBarWidth(220);
    const table = await the.window.table('Mot');
    const rows = await table.locator('.cell').evaluateAll((cells) =>
      Object.values(Object.groupBy(cells, (cell) => cell.offsetTop)).map((row) =>
        row
          .sort((a, b) => a.offsetLeft - b.offsetLeft)
          .map((cell) => cell.lastChild.textContent)
          .join(),
      ),
    );
    assert.deepEqual(rows, ['0 · Discard,Draw', '1,2,3,4', '5,6,7,8']);
  });
});
