// Turns a file, a folder or a command into a program that can be started.

import { resolve, sep } from 'node:path';
import { LIMIT } from '../findings';
import { PYTHON_ENV } from '../languages/python/buildPython';
import { findTool } from '../process/findTool';
import { CannotStart } from './cannotStart';
import type { Candidate } from './findProgram';
import type { BuildContext, Program } from './program';

export interface OwnCommand {
  readonly words: readonly string[];
  readonly folder: string;
  /** Whether to run in a scratch copy of the folder. */
  readonly copy: boolean;
}

export interface Files {
  readonly path: string;
  /** The files in it that are still just as they were handed out. */
  readonly untouched?: ReadonlySet<string>;
}

export type Target = Files | OwnCommand;

const C_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/;

export type Workshop = Omit<BuildContext, 'cwd'>;

/** `given` is the file or folder in which the program was found. */
export async function buildCandidate(
  found: Candidate,
  given: string,
  workshop: Workshop,
): Promise<Program> {
  const { scratch } = workshop;
  const top = found.project.startsWith(resolve(given) + sep) ? resolve(given) : found.project;
  await scratch.copy(
    top,
    [...found.used, ...found.siblings].map(({ file }) => file),
  );
  const program = await found.language.build(found, {
    ...workshop,
    cwd: scratch.pathOf(found.project),
  });
  const { source: comment } = found.language.comments ?? C_COMMENT;
  const commentOrString = new RegExp(`${comment}|(${STRING.source})`, 'g');
  const code = found.used.map(({ text }) => text.replace(commentOrString, '$1')).join('\n');
  return { ...program, code };
}

export async function buildCommand(target: OwnCommand, { scratch }: Workshop): Promise<Program> {
  if (target.copy) await scratch.copy(target.folder, []);
  const cwd = target.copy ? scratch.project : target.folder;
  const [name = '', ...args] = target.words;
  const program = findTool([/[\\/]/.test(name) ? resolve(cwd, name) : name]);
  if (!program) throw new CannotStart(LIMIT.noCommand(name));
  const stdbuf = process.platform === 'linux' ? findTool(['stdbuf']) : undefined;
  const words = [...(stdbuf ? [stdbuf, '-o0'] : []), program, ...args];
  const env = { ...PYTHON_ENV, PYTHONUNBUFFERED: '1' };
  return {
    command: { words, cwd, env, role: 'own-command' },
    hasHelper: false,
    opensWindows: undefined,
    sourceRoot: cwd,
  };
}
