import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { range } from '../../src/core/lists';
import { BUGS, check, folderWith, PROGRAMS, withBug } from '../check/helpers';
import { filesOf, zipOf } from '../zips';
import { compare, megabytes, ratio, report, timed } from './measure';

const CLASSES = {
  'Mot in Java': 'mot/java-plain',
  'Mystery 21 in Java': 'mystery21/java-plain',
  'Mot in Python': 'mot/python',
};
const TELL_MEMORY = `process.on('exit', () => {
  gc();
  console.error(process.resourceUsage().maxRSS * 1024, process.memoryUsage().heapUsed);
});`;

/** A Canvas download of zips. Every third has one of the planted bugs, in turn. */
async function classOf(program, size) {
  const bugs = BUGS.filter((bug) => bug.program === program);
  const folders = range(size).map((n) =>
    n % 3 === 2 ? withBug(bugs[Math.floor(n / 3) % bugs.length].name) : join(PROGRAMS, program),
  );
  const zips = {};
  for (const [n, folder] of folders.entries()) {
    zips[`student${n}_${1000 + n}_${50000 + n}_Work.zip`] = await zipOf(filesOf(folder, 'Work/'));
  }
  const download = join(folderWith({ 'class.zip': await zipOf(zips) }), 'class.zip');
  return { game: program.split('/')[0], folders, download };
}

async function timedGrade(
  { game, folders, download },
  { out = folderWith({ 'memory.cjs': TELL_MEMORY }), flags = [] } = {},
) {
  const node = ['--expose-gc', '--require', join(out, 'memory.cjs'), resolve('dist/cli.js')];
  let run;
  const time = await timed(() => {
    run = spawnSync(process.execPath, [...node, 'grade', game, download, '--out', out, ...flags]);
  });
  const passes = readFileSync(join(out, 'grades.csv'), 'utf8').match(/,pass,/g).length;
  if (passes !== (folders.length * 2) / 3) throw new Error(`${run.stdout}${run.stderr}`);
  const [peak, kept] = String(run.stderr).split(' ').map(Number);
  return { time, peak, kept, out };
}

export async function grading() {
  for (const [name, program] of Object.entries(CLASSES)) {
    const handIns = await classOf(program, 30);
    const { time, out } = await timedGrade(handIns);
    const again = await timedGrade(handIns, { out });
    const unconfined = await timedGrade(handIns, { flags: ['--unconfined'] });
    const loop = await timed(async () => {
      for (const folder of handIns.folders)
        await check(handIns.game, [folder], { findsCause: true });
    });
    compare(`Marking 30 of ${name}`, [time], [loop]);
    compare('  confined, against --unconfined', [time], [unconfined.time]);
    compare('  again, with nothing new', [again.time], [time]);
  }
}

export async function largeClass() {
  const small = await timedGrade(await classOf('mot/java-plain', 30));
  const handIns = await classOf('mot/java-plain', 300);
  const large = await timedGrade(handIns);
  compare('Marking 300, against 30', [large.time], [small.time]);
  compare('  again, with nothing new', [(await timedGrade(handIns, large)).time], [large.time]);
  for (const [figure, key] of [
    ['  its peak memory', 'peak'],
    ['  its heap at the end', 'kept'],
  ]) {
    const [a, b] = [large[key], small[key]];
    report(figure, `${ratio(a, b)}: ${megabytes(a)} against ${megabytes(b)}`);
  }
}
