import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { messageOf } from '../../src/core/result';
import { isRootOnLinux } from '../../src/run/confinement/otherUser';
import { findTool } from '../../src/run/process/findTool';
import { PYTHONS } from '../../src/run/languages/python/buildPython';
import { findConda, installOnce, installWithApt, installWithConda } from './install';
import { CACHE } from './system';

/** What it takes to run the student-style programs, with its package in Debian and in conda-forge. */
const TOOLS = [
  { title: 'a JDK', names: ['javac'], flag: '-version', debian: 'default-jdk', conda: 'openjdk' },
  { title: 'Python 3', names: PYTHONS, debian: 'python3', conda: 'python' },
  { title: 'a C compiler', names: ['gcc', 'clang'], debian: 'build-essential', conda: 'gcc' },
  { title: 'a C++ compiler', names: ['g++', 'clang++'], debian: 'build-essential', conda: 'gxx' },
  ...(process.platform === 'linux'
    ? [{ title: 'bubblewrap', names: ['bwrap'], debian: 'bubblewrap', conda: 'bubblewrap' }]
    : []),
  // Root's tests also run as other users, who cannot start a Python in its home.
  ...(isRootOnLinux()
    ? [
        {
          title: "the system's Python",
          names: ['/usr/bin/python3'],
          debian: 'python3',
          conda: 'python',
        },
      ]
    : []),
];

/** macOS has stubs of these names when nothing is installed, so a tool has to run to count. */
function missingTools(): typeof TOOLS {
  return TOOLS.filter(({ names, flag = '--version' }) => {
    const path = findTool(names);
    return !path || spawnSync(path, [flag], { stdio: 'ignore' }).status !== 0;
  });
}

/** Installs whatever is missing, and puts it on this process's PATH. */
export async function findCompilers(): Promise<void> {
  let missing = missingTools();
  if (missing.length === 0) return;
  try {
    const conda = findConda();
    if (!installWithApt(missing.map(({ debian }) => debian)) && conda) {
      const packages = missing.map((tool) => tool.conda);
      const folder = join(CACHE, packages.join('-'));
      await installOnce(folder, () => installWithConda(conda, folder, packages));
      // First, or a stub would still be found in its place.
      process.env.PATH = `${join(folder, 'bin')}${delimiter}${process.env.PATH ?? ''}`;
    }
  } catch (error) {
    console.error(messageOf(error));
  }

  missing = missingTools();
  if (missing.length === 0) return;
  const list = missing.map(({ title, names }) => `${title} (${names.join(' or ')})`).join(', ');
  const onMac =
    process.platform === 'darwin' ? ' "xcode-select --install" gives all but the JDK.' : '';
  throw new Error(`Install these and put them on PATH: ${list}.${onMac}`);
}

/** The Debian packages that a Java program still needs in order to open a window unseen. */
function missingWindowTools(): string[] {
  if (process.platform !== 'linux') return [];
  // Debian's headless JDK has javac, but not the library that opens windows.
  const home = dirname(dirname(realpathSync(findTool(['javac']) ?? '')));
  const version = /java-(\d+)-openjdk/.exec(home)?.[1];
  const isHeadless = version && !existsSync(join(home, 'lib', 'libawt_xawt.so'));
  return [
    ...(findTool(['Xvfb']) ? [] : ['xvfb']),
    ...(isHeadless ? [`openjdk-${version}-jre`] : []),
  ];
}

/** Returns what is still missing, which costs only the tests that open a window. */
export function installWindowTools(): string[] {
  const missing = missingWindowTools();
  try {
    if (missing.length > 0) installWithApt(missing);
  } catch (error) {
    console.error(messageOf(error));
  }
  return missingWindowTools();
}
