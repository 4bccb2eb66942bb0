import { build } from 'esbuild';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './system';

/**
 * Joins a suite's `setup.ts` and test files into one script, and returns its path. Bundled, the
 * solver's tests run twice as fast as under tsx, which adds a cost to every closure.
 */
export async function bundleTests(suite: string): Promise<string> {
  const resolveDir = join(ROOT, 'test', suite);
  const files = readdirSync(resolveDir).filter((file) => /^setup\.ts$|\.test\.ts$/.test(file));
  const outfile = join(ROOT, 'out', suite, 'tests.js');
  await build({
    stdin: {
      contents: files
        .sort()
        .map((file) => `import './${file}';`)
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
