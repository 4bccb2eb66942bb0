// The entry point that VS Code calls in the extension host.

import { join } from 'node:path';

export async function run() {
  const { default: Mocha } = await import('mocha');
  const mocha = new Mocha({
    timeout: 120_000,
    failZero: true,
    forbidOnly: true,
    forbidPending: true,
    grep: process.env.MOT_TEST_GREP,
    reporter: join(__dirname, '../../test/reporter.cjs'),
  });
  mocha.addFile(join(__dirname, 'tests.js'));
  const failures = await new Promise((resolve) => mocha.run(resolve));
  if (failures) throw new Error(`${failures} tests failed in the extension host.`);
}
