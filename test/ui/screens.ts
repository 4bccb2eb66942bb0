// Every screen, and how to reach it. `looks.test.ts` checks each in every theme and width.

import {
  MOT_EASY_WIN,
  MOT_FULL,
  MOT_NEAR_LOSS,
  MOT_SAMPLE,
  MYSTERY_DECK,
  variantCode,
} from '../samples';
import { button, press, says } from './helpers';

async function answer(table, rows) {
  for (const [round, row] of [...rows].entries()) {
    await says(table, new RegExp(`Question ${round + 1}`));
    await press(table, new RegExp(`^Row ${row}`));
  }
}

/** Opens folds, visits the screen, and folds them again. */
async function withFolds(table, titles, visit) {
  await press(table, ...titles);
  for (const name of titles) await table.getByRole('button', { name, expanded: true }).waitFor();
  await visit();
  await press(table, ...titles);
}

export const TOURS = {
  async Mot(window, visit) {
    const table = await window.deal('Mot', MOT_SAMPLE);
    await press(table, 'Position 4');
    await says(table, /neither/);
    await visit(table, 'refusal');

    await window.deal('Mot', MOT_FULL);
    await press(table, /^Draw/);
    await visit(table, 'confirm');

    await window.deal('Mot', MOT_NEAR_LOSS);
    await visit(table, 'crowded');
    await press(table, /^Draw/);
    await says(table, /You lost/);
    await visit(table, 'loss');

    await window.deal('Mot', MOT_EASY_WIN);
    await press(table, 'Position 1: red 2', 'Position 1: red 3');
    await says(table, /Winner/);
    await withFolds(table, ['Your record', 'Rules and keys'], () => visit(table, 'win'));
  },

  async "Mot's coach"(window, visit) {
    const table = await window.deal('Mot', 'r4 b5 r6 b4 y9 then g5 r5 y2 b3');
    await table.getByRole('switch').click();
    await press(table, 'Hint');
    await says(table, /to win/);
    await visit(table, 'hint');
    await table.getByRole('switch').click();

    await window.page.keyboard.type('3100044');
    await says(table, /Played red 5|neither/);
    await withFolds(table, ['Choices and luck'], async () => {
      await table.getByText('The chart as a table').click();
      await visit(table, 'review');
    });
    await press(table, 'Choices and luck', 'Try again from here');
    await says(table, /Last time/);
    await press(table, /^Position 2/);
    await withFolds(table, ['The array'], async () => {
      await press(table, 'Previous step', 'Previous step');
      await visit(table, 'array');
    });
  },

  async 'Mystery 21'(window, visit) {
    const table = await window.deal('Mystery 21', MYSTERY_DECK);
    await visit(table, 'choosing');
    await press(table, 'I have a card');
    await says(table, /Question 1/);
    await visit(table, 'asking');
    await answer(table, '231');
    await says(table, /Your card is/);
    await withFolds(table, ['Your record', 'Rules and keys'], () => visit(table, 'reveal'));

    await window.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card');
    await answer(table, '111');
    await says(table, /No card/);
    await visit(table, 'impossible');
  },

  async 'How it works'(window, visit) {
    const table = await window.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card');
    await answer(table, '231');
    await press(table, 'See how it works');
    await button(table, 'Next step').waitFor();
    await visit(table, 'answer');
    await table.getByRole('switch').click();
    await press(table, ...Array(9).fill('Next step'));
    await visit(table, 'dealing');

    await window.deal('Mystery 21', MYSTERY_DECK);
    await press(table, 'I have a card', 'Show it anyway');
    await answer(table, '111');
    await says(table, /No card/);
    await visit(table, 'impossible');
  },

  async 'Be the Magician'(window, visit) {
    const table = await window.deal('Mystery 21', variantCode('magician27'));
    await press(table, /^Row 3/, 'Hint: the method');
    await table.getByText(/base 3/).waitFor();
    await visit(table, 'gathering');
    await press(table, 'Hint: the method');
    await window.page.keyboard.type('12123123');
    await says(table, /Now choose/);
    await visit(table, 'naming');
    await press(table, /on the target/);
    await says(table, /You lost/);
    await visit(table, 'loss');
  },

  async 'Explore Layouts'(window, visit) {
    await window.command('Mystery 21: Explore Layouts');
    const table = await window.table('Mystery 21');
    await table.getByLabel('Columns').selectOption('8');
    await visit(table, 'unsettled');
    await table.getByLabel('Columns').selectOption('17');
    await visit(table, 'settled');
    await press(table, 'Play 3 × 17', 'I have a card', /^Row 1/, 'How it works', 'Show it anyway');
    await press(table, 'Next step', 'Next step');
    await visit(table, 'widest');
  },
};
