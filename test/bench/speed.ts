import { range } from '../../src/core/lists';
import { writeGameCode } from '../../src/core/storage/gameCode';
import { readSave, writeSave } from '../../src/core/storage/save';
import { newEntry, Timeline } from '../../src/core/timeline';
import { mot } from '../../src/games/mot/game';
import { dealt } from '../unit/helpers';
import {
  compare,
  median,
  quantile,
  ratio,
  report,
  response,
  settledWindow,
  timed,
} from './measure';

const DRAW = { click: '.draw button' };
const PLAY = { click: '[data-position="1"]' };
const UNDO = { key: 'u' };
const CLICKS = 240;
const SUBJECTS = { Mot: 'Mot: New Game', Floor: 'Floor: Open' };

/** Runs in the workbench: from the next click to the first frame that shows a table's button. */
function timeNextOpening() {
  const inside = (page, selector) => page?.querySelector(selector)?.contentDocument;
  window.openingTime = new Promise((resolve) => {
    const watch = (start) => {
      const page = inside(inside(document, 'iframe.webview'), '#active-frame');
      if (page?.querySelector('main button')) resolve(performance.now() - start);
      else requestAnimationFrame(() => watch(start));
    };
    addEventListener('pointerdown', () => watch(performance.now()), { capture: true, once: true });
  });
}

export async function opening(editor) {
  const times = { Mot: [], Floor: [] };
  // The first round fills the browser's caches, and is not counted.
  for (const round of range(22)) {
    for (const [name, command] of Object.entries(SUBJECTS)) {
      const window = await settledWindow(editor, `${name}${round}`);
      const row = await window.find(`>${command}`, command);
      await window.page.evaluate(timeNextOpening);
      await row.click();
      const time = await window.page.evaluate('openingTime');
      if (round > 0) times[name].push(time);
    }
  }
  compare('Palette to a playable table, cold', times.Mot, times.Floor);
}

export async function clicking(editor) {
  const window = await settledWindow(editor, 'clicking');
  await window.command('Floor: Open');
  await window.table('Floor');
  await window.command('View: New Editor Group to the Right');
  const [table, floor] = [
    await window.deal('Mot', `r1 r2 r3 then ${'r4 '.repeat(CLICKS / 2)}`),
    await window.table('Floor'),
  ];
  const [ours, echoes] = [[], []];
  while (ours.length < CLICKS) {
    ours.push(await response(table, ours.length % 2 ? PLAY : DRAW));
    echoes.push(await response(floor, { click: 'button' }));
  }
  // Proves that every click was a move: a question is drawn without asking the host.
  await table.getByText(`${CLICKS} moves`).waitFor();
  compare('Click to updated cards, median', ours, echoes);
  const [slow, slowEcho] = [ours, echoes].map((times) => quantile(times, 0.95));
  report(
    'Click to updated cards, 95th percentile',
    `${ratio(slow, slowEcho)}: ${slow.toFixed(1)} ms against ${slowEcho.toFixed(1)} ms`,
  );
}

const gameOf = (moves) =>
  dealt(
    mot,
    { cards: 'r1r2r3', draws: 'r4'.repeat(moves / 2 + 1) },
    range(moves).map((n) => String(n % 2)),
  );

export async function longGames(editor) {
  const [moves, undos] = [
    { 50: [], 500: [] },
    { 50: [], 500: [] },
  ];
  for (const [round, length] of [50, 500, 500, 50].entries()) {
    // A window of its own, since a save also holds the games before.
    const window = await settledWindow(editor, `long${round}`);
    const table = await window.deal('Mot', writeGameCode(gameOf(length)).value);
    for (let n = 0; n < 20; n++) {
      moves[length].push(await response(table, DRAW));
      undos[length].push(await response(table, UNDO));
    }
  }
  compare('A move at 500 moves, against at 50', moves[500], moves[50]);
  compare('An undo at 500 moves, against at 50', undos[500], undos[50]);

  const restores = { 50: [], 500: [], 5000: [] };
  const saves = Object.keys(restores).map((length) => [
    length,
    writeSave(new Timeline([newEntry(gameOf(Number(length)))])),
  ]);
  for (let n = 0; n < 30; n++) {
    for (const [length, save] of saves)
      restores[length].push(await timed(() => readSave(mot, save)));
  }
  report(
    'Restoring 50, 500 and 5,000 moves',
    Object.values(restores)
      .map((times) => `${median(times).toFixed(2)} ms`)
      .join(', '),
  );
}
