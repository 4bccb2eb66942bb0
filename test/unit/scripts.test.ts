import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { testFilesIn } from '../../scripts/lib/bundleTests';
import { findInstalledEditor } from '../../scripts/lib/desktopEditor';
import { launchTests } from '../../scripts/lib/editorSuite';
import { runSuites } from '../../scripts/lib/suites';
import { findEditorProgram } from '../../scripts/lib/system';
import { folderWith } from '../check/helpers';
import { itOnUnix } from '../platform';

/** A folder of shell scripts that stand in for programs. */
function standIns(scripts) {
  const files = Object.entries(scripts).map(([name, script]) => [name, `#!/bin/sh\n${script}\n`]);
  const folder = folderWith(Object.fromEntries(files));
  for (const [name] of files) chmodSync(join(folder, name), 0o755);
  return folder;
}

async function withProcess(changes, test) {
  const usual = Object.getOwnPropertyDescriptors(process);
  for (const [name, value] of Object.entries(changes)) {
    Object.defineProperty(process, name, { value });
  }
  try {
    await test();
  } finally {
    for (const name of Object.keys(changes)) Object.defineProperty(process, name, usual[name]);
  }
}

describe('npm test', () => {
  const reporting = (name, results, error) => ({
    name,
    prepare:
      async () =>
      async ({ resultsFile }) => {
        writeFileSync(resultsFile, results);
        if (error) throw new Error(error);
      },
  });
  const passing = reporting('good', 'pass\npass\n');
  const lacking = { name: 'bare', prepare: () => Promise.reject(new Error('Install it.')) };
  const absent = { name: 'ui', absent: 'Use WSL.' };

  for (const [when, suites, ok, summary] of [
    [
      'a suite lacks a tool',
      [lacking, passing],
      false,
      /bare suite DID NOT RUN: Install it\.\n2 passed, 0 failed$/,
    ],
    [
      'a test fails in the background',
      [passing, { ...reporting('bad', 'pass\nfail it deals: No cards.\n'), inBackground: true }],
      false,
      /bad suite FAILED.*\n {2}- it deals: No cards\.\n3 passed, 1 failed$/,
    ],
    [
      'a suite breaks off',
      [reporting('cut', 'pass\n', 'It crashed.')],
      false,
      /cut suite FAILED: It crashed/,
    ],
    [
      'a suite runs no test',
      [passing, reporting('idle', '')],
      false,
      /idle suite FAILED: it ran no test/,
    ],
    ['nothing can run here', [absent], false, /the ui suite\. Use WSL\.\n0 passed, 0 failed$/],
    ['a suite cannot exist here', [passing, absent], true, /Not on this platform: the ui suite/],
    [
      'a test cannot exist here',
      [reporting('some', 'absent uses ps\npass\n')],
      true,
      /Not on this platform, in the some suite: uses ps\n1 passed/,
    ],
  ]) {
    it(`${ok ? 'passes' : 'fails'}, and says so, when ${when}`, async () => {
      const result = await runSuites(suites, { beforeFirst: async () => {}, print: () => {} });
      assert.match(result.lines.join('\n'), summary);
      assert.equal(result.ok, ok);
    });
  }

  itOnUnix('exits 1 with the cure, outside CI too, where the compilers are only stubs', () => {
    const stub = 'echo "xcode-select: note: No developer tools were found" >&2; exit 1';
    const PATH = standIns({
      javac: stub,
      gcc: stub,
      python3: 'exit 0',
      'g++': 'exit 0',
      bwrap: 'exit 0',
    });
    const { status, stdout } = spawnSync(process.execPath, ['scripts/run.mjs', 'test', 'check'], {
      env: { PATH },
      encoding: 'utf8',
    });
    assert.match(
      stdout,
      /check suite DID NOT RUN: Install .*: a JDK \(javac\), a C compiler \(gcc or clang\)\./,
    );
    assert.equal(status, 1);
  });

  itOnUnix('keeps paths with spaces whole through the shell that Windows needs', async () => {
    const folder = standIns({ editor: 'printf "%s\\n" "$@" > "$MOT_TEST_RESULTS"' });
    const env = { ...process.env, comspec: '/bin/sh' };
    await withProcess({ platform: 'win32', env }, () =>
      launchTests(join(folder, 'editor'), folder, join(folder, 'words')),
    );
    const words = readFileSync(join(folder, 'words'), 'utf8').split('\n');
    assert.deepEqual(words.slice(0, 3), [
      `${folder}/folder`,
      `--user-data-dir=${folder}/profile`,
      `--extensions-dir=${folder}/extensions`,
    ]);
    assert.ok(words.includes(`--extensionDevelopmentPath=${process.cwd()}`));
  });

  it('finds tests at any depth, after their setup', () => {
    const names = ['a.test.ts', 'helpers.ts', 'setup.ts', 'mot/deep/b.test.ts'];
    const folder = folderWith(Object.fromEntries(names.map((name) => [name, ''])));
    assert.deepEqual(testFilesIn(folder), ['setup.ts', 'a.test.ts', join('mot/deep/b.test.ts')]);
  });
});

describe('npm start', () => {
  itOnUnix("does not take a remote terminal's stand-in for code-server", async () => {
    const folder = standIns({ 'bin/code-server': '', 'remote-cli/code-server': '' });
    const found = [];
    for (const name of ['bin', 'remote-cli']) {
      await withProcess({ env: { PATH: join(folder, name) } }, () =>
        found.push(findEditorProgram(['code-server'])),
      );
    }
    assert.deepEqual(found, [join(folder, 'bin/code-server'), undefined]);
  });

  itOnUnix('takes an installed editor, but never the one of a remote terminal', async () => {
    const folder = standIns({ 'bin/code': '', 'remote-cli/code': '' });
    const [local, remote] = ['bin', 'remote-cli'].map((name) => join(folder, name));
    for (const [env, expected] of [
      [{ PATH: local }, join(local, 'code')],
      [{ PATH: local, VSCODE_IPC_HOOK_CLI: '/run/vscode-ipc.sock' }, undefined],
      [{ PATH: remote }, undefined],
      [{ PATH: remote + delimiter + local }, join(local, 'code')],
    ]) {
      await withProcess({ env: { DISPLAY: ':0', ...env } }, () => {
        // A Mac may have a real editor in /Applications.
        const found = findInstalledEditor();
        assert.equal(found?.startsWith(folder) ? found : undefined, expected);
      });
    }
  });
});

describe('npm install --global, on a clone that has no dependencies yet', () => {
  it('stops, and says what to run instead', () => {
    const cwd = folderWith({ 'scripts/run.mjs': readFileSync('scripts/run.mjs') });
    const { status, stderr } = spawnSync(process.execPath, ['scripts/run.mjs', 'build'], {
      cwd,
      env: { npm_config_global: 'true' },
      encoding: 'utf8',
    });
    assert.match(stderr, /Run "npm pack" on the same folder or URL/);
    assert.equal(status, 1);
  });
});
