// A report goes to a student, who has no use for the teacher's folders and should not learn them.

import { readdirSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { sep } from 'node:path';
import type { Report } from '../../check/report';

/** The folders of an absolute path, as a stack trace or a system's error has them. */
const FOLDERS =
  /(?<![\w.…/\\])(?:[A-Za-z]:\\(?:[^\\\n"':]+\\)+|\/([^\s/"':]+)\/(?:[^\s/"':]+\/)*)/g;

/** Makes paths under `root` relative, and leaves only the last name of any other. */
export function withoutOurPaths(report: Report, root: string): Report {
  // These two may have spaces in them, at which the pattern would stop.
  const known = [tmpdir(), homedir()]
    .filter(({ length }) => length > 3)
    .sort((a, b) => b.length - a.length);
  const tops = new Set(readdirSync(sep));
  function hidden(text: string): string {
    const within = text.replaceAll(root + sep, '');
    return known
      .reduce((rest, folder) => rest.replaceAll(folder, '…'), within)
      .replace(FOLDERS, (folders, top?: string) =>
        top === undefined || tops.has(top) ? `…${sep}` : folders,
      );
  }
  return JSON.parse(JSON.stringify(report), (_, value: unknown) =>
    typeof value === 'string' ? hidden(value) : value,
  ) as Report;
}
