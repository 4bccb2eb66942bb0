// From an empty folder to a pass. The screens on the way are inspected here, since each takes a
// compiler to reach.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { sourceOf } from '../check/helpers';
import {
  button,
  focusIsOn,
  openPage,
  page,
  press,
  says,
  screenshot,
  shows,
  slowLink,
  useWindow,
} from './helpers';
import { inspect, USUAL_THEME } from './inspect';
import {
  assertAllInSight,
  cellsOf,
  checkAgain,
  checkBy,
  markedLineIs,
  reportIn,
  stagesAre,
} from './myProgram';
import { board, motGame } from './stageByStage';

/** As a student would: the link puts the cursor on the line, and they type over it. */
async function retypeLine(window, report, code) {
  const { keyboard } = window.page;
  // Over a slow link, a cursor that came after the keys would come too late.
  const link = await slowLink(window);
  await link.evaluate((it) => it.release());
  await button(report, /\.java:\d+$/)
    .first()
    .click();
  await window.page.locator('.part.editor .monaco-editor.focused').waitFor();
  await keyboard.press('Shift+End');
  await keyboard.insertText(code);
  await link.evaluate((it) => it.end());
  await says(report, /Out of date/);
}

describe('an assignment', function () {
  this.timeout(600_000);
  const the = useWindow();
  beforeEach(() => the.freshWindow());
  afterEach(() => the.retireWindow());

  it('of Mot goes from Start through every stage, a bug, its line and the fix, to a pass', async () => {
    const { window } = the;
    const { folder } = window;
    await window.page.locator('.activitybar [aria-label^="Mot & Mystery 21"]').first().click();
    await press(await window.table('Mystery 21'), 'My program');
    const report = await reportIn(window);
    await inspect(window, report, 'My program empty');
    await press(report, 'Start the Assignment');
    await window.pick('Mot');
    await window.pick('The open folder');
    await window.page.locator('.monaco-editor[data-uri$="Card.java"]').waitFor();
    await window.page.locator('.tab', { hasText: 'BRIEF.md' }).waitFor();
    await window.page.locator('.tab', { hasText: 'MotGame.java' }).waitFor();
    await button(report, 'Start the Assignment').waitFor({ state: 'detached' });
    await screenshot(window, 'My program before a check');
    assert.deepEqual(readdirSync(folder), ['BRIEF.md', 'Card.java', 'Grid.java', 'MotGame.java']);
    await checkBy(window, () => press(report, 'Check My Program'), /^Right so far. 0 of 6/);
    await screenshot(window, 'My program started');

    writeFiles(folder, { 'Card.java': sourceOf('mot/java-plain/Card.java') });
    await says(report, /Out of date/);
    await checkAgain(window, /^Right so far: your Card class works. 1 of 6/);
    await shows(report.locator('pre'), /Your current cards/);
    await inspect(window, report, 'My program unfinished');

    const starter = readFileSync(join(folder, 'MotGame.java'), 'utf8');
    const stages = [];
    for (const stage of ['deal', 'draw', 'refuse', 'play']) {
      stages.push(stage);
      writeFiles(folder, { 'MotGame.java': motGame(starter, stages) });
      await checkAgain(window, new RegExp(`^Right so far: .* ${stages.length + 1} of 6`));
      await stagesAre(report, /^(done \w+, )+(not written yet \w+(, )?)+$/);
    }

    const right = 'cardArray[pos] = last;';
    const wrong = 'cardArray[pos].setColor(last.getColor());';
    const whole = motGame(starter, [...stages, 'ending']);
    writeFiles(folder, { 'MotGame.java': whole.replace(right, wrong) });
    await checkAgain(window, /4 of 6/);
    await stagesAre(report, /done Refuse, wrong Play/);
    assert.ok((await cellsOf(report, 'Your program')).some((cell) => /differs$/.test(cell)));
    assert.equal(await report.locator('.line pre').first().textContent(), wrong);
    await assertAllInSight(report);
    await inspect(window, report, 'My program wrong move');

    await press(report, 'Step through my code');
    await focusIsOn(report, /Next step/);
    const step = report.locator('.step');
    while (!(await step.innerText()).includes(wrong)) {
      assert.equal(await button(report, 'Next step').getAttribute('aria-disabled'), 'false');
      await window.page.keyboard.press('.');
    }
    await markedLineIs(window, /setColor\(last/);
    await window.page.keyboard.press(',');
    await markedLineIs(window, /cardArray\[0\].=.cardArray/);
    await says(report, /Cells 0 and \d hold one object/);
    assert.match((await cellsOf(report, 'Your array'))[0], /changed, object A$/);
    assert.ok((await cellsOf(report, 'Should be')).length > 1);
    await assertAllInSight(report);
    await window.page.keyboard.press('Escape');
    await markedLineIs(window, /^nothing$/);
    await press(report, 'Step through my code');
    await inspect(window, report, 'My program steps');
    await openPage(report, 'All checks', 'More of the report');
    await shows(page(report, 'All checks'), /Card[^]*Ending/);
    await inspect(window, report, 'My program all checks');
    await window.setTheme(USUAL_THEME);
    await press(report, 'Back to the report');

    const redMark = window.page.locator('.testing-run-glyph.codicon-testing-failed-icon');
    await redMark.waitFor();
    await retypeLine(window, report, right);
    await checkAgain(window, /6 of 6/);
    await redMark.waitFor({ state: 'detached' });
    await screenshot(window, 'My program pass');
  });

  it('of Mystery 21 goes from Start through every stage, a bug, its line and the fix, to a pass', async () => {
    const { window } = the;
    await window.command('Mystery 21: Start the Assignment');
    await window.pick('A folder inside it');
    await window.page.locator('.monaco-editor[data-uri$="Board.java"]').waitFor();
    const folder = join(window.folder, 'Mystery21');
    const report = await checkBy(
      window,
      () => window.command('Mystery 21: Check My Program'),
      /^Right so far. 0 of 6/,
    );

    const starter = readFileSync(join(folder, 'Board.java'), 'utf8');
    const stages = ['deck'];
    for (const stage of ['display', 'shuffle', 'first-21', 'rounds']) {
      stages.push(stage);
      writeFiles(folder, { 'Board.java': board(starter, stages) });
      await checkAgain(window, new RegExp(`^Right so far: .* ${stages.length} of 6`));
    }

    const [right, wrong] = ['table[i % 3 * 7 + i / 3] = pile[i];', 'table[i] = pile[i];'];
    const whole = board(starter, [...stages, 'reveal']);
    writeFiles(folder, { 'Board.java': whole.replace(right, wrong) });
    await checkAgain(window, /4 of 6/);
    await stagesAre(report, /done First 21, wrong Rounds/);
    assert.equal((await cellsOf(report, /^Before round 1/)).length, 21);
    assert.equal(await report.locator('.line pre').first().textContent(), wrong);
    await assertAllInSight(report);
    await inspect(window, report, 'My program wrong round');
    await window.setTheme(USUAL_THEME);
    await press(report, 'Step through my code', 'Last step', 'Previous step');
    await assertAllInSight(report);
    await screenshot(window, 'My program steps of a round');
    await press(report, 'Back to the report');

    await retypeLine(window, report, right);
    await checkAgain(window, /6 of 6/);
  });
});
