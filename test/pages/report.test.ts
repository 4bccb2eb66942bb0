// The "My program" page, drawn from the reports that the checker gives today.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { readBrief, viewOfBrief } from '../../src/check/report/brief';
import { viewOfReport } from '../reportForms';
import {
  checkWork,
  MOT_BUG,
  MOT_STAGES,
  motWork,
  MYSTERY_BUG,
  MYSTERY_STAGES,
  mysteryWork,
} from '../check/stageByStage';
import { java, judgeFully } from '../check/helpers';
import { assertAllInSight, cellsOf, stagesAre } from '../reportPage';
import { openPage, page, press, says, shows, until } from '../table';
import { inspect } from './inspect';
import { stage } from './stage';

const KEPT = [
  { id: 'a', title: 'Mot · MotGame.java', detail: '4 of 6 stages, in Program 7 (second try)' },
  { id: 'b', title: 'Mystery 21 · the clipboard', detail: '3 of 6 stages' },
  {
    id: 'c',
    title: 'Mystery 21 · TwentyOneCardTrick.java',
    detail: '6 of 6 stages, in lab, no longer there',
  },
];

const draw = (facts) =>
  stage.open({
    type: 'report',
    page: { canRunPrograms: true, kept: KEPT, ...facts },
  });

const briefOn = (game, report) =>
  viewOfBrief(
    readBrief(readFileSync(`media/starter/${game}/BRIEF.md`, 'utf8'), ASSIGNMENTS[game]),
    report,
  );

async function drawReport(game, work, facts) {
  const report = await checkWork(game, work, judgeFully);
  const name = game === 'mot' ? 'MotGame.java' : 'Board.java';
  return draw({
    report: { ...viewOfReport(report), id: 'a', name },
    brief: briefOn(game, report),
    ...facts,
  });
}

const asks = (type, report) =>
  until(`the page to ask for ${type}`, () =>
    stage.said.some((it) => it.type === type && it.report === report),
  );

describe('My program', () => {
  it('before any check', async () => {
    await inspect(await draw({ kept: [] }), 'My program empty');
  });

  it('with the first stage of its brief', async () => {
    const report = await draw({ kept: [], brief: briefOn('mot') });
    await shows(report.locator('.felt'), /^Stage 1: Card\s+Give Card a field/);
    await inspect(report, 'My program first stage');
  });

  it('beside a file that has no report, with the others to choose or remove', async () => {
    const report = await draw({ unchecked: 'Board.java' });
    await says(report, /^Board.java has not been checked yet/);
    await inspect(report, 'My program unchecked');
    await openPage(report, 'Reports', 'More of the report');
    await inspect(report, 'My program reports');
    await press(report, /^Remove the report on Mot/, /^Mystery 21 · the clipboard/);
    await asks('removeReport', 'a');
    await asks('chooseReport', 'b');
    await page(report, 'Reports').waitFor({ state: 'detached' });
  });

  it('on unfinished work', async () => {
    const report = await drawReport('mot', { 'Card.java': motWork([])['Card.java'] });
    await says(report, /^Right so far: your Card class works. 1 of 6/);
    await stagesAre(report, /^done Card, (not written yet \w+(, )?){5}$/);
    await shows(report.locator('pre'), /Your current cards/);
    await shows(report.locator('h3'), /^Stage 2: Deal$/);
    await inspect(report, 'My program unfinished');
    await openPage(report, 'Brief', 'More of the report');
    await shows(page(report, 'Brief'), /You will write a solitaire[^]*Stage 6: Ending/);
    await stage.screenshot('My program brief');
  });

  it('after a pass, with what is left and the zip', async () => {
    const report = await drawReport('mystery21', mysteryWork(MYSTERY_STAGES));
    await shows(
      report.locator('.felt'),
      /Every check passed[^]*Graphics stage[^]*Comment and indent/,
    );
    await inspect(report, 'My program pass');
    await press(report, 'Make a Zip to Hand In');
    await asks('zip');
  });

  it('on a wrong move, with its details', async () => {
    const report = await drawReport('mot', motWork(MOT_STAGES, MOT_BUG));
    await says(report, /5 of 6/);
    await stagesAre(report, /done Refuse, wrong Play/);
    assert.ok((await cellsOf(report, 'Your program')).some((cell) => /differs$/.test(cell)));
    assert.equal(await report.locator('.line pre').first().textContent(), MOT_BUG.wrong);
    await assertAllInSight(report);
    await inspect(report, 'My program wrong move');

    await press(report, 'Step Through My Code');
    await asks('stepThrough');
    await openPage(report, 'Details', 'More of the report');
    await shows(page(report, 'Details'), /Rule:[^]*Card[^]*Ending/);
    await inspect(report, 'My program details');
  });

  it('on an error of the compiler, while it still tries Card', async () => {
    const work = motWork(['deal', 'draw']);
    const game = work['MotGame.java']
      .replace('java.util.Scanner keyboard', 'Scanner keyboard')
      .replace(/= 5;/, '= 5.0;');
    const report = await drawReport(
      'mot',
      { ...work, 'MotGame.java': game },
      { looking: 'Trying the Card class' },
    );
    await shows(report.locator('.explanation code').first(), /^(Scanner|5\.0)$/);
    await shows(report.locator('.line').last(), /^Another error/);
    await assertAllInSight(report);
    await inspect(report, 'My program compile error');
    await press(report, 'Stop');
    await asks('cancel');
  });

  it('on a crash, with its values and its cause', async () => {
    const found = await judgeFully('mot', java(['int i = 1; i < cards', 'int i = 1; i <= cards']), {
      findsCause: true,
    });
    const report = await draw({
      report: { ...viewOfReport(found), id: 'a', name: 'MotGame.java' },
    });
    await shows(report.locator('.explanation'), /positions 0 to 8, but i is 9/);
    await shows(report.locator('.line').first(), /^The mistake is here.*i <= cards.*first turn/s);
    await assertAllInSight(report);
    await inspect(report, 'My program crash');
  });

  it('on a wrong round @full', async () => {
    const report = await drawReport('mystery21', mysteryWork(MYSTERY_STAGES, MYSTERY_BUG));
    await says(report, /4 of 6/);
    await stagesAre(report, /done First 21, wrong Rounds/);
    assert.equal((await cellsOf(report, /^Before round 1/)).length, 21);
    assert.equal(await report.locator('.line pre').first().textContent(), MYSTERY_BUG.wrong);
    await assertAllInSight(report);
    await inspect(report, 'My program wrong round');
  });
});
