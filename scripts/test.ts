// npm test [-- SUITE…] [-- SUITE --grep TEXT]

import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../src/core/result';
import { findBrowser } from './lib/browser';
import { bundle } from './lib/bundle';
import { findCompilers } from './lib/compilers';
import { findTestEditor, runEditorSuite } from './lib/editorSuite';
import { findCodeServer } from './lib/findCodeServer';
import { main, ROOT, run } from './lib/system';
import { packVsix, WORKING_VSIX } from './lib/vsix';

const COUNTS_FILE = join(ROOT, 'out', 'counts.txt');

/** Finds or fetches what a suite needs, and returns the function that runs it. */
type Suite = () => Promise<() => void | Promise<void>>;

const SUITES: Record<string, Suite> = {
  unit: () => Promise.resolve(() => mocha('unit')),
  async check() {
    await findCompilers();
    return () => mocha('check');
  },
  async editor() {
    const editor = await findTestEditor();
    return () => runEditorSuite(editor, COUNTS_FILE);
  },
  async ui() {
    await findCodeServer();
    findBrowser();
    await findCompilers();
    return () => {
      packVsix(WORKING_VSIX);
      mocha('ui');
    };
  },
};

function mocha(folder: string): void {
  const mochaArgs = ['--timeout', '180000', '--forbid-only', '--forbid-pending', '--fail-zero'];
  const grep = process.env.MOT_TEST_GREP ? ['--grep', process.env.MOT_TEST_GREP] : [];
  run(
    process.execPath,
    [
      ...[
        '--max-old-space-size=1024',
        '--import',
        'tsx',
        'node_modules/mocha/bin/mocha.js',
        ...mochaArgs,
        ...grep,
      ],
      ...['--reporter', './test/reporter.cjs', `test/${folder}/**/*.test.ts`],
    ],
    { env: { ...process.env, MOT_TEST_COUNTS: COUNTS_FILE } },
  );
}

main(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: 'string' } },
  });
  if (values.grep) process.env.MOT_TEST_GREP = values.grep;
  await bundle();
  mkdirSync('out', { recursive: true });
  rmSync(COUNTS_FILE, { force: true });

  const problems: string[] = [];
  for (const name of positionals.length > 0 ? positionals : Object.keys(SUITES)) {
    const prepare = SUITES[name];
    if (!prepare) throw new Error(`The suites are ${Object.keys(SUITES).join(', ')}.`);
    console.log(`\n=== ${name} ===`);
    let started = false;
    try {
      const runSuite = await prepare();
      started = true;
      await runSuite();
    } catch (error) {
      problems.push(`The ${name} suite ${started ? 'failed' : 'DID NOT RUN'}: ${messageOf(error)}`);
      if (started || process.env.CI === 'true') process.exitCode = 1;
    }
  }

  const results = existsSync(COUNTS_FILE) ? readFileSync(COUNTS_FILE, 'utf8').split('\n') : [];
  const count = (word: string): number => results.filter((result) => result === word).length;
  console.log(['', ...problems, `${count('pass')} passed, ${count('fail')} failed`].join('\n'));
});
