// Root in a container, such as Gradescope's, where namespaces are not allowed. What a command may
// read and write is then left to its other user's rights, and libseccomp takes its network away.

import { chmodSync, chownSync, existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Confinement } from './confinement';
import { PROGRAMS_GROUP } from './otherUser';

/** Every user may write to these. */
export const SHARED_FOLDERS = ['/tmp', '/var/tmp', '/dev/shm', '/run/lock'].filter(existsSync);

/** It keeps only hand-ins out, since no one else is in that group. */
export const CLOSE_SHARED_FOLDERS = [`chgrp ${PROGRAMS_GROUP}`, 'chmod g-w']
  .map((command) => [command, ...SHARED_FOLDERS].join(' '))
  .join(' && ');

export function closeSharedFolders(): void {
  for (const folder of SHARED_FOLDERS) {
    const { uid, mode } = statSync(folder);
    chownSync(folder, uid, PROGRAMS_GROUP);
    chmodSync(folder, mode & 0o7757);
  }
}

/** `python` is the system's own, which only starts the command. */
export function container(python: string, resources: string): Confinement {
  return {
    hasNamespaces: false,
    hasLoopback: false,
    wordsFor: ({ command }) => [
      ...[python, '-I', '-S', join(resources, 'mot_offline.py')],
      command.role === 'display' || command.env?.DISPLAY ? 'with-display' : 'no-display',
    ],
  };
}
