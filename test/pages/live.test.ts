// A student's own program on the table and below the debugger, drawn from real games.

import assert from 'node:assert/strict';
import { viewOfStep } from '../../src/check/stepping/stepView';
import { folderWith } from '../check/helpers';
import { playing } from '../check/playing';
import {
  MOT_BUG,
  MOT_STAGES,
  motWork,
  MYSTERY_BUG,
  MYSTERY_STAGES,
  mysteryWork,
} from '../check/stageByStage';
import { assertAllInSight, cellsOf } from '../reportPage';
import { button, discardIs, press, says, until } from '../table';
import { filesOf } from '../zips';
import { inspect } from './inspect';
import { stage } from './stage';

/** What a laptop's panel leaves for a view. */
const PANEL = [1018, 220];

const started = (game, work) => folderWith({ ...filesOf(`media/starter/${game}`), ...work });

function draw({ view }, more) {
  const game = { ...view, heading: 'Mot · MotGame.java', hasNewCode: false, ...more };
  return stage.open({ type: 'report', page: { canRunPrograms: true, kept: [], game } });
}

async function asked(count) {
  const requests = () => stage.said.filter(({ type }) => type !== 'focused');
  await until(`${count} requests`, () => requests().length >= count);
  return requests().map(({ type, text, to }) => text ?? to ?? type);
}

async function drawStep(walk, name) {
  const cards = await stage.open({ type: 'step', step: viewOfStep(walk) }, 'panel');
  await stage.resize(PANEL);
  await assertAllInSight(cards);
  await inspect(cards, name);
  return cards;
}

describe("a student's own program", () => {
  it('plays Mot by clicks and keys, and shows a wrong move and its steps', () =>
    playing('mot', started('mot', motWork(MOT_STAGES, MOT_BUG)), async (player) => {
      const table = await draw(player);
      await discardIs(table, player.cards[0]);
      await press(table, `Position 4: ${player.cards[4]}`, /^Draw/);
      await stage.keyboard.press('9');
      assert.deepEqual(await asked(3), ['4', '0', '9']);
      await stage.screenshot('Live dealt');

      while (player.view.tone !== 'wrong') await player.playCard();
      await player.foundLine();
      await draw(player, { hasNewCode: true });
      await says(table, /^You typed "\d". The cards are .* Position \d has /);
      const differing = (await cellsOf(table, 'Should be')).filter((cell) =>
        cell.endsWith('differs'),
      );
      assert.equal(await table.locator('.badge.wrong').count(), differing.length);
      await assertAllInSight(table);
      await inspect(table, 'Live wrong move');

      stage.said.length = 0;
      const cards = await drawStep(await player.walk(), 'Steps of a move');
      assert.equal((await cellsOf(cards, 'cardArray')).length, 9);
      await press(cards, 'Next step');
      await stage.keyboard.press(',');
      await stage.keyboard.press('Escape');
      assert.deepEqual(await asked(3), ['next', 'previous', 'stop']);
    }));

  it('plays the trick, and shows a wrong round and its pile @full', () =>
    playing(
      'mystery21',
      started('mystery21', mysteryWork(MYSTERY_STAGES, MYSTERY_BUG)),
      async (player) => {
        const table = await draw(player);
        assert.equal(await button(table, /^Row/).count(), 0);
        await press(table, 'I have a card');
        await player.type('', '1');
        await player.foundLine();
        await draw(player);
        await press(table, /^Row 3/);
        assert.deepEqual(await asked(2), ['', '3']);
        await assertAllInSight(table);
        await inspect(table, 'Live wrong round');
        const cards = await drawStep(await player.walk(), 'Steps of a round');
        assert.equal((await cellsOf(cards, 'pile')).length, 21);
      },
    ));

  it('draws what is no card as it was printed, and as text', () => {
    const listing = ['red 4', 'purple 3', 'blue 12', 'red 0', 'green 1'].map(
      (name, at) => `${at}: ${name}`,
    );
    const code = `print("${listing.join('\\n')}")\ninput("<img src=x> Pick a card: ")`;
    return playing('mot', folderWith({ 'mot.py': code }), async (player) => {
      const table = await draw(player, { heading: '<b>mot.py' });
      await says(table, /"purple 3" is not a card of Mot/);
      await press(table, 'Position 1: purple 3', 'Position 2: blue 12');
      assert.deepEqual(await asked(2), ['1', '2']);
      assert.equal(await table.locator('img, .head b').count(), 0);
      await stage.screenshot('Live odd cards');
    });
  });
});
