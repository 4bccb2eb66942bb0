import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { check, folderWith, PROGRAMS } from '../check/helpers';
import { compare, timed } from './measure';

async function compileAndStart(folder, mainClass, times) {
  const classes = folderWith();
  execFileSync('javac', ['-d', classes, ...readdirSync(folder)], { cwd: folder });
  for (let n = 0; n < times; n++) {
    const java = spawn('java', ['-cp', classes, mainClass]);
    await once(java.stdout, 'data');
    java.kill('SIGKILL');
    await once(java, 'close');
  }
}

export async function checker() {
  for (const [game, mainClass] of [
    ['mot', 'MotGame'],
    ['mystery21', 'Board'],
  ]) {
    const folder = join(PROGRAMS, game, 'java-plain');
    const [checks, baselines] = [[], []];
    while (checks.length < 5) {
      let report;
      const env = { TEST_SEED: String(checks.length) };
      checks.push(await timed(async () => (report = await check(game, [folder], { env }))));
      if (report.verdict !== 'pass') throw new Error(report.stdout);
      baselines.push(await timed(() => compileAndStart(folder, mainClass, report.games)));
    }
    compare(`Checking ${game} in Java`, checks, baselines);
  }
}
