import assert from 'node:assert/strict';
import { MOT_FULL, MYSTERY_DECK } from '../samples';
import { button, press, says, shows, until } from '../table';
import { stage } from './stage';

describe('playing', () => {
  it('Mot from its deal to its end', async () => {
    const table = await stage.deal('Mot', 'lab 3');
    assert.equal(await button(table, /^Position/).count(), 4);
    const cards = () => table.getByRole('group', { name: 'Cards' }).ariaSnapshot();
    while (!(await button(table, 'Play Again').isVisible())) {
      const before = await cards();
      await table.locator('.playable button').or(button(table, /^Draw/)).first().click();
      await until('the move', async () => (await cards()) !== before);
    }
    await says(table, /Winner|You lost/);
  });

  it('Mot to a loss, asking before the draw that loses', async () => {
    const table = await stage.deal('Mot', MOT_FULL);
    await press(table, /^Draw/, 'Keep playing');
    await says(table, /No position is free/);
    await press(table, /^Draw/, 'Lose the game');
    await says(table, /You lost/);
    assert.match(stage.log('Mot'), /new card: 0\nLOSER/);
    await press(table, 'Same Cards Again');
    await says(table, /No position is free. Play a red card or a 1/);
    await press(table, /^Draw/, 'Lose the game', 'Play Again');
    await says(table, /draw/);
  });

  it('Mystery 21 with answers that fit no card', async () => {
    const table = await stage.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card');
    for (const question of [1, 2, 3]) {
      await says(table, new RegExp(`Round ${question}`));
      await press(table, /^Row 1/);
    }
    await says(table, /No card was in all three rows/);
    assert.ok(await button(table, 'Play Again').isVisible());
  });

  it('a seed that is shown as the text it is, and only if it was chosen', async () => {
    const seed = '</script><b>lab 3 group B2';
    const table = await stage.deal('Mot', seed);
    await shows(table.locator('.head'), /Seed “<\/script><b>lab 3 group B2”\s+0 moves/);
    await stage.keyboard.type('0');
    await shows(table.locator('.head'), /1 move$/);
    await stage.keyboard.type('n');
    await shows(table.locator('.head'), /^Get every card onto the pile\s+0 moves$/);
  });
});
