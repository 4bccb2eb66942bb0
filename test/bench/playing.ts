import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { range } from '../../src/core/lists';
import { folderWith } from '../check/helpers';
import { MOT_STAGES, motWork } from '../check/stageByStage';
import { filesOf } from '../zips';
import { compare, pause, response, settledWindow, timed } from './measure';

const FILES = { ...filesOf('media/starter/mot'), ...motWork(MOT_STAGES) };
const CLICKS = 160;

/** From `javac` to the last card of the first listing. */
async function byHand() {
  const cwd = folderWith(FILES);
  let game;
  const time = await timed(async () => {
    spawnSync('javac', ['Card.java', 'Grid.java', 'MotGame.java'], { cwd });
    game = spawn('java', ['-Dcards.noWindow=true', 'MotGame'], { cwd });
    for (let text = ''; !/^4: /m.test(text);) text += (await once(game.stdout, 'data'))[0];
  });
  game.kill();
  return time;
}

/** Runs in the workbench: from the next key to the first frame with other cards on the table. */
function timeNextDeal() {
  const inside = (page, selector) => page?.querySelector(selector)?.contentDocument;
  const cards = () => {
    const page = inside(inside(document, 'iframe.webview'), '#active-frame');
    return [...(page?.querySelectorAll('.live button.slot') ?? [])]
      .map((it) => it.ariaLabel)
      .join();
  };
  const before = cards();
  window.dealingTime = new Promise((resolve) => {
    const watch = (start) => {
      if (cards() && cards() !== before) resolve(performance.now() - start);
      else requestAnimationFrame(() => watch(start));
    };
    addEventListener('keydown', () => watch(performance.now()), { capture: true, once: true });
  });
}

export async function firstCards(editor) {
  const times = { first: [], again: [], byHand: [] };
  // The first round fills the caches of the browser and of our Java helpers, and is not counted.
  for (const round of range(12)) {
    const window = await settledWindow(editor, `first${round}`, FILES);
    await window.openFile('MotGame.java');
    for (const kind of ['first', 'again']) {
      await window.page.locator('.part.editor .view-lines').click();
      await window.page.keyboard.type(' ');
      await pause(2500);
      await window.page.evaluate(timeNextDeal);
      await window.page.keyboard.press('F5');
      times[kind].push(await window.page.evaluate('dealingTime'));
    }
    await pause(2500);
    times.byHand.push(await byHand());
  }
  compare('F5 to the first cards, first in a window', times.first.slice(1), times.byHand.slice(1));
  compare('F5 to the first cards, after an edit', times.again.slice(1), times.byHand.slice(1));
}

/** All the cards are red, so that a draw and a play can take turns for as long as is needed. */
export async function playingClicks(editor) {
  const card = FILES['Card.java'].replace(/color = COLORS\[.*/, 'color = "red";');
  const window = await settledWindow(editor, 'playing', { ...FILES, 'Card.java': card });
  await window.openFile('MotGame.java');
  await window.command('Mot: Play My Program');
  const theirs = await window.table('My program');
  await theirs.getByText('0 moves').waitFor();
  await window.openFile('MotGame.java');
  const ours = await window.deal('Mot', `r1 r2 r3 then ${'r4 '.repeat(CLICKS / 2)}`);
  const times = new Map([theirs, ours].map((table) => [table, []]));
  for (const move of range(CLICKS)) {
    const click = move % 2 ? '[data-position="1"]' : '.draw button';
    for (const [table, own] of times) own.push(await response(table, { click }));
  }
  for (const table of times.keys()) await table.getByText(`${CLICKS} moves`).waitFor();
  compare("A click on a program's table, against ours", times.get(theirs), times.get(ours));
}
