// Linux and WSL. A command sees a file system that holds only what it is given.

import { existsSync, lstatSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { X11_SOCKETS } from '../process/display';
import { isWithin } from '../project/files';
import type { Confinement } from './confinement';

/** The last four are where other package managers install. */
const SYSTEM_FOLDERS = [
  ...['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/var/cache/fontconfig'],
  ...['/nix/store', '/gnu/store', '/snap', '/home/linuxbrew/.linuxbrew'],
];
/** Of /etc, which is not all about tools. Debian's JDK links into it. */
const SETTINGS = /^(alternatives|crypto-policies|fonts|hosts|java.*|ld\.so\.cache|localtime)$/;

export function bubblewrap(bwrap: string): Confinement {
  const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
  const system = [...SYSTEM_FOLDERS, ...settings.map((name) => join('/etc', name))].filter(
    existsSync,
  );
  const always = [
    // Node starts each command in a session of its own, so --new-session is not needed.
    ...[bwrap, '--die-with-parent', '--unshare-pid', '--unshare-net', '--unshare-ipc'],
    ...['--proc', '/proc', '--dev', '/dev', ...system.flatMap(readOnly)],
  ];
  return {
    hasNamespaces: true,
    hasLoopback: true,
    wordsFor: ({ command, scratch, writable, home, tools, display, accounts }) => [
      ...always,
      // Xvfb has to write to /tmp, and a program finds its socket there.
      ...(command.role === 'display'
        ? ['--bind', display, '/tmp']
        : ['--dir', '/tmp', '--symlink', join(display, X11_SOCKETS), join('/tmp', X11_SOCKETS)]),
      ...tools.filter((tool) => !system.some((it) => isWithin(tool, it))).flatMap(readOnly),
      ...readOnly(scratch),
      ...writable.flatMap((folder) => ['--bind', folder, folder]),
      // Python's multiprocessing keeps its locks in /dev/shm.
      ...['--bind', home, '/dev/shm', '--ro-bind', accounts, '/etc/passwd'],
      // What was written to these would stay in memory, where no limit sees it.
      ...['--remount-ro', '/dev', '--remount-ro', '/', '--'],
    ],
  };
}

function readOnly(path: string): string[] {
  const own = lstatSync(path).isSymbolicLink()
    ? ['--symlink', realpathSync(path), path]
    : ['--ro-bind', path, path];
  return [...foldersAbove(path), ...own];
}

/** Left to itself, bubblewrap would close them to the other user that root's commands run as. */
function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === '/' ? [] : [...foldersAbove(folder), '--dir', folder];
}
