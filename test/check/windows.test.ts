// Each test puts a stand-in for one habit of Windows in the way of a real check.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { until } from '../../scripts/lib/until';
import { findTool } from '../../src/run/process/findTool';
import { itOnUnix } from '../platform';
import {
  assertVerdict,
  c,
  check,
  folderWith,
  isRunning,
  java,
  python,
  script,
  sourceOf,
} from './helpers';

const AS_WINDOWS = `process.env.TEMP = require('os').tmpdir();
  Object.defineProperty(process, 'platform', { value: 'win32' });`;

/** The environment in which `mot check` first runs this code. */
function preloading(code) {
  // Between its quotes, a backslash has to be doubled.
  return {
    NODE_OPTIONS: `--require ${JSON.stringify(join(folderWith({ 'a.cjs': code }), 'a.cjs'))}`,
  };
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

  it('node_modules is found where no link can be made', async () => {
    const env = preloading(
      "require('fs').promises.symlink = () => Promise.reject(new Error('EPERM'));",
    );
    const folder = folderWith({
      'mot.js': `require('greeting');\n${sourceOf('mot/javascript/mot.js')}`,
      'node_modules/greeting/index.js': '',
    });
    assertVerdict(await check('mot', [folder], { env }), 'pass');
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
      assertVerdict(await check('mot', [make(), '--unconfined'], { env }), 'pass');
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

  itOnUnix(
    "the tracer's second JVM, which no job object holds, ends with the checker",
    async () => {
      const log = join(folderWith(), 'log');
      const spins = `if (java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString().contains("jdwp")) {
      java.nio.file.Files.write(java.nio.file.Paths.get(System.getenv("LOG")), java.lang.management.ManagementFactory.getRuntimeMXBean().getName().getBytes());
      while (true) Thread.yield();
    }`;
      const folder = java(
        ['String[] args) {', `String[] args) throws Exception { ${spins}`],
        ['pos > 8', 'pos > 4'],
      );
      const checking = check('mot', [folder], { env: { ...preloading(AS_WINDOWS), LOG: log } });
      const [pid] = await until('the traced JVM', () =>
        /^\d+(?=@)/.exec(readFileSync(log, 'utf8')),
      );
      checking.child.kill('SIGKILL');
      await until('it to be gone', () => !isRunning(pid));
    },
  );

  itOnUnix('a batch file is started through cmd, with its words as text', async () => {
    const log = join(folderWith(), 'log');
    const comspec = join(shellScript('cmd', `echo "$*" >"${log}"`), 'cmd');
    const batch = join(folderWith({ 'run.bat': '@echo off' }), 'run.bat');
    chmodSync(batch, 0o755);
    await check('mot', ['--', batch, 'a&b'], { env: { ...preloading(AS_WINDOWS), comspec } });
    assert.match(readFileSync(log, 'utf8'), / \/c ".*run\.bat" "a&b""$/m);
  });

  itOnUnix("memory is read from tasklist, in the user's own way of writing numbers", async () => {
    const SystemRoot = shellScript(
      'System32/tasklist.exe',
      `echo '"python.exe","12","Console","1","1.234.567 K"'`,
    );
    const env = { ...preloading(AS_WINDOWS), PATH: storeFolder(), SystemRoot };
    const report = await check('mot', [script('__import__("threading").Event().wait()')], { env });
    assertVerdict(report, 'fail', /limit of 1024 MB of memory/);
  });

  itOnUnix('EBUSY while cleaning up costs no report, and the next check cleans up', async () => {
    const TMPDIR = folderWith();
    const env = preloading(
      "require('fs').promises.rm = () => Promise.reject(Object.assign(new Error('rm'), { code: 'EBUSY' }));",
    );
    assertVerdict(
      await check('mot', [python(), '--unconfined'], { env: { ...env, TMPDIR } }),
      'pass',
    );
    assert.equal(readdirSync(TMPDIR).length, 1);
    await check('mot', [folderWith()], { env: { TMPDIR } });
    assert.deepEqual(readdirSync(TMPDIR), []);
  });
});
