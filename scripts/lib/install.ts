import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findTool } from '../../src/run/process/findTool';
import { run } from './system';

/** Installs Debian packages where that needs no password. Returns false where it cannot. */
export function installWithApt(packages: string[]): boolean {
  const apt = findTool(['apt-get']);
  if (!apt || process.getuid?.() !== 0) return false;
  console.log(`Installing ${packages.join(', ')} with apt-get…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run(apt, ['update', '-qq'], { env });
  run(apt, ['install', '-y', '-qq', '--no-install-recommends', ...packages], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return true;
}

/** Fills `folder` once. A marker tells a finished download from one that was interrupted. */
export async function installOnce(
  folder: string,
  install: () => void | Promise<void>,
): Promise<void> {
  const marker = join(folder, '.installed');
  if (existsSync(marker)) return;
  rmSync(folder, { recursive: true, force: true });
  await install();
  writeFileSync(marker, '');
}

export function findConda(): string | undefined {
  return findTool(['micromamba', 'mamba', 'conda']);
}

export function installWithConda(
  conda: string,
  folder: string,
  packages: string[],
  platform?: string,
): void {
  console.log(`Installing ${packages.join(', ')} from conda-forge into ${folder}…`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  const target = platform ? ['--platform', platform] : [];
  run(conda, ['create', '-q', '-y', '-p', folder, ...target, ...channel, ...packages]);
}
