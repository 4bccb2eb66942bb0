// npm test [-- SUITE…] [-- --full] [-- SUITE --grep TEXT]

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { getPriority, setPriority } from 'node:os';
import { parseArgs } from 'node:util';
import { findBrowser } from './lib/browser';
import { bundle } from './lib/bundle';
import { findCompilers, installWindowTools } from './lib/compilers';
import { findTestEditor, runEditorSuite } from './lib/editorSuite';
import { findCodeServer } from './lib/findCodeServer';
import { mochaArguments } from './lib/mocha';
import { quickenTools } from './lib/quickTools/quickTools';
import { runSuites, type Suite, type SuiteRun } from './lib/suites';
import { main } from './lib/system';
import { packVsix, WORKING_VSIX } from './lib/vsix';

/** Four suites need the compilers, and a failed install is not worth a second try. */
let compilersFound: Promise<void> | undefined;
let isPacked = false;
let stopTools: (() => void) | undefined;

/** A lower priority, since a browser that is kept waiting spends the time polling and drawing. */
const GIVES_WAY = Math.max(getPriority(), 5);

/** A test whose title has @full is a costly variation of another, and is left to the longer run. */
const WITHOUT_FULL = '^(?!.*@full)';

const SUITES: readonly Suite[] = [
  {
    name: 'editor',
    async prepare() {
      const editor = await findTestEditor();
      await (compilersFound ??= findCompilers());
      return ({ resultsFile }) => runEditorSuite(editor, resultsFile);
    },
  },
  {
    name: 'check',
    async prepare() {
      await (compilersFound ??= findCompilers());
      process.env.MOT_TEST_NO_WINDOWS = installWindowTools().join(' and ');
      return (run) => mocha('check', run, GIVES_WAY);
    },
  },
  inBrowser('pages'),
  inBrowser('ui'),
  {
    name: 'unit',
    inBackground: true,
    prepare: () => Promise.resolve((run) => mocha('unit', run, GIVES_WAY)),
  },
];

function inBrowser(name: string): Suite {
  return {
    name,
    inBackground: true,
    absent: process.platform === 'win32' ? 'It needs code-server, which runs in WSL.' : undefined,
    async prepare() {
      await findCodeServer();
      findBrowser();
      await (compilersFound ??= findCompilers());
      return async (run) => {
        if (!isPacked) packVsix(WORKING_VSIX);
        isPacked = true;
        await mocha(name, run);
      };
    },
  };
}

async function mocha(
  suite: string,
  { resultsFile, output }: SuiteRun,
  priority?: number,
): Promise<void> {
  const args = await mochaArguments(suite, process.env.MOT_TEST_GREP);
  const child = spawn(process.execPath, args, {
    env: { ...process.env, MOT_TEST_RESULTS: resultsFile },
    stdio: ['ignore', output, output],
  });
  if (priority && child.pid) setPriority(child.pid, priority);
  await once(child, 'exit');
  if (child.exitCode !== 0) throw new Error('Mocha ended with an error; see above.');
}

async function beforeFirst(): Promise<void> {
  await bundle();
  const hasCompilers = await compilersFound?.then(
    () => true,
    () => false,
  );
  if (hasCompilers) stopTools = await quickenTools();
  // No test uses the network, and each of hundreds of Node processes would parse these.
  delete process.env.NODE_EXTRA_CA_CERTS;
}

main(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: 'string' }, full: { type: 'boolean' } },
  });
  const names = SUITES.map(({ name }) => name);
  if (positionals.some((name) => !names.includes(name))) {
    throw new Error(`The suites are ${names.join(', ')}.`);
  }
  const isUsual = !values.grep && !values.full;
  process.env.MOT_TEST_FULL = isUsual ? '' : '1';
  process.env.MOT_TEST_GREP = isUsual ? WITHOUT_FULL : (values.grep ?? '');

  const wanted = SUITES.filter(
    ({ name }) => positionals.length === 0 || positionals.includes(name),
  );
  const { lines, ok } = await runSuites(wanted, {
    beforeFirst,
    print: (text) => process.stdout.write(text),
  }).finally(() => stopTools?.());
  const leftOut = 'The tests marked @full were left out. "npm test -- --full" runs them too.';
  console.log(['', ...(isUsual ? [leftOut] : []), ...lines].join('\n'));
  if (!ok) process.exitCode = 1;
});
