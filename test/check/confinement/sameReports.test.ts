// Confinement changes nothing for an ordinary program. With MOT_TEST_ALL, every one is compared.

import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ASSIGNMENTS } from '../../../src/assignments/assignments';
import { checkHandIn } from '../../../src/grade/handIn/checkHandIn';
import { digestOf } from '../../../src/grade/handIn/fingerprint';
import { readHandOuts } from '../../../src/grade/handIn/handOuts';
import { itemsInFolder } from '../../../src/grade/handIn/items';
import { TIME_LIMIT } from '../../../src/run/checkProgram';
import { findConfinement } from '../../../src/run/confinement/findConfinement';
import { WarmCompiler } from '../../../src/run/languages/java/warmCompiler';
import { picturesOfWindow } from '../../../src/run/play/windowPictures';
import { itOnLinux } from '../../platform';
import { once } from '../compiling';
import { assertCanOpenWindows, BUGS, c, compiler, edited, PROGRAMS, withBug } from '../helpers';

const resources = resolve('dist');
const isAll = Boolean(process.env.MOT_TEST_ALL);
const found = once(() => findConfinement({ hidden: [], guarded: [], resources }));
const confinedCompiler = new WarmCompiler();
after(() => confinedCompiler.close());

async function checked(game, folder, more) {
  const assignment = ASSIGNMENTS[game];
  let pictures = [];
  const report = await checkHandIn(
    { files: () => itemsInFolder(folder) },
    {
      ...{ assignment, resources, handOuts: await readHandOuts(assignment, resources) },
      ...{ timeLimit: TIME_LIMIT.usual, lanes: 1, findsCause: isAll, ...more },
      signal: new AbortController().signal,
      afterwards: async (...built) => void (pictures = await picturesOfWindow(...built, resources)),
    },
  );
  return { ...report, pictures: pictures.map(({ png, ...rest }) => [digestOf(png), rest]) };
}

async function assertSame(game, folder) {
  assertCanOpenWindows();
  const confinement = await found();
  assert.equal(confinement.why, undefined);
  const report = await checked(game, folder, { confinement, compiler: confinedCompiler });
  assert.deepEqual(report, await checked(game, folder, { compiler }));
  assert.notEqual(report.verdict, 'unchecked');
  return { ...report, lead: report.checks.find(({ id }) => id === report.lead) };
}

describe('a program gets the same report confined as unconfined:', () => {
  itOnLinux('in Java, with its window, its trace and its pictures @full', async () => {
    const crashes = ['nextLine().trim());', 'nextLine().trim()) / 0;'];
    const { lead, pictures } = await assertSame(
      'mot',
      edited('mot/java-swing', 'MotGame.java', crashes),
    );
    assert.ok(lead.trace.length > 0 && pictures.length > 0);
  });

  itOnLinux('in Python, with its trace', async () => {
    const { lead } = await assertSame('mot', withBug('crashes when the last card is played'));
    assert.ok(lead.trace.length > 0);
  });

  itOnLinux('in C, where a signal ends it', async () => {
    const killed = c(['if (pos == 0) {', 'if (pos == 0) { int raise(int); raise(9);']);
    assert.match((await assertSame('mot', killed)).lead.message, /the signal SIGKILL/);
  });

  for (const game of isAll ? ['mot', 'mystery21'] : []) {
    for (const name of readdirSync(join(PROGRAMS, game))) {
      itOnLinux(`${game}/${name}`, () => assertSame(game, join(PROGRAMS, game, name)));
    }
    for (const { name, program } of BUGS.filter((bug) => bug.program.startsWith(`${game}/`))) {
      itOnLinux(`${program} ${name}`, () => assertSame(game, withBug(name)));
    }
  }
});
