import assert from 'node:assert/strict';
import axe from 'axe-core';
import { MOT_FULL, MYSTERY_DECK } from '../samples';
import { screenshot, until, useWindow } from './helpers';
import { TOURS } from './screens';

const USUAL_THEME = 'Dark Modern';
const THEMES = {
  [USUAL_THEME]: 'vscode-dark',
  'Light Modern': 'vscode-light',
  'Dark High Contrast': 'vscode-high-contrast',
  'Light High Contrast': 'vscode-high-contrast-light',
};
/** A side bar of 220 px keeps one for its border. */
const NARROWEST = 219;
const WIDTHS = [220, 300, 420, 499, 540, 700, 1000, 1900];
/** What is left of a window of 1280 px at 200% zoom. */
const ZOOMED_WIDTH = 592;

const still = (table) =>
  until('stillness', () => table.evaluate(() => document.getAnimations().length === 0));

async function assertAccessible(table, name) {
  await table.evaluate(`if (!window.axe) { ${axe.source} }`);
  const problems = await table.evaluate(async () => {
    const { violations } = await window.axe.run(document, {
      iframes: false,
      resultTypes: ['violations'],
    });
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

/** Goes through the themes from the one in use, so that a screen takes three changes. */
async function inEveryTheme(window, table, look) {
  const current = await table.locator('body').getAttribute('data-vscode-theme-kind');
  const themes = Object.entries(THEMES).sort(([, a], [, b]) => (b === current) - (a === current));
  for (const [theme, kind] of themes) {
    if (kind !== current) await window.setTheme(theme);
    await table.locator(`body[data-vscode-theme-kind="${kind}"]`).waitFor();
    await still(table);
    await look(theme);
  }
}

/** This attribute is all that a page knows of its place. A real move would close what is open. */
const placeIn = (table, location) =>
  table.evaluate((value) => void (document.body.dataset.location = value), location);

async function assertFitsEverywhere(table, name) {
  const webview = await table.parentFrame().frameElement();
  // Sizing the webview alone spares the workbench a layout. Zoom makes each of its pixels larger.
  async function resize(width, zoom = 1) {
    await webview.evaluate(({ style }, size) => void Object.assign(style, size), {
      width: `${width}px`,
      zoom,
    });
    await until(`${width} px`, async () => {
      const now = await table.evaluate(() => [innerWidth, devicePixelRatio]);
      return now[0] === width && now[1] === zoom;
    });
    await still(table);
    assert.deepEqual(await overflowing(table), [], `${name} at ${width} px`);
  }
  const usual = await table.evaluate(() => innerWidth);

  await placeIn(table, 'sideBar');
  await resize(NARROWEST);
  await assertAccessible(table, `${name} as in the side bar`);
  await webview.screenshot({ path: `out/screens/${name} narrow.png` });
  await placeIn(table, 'panel');

  for (const width of WIDTHS) await resize(width);
  await resize(ZOOMED_WIDTH, 2);
  await resize(usual);
  await webview.evaluate(({ style }) => void (style.width = '100%'));
}

describe('every screen', function () {
  this.timeout(600_000);
  const the = useWindow();

  for (const [tour, play] of Object.entries(TOURS)) {
    it(`of ${tour} passes axe in four themes, and fits at every width and at 200% zoom`, async () => {
      const { window } = the;
      const usual = window.page.viewportSize();
      await window.resize(900, 1000);
      if (!tour.startsWith('Mot')) await window.move('Mystery 21', 'panel');

      await play(window, (table, screen) =>
        inEveryTheme(window, table, async (theme) => {
          await screenshot(window, `${tour} ${screen} ${theme}`);
          await assertAccessible(table, `${screen} in ${theme}`);
          if (theme === USUAL_THEME) await assertFitsEverywhere(table, `${tour} ${screen}`);
        }),
      );

      await window.setTheme(USUAL_THEME);
      await window.resize(usual.width, usual.height);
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

describe('in the narrowest side bar', () => {
  const the = useWindow();

  async function inNarrowSideBar(game, cards, look = () => {}) {
    const table = await the.window.deal(game, cards);
    await the.window.setSideBarWidth(220);
    await until(
      'the side bar to narrow',
      async () => (await table.evaluate(() => innerWidth)) === NARROWEST,
    );
    assert.equal(await table.locator('body').getAttribute('data-location'), 'sideBar');
    await still(table);
    await screenshot(the.window, `${game} side bar`);
    assert.deepEqual(await overflowing(table), []);
    await assertAccessible(table, game);
    await look(table);
    await the.window.setSideBarWidth(300);
  }

  it('Mystery 21 fits and passes axe', () => inNarrowSideBar('Mystery 21', MYSTERY_DECK));

  it('Mot does too, with its two piles on top and its cells in order in two rows', async () => {
    // One game at a time: code-server 4.99 may leave a webview blank when two load at once.
    await the.window.move('Mystery 21', 'panel');
    await the.window.move('Mot', 'sideBar');
    await inNarrowSideBar('Mot', MOT_FULL, async (table) => {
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
});
