// macOS. This follows what is published about its profiles, and has never been run.

import { randomInt } from 'node:crypto';
import type { Confinement } from './confinement';

export const SANDBOX_EXEC = '/usr/bin/sandbox-exec';

/** Not /System or /Library as a whole, since each has users' data in it. */
const SYSTEM_FOLDERS = [
  ...['/usr', '/bin', '/sbin', '/opt/homebrew', '/opt/local', '/Applications/Xcode.app'],
  ...['Library', 'Cryptexes', 'Volumes/Preboot'].map((name) => `/System/${name}`),
  ...['Apple', 'Developer', 'Fonts', 'Frameworks', 'Java'].map((name) => `/Library/${name}`),
  ...['etc', 'var/db/dyld', 'var/db/timezone', 'var/select'].map((name) => `/private/${name}`),
];

const ALWAYS = `(version 1)
(deny default)
(allow process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* (literal "/Library/Preferences/com.apple.dt.Xcode.plist"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))`;

export const sandboxExec: Confinement = {
  hasNamespaces: false,
  hasLoopback: true,
  wordsFor({ command, scratch, writable, tools }) {
    const paths = [...SYSTEM_FOLDERS, ...tools, scratch, ...writable];
    // All users share loopback, so the tracer gets one port of it.
    const port = command.usesLoopback ? randomInt(20_000, 40_000) : undefined;
    const profile = [
      ALWAYS,
      // A path is passed as a parameter, so that none can be read as a rule.
      ...paths.map((path, at) => {
        const rights = writable.includes(path) ? 'file-read* file-write*' : 'file-read*';
        return `(allow ${rights} (subpath (param "PATH${at}")))`;
      }),
      // Nothing here could end a process that has left its group, so a game may start none.
      ...(command.role === 'tool' || port ? ['(allow process-fork)'] : []),
      ...(port
        ? [
            `(allow network-bind network-inbound (local tcp "localhost:${port}"))`,
            `(allow network-outbound (remote tcp "localhost:${port}"))`,
          ]
        : []),
    ];
    return [
      ...[SANDBOX_EXEC, '-p', profile.join('\n')],
      ...paths.flatMap((path, at) => ['-D', `PATH${at}=${path}`]),
      ...(port ? ['/usr/bin/env', `MOT_TRACER_PORT=${port}`] : []),
    ];
  },
};
