import { buildSync } from 'esbuild';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeOddsTable } from '../../src/games/mot/coach/oddsTable';
import { explore, solve } from '../../src/games/mot/coach/solver';
import { CACHE } from './system';

const FOLDER = join(CACHE, 'odds');
const SOURCES = ['solver', 'oddsTable'].map((name) => `src/games/mot/coach/${name}.ts`);

/** Solving takes seconds, so it is done again only when the code that it runs has changed. */
export function solvedOdds(): Uint8Array {
  const code = buildSync({ entryPoints: SOURCES, bundle: true, write: false, outdir: FOLDER });
  const hash = createHash('sha256');
  for (const { contents } of code.outputFiles) hash.update(contents);
  const file = join(FOLDER, hash.digest('hex'));

  if (!existsSync(file)) {
    console.error('Solving Mot for the coach…');
    const positions = explore();
    solve(positions);
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(`${file}.part`, writeOddsTable(positions));
    renameSync(`${file}.part`, file);
  }
  return readFileSync(file);
}
