// A report goes to a student, who has no use for the teacher's folders and should not learn them.

import { existsSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { sep } from 'node:path';
import type { Report } from '../../check/report/report';

/** An absolute path starts a word, or follows "file://". */
const START = String.raw`(?<=^|[\s"'([=:,]|//)`;
const WINDOWS_FOLDERS = String.raw`[A-Za-z]:\\(?:[^\\\n"':]+\\)+`;
const UNIX_FOLDERS = String.raw`(/[^\s/"':]+)/(?:[^\s/"':]+/)*`;

/** Makes paths under `root` relative, and takes the folders out of any other. */
export function withoutOurPaths<Shown extends Report>(report: Shown, root: string): Shown {
  // These may have spaces in them, at which the general pattern stops.
  const known = [tmpdir(), homedir()]
    .filter((folder) => /\s/.test(folder))
    .map((folder) => (folder + sep).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const folders = new RegExp(
    `${START}(?:${[...known, WINDOWS_FOLDERS, UNIX_FOLDERS].join('|')})`,
    'g',
  );
  // A program may print "/red/" without meaning a folder.
  const hidden = (text: string): string =>
    text
      .replaceAll(root + sep, '')
      .replace(folders, (found, top?: string) => (top && !existsSync(top) ? found : `…${sep}`));
  return JSON.parse(JSON.stringify(report), (_, value: unknown) =>
    typeof value === 'string' ? hidden(value) : value,
  ) as Shown;
}
