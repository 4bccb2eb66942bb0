import { execFile } from 'node:child_process';
import { join, resolve } from 'node:path';
import { MarkedFolder } from '../../markedFolder';
import { filesOf } from '../../zips';
import { ON_WINDOWS, PROGRAMS, sourceOf } from '../helpers';

export const CLI = resolve('dist/cli.js');
export const PYTHON = sourceOf('mot/python/mot.py');
/** It is checked in a moment, and leaves every point open. */
export const CRASHES = 'print(1 / 0)';
export const ATTEMPT = 'attempt_2011-02-21-23-51-33';

export const program = (name, prefix) => filesOf(join(PROGRAMS, name), prefix);

/** Runs `mot grade`, and gives its folder with how the run ended. `before` are the words before Node. */
export function grade(
  game,
  path,
  args = [],
  { env = {}, findsCause = false, out, before = [] } = {},
) {
  const folder = new MarkedFolder(out);
  const flags = [
    '--out',
    folder.out,
    ...(findsCause ? [] : ['--no-cause']),
    ...ON_WINDOWS,
    ...args,
  ];
  const [first, ...words] = [...before, process.execPath, CLI, 'grade', game, path, ...flags];
  let child;
  const done = new Promise((finish) => {
    child = execFile(first, words, { env: { ...process.env, ...env } }, (error, stdout, stderr) =>
      finish(Object.assign(folder, { code: error?.code ?? 0, stdout, stderr })),
    );
  });
  return Object.assign(done, { child });
}
