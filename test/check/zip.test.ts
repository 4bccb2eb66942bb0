import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { packHandIn } from '../../src/grade/handIn/pack';
import { findProgram } from '../../src/run/project/findProgram';
import { sourcesOf } from '../../src/run/project/programSources';
import { filesOf } from '../zips';
import { check, folderWith, sourceOf } from './helpers';
import { MOT_STAGES, motWork } from './stageByStage';

async function zipOf(path) {
  const program = await findProgram(path, ASSIGNMENTS.mot);
  return packHandIn(program.project, sourcesOf(program, ASSIGNMENTS.mot), 'Mot');
}

const outcomes = ({ verdict, checks }) => [
  verdict,
  ...checks.map(({ id, status }) => `${id} ${status}`),
];

describe('a zip to hand in', () => {
  it('holds the program and what it reads, leaves the rest, and overwrites nothing', async () => {
    const reads = 'print(open("rules.txt").read(), open("art/%s.gif" % "back").read())\n';
    const folder = folderWith({
      'mot.py': `import helpers\n${reads}${sourceOf('mot/python/mot.py')}`,
      'mot copy.py': sourceOf('mot/python/mot.py'),
      ...{ 'helpers.py': 'X = 1', 'rules.txt': 'Match!', 'art/back.gif': '#', 'README.md': 'Mine' },
      ...{ 'diary.txt': 'Private', '.env': 'KEY=1', 'Mot.zip': 'An earlier one' },
    });
    const { zip, held, leftOut } = await zipOf(folder);
    assert.deepEqual(held.toSorted(), [
      'README.md',
      join('art', 'back.gif'),
      'helpers.py',
      'mot.py',
      'rules.txt',
    ]);
    assert.deepEqual(leftOut, ['diary.txt', 'mot copy.py']);
    assert.equal(basename(zip), 'Mot-2.zip');
    assert.equal(readFileSync(join(folder, 'Mot.zip'), 'utf8'), 'An earlier one');
    assert.equal((await check('mot', [zip])).verdict, 'pass');
  });

  it('gets the same report as its folder, for unfinished Java in a source folder', async () => {
    const files = { ...filesOf('media/starter/mot'), ...motWork(MOT_STAGES.slice(0, 1)) };
    const folder = folderWith(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [`src/${name}`, text])),
    );
    const { zip, held } = await zipOf(join(folder, 'src/Card.java'));
    assert.deepEqual(
      held.map((path) => basename(path)),
      ['Card.java', 'Grid.java', 'MotGame.java'],
    );
    assert.deepEqual(readdirSync(folder), ['Mot.zip', 'src']);
    assert.deepEqual(outcomes(await check('mot', [zip])), outcomes(await check('mot', [folder])));
  });

  it('takes along the packages that JavaScript loads, even from above its folder', async () => {
    const top = folderWith({
      'lab/mot.js': `require('greeting');\n${sourceOf('mot/javascript/mot.js')}`,
      'node_modules/greeting/package.json': '{"dependencies": {"inner": "1"}}',
      'node_modules/greeting/index.js': "require('inner');",
      'node_modules/inner/index.js': '',
      'node_modules/unused/index.js': '',
    });
    const { zip } = await zipOf(join(top, 'lab'));
    assert.ok(!readFileSync(zip, 'latin1').includes('unused'));
    assert.equal((await check('mot', [zip])).verdict, 'pass');
  });
});
