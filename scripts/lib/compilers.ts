import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { findProgram } from '../../src/run/findProgram';
import { findConda, installOnce, installWithApt, installWithConda } from './install';
import { CACHE } from './system';

/** What the student-style programs need, with its package in Debian and in conda-forge. */
const TOOLS = [
  { names: ['javac'], debian: 'default-jdk', conda: 'openjdk' },
  { names: ['python3', 'python', 'py'], debian: 'python3', conda: 'python' },
  { names: ['gcc', 'clang'], debian: 'build-essential', conda: 'gcc' },
  { names: ['g++', 'clang++'], debian: 'build-essential', conda: 'gxx' },
  ...(process.platform === 'linux' ? [{ names: ['Xvfb'], debian: 'xvfb', conda: undefined }] : []),
];

/** Installs whatever is missing, and puts it on this process's PATH. */
export async function findCompilers(): Promise<void> {
  const missing = (): typeof TOOLS => TOOLS.filter(({ names }) => !findProgram(names));
  if (missing().length > 0) installWithApt(missing().map(({ debian }) => debian));

  const conda = findConda();
  const packages = missing().flatMap((tool) => tool.conda ?? []);
  if (conda && packages.length > 0) {
    const folder = join(CACHE, packages.join('-'));
    await installOnce(folder, () => installWithConda(conda, folder, packages));
    process.env.PATH = `${process.env.PATH ?? ''}${delimiter}${join(folder, 'bin')}`;
  }
  if (missing().length > 0) {
    throw new Error(
      `Install these and put them on PATH: ${missing()
        .map(({ names }) => names[0])
        .join(', ')}.`,
    );
  }
  ensureSwing();
}

/** Debian's headless JDK has javac, but not the library that opens windows. */
function ensureSwing(): void {
  const home = dirname(dirname(realpathSync(findProgram(['javac']) ?? '')));
  const version = /java-(\d+)-openjdk/.exec(home)?.[1];
  if (
    version &&
    !existsSync(join(home, 'lib', 'libawt_xawt.so')) &&
    !installWithApt([`openjdk-${version}-jre`])
  ) {
    throw new Error(`This Java cannot open windows. Install openjdk-${version}-jre.`);
  }
}
