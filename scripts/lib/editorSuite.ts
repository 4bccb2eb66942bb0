import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from './browser';
import { downloadDesktopEditor } from './desktopEditor';
import { findCodeServer } from './findCodeServer';
import { ROOT } from './system';

const OUT = join(ROOT, 'out', 'editor');
const NODE_BUNDLE = { bundle: true, platform: 'node', packages: 'external', outdir: OUT } as const;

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
export async function runEditorSuite(editor: string, countsFile: string): Promise<void> {
  const entryPoints = readdirSync('test/editor').map((file) => `test/editor/${file}`);
  await build({ ...NODE_BUNDLE, entryPoints, sourcemap: 'inline' });

  const scratch = mkdtempSync(join(tmpdir(), 'mot-'));
  const folder = join(scratch, 'folder');
  mkdirSync(folder);
  try {
    await runTests({
      vscodeExecutablePath: editor,
      extensionDevelopmentPath: ROOT,
      extensionTestsPath: join(OUT, 'index.js'),
      extensionTestsEnv: { MOT_TEST_COUNTS: countsFile },
      launchArgs: [
        folder,
        `--user-data-dir=${join(scratch, 'profile')}`,
        `--extensions-dir=${join(scratch, 'extensions')}`,
      ],
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}
