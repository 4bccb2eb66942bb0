// Reading the "My program" page, wherever it is drawn.

import assert from 'node:assert/strict';
import { eventually } from './table';

/** Such as "done Card, wrong Deal". */
export const stagesAre = (report, expected) =>
  eventually(async () => {
    const stages = report.getByRole('list', { name: 'Stages' }).getByRole('listitem');
    const named = await stages.evaluateAll((all) =>
      all.map((stage) => `${stage.firstChild.ariaLabel} ${stage.textContent}`),
    );
    return named.join(', ');
  }, expected);

export const cellsOf = (report, name) =>
  report
    .getByRole('list', { name })
    .getByRole('listitem')
    .evaluateAll((all) => all.map((cell) => cell.ariaLabel));

export async function assertAllInSight(report) {
  const hidden = await report
    .locator('.reading:visible')
    .evaluate((part) => part.scrollHeight - part.clientHeight);
  assert.equal(hidden, 0, 'pixels that need scrolling');
}
