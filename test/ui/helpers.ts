import assert from 'node:assert/strict';
import { until } from '../../scripts/lib/until';

export { until };
export { screenshot, useWindow } from './sharedWindow';

export const button = (table, name) => table.getByRole('button', { name });

export async function press(table, ...names) {
  for (const name of names) await button(table, name).first().click();
}

/** Waits until `read` gives text that matches, and otherwise fails showing the last text read. */
export async function eventually(read, expected) {
  let text = '';
  await until(String(expected), async () => expected.test((text = await read()))).catch(() => {});
  assert.match(text, expected);
}

export const says = (table, expected) =>
  eventually(() => table.getByRole('status').textContent({ timeout: 2500 }), expected);

export const shows = (locator, expected) =>
  eventually(() => locator.innerText({ timeout: 2500 }), expected);

export const hasLines = (window, selector, expected) =>
  eventually(async () => (await window.linesIn(selector)).join('\n'), expected);

export const discardIs = (table, card) =>
  table.getByRole('img', { name: `Discard pile: ${card}` }).waitFor();

export const focusIsOn = (table, expected) =>
  eventually(
    () =>
      table.evaluate(() => {
        const { ariaLabel, textContent } = document.activeElement;
        return document.hasFocus() ? (ariaLabel ?? textContent) : 'nothing';
      }),
    expected,
  );
