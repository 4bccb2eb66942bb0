import { build } from 'esbuild';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './system';

/** A suite's `setup.ts`, then its tests at any depth. */
export function testFilesIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return [
    ...files.filter((file) => file === 'setup.ts'),
    ...files.filter((file) => /\.test\.tsx?$/.test(file)),
  ];
}

/**
 * Joins a suite's `setup.ts` and test files into one script, and returns its path. Bundled, the
 * solver's tests run twice as fast as under tsx, which adds a cost to every closure.
 */
export async function bundleTests(suite: string): Promise<string> {
  const resolveDir = join(ROOT, 'test', suite);
  const outfile = join(ROOT, 'out', suite, 'tests.js');
  await build({
    stdin: {
      contents: testFilesIn(resolveDir)
        .map((file) => `import ${JSON.stringify(`./${file}`)};`)
        .join('\n'),
      resolveDir,
    },
    bundle: true,
    platform: 'node',
    packages: 'external',
    sourcemap: true,
    outfile,
  });
  return outfile;
}
