import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { chmodSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from './browser';
import { bundleTests } from './bundleTests';
import { downloadDesktopEditor } from './desktopEditor';
import { findCodeServer } from './findCodeServer';
import { ROOT } from './system';
import { writeFiles } from './writeFiles';

const OUT = join(ROOT, 'out', 'editor');
const NODE_BUNDLE = { bundle: true, platform: 'node', packages: 'external', outdir: OUT } as const;
const SETTINGS = {
  'security.workspace.trust.enabled': false,
  'chat.disableAIFeatures': true,
  'remote.autoForwardPorts': false,
  'workbench.startupEditor': 'none',
};

/** Desktop VS Code where it can run, and otherwise a launcher for code-server. */
export async function findTestEditor(): Promise<string> {
  rmSync(OUT, { recursive: true, force: true });
  const desktop = await downloadDesktopEditor();
  if (desktop) return desktop;

  await findCodeServer();
  findBrowser();
  const banner = { js: '#!/usr/bin/env node' };
  await build({ ...NODE_BUNDLE, entryPoints: ['scripts/lib/testLauncher.ts'], banner });
  const launcher = join(OUT, 'testLauncher.js');
  chmodSync(launcher, 0o755);
  return launcher;
}

/** Runs test/editor inside the extension host, with a throwaway profile and folder. */
export async function runEditorSuite(editor: string, resultsFile: string): Promise<void> {
  await build({ ...NODE_BUNDLE, entryPoints: ['test/editor/index.ts'] });
  await bundleTests('editor');
  const scratch = mkdtempSync(join(tmpdir(), 'mot-'));
  mkdirSync(join(scratch, 'folder'));
  writeFiles(scratch, { 'profile/User/settings.json': JSON.stringify(SETTINGS) });
  try {
    await launchTests(editor, scratch, resultsFile);
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function launchTests(
  editor: string,
  scratch: string,
  resultsFile: string,
): Promise<void> {
  // On Windows, runTests hands its arguments to a shell as they are.
  const quoted = (path: string): string => (process.platform === 'win32' ? `"${path}"` : path);
  await runTests({
    vscodeExecutablePath: editor,
    extensionDevelopmentPath: quoted(ROOT),
    extensionTestsPath: quoted(join(OUT, 'index.js')),
    extensionTestsEnv: { MOT_TEST_RESULTS: resultsFile },
    launchArgs: [
      quoted(join(scratch, 'folder')),
      `--user-data-dir=${quoted(join(scratch, 'profile'))}`,
      `--extensions-dir=${quoted(join(scratch, 'extensions'))}`,
    ],
  });
}
