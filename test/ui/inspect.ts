// What every screen is held to: axe-core in four themes, and a fit at every size.

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { misfits, SIZES, SMALLEST } from './geometry';
import { screenshot, still } from './helpers';

export const USUAL_THEME = 'Dark Modern';
const THEMES = {
  [USUAL_THEME]: 'vscode-dark',
  'Light Modern': 'vscode-light',
  'Dark High Contrast': 'vscode-high-contrast',
  'Light High Contrast': 'vscode-high-contrast-light',
};
/** What is left of a window of 1280 × 800 at 200% zoom. */
const ZOOMED = [592, 308];

/** All that a change of theme can break. */
const COLOURS = { runOnly: ['color-contrast', 'link-in-text-block'] };

export async function assertAccessible(table, name, { liveRegions = 1, ...rules } = {}) {
  await table.evaluate(`if (!window.axe) { ${axe.source} }`);
  const problems = await table.evaluate(async (rules) => {
    const { violations } = await window.axe.run(document, {
      ...rules,
      iframes: false,
      resultTypes: ['violations'],
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
  }, rules);
  assert.deepEqual(problems, [], name);
  assert.equal(await table.getByRole('status').count(), liveRegions, name);
}

/** Goes through the themes from the one in use, so that a screen takes three changes. */
export async function inEveryTheme(window, table, look) {
  const current = await table.locator('body').getAttribute('data-vscode-theme-kind');
  const themes = Object.entries(THEMES).sort(([, a], [, b]) => (b === current) - (a === current));
  for (const [theme, kind] of themes) {
    if (kind !== current) await window.setTheme(theme);
    await table.locator(`body[data-vscode-theme-kind="${kind}"]`).waitFor();
    await still(table);
    await look(theme);
  }
}

/** Sizing the webview alone spares the workbench a layout. Zoom makes each of its pixels larger. */
async function resize(table, [width, height], zoom = 1) {
  const webview = await table.parentFrame().frameElement();
  await webview.evaluate(({ style }, size) => void Object.assign(style, size), {
    width: `${width}px`,
    height: `${height}px`,
    zoom,
  });
  await table.waitForFunction(
    (wanted) => String([innerWidth, innerHeight, devicePixelRatio]) === wanted,
    String([width, height, zoom]),
  );
  return webview;
}

/** Gives the page each size in turn, and then its own again. */
export async function atSizes(table, look) {
  const usual = await table.evaluate(() => [innerWidth, innerHeight]);
  try {
    await look((size, zoom) => resize(table, size, zoom));
  } finally {
    const webview = await resize(table, usual);
    await webview.evaluate(({ style }) => void (style.width = style.height = '100%'));
  }
}

export const assertFits = async (table, name) =>
  assert.deepEqual(await table.evaluate(misfits), [], name);

const assertFitsEverywhere = (table, name) =>
  atSizes(table, async (resizeTo) => {
    const webview = await resizeTo(SMALLEST);
    await assertAccessible(table, `${name} at its smallest`);
    await webview.screenshot({ path: `out/screens/${name} smallest.png` });
    for (const size of SIZES) {
      await resizeTo(size);
      await assertFits(table, `${name} at ${size.join(' × ')}`);
    }
    await resizeTo(ZOOMED, 2);
    await assertFits(table, `${name} at 200%`);
  });

/** May leave another theme in use. */
export const inspect = (window, table, name) =>
  inEveryTheme(window, table, async (theme) => {
    await screenshot(window, `${name} ${theme}`);
    await assertAccessible(table, `${name} in ${theme}`, theme === USUAL_THEME ? {} : COLOURS);
    if (theme !== USUAL_THEME) return;
    await assertFits(table, `${name} in the side bar`);
    await assertFitsEverywhere(table, name);
  });
