// Writes a file whole or not at all, and says in plain words why it could not.

import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf } from '../../core/result';
import { printable } from '../../core/text';

const LOCKED = 'it is open in another program, such as a spreadsheet, or is read-only. Close it';
const FULL = 'the disk is full. Free some space';
const CAUSES: Partial<Record<string, string>> = {
  EBUSY: LOCKED,
  EPERM: LOCKED,
  EACCES: LOCKED,
  EROFS: 'its disk is read-only. Copy the folder elsewhere',
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
};

/** With `flush`, it is on the disk before it takes the old file's place. */
export function writeWhole(path: string, content: string | Uint8Array, flush = false): void {
  assertWritable(path);
  const real = existsSync(path) ? realpathSync(path) : path;
  const draft = join(dirname(real), `.${basename(real).slice(0, 50)}.part`);
  explaining(path, () => {
    mkdirSync(dirname(real), { recursive: true });
    try {
      writeFileSync(draft, content, { flush });
      renameSync(draft, real);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

export function assertWritable(path: string): void {
  explaining(path, () => {
    if (!existsSync(path)) return;
    if (!statSync(path).isFile()) throw new Error('it is not an ordinary file');
    closeSync(openSync(path, 'r+'));
  });
}

/** What it throws is for the user. */
export function explaining(path: string, change: () => void): void {
  try {
    change();
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    const why = cause ?? `${printable(messageOf(error))}. Fix that`;
    throw new Error(
      `Cannot write "${printable(path, Infinity)}": ${why}, and run this again. Nothing is lost.`,
      { cause: error },
    );
  }
}
