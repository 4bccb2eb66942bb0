import { relative } from 'node:path';
import { bundleTests } from './bundleTests';
import { ROOT } from './system';

/** Bundles a suite, and gives the arguments with which Node runs it from the project's root. */
export async function mochaArguments(suite: string, grep: string | undefined): Promise<string[]> {
  return [
    ...['--max-old-space-size=1024', '--enable-source-maps', 'node_modules/mocha/bin/mocha.js'],
    ...['--timeout', '180000', '--forbid-only', '--forbid-pending', '--fail-zero'],
    ...(grep ? ['--grep', grep] : []),
    ...['--reporter', './test/reporter.cjs', relative(ROOT, await bundleTests(suite))],
  ];
}
