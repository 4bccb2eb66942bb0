// What every screen is held to: axe-core in four themes, and a fit at every size.

import assert from 'node:assert/strict';
import axe from 'axe-core';
import { misfits, SIZES, SMALLEST } from './geometry';
import { still } from '../table';
import { stage, USUAL_THEME } from './stage';

/** What is left of a window of 1280 × 800 at 200% zoom. */
const ZOOMED = [592, 308];

/** The usual run takes every other size, and leaves the contrast of two themes to the longer one. */
const isFull = Boolean(process.env.MOT_TEST_FULL);
const SIZES_TRIED = SIZES.filter((_, n) => isFull || n % 2 === 0);
const isTried = (theme) => isFull || !theme.includes('High Contrast');

/** All that a change of theme can break. */
const COLOURS = { runOnly: ['color-contrast', 'link-in-text-block'] };

/** All that a change of size can break, beyond what `misfits` measures. */
const SIZED = {
  runOnly: ['scrollable-region-focusable', 'button-name', 'page-has-heading-one'],
};

export async function assertAccessible(table, name, { liveRegions = 1, ...rules } = {}) {
  if (await table.evaluate('!window.axe')) await table.evaluate(axe.source);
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

export async function inEveryTheme(look) {
  await still(stage.table, { hurry: true });
  for (const theme of Object.keys(stage.looks.themes).filter(isTried)) {
    await stage.setTheme(theme);
    await still(stage.table, { hurry: true });
    await look(theme);
  }
  await stage.setTheme(USUAL_THEME);
}

/** Gives the page this size, and then its own again. */
export async function atSize(size, look) {
  const usual = stage.size;
  await stage.resize(size);
  await look();
  await stage.resize(usual);
}

export const assertFits = async (table, name) =>
  assert.deepEqual(await table.evaluate(misfits), [], name);

const assertFitsEverywhere = (table, name) =>
  atSize(SMALLEST, async () => {
    await assertAccessible(table, `${name} at its smallest`, SIZED);
    await stage.screenshot(`${name} smallest`);
    for (const size of SIZES_TRIED) {
      await stage.resize(size);
      await assertFits(table, `${name} at ${size.join(' × ')}`);
    }
    await stage.resize(ZOOMED, 2);
    await assertFits(table, `${name} at 200%`);
  });

export const inspect = (table, name) =>
  inEveryTheme(async (theme) => {
    await stage.screenshot(`${name} ${theme}`);
    await assertAccessible(table, `${name} in ${theme}`, theme === USUAL_THEME ? {} : COLOURS);
    if (theme !== USUAL_THEME) return;
    await assertFits(table, `${name} in the side bar`);
    await assertFitsEverywhere(table, name);
  });
