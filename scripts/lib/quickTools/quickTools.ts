// The tests start javac some 150 times, and java and Python over 1,000 times each, and starting is
// most of the cost. This puts launchers first on PATH that run the same tools with less of it.

import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { findTool } from '../../../src/run/process/findTool';
import { QUICK_START } from '../../../src/run/languages/java/flags';
import { cacheFor } from '../../../src/run/languages/java/jdkTools';
import { PYTHONS } from '../../../src/run/languages/python/buildPython';
import { ROOT } from '../system';

const HERE = join(ROOT, 'scripts', 'lib', 'quickTools');
/** An archive that is loaded at a random address has to be rewritten at every start. */
const UNMOVED_ARCHIVE = ['-XX:+UnlockDiagnosticVMOptions', '-XX:ArchiveRelocationMode=0'];

/** Returns the function that ends what it has started. */
export async function quickenTools(): Promise<() => void> {
  if (process.platform === 'win32' || process.env.MOT_TEST_PLAIN_TOOLS) return () => undefined;
  const folder = mkdtempSync(join(tmpdir(), 'mot-tools-'));
  // A Python with no packages has none to load as it starts.
  spawnSync(findTool(PYTHONS) ?? '', ['-m', 'venv', '--without-pip', folder]);
  const bin = join(folder, 'bin');
  mkdirSync(bin, { recursive: true });
  const stopJavac = await quickenJava(folder, bin);
  process.env.PATH = `${bin}${delimiter}${process.env.PATH ?? ''}`;
  return () => {
    stopJavac?.();
    rmSync(folder, { recursive: true, force: true });
  };
}

async function quickenJava(cwd: string, bin: string): Promise<(() => void) | undefined> {
  const javac = realpathSync(findTool(['javac']) ?? '');
  const java = join(dirname(javac), 'java');
  const succeeds = (tool: string, ...args: string[]): boolean =>
    spawnSync(tool, args, { cwd }).status === 0;
  const [compilerArchive, gameArchive] = [join(cwd, 'javac.jsa'), join(cwd, 'java.jsa')];
  const sources = ['WarmJavac', 'UsualClasses'].map((name) => join(HERE, `${name}.java`));
  // Before JDK 14 these flags are refused, and the tools stay as they are.
  const flags = [...QUICK_START, ...UNMOVED_ARCHIVE, `-XX:ArchiveClassesAtExit=${compilerArchive}`];
  if (!succeeds(javac, ...flags.map((flag) => `-J${flag}`), '-d', '.', ...sources)) {
    return undefined;
  }
  succeeds(java, '-XX:DumpLoadedClassList=usual', '-Djava.awt.headless=true', 'UsualClasses');
  const dump = ['-XX:SharedClassListFile=usual', `-XX:SharedArchiveFile=${gameArchive}`];
  succeeds(java, '-Xshare:dump', ...dump, '-cp', '');

  const server = spawn(java, [...QUICK_START, '-XX:ActiveProcessorCount=1', 'WarmJavac'], {
    cwd,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const password = randomUUID();
  server.stdin.write(`${password}\n`);
  const port = await createInterface(server.stdout)[Symbol.asyncIterator]().next();

  const launcher = (name: string, text: string): void =>
    writeFileSync(join(bin, name), text, { mode: 0o700 });
  // JDK 25 reports each part of an archive that it cannot use.
  const quick = (archive: string, prefix = ''): string =>
    [`-XX:SharedArchiveFile=${archive}`, '-Xlog:disable', ...UNMOVED_ARCHIVE]
      .map((flag) => `"${prefix}${flag}"`)
      .join(' ');
  launcher('java', `#!/bin/sh\nexec "${java}" ${quick(gameArchive)} "$@"\n`);
  // Only the checker's own successes come from the server, so every error is plain javac's.
  launcher(
    'javac',
    `#!${findTool(['bash']) ?? ''}
case "$*" in
  *ArchiveClassesAtExit*) exec "${javac}" "$@" ;;
  *-proc:none*) (
    exec 3<>/dev/tcp/127.0.0.1/${String(port.value)} &&
      printf '%s\\n' ${password} "$PWD" "$@" '' >&3 && read -r code <&3 && [ "$code" = 0 ]
  ) 2>/dev/null && exit 0 ;;
esac
exec "${javac}" ${quick(compilerArchive, '-J')} "$@"
`,
  );
  delete process.env.JAVA_HOME;
  // This javac is another one in every run, so what the checks keep for it is of no use again.
  const cache = await cacheFor(join(bin, 'javac'));
  return () => {
    server.stdin.end();
    rmSync(cache, { recursive: true, force: true });
  };
}
