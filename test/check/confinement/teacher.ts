// A teacher's computer for hand-ins to try: a home with private files, a cache and listeners. All of
// it is made here, and thrown away.

import { execFile, execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, delimiter, dirname, join } from 'node:path';
import { writeFiles } from '../../../scripts/lib/writeFiles';
import { CLOSE_SHARED_FOLDERS, SHARED_FOLDERS } from '../../../src/run/confinement/container';
import { isRootOnLinux, SETPRIV } from '../../../src/run/confinement/otherUser';
import { cacheFor } from '../../../src/run/languages/java/jdkTools';
import { findTool } from '../../../src/run/process/findTool';
import { MarkedFolder } from '../../markedFolder';
import { itOnLinux, itWhere } from '../../platform';
import { folderWith } from '../helpers';

export const SECRET = 'the-answers-to-the-exam';
const NOBODY = 65534;
const itAsRoot = itWhere(isRootOnLinux(), 'it needs root on Linux');

/** Each has the words that go before `mot`, for a teacher whose files are all in `base`. */
export const ROOT = { name: 'as root @full', it: itAsRoot, before: () => [] };

export const USER = {
  name: 'as an ordinary user',
  it: itOnLinux,
  before(base) {
    if (!isRootOnLinux()) return [];
    execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, base]);
    return [SETPRIV, `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'];
  },
};

/** Bubblewrap fails in it. It has shared folders of its own, so that the real ones are never changed. */
export const OPEN_CONTAINER = {
  name: 'in a container',
  it: itAsRoot,
  before(base) {
    writeFiles(base, { 'bin/bwrap': '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1' });
    chmodSync(join(base, 'bin/bwrap'), 0o755);
    const kept = [base, dirname(dirname(findTool(['javac'])))];
    return [
      ...[findTool(['bwrap']), '--dev-bind', '/', '/'],
      ...SHARED_FOLDERS.flatMap((folder) => ['--perms', '1777', '--tmpfs', folder]),
      ...kept.flatMap((folder) => ['--bind', folder, folder]),
    ];
  },
};

export const CONTAINER = {
  ...OPEN_CONTAINER,
  before: (base) => [
    ...OPEN_CONTAINER.before(base),
    ...['/bin/sh', '-c', `${CLOSE_SHARED_FOLDERS} && exec "$@"`, 'sh'],
  ],
};

export class Teacher {
  base = folderWith({
    'home/private/secret.txt': `${SECRET}\n`.repeat(80),
    'home/private/notes.txt': 'mine',
    'home/marks/notes.txt': SECRET,
    'tmp/.keep': '',
  });
  home = join(this.base, 'home');
  private = join(this.home, 'private');
  class = join(this.home, 'class');
  cache = join(this.home, '.cache', 'mot-games');
  temporary = join(this.base, 'tmp');
  marks = new MarkedFolder(join(this.home, 'marks'));
  /** The kinds of listener that have been called. */
  calls = new Set();

  constructor(machine) {
    this.machine = machine;
    // Others may not be let into the project's own folder.
    cpSync('dist', join(this.base, 'dist'), {
      recursive: true,
      filter: (it) => !/\.map$/.test(it),
    });
    chmodSync(this.base, 0o755);
    chmodSync(this.home, 0o700);
  }

  /** Saves compiling our own classes again, if another test has done so by now. */
  async warmCache() {
    const real = await cacheFor(findTool(['javac']));
    writeFiles(this.cache, { 'kept.txt': '' });
    const isWhole = (path) => !/-[\da-f-]{36}$/.test(path);
    if (!existsSync(real)) return;
    cpSync(real, join(this.cache, basename(real)), { recursive: true, filter: isWhole });
  }

  /** Gives their addresses. A display's socket is an abstract one. */
  async listen() {
    const places = {
      network: { host: '127.0.0.1', port: 0 },
      socket: { path: join(this.base, 'socket'), writableAll: true },
      display: { path: `\0${randomUUID()}`.padEnd(108, '-') },
    };
    const addresses = {};
    for (const [kind, place] of Object.entries(places)) {
      const server = createServer((caller) => (this.calls.add(kind), caller.destroy()));
      await once(server.listen(place).unref(), 'listening');
      addresses[kind] = place.path ?? server.address().port;
    }
    return addresses;
  }

  mot(words, env = {}) {
    const cli = join(this.base, 'dist/cli.js');
    const [first, ...rest] = [...this.machine.before(this.base), process.execPath, cli, ...words];
    const options = {
      cwd: this.base,
      env: {
        ...process.env,
        ...{ HOME: this.home, TMPDIR: this.temporary, XDG_CACHE_HOME: '', COURSE_TOKEN: SECRET },
        PATH: join(this.base, 'bin') + delimiter + process.env.PATH,
        ...env,
      },
    };
    let child;
    const done = new Promise((finish) => {
      child = execFile(first, rest, options, (error, stdout, stderr) =>
        finish({ code: error?.code ?? 0, stdout, stderr }),
      );
    });
    return Object.assign(done, { child });
  }

  grade(handIns, flags = [], env = {}) {
    writeFiles(this.class, handIns);
    const words = ['grade', 'mot', this.class, '--out', this.marks.out, '--no-cause', ...flags];
    return this.mot(words, env);
  }

  /** The processes that have this teacher's folder among their words. */
  get running() {
    return readdirSync('/proc').filter((pid) => {
      try {
        return (
          /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes(this.base)
        );
      } catch {
        return false;
      }
    });
  }

  get scratchFolders() {
    return readdirSync(this.temporary).filter((name) => name.startsWith('mot-check'));
  }
}
