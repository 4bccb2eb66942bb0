// Every screen, and how to reach it. `looks.test.ts` checks each in every theme and size.

import {
  MOT_EASY_WIN,
  MOT_FULL,
  MOT_NEAR_LOSS,
  MOT_SAMPLE,
  MYSTERY_DECK,
  variantCode,
} from '../samples';
import { answer, button, closePage, gather, openPage, press, says, shows } from '../table';
import { stage } from './stage';

/** Nine cards, seven of them playable, so that every badge is needed. */
const MOT_CHOICES = 'y8 y1 y2 y3 b8 g8 r8 y4 b5';

/** The side bar's page is the harder to fit, since it is a panel's with the games' names on top. */
const deal = (game, text) => stage.deal(game, text, 'sideBar');

export const TOURS = {
  async Mot(visit) {
    const table = await deal('Mot', 'Tuesday lab 3, the group by the window');
    await stage.keyboard.type('0');
    await says(table, /^You drew/);
    await visit(table, 'seed');

    await deal('Mot', MOT_FULL);
    await press(table, /^Draw/);
    await says(table, /Draw anyway/);
    await visit(table, 'question');

    await deal('Mot', MOT_NEAR_LOSS);
    await press(table, 'Position 4');
    await says(table, /neither/);
    await visit(table, 'refusal');
    await press(table, /^Draw/);
    await says(table, /You lost/);
    await visit(table, 'loss');

    await deal('Mot', 'r1 b1 b7 y7 g7');
    await press(table, 'blue 1', 'blue 7', 'yellow 7', 'green 7');
    await says(table, /Winner.*streak/);
    await visit(table, 'win');
    for (const page of ['Record', 'Rules']) {
      await openPage(table, page);
      await visit(table, page.toLowerCase());
    }
  },

  async "Mot's coach"(visit) {
    const table = await deal('Mot', MOT_CHOICES);
    await press(table, 'Hint');
    await says(table, /chance to win/);
    await visit(table, 'hint');

    await deal('Mot', `${MOT_SAMPLE} r5 y2 b3`);
    await stage.keyboard.type('3100044v');
    await table.getByText('Every move', { exact: true }).click();
    await visit(table, 'review');
    await press(table, 'Try again from here');
    await says(table, /Last time/);
    await stage.keyboard.type('0');
    await says(table, /chance to win/);
    await visit(table, 'retry');

    await deal('Mot', MOT_EASY_WIN);
    await stage.keyboard.type('1a');
    await press(table, 'Last step', 'Previous step', 'Previous step');
    await visit(table, 'array');
  },

  async 'Mystery 21'(visit) {
    const table = await deal('Mystery 21', MYSTERY_DECK);
    await visit(table, 'choosing');
    await press(table, 'I have a card');
    await answer(table, '2');
    await says(table, /Round 2/);
    await visit(table, 'asking');
    await answer(table, '31', 2);
    await says(table, /Your card is/);
    await visit(table, 'reveal');
    await openPage(table, 'Deck');
    await press(table, 'Last step');
    await visit(table, 'deck');

    await deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card');
    await answer(table, '111');
    await says(table, /No card/);
    await visit(table, 'impossible');
  },

  async 'How it works'(visit) {
    const table = await deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card');
    await answer(table, '231');
    await press(table, 'How did it know?');
    await button(table, 'Next step').waitFor();
    await visit(table, 'answer');
    await table.getByRole('switch').click();
    await stage.keyboard.type('.'.repeat(14));
    await says(table, /^Step 15/);
    await visit(table, 'dealing');
    await press(table, 'Last step');
    await visit(table, 'funnel');
  },

  async 'Be the Magician'(visit) {
    const table = await deal('Mystery 21', variantCode('magician27'));
    await visit(table, 'start');
    await press(table, /^Row 3/, /^Row 1/);
    await says(table, /pick up third/);
    await visit(table, 'gathering');
    await openPage(table, 'How it works');
    await press(table, 'Show it anyway');
    await shows(table.getByRole('region'), /base 3/);
    await visit(table, 'method');
    await closePage(table);
    await stage.keyboard.type('2123123');
    await says(table, /Now click/);
    await visit(table, 'naming');
    await press(table, /at the flag/);
    await says(table, /You lost/);
    await visit(table, 'loss');

    await deal('Mystery 21', variantCode('magician'));
    for (const round of [1, 2, 3]) await gather(table, round, 1);
    await press(table, /at the flag/);
    await says(table, /Winner/);
    await visit(table, 'win');
  },

  async 'Explore Layouts'(visit) {
    const table = await deal('Mystery 21', 'lab');
    await table.getByLabel('Way to play').selectOption('layouts');
    await table.getByLabel('Rows').selectOption('3');
    await table.getByLabel('Columns').selectOption('17');
    await visit(table, 'settled');
    await press(table, 'Play 3 × 17', 'I have a card');
    await answer(table, '1');
    await says(table, /Round 2/);
    await visit(table, 'widest');
    await press(table, 'How it works', 'Show it anyway', 'Next step', 'Next step');
    await visit(table, 'widest step');

    await closePage(table);
    await table.getByLabel('Way to play').selectOption('layouts');
    await table.getByLabel('Rows').selectOption('7');
    await table.getByLabel('Columns').selectOption('7');
    await press(table, /^Play \d/, 'I have a card');
    await says(table, /Round 1/);
    await visit(table, 'tallest');
    await answer(table, '1');
    await press(table, 'How it works', 'Show it anyway', 'Next step');
    await visit(table, 'tallest array');
    await press(table, 'Next step');
    await visit(table, 'tallest deal');
  },
};
