import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { range } from '../../src/core/lists';
import { leadOf } from '../../src/check/report/report';
import {
  BUGS,
  compiler,
  folderWith,
  judgeFully,
  PROGRAMS,
  sourceOf,
  withBug,
} from '../check/helpers';
import { compileAndStart, SEEDS } from './checker';
import { compare, median, pause, quantile, ratio, report, timed } from './measure';

/** From the key to the new report in the page, after an edit that F4 has to save first. */
export async function compileError(editor) {
  const files = {
    'Card.java': sourceOf('mot/java-plain/Card.java'),
    'MotGame.java': sourceOf('mot/java-plain/MotGame.java').replace('numCards--;', 'numcards--;'),
  };
  const [window, plain] = [await editor.open('compiling', files), folderWith(files)];
  await window.openFile('MotGame.java');
  await window.command('Mot: Check My Program');
  const page = (await window.table('My program')).locator('main');
  await page.locator('.explanation').waitFor();
  await window.openFile('MotGame.java');
  const [ours, javac] = [[], []];
  for (const run of range(11)) {
    await window.page.keyboard.type(' ');
    await pause(3000);
    const shown = page.evaluate(
      (main) =>
        new Promise((resolve) =>
          new MutationObserver(
            () => main.querySelector('.explanation') && resolve(Date.now()),
          ).observe(main, { attributeFilter: ['data-report'] }),
        ),
    );
    await pause(200);
    const pressed = Date.now();
    await window.page.keyboard.press('F4');
    ours[run] = (await shown) - pressed;
    await pause(3000);
    javac[run] = await timed(() => spawnSync('javac', Object.keys(files), { cwd: plain }));
  }
  compare('F4 to a compile error on screen', ours, javac);
}

export async function checkingAgain() {
  for (const [game, mainClass] of [
    ['mot', 'MotGame'],
    ['mystery21', 'Board'],
  ]) {
    const folder = join(PROGRAMS, game, 'java-plain');
    await judgeFully(game, folder);
    const [checks, baselines] = [[], []];
    for (const seed of [...SEEDS, ...SEEDS]) {
      let games;
      checks.push(await timed(async () => ({ games } = await judgeFully(game, folder, { seed }))));
      baselines.push(await timed(() => compileAndStart(folder, mainClass, games)));
    }
    compare(`Checking ${game} in Java again`, checks, baselines);
  }
  await compiler.close();
}

/** All that follows the first report, against the check up to it, for each planted bug in Java and Python. */
export async function causes() {
  const shares = {};
  const counts = {
    bugs: 0,
    'first line is planted': 0,
    'called the cause': 0,
    'another line called the cause': 0,
  };
  await judgeFully('mot', join(PROGRAMS, 'mot/java-plain'));
  for (const { name, program, file, find, replace } of BUGS) {
    const language = { java: 'Java', py: 'Python' }[file.replace(/.*\./, '')];
    if (!language) continue;
    const [[game], folder] = [program.split('/'), withBug(name)];
    const start = performance.now();
    let early;
    const found = await judgeFully(game, folder, {
      seed: 'mot',
      findsCause: true,
      onEarlyReport: () => (early = performance.now() - start),
    });
    if (found.unfinished) continue;
    (shares[`${game} in ${language}`] ??= []).push((performance.now() - start - early) / early);
    const first = sourceOf(join(program, file)).split(find)[0].split('\n').length;
    const [place] = leadOf(found).locations ?? [];
    const isPlanted =
      place?.file.endsWith(file) &&
      place.line >= first &&
      place.line < first + replace.split('\n').length;
    counts.bugs++;
    if (isPlanted) counts['first line is planted']++;
    if (place?.role === 'cause')
      counts[isPlanted ? 'called the cause' : 'another line called the cause']++;
    if (!isPlanted) report(`  ${name} `, place ? `${place.role}: ${place.code}` : 'no line');
  }
  for (const [kind, all] of Object.entries({ ...shares, all: Object.values(shares).flat() })) {
    report(
      `Finding the cause: ${kind}`,
      `${ratio(median(all), 1)} over ${all.length}, at worst ${ratio(quantile(all, 1), 1)}`,
    );
  }
  for (const [what, count] of Object.entries(counts))
    report(`Planted bugs: ${what}`, String(count));
  await compiler.close();
}
