import assert from 'node:assert/strict';
import { MOT_SAMPLE } from '../samples';
import { button, discardIs, openPage, page, says, still } from '../table';
import { stage } from './stage';

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const touch = (type, ...touchPoints) =>
  stage.session.send('Input.dispatchTouchEvent', { type, touchPoints });

const POINTERS = {
  mouse: {
    down: ({ x, y }) => stage.page.mouse.move(x, y).then(() => stage.page.mouse.down()),
    move: ({ x, y }) => stage.page.mouse.move(x, y, { steps: 3 }),
    up: () => stage.page.mouse.up(),
  },
  finger: {
    down: (place) => touch('touchStart', place),
    move: (place) => touch('touchMove', place),
    up: () => touch('touchEnd'),
  },
};

describe('dragging a card', () => {
  const line = () => stage.controller('Mot').history.line;

  /** Drags the card at a position through these places, and does not let go. */
  async function hold(pointer, position, ...places) {
    await still(stage.table, { hurry: true });
    const start = await centreOf(button(stage.table, `Position ${position}`));
    const pile = await centreOf(stage.table.getByRole('img', { name: /^Discard pile/ }));
    await pointer.down(start);
    const spots = {
      pile,
      start,
      aside: { ...start, y: start.y + 60 },
      wobble: { ...start, x: start.x + 4 },
    };
    for (const place of places) await pointer.move(spots[place]);
  }

  /** The table answers in order, so every earlier input has arrived once it reads itself out. */
  async function assertMoves(moves) {
    await stage.keyboard.press('t');
    await says(stage.table, /^Discard pile/);
    assert.deepEqual(line(), moves);
    await still(stage.table);
    assert.equal(await stage.table.locator('[data-lifted], [data-drop]').count(), 0);
  }

  for (const [name, pointer] of Object.entries(POINTERS)) {
    it(`with a ${name} plays it once on the pile, and nowhere else`, async () => {
      const table = await stage.deal('Mot', MOT_SAMPLE, 'sideBar');
      for (const places of [['aside'], ['pile', 'start']]) {
        await hold(pointer, 3, ...places);
        await pointer.up();
        await assertMoves([]);
      }
      await hold(pointer, 4, 'pile');
      await pointer.up();
      await says(table, /Yellow 9 is neither red nor a 4/);

      await hold(pointer, 3, 'aside', 'pile');
      await table.locator('[data-drop=over]').waitFor();
      await stage.screenshot(`Mot dragging by ${name}`);
      await pointer.up();
      await discardIs(table, 'blue 4');
      await assertMoves(['3']);
    });
  }

  it('is a click if the hand only shakes', async () => {
    const table = await stage.deal('Mot', MOT_SAMPLE);
    await hold(POINTERS.mouse, 3, 'wobble');
    await POINTERS.mouse.up();
    await discardIs(table, 'blue 4');
  });

  it('plays nothing after Escape, or after a key has moved that card', async () => {
    const table = await stage.deal('Mot', 'r1 r2 r3 r4');
    await openPage(table, 'Array');
    await hold(POINTERS.mouse, 1, 'pile');
    await stage.keyboard.press('Escape');
    await POINTERS.mouse.up();
    await assertMoves([]);
    assert.ok(await page(table, 'Array').isVisible());

    await hold(POINTERS.mouse, 1, 'pile');
    await stage.keyboard.press('1');
    await discardIs(table, 'red 2');
    await POINTERS.mouse.up();
    await assertMoves(['1']);
  });
});
