// Playing at a table, wherever its page is drawn.

import assert from 'node:assert/strict';
import { until } from '../scripts/lib/until';

export { until };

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

export const page = (table, name) => table.getByRole('region', { name });

export async function openPage(table, name, bar = 'Aids') {
  await table.getByRole('navigation', { name: bar }).getByRole('button', { name }).click();
  await page(table, name).waitFor();
}

export async function closePage(table) {
  await press(table, 'Back to the table');
  await table.getByRole('region').waitFor({ state: 'detached' });
}

/** With `hurry`, animations jump to their ends. */
export const still = (table, { hurry = false } = {}) =>
  until('stillness', () =>
    table.evaluate(async (hurry) => {
      // A movement starts with the frame after its move is drawn.
      await new Promise(requestAnimationFrame);
      const moving = document.getAnimations();
      if (hurry) for (const animation of moving) animation.finish();
      return moving.length === 0;
    }, hurry),
  );

/** Stops each animation from now on, 200 ms into it. */
export const holdAnimations = (table) =>
  table.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      animation.pause();
      animation.currentTime = 200;
      return animation;
    };
  });

/** Answers the trick's questions, from question `first` on. */
export async function answer(table, rows, first = 1) {
  for (const [round, row] of [...rows].entries()) {
    await shows(table.locator('.progress'), new RegExp(`${first + round} of`));
    await press(table, new RegExp(`^Row ${row}`));
  }
}

/** As the magician, types an order that has `place` rows before the one that holds the card. */
export async function gather(table, round, place) {
  // The trick counts its rounds in the same way, so first wait for the magician's table.
  await says(table, /My card is in row/);
  await shows(table.locator('.progress'), new RegExp(`${round} of 3`));
  const [, row] = /card is in row (\d)/.exec(await table.getByRole('status').textContent());
  const order = [...'123'.replace(row, '')].toSpliced(place, 0, row);
  await table.page().keyboard.type(order.join(''));
}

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
