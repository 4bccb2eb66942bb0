// The suite starts javac some 100 times, and starting is most of the cost.

import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findTool } from '../../src/run/findTool';
import { folderWith } from './helpers';

/** From JDK 13 on, javac can start from an archive of the classes that one run has loaded. */
export function quickenJavac() {
  if (process.platform === 'win32') return;
  const javac = findTool(['javac']);
  const cwd = folderWith({ 'A.java': 'class A { String a = "a" + new java.util.Scanner(""); }' });
  const archive = join(cwd, 'javac.jsa');
  spawnSync(javac, [`-J-XX:ArchiveClassesAtExit=${archive}`, 'A.java'], { cwd });
  if (!existsSync(archive)) return;
  // JDK 25 reports each part of the archive that it cannot use.
  const flags = `"-J-XX:SharedArchiveFile=${archive}" -J-Xlog:disable`;
  writeFileSync(join(cwd, 'javac'), `#!/bin/sh\nexec "${javac}" ${flags} "$@"\n`);
  chmodSync(join(cwd, 'javac'), 0o755);
  process.env.PATH = cwd + delimiter + process.env.PATH;
  delete process.env.JAVA_HOME;
}
