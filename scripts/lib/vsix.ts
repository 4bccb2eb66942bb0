import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, run } from './system';

/** Where scripts keep the package they install, so that the root holds only a release. */
export const WORKING_VSIX = join(ROOT, 'out', 'mot-games.vsix');

/** Packs the extension in `folder` as it stands, without building it. */
export function packVsix(file: string, folder = ROOT): void {
  mkdirSync(dirname(file), { recursive: true });
  const vsce = join(ROOT, 'node_modules', '@vscode', 'vsce', 'vsce');
  // Dependencies are bundled. Without a repository, vsce refuses any relative link in its pages.
  const flags = ['--no-dependencies', '--allow-missing-repository'];
  run(process.execPath, [vsce, 'package', ...flags, '--skip-license', '--out', file], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}
