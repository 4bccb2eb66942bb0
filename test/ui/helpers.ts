import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { until } from '../../scripts/lib/until';
import { Editor } from '../../scripts/lib/workbench';

export { until };

/** Gives a suite one editor, and each of its tests a fresh window on a folder of its own. */
export function useEditor(options = {}, files = {}) {
  const current = {};
  let windows = 0;
  before(async () => {
    current.editor = await Editor.start(options);
  });
  beforeEach(async () => {
    current.window = await current.editor.open(`lab ${++windows}`, files);
  });
  afterEach(async function () {
    if (this.currentTest.state === 'failed') {
      await screenshot(current.window, `failed ${this.currentTest.title.replace(/\W+/g, ' ')}`);
    }
    for (const page of current.editor.context.pages()) await page.close();
  });
  after(() => current.editor?.stop());
  return current;
}

export async function screenshot({ page }, name) {
  mkdirSync('out/screens', { recursive: true });
  await page.screenshot({ path: `out/screens/${name}.png` });
}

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
