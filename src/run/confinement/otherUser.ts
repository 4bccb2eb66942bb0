// Root lends each scratch folder two users that no one else has: one for the student's program, and
// one for the tools. Even under bubblewrap, Linux would not bound the number of root's processes.

import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, lchownSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:net';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { allProcesses } from '../process/usage';

/** Neither Debian nor systemd gives out the ids from here to 61183. */
export const PROGRAMS_GROUP = 60578;
const PAIRS = 300;
export const SETPRIV = '/usr/bin/setpriv';

export type Borrower = 'program' | 'tool';

export function isRootOnLinux(): boolean {
  return process.platform === 'linux' && process.getuid?.() === 0;
}

export class OtherUser {
  private constructor(
    /** The program's user, and the group that it shares with the tools' user. */
    readonly id: number,
    private readonly lock: Server,
  ) {}

  static async claim(): Promise<OtherUser> {
    const accounts = readFileSync('/etc/passwd', 'utf8').split(':').map(Number);
    const taken = new Set([...accounts, ...allProcesses().map(({ uid }) => uid)]);
    const first = randomInt(PAIRS);
    for (let tried = 0; tried < PAIRS; tried++) {
      const id = PROGRAMS_GROUP + 2 + 2 * ((first + tried) % PAIRS);
      if (taken.has(id) || taken.has(id + 1)) continue;
      // Only one process can hold this name, and it is freed however that process ends.
      const lock = createServer((caller) => caller.destroy()).listen(`\0mot-user-${id}`);
      const isOurs = await once(lock.unref(), 'listening').then(Boolean, () => false);
      if (isOurs) return new OtherUser(id, lock);
    }
    throw new Error('No unused user is left to run the program as.');
  }

  release(): void {
    this.lock.close();
  }

  /** The words that go before a command. */
  wordsFor(borrower: Borrower): string[] {
    return [
      ...[SETPRIV, '--no-new-privs', `--reuid=${this.#uidOf(borrower)}`, `--regid=${this.id}`],
      borrower === 'program' ? `--groups=${PROGRAMS_GROUP}` : '--clear-groups',
    ];
  }

  /** Lets both users read it, whatever root's umask is. None of the program's processes may be in there. */
  give(path: string, borrower: Borrower, { isDeep = true } = {}): void {
    const facts = lstatSync(path, { throwIfNoEntry: false });
    // A link, or a file's second name, may stand for something of root's.
    if (!facts || !(facts.isDirectory() || (facts.isFile() && facts.nlink === 1))) return;
    const mode = (facts.mode & 0o700) | ((facts.mode & 0o500) >> 3);
    if (facts.uid !== this.#uidOf(borrower)) lchownSync(path, this.#uidOf(borrower), this.id);
    if ((facts.mode & 0o777) !== mode) chmodSync(path, mode);
    if (!isDeep || !facts.isDirectory()) return;
    for (const name of readdirSync(path)) this.give(join(path, name), borrower);
  }

  /** The program's processes that have lost their parent. */
  strays(): number[] {
    const theirs = allProcesses().filter(({ uid }) => uid === this.id);
    const parents = new Set([process.pid, ...theirs.map(({ pid }) => pid)]);
    return theirs.filter(({ parent }) => !parents.has(parent)).map(({ pid }) => pid);
  }

  /** One signal from that user reaches all of its processes at once, however fast they multiply. */
  async endProgram(): Promise<void> {
    const [, ...words] = [...this.wordsFor('program'), '/bin/sh', '-c', 'kill -9 -1'];
    while (spawnSync(SETPRIV, words, { cwd: '/' }).signal ?? this.strays().length > 0) {
      await pause(1);
    }
  }

  #uidOf(borrower: Borrower): number {
    return borrower === 'program' ? this.id : this.id + 1;
  }
}
