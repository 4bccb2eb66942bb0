// Each test puts a stand-in for one habit of Windows in the way of a real check.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findTool } from '../../src/run/process/findTool';
import { itOnUnix } from '../platform';
import { assertVerdict, c, check, folderWith, java, python, script, sourceOf } from './helpers';

const AS_WINDOWS = `process.env.TEMP = require('os').tmpdir();
  Object.defineProperty(process, 'platform', { value: 'win32' });`;

/** The environment in which `mot check` first runs this code. */
function preloading(code) {
  return { NODE_OPTIONS: `--require "${join(folderWith({ 'a.cjs': code }), 'a.cjs')}"` };
}

function shellScript(name, code) {
  const folder = folderWith({ [name]: `#!/bin/sh\n${code}` });
  chmodSync(join(folder, name), 0o755);
  return folder;
}

const realPython = () =>
  execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
const storeFolder = () => shellScript('python.exe', `exec "${realPython()}" "$@"`);

describe('with a stand-in for Windows,', () => {
  itOnUnix("the Store's python.exe is found, though stat throws on it", async () => {
    const env = preloading(`${AS_WINDOWS}
      const fs = require('fs');
      for (const [owner, name] of [[fs, 'statSync'], [fs, 'realpathSync'], [fs.promises, 'stat']]) {
        const real = owner[name];
        owner[name] = (path, ...rest) => {
          if (String(path).endsWith('python.exe')) throw Object.assign(new Error('stat'), { code: 'EACCES' });
          return real(path, ...rest);
        };
      }`);
    assertVerdict(await check('mot', [python()], { env: { ...env, PATH: storeFolder() } }), 'pass');
  });

  itOnUnix('a folder that is listed as a link is entered', async () => {
    const folder = folderWith({ 'mot.py': 'from parts.game import *\nprint(play())' });
    symlinkSync(folderWith({ 'game.py': sourceOf('mot/python/mot.py') }), join(folder, 'parts'));
    assertVerdict(await check('mot', [folder]), 'pass');
  });

  for (const [name, make] of [
    ['javac', java],
    ['gcc', c],
  ]) {
    itOnUnix(`${name} is given no path with the accent of the user's name`, async () => {
      const log = join(folderWith(), 'log');
      const folder = shellScript(
        name,
        `echo "$TMPDIR $*" >>"${log}"; exec "${findTool([name])}" "$@"`,
      );
      const env = {
        PATH: folder + delimiter + process.env.PATH,
        TMPDIR: folderWith(),
        JAVA_HOME: '',
      };
      assertVerdict(await check('mot', [make()], { env }), 'pass');
      assert.match(readFileSync(log, 'utf8'), /^[ -~\n]+$/);
    });
  }

  itOnUnix('an exit code from 0xC0000000 up is a crash', async () => {
    const env = preloading(`
      const { prototype } = require('child_process').ChildProcess;
      const { emit } = prototype;
      prototype.emit = function (name, ...args) {
        return emit.call(this, name, ...(args[0] === 5 ? [0xc0000005, null] : args));
      };`);
    const report = await check('mot', [script('raise SystemExit(5)')], { env });
    assertVerdict(report, 'fail', /crashed: the Windows status 0xC0000005/);
  });

  itOnUnix('a hung program is ended with taskkill off PATH, or missing altogether', async () => {
    const log = join(folderWith(), 'log');
    for (const SystemRoot of [
      shellScript('System32/taskkill.exe', `echo "$*" >"${log}"`),
      folderWith(),
    ]) {
      const env = { ...preloading(AS_WINDOWS), PATH: storeFolder(), SystemRoot };
      const report = await check('mot', [script('while True: pass'), '--time-limit', '1'], { env });
      assertVerdict(report, 'fail', /endless loop/);
    }
    assert.match(readFileSync(log, 'utf8'), /^\/pid \d+ \/t \/f$/m);
  });

  itOnUnix('EBUSY while cleaning up costs no report, and the next check cleans up', async () => {
    const TMPDIR = folderWith();
    const env = preloading(
      "require('fs').promises.rm = () => Promise.reject(Object.assign(new Error('rm'), { code: 'EBUSY' }));",
    );
    assertVerdict(await check('mot', [python()], { env: { ...env, TMPDIR } }), 'pass');
    assert.equal(readdirSync(TMPDIR).length, 1);
    await check('mot', [folderWith()], { env: { TMPDIR } });
    assert.deepEqual(readdirSync(TMPDIR), []);
  });
});
