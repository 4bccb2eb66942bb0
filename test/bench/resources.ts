import { statSync } from 'node:fs';
import { bundleWebview } from '../../scripts/lib/bundle';
import { until } from '../../scripts/lib/until';
import { WORKING_VSIX } from '../../scripts/lib/vsix';
import { megabytes, pause, probeOf, report, settledWindow, spread } from './measure';

export async function sizes() {
  const { script, style } = await bundleWebview();
  const all = [Buffer.byteLength(script), Buffer.byteLength(style), statSync(WORKING_VSIX).size];
  report(
    'Webview script; its styles; the .vsix',
    all.map((bytes) => `${Math.round(bytes / 1000)} kB`).join('; '),
  );
}

export async function idling(editor) {
  const window = await settledWindow(editor, 'idle');
  const probe = await probeOf(window);
  const tables = [await window.deal('Mot', 'idle'), await window.deal('Mystery 21', 'idle')];
  await pause(3000);
  for (const table of tables) {
    await table.evaluate(() => {
      window.events = 0;
      addEventListener('message', () => window.events++);
      for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
        const original = window[name];
        window[name] = (...args) => {
          // VS Code's own script in each webview has a timer, which is not ours to count.
          if (new Error().stack.includes('table.js')) window.events++;
          return original(...args);
        };
      }
    });
  }
  const timers = await probe('timers');
  await pause(10_000);
  const counts = await Promise.all(
    tables.map((table) => table.evaluate('events + document.getAnimations().length')),
  );
  report(
    'Idle for 10 s: timers, frames and messages',
    `${counts.join(' and ')} in the tables; ${(await probe('timers')) - timers} in the host`,
  );
}

export async function coach(editor) {
  const [firsts, retained] = [[], []];
  while (firsts.length < 3) {
    const window = await settledWindow(editor, `coach${firsts.length}`);
    const probe = await probeOf(window);
    await window.deal('Mot', 'r4 b5 r6 b4 y9 g2');
    await pause(1000);
    const before = await probe('memory');
    firsts.push(await probe('time mot.hint'));
    retained.push((await probe('memory')) - before);
  }
  report('First hint, host time', spread(firsts));
  report('Retained by the coach, at most', megabytes(Math.max(...retained)));
}

const playGames = (table, count) =>
  table.evaluate(async (games) => {
    while (games > 0) {
      const again = document.querySelector('.actions .primary');
      if (again) games--;
      await new Promise((resolve) => {
        addEventListener('message', resolve, { once: true });
        (
          again ??
          document.querySelector('.playable button') ??
          document.querySelector('.draw button')
        ).click();
      });
    }
  }, count);

export async function memory(editor) {
  const window = await settledWindow(editor, 'memory');
  const probe = await probeOf(window);
  const session = await editor.context.newCDPSession(window.page);
  const measure = async () => {
    await pause(2000);
    await session.send('HeapProfiler.collectGarbage');
    return [await probe('memory'), (await session.send('Runtime.getHeapUsage')).usedSize];
  };
  /** Runs `work` in four parts after one to warm up, and lists the growth after each. */
  const growth = async (figure, work) => {
    await work();
    const sizes = [await measure()];
    while (sizes.length <= 4) sizes.push(await work().then(measure));
    const grown = (side) =>
      sizes
        .slice(1)
        .map((size) => ((size[side] - sizes[0][side]) / 1e6).toFixed(2))
        .join(', ');
    report(figure, `host ${grown(0)} MB; browser ${grown(1)} MB`);
  };

  const table = await window.deal('Mot', 'memory');
  await growth('Growth over 1,000 games', () => playGames(table, 250));
  for (const [name, command] of [
    ['Mot', 'mot.open'],
    ['Floor', 'floor.open'],
  ]) {
    await growth(`Growth over 200 openings: ${name}`, async () => {
      for (let n = 0; n < 50; n++) {
        await probe(`time ${command}`);
        const frame = await window.table(name);
        await probe('time workbench.action.closeAllEditors');
        await until('the panel to close', () => frame.isDetached());
      }
    });
  }
}
