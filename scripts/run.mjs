// Runs one of the scripts beside this file. It is plain JavaScript with no dependencies,
// because on a fresh clone it has to install them first.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

if (!existsSync('node_modules/tsx')) {
  // Installing here would not help: npm would then link a git URL's clone, and delete it.
  if (process.env.npm_config_global === 'true') {
    console.error(
      'npm cannot build this project while it installs it globally. Run "npm pack" on the same folder or URL, then install the .tgz file that it makes.',
    );
    process.exit(1);
  }
  console.log('Installing the dependencies in package-lock.json into node_modules…');
  // A shell finds npm under either of its names, npm or npm.cmd.
  const install = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  const { status } = spawnSync(install, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(1);
}

const [name, ...rest] = process.argv.slice(2);
const script = ['--import', 'tsx', `scripts/${name ?? ''}.ts`, ...rest];
process.exitCode = spawnSync(process.execPath, script, { stdio: 'inherit' }).status ?? 1;
