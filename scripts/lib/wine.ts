// Runs Windows' own builds of Node and of the compilers on Linux.

import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { startVirtualDisplay } from '../../src/run/process/display';
import { findTool } from '../../src/run/process/findTool';
import { Processes } from '../../src/run/process/processes';
import { findConda, installOnce, installWithApt, installWithConda } from './install';
import { CACHE, run } from './system';

const PACKAGES = ['nodejs=20', 'openjdk=17', 'python=3.11', 'm2w64-gcc'];
const TOOLS = join(CACHE, 'wine', PACKAGES.join('-').replaceAll('=', ''));
const TOOL_FOLDERS = ['.', 'Library/lib/jvm/bin', 'Library/mingw-w64/bin', 'Library/bin'];
/** Wine's drive C: and its registry. */
const PREFIX = join(CACHE, 'wine', 'prefix');
/** Debian keeps the 64-bit program off PATH, and its `wine` complains that the other is missing. */
const WINES = ['/usr/lib/wine/wine64', 'wine64', 'wine'];

/** Wine shows the whole disk as its drive Z:. */
export const windowsPath = (path: string): string => `Z:${path.replaceAll('/', '\\')}`;

export interface Wine {
  /** Runs Windows' Node, prints what it prints, and gives its exit code. */
  node(args: readonly string[], env: NodeJS.ProcessEnv): Promise<number | null>;
  /** Ends Wine, with all that still runs in it. */
  stop(): Promise<void>;
}

/** Installs whatever is missing, or throws the cure. */
export async function startWine(): Promise<Wine> {
  const wine = await install();
  const processes = new Processes(new AbortController().signal);
  const env = {
    // No more than this, since Windows' programs would take our JAVA_HOME or TMPDIR for theirs.
    ...Object.fromEntries(
      Object.entries(process.env).filter(([name]) => /^(MOT_|HOME$)/.test(name)),
    ),
    ...(await startVirtualDisplay(tmpdir(), processes)),
    // Without UTF-8, Wine cannot make a file whose name has an accent.
    LANG: 'C.UTF-8',
    WINEPREFIX: PREFIX,
    WINEPATH: TOOL_FOLDERS.map((folder) => windowsPath(join(TOOLS, folder))).join(';'),
    WINEDEBUG: '-all',
    // Wine would offer to fetch .NET and a browser, add to the user's menus, and debug each crash.
    WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe,winedbg.exe=',
  };
  const stop = async (): Promise<void> => {
    const server = findTool([join(dirname(wine), 'wineserver'), 'wineserver']);
    // Both reach only the server of our own prefix.
    for (const flag of ['--kill', '--wait']) if (server) spawnSync(server, [flag], { env });
    await processes.close();
  };
  try {
    const quietly = { env, stdio: 'ignore' } as const;
    await installOnce(PREFIX, () => {
      console.log(`Setting Wine up in ${PREFIX}…`);
      run(wine, ['wineboot', '--init'], quietly);
    });
    // Wine's desktop would inherit the pipes of the first javac that needs it, and never close
    // them. So a window opens it first, and keeps it open.
    spawn(wine, ['notepad'], quietly);
    // Node refuses the Windows 7 that Wine may claim to be.
    run(wine, ['winecfg', '-v', 'win10'], quietly);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    node: (args, more) =>
      relayed((output) =>
        spawn(wine, [join(TOOLS, 'node.exe'), ...args], {
          env: { ...env, ...more },
          stdio: ['ignore', output, output],
        }),
      ),
    stop,
  };
}

async function install(): Promise<string> {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Error('This needs Linux on x86-64. On Windows itself, run "npm test".');
  }
  const missing = (): string[] => [
    ...(findTool(WINES) ? [] : ['wine', 'wine64']),
    ...(findTool(['Xvfb']) ? [] : ['xvfb']),
  ];
  if (missing().length > 0) installWithApt(missing());
  const wine = findTool(WINES);
  if (!wine || missing().length > 0) throw new Error(`Install ${missing().join(', ')}.`);

  await installOnce(TOOLS, () => {
    const conda = findConda();
    if (!conda) throw new Error("Install micromamba, which fetches Windows' Node and compilers.");
    installWithConda(conda, TOOLS, PACKAGES, 'win-64');
  });
  return wine;
}

/** Windows' Node cannot write to a Unix pipe or terminal, so its output passes through a file. */
async function relayed(start: (output: number) => ChildProcess): Promise<number | null> {
  const folder = mkdtempSync(join(tmpdir(), 'mot-wine-'));
  const file = join(folder, 'output');
  const [output, input] = [openSync(file, 'a'), openSync(file, 'r')];
  // Each read goes on from where the last one ended.
  const relay = (): void => void process.stdout.write(readFileSync(input));
  const timer = setInterval(relay, 500);
  try {
    const child = start(output);
    await once(child, 'exit');
    return child.exitCode;
  } finally {
    clearInterval(timer);
    relay();
    [output, input].forEach(closeSync);
    rmSync(folder, { recursive: true });
  }
}
