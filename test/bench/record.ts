import { join } from 'node:path';
import { writeFiles } from '../../scripts/lib/writeFiles';
import { range } from '../../src/core/lists';
import { finishedGame } from '../../src/core/storage/record';
import { newEntry } from '../../src/core/timeline';
import { mot } from '../../src/games/mot/game';
import { playableCells } from '../../src/games/mot/rules';
import { dealt } from '../unit/helpers';
import { pause, probeOf, report, settledWindow, timed } from './measure';

const FOLDER = 'profile/User/globalStorage/mot-games.mot-games/record/mot';
/** The shortest time for which an idle host is watched, in milliseconds. */
const IDLE_TIME = 3000;

/** A whole game, in which the first playable card is always played. */
function recordFile(n) {
  const entry = newEntry(dealt(mot, { seed: `record ${n}` }));
  const { history } = entry;
  while (!history.outcome) history.play(String(playableCells(history.state.position)[0] ?? 0));
  const game = { ...finishedGame(entry, history.outcome), endedAt: n };
  return [`${game.id}.json`, JSON.stringify(game)];
}

export async function record(editor) {
  let written = 0;
  for (const count of [1000, 10_000]) {
    const files = range(count).slice(written).map(recordFile);
    writeFiles(join(editor.scratch, FOLDER), Object.fromEntries(files));
    written = count;

    const window = await settledWindow(editor, `record${count}`);
    const probe = await probeOf(window);
    const table = await window.deal('Mot', 'record');
    await pause(2000);
    const watch = async (work) => {
      await probe('watchPauses');
      const time = await timed(work);
      return { time, longest: (await probe('longestPause')).toFixed(1) };
    };
    const first = await watch(() => probe('time mot.showRecord'));
    // Proves that the files were found and read.
    await table.getByRole('cell', { name: String(count), exact: true }).waitFor();
    const again = await watch(() => probe('time mot.showRecord'));
    const idle = await watch(() => pause(Math.max(first.time, IDLE_TIME)));

    const games = `${count.toLocaleString('en')} games`;
    report(
      `Longest host pause, record of ${games}`,
      `${first.longest} ms, and ${again.longest} ms again, against ${idle.longest} ms idle`,
    );
    report(
      `Time to open a record of ${games}`,
      `${Math.round(first.time)} ms, and ${Math.round(again.time)} ms again`,
    );
  }
}
