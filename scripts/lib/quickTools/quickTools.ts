// The tests start java and Python over 1,000 times each, and starting is most of the cost. This puts
// launchers first on PATH that run the same tools with less of it.

import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { findTool } from '../../../src/run/process/findTool';
import { cacheFor } from '../../../src/run/languages/java/jdkTools';
import { PYTHONS } from '../../../src/run/languages/python/buildPython';
import { ROOT } from '../system';

const HERE = join(ROOT, 'scripts', 'lib', 'quickTools');
/** An archive that is loaded at a random address has to be rewritten at every start. */
const UNMOVED_ARCHIVE = ['-XX:+UnlockDiagnosticVMOptions', '-XX:ArchiveRelocationMode=0'];

/** Returns the function that removes what it has made. */
export async function quickenTools(): Promise<() => void> {
  if (process.platform === 'win32' || process.env.MOT_TEST_PLAIN_TOOLS) return () => undefined;
  const folder = mkdtempSync(join(tmpdir(), 'mot-tools-'));
  // Some tests run as another user.
  chmodSync(folder, 0o755);
  // A Python with no packages has none to load as it starts. Debian's is optimised, unlike pyenv's.
  const python = findTool([
    ...(process.platform === 'linux' ? ['/usr/bin/python3'] : []),
    ...PYTHONS,
  ]);
  spawnSync(python ?? '', ['-m', 'venv', '--without-pip', folder]);
  const bin = join(folder, 'bin');
  for (const part of [bin, join(folder, 'lib')]) mkdirSync(part, { recursive: true });
  // This javac is another one in every run, so what the checks keep for it is of no use again.
  const cache = (await quickenJava(folder, bin)) ?? folder;
  process.env.PATH = `${bin}${delimiter}${process.env.PATH ?? ''}`;
  return () => {
    for (const made of [cache, folder]) rmSync(made, { recursive: true, force: true });
  };
}

async function quickenJava(cwd: string, bin: string): Promise<string | undefined> {
  const javac = realpathSync(findTool(['javac']) ?? '');
  const java = join(dirname(javac), 'java');
  const succeeds = (tool: string, ...args: string[]): boolean =>
    spawnSync(tool, args, { cwd }).status === 0;
  const archive = join(cwd, 'lib', 'java.jsa');
  // Before JDK 14 these flags are refused, and the tools stay as they are.
  const flags = UNMOVED_ARCHIVE.map((flag) => `-J${flag}`);
  if (!succeeds(javac, ...flags, '-d', '.', join(HERE, 'UsualClasses.java'))) return undefined;
  succeeds(java, '-XX:DumpLoadedClassList=usual', '-Djava.awt.headless=true', 'UsualClasses');
  const dump = ['-XX:SharedClassListFile=usual', `-XX:SharedArchiveFile=${archive}`];
  succeeds(java, '-Xshare:dump', ...dump, '-cp', '');

  const launcher = (name: string, words: readonly string[]): void =>
    writeFileSync(join(bin, name), `#!/bin/sh\nexec "${words.join('" "')}" "$@"\n`, {
      mode: 0o755,
    });
  // JDK 25 reports each part of an archive that it cannot use.
  launcher('java', [java, `-XX:SharedArchiveFile=${archive}`, '-Xlog:disable', ...UNMOVED_ARCHIVE]);
  // The checker takes the java that lies beside its javac.
  launcher('javac', [javac]);
  // A confined check keeps a launcher that looks like a JDK, and can see the real one in /usr.
  if (java.startsWith('/usr/')) writeFileSync(join(cwd, 'release'), '');
  delete process.env.JAVA_HOME;
  return cacheFor(join(bin, 'javac'));
}
