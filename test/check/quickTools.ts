// The suite starts javac some 60 times, Java 500 and Python 200, and starting is most of the cost.

import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { findTool } from '../../src/run/findTool';
import { folderWith } from './helpers';

const putFirstOnPath = (folder) => (process.env.PATH = folder + delimiter + process.env.PATH);

/** From JDK 13 on, javac can start from an archive of the classes that one run has loaded. */
function quickenJavac() {
  const javac = findTool(['javac']);
  const cwd = folderWith({ 'A.java': 'class A { String a = "a" + new java.util.Scanner(""); }' });
  const archive = join(cwd, 'javac.jsa');
  spawnSync(javac, [`-J-XX:ArchiveClassesAtExit=${archive}`, 'A.java'], { cwd });
  if (!existsSync(archive)) return;
  // The second flag joins strings as JDK 8 does, which takes a quarter off each launch.
  const flags = `"-J-XX:SharedArchiveFile=${archive}" -XDstringConcat=inline`;
  writeFileSync(join(cwd, 'javac'), `#!/bin/sh\nexec "${javac}" ${flags} "$@"\n`);
  chmodSync(join(cwd, 'javac'), 0o755);
  putFirstOnPath(cwd);
}

/** pyenv's `python3` is a shell script that takes longer to start than a game takes to play. */
function quickenPython() {
  if (!findTool(['python3'])?.includes('/shims/')) return;
  const { stdout } = spawnSync('python3', ['-c', 'import sys; print(sys.executable)']);
  putFirstOnPath(dirname(stdout.toString()));
}

export function quickenTools() {
  if (process.platform === 'win32') return;
  quickenJavac();
  quickenPython();
}
