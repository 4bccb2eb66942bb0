import { existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../../src/core/result';
import { CODE_SERVER_VERSION } from './editorVersion';
import { findConda, installOnce, installWithConda } from './install';
import { CACHE, findEditorProgram, run } from './system';

/** The command line that starts code-server, which is fetched first if need be. */
export async function findCodeServer(): Promise<string[]> {
  const version = process.env.CODE_SERVER_VERSION;
  const installed = version ? undefined : findEditorProgram(['code-server']);
  if (installed) return commandIn(dirname(dirname(realpathSync(installed)))) ?? [installed];
  if (process.platform === 'win32') {
    throw new Error('code-server does not run on Windows. Run this command in WSL.');
  }

  const folder = join(CACHE, `code-server-${version ?? CODE_SERVER_VERSION}`);
  try {
    await installOnce(folder, () => fetchInto(folder, version ?? CODE_SERVER_VERSION));
  } catch (error) {
    throw new Error(
      `Could not fetch code-server (${messageOf(error)}). Put code-server or micromamba on PATH.`,
      { cause: error },
    );
  }
  return commandIn(folder) ?? [join(folder, 'bin', 'code-server')];
}

/** conda-forge's wrapper script splits arguments at spaces, so we call what it wraps. */
function commandIn(prefix: string): string[] | undefined {
  const command = ['bin/node', 'share/code-server/out/node/entry.js'].map((to) => join(prefix, to));
  return command.every((path) => existsSync(path)) ? command : undefined;
}

async function fetchInto(folder: string, version: string): Promise<void> {
  const conda = findConda();
  if (conda) {
    installWithConda(conda, folder, [`code-server=${version}`]);
    return;
  }

  console.log(`Installing code-server ${version} from its release page into ${folder}…`);
  const system = process.platform === 'darwin' ? 'macos' : 'linux';
  const name = `code-server-${version}-${system}-${process.arch === 'arm64' ? 'arm64' : 'amd64'}.tar.gz`;
  const response = await fetch(
    `https://github.com/coder/code-server/releases/download/v${version}/${name}`,
  );
  if (!response.ok) throw new Error(`the download answered ${response.status}`);
  const archive = join(folder, name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(archive, new Uint8Array(await response.arrayBuffer()));
  run('tar', ['-xzf', archive, '-C', folder, '--strip-components=1']);
  rmSync(archive);
}
