// Turns a file, a folder or a command into a program that can be started.

import { stat } from 'node:fs/promises';
import { basename, dirname, extname, resolve } from 'node:path';
import { likeness } from '../check/detectGame';
import { quoted } from '../core/text';
import { findProgram } from './findProgram';
import { buildC, buildCPlusPlus } from './languages/c/buildC';
import { buildJava } from './languages/java/buildJava';
import { buildJavaScript } from './languages/javascript/buildJavaScript';
import { buildPython, PYTHON_ENV } from './languages/python/buildPython';
import { CannotStart, type BuildContext, type Builder, type Program } from './program';
import { filesUnder, readSource } from './scratch';

export type Target =
  | { readonly path: string }
  | {
      readonly words: readonly string[];
      readonly folder: string;
      /** Whether to run in a scratch copy of the folder. */
      readonly copy: boolean;
    };

const WINDOW_LIBRARY = /^\s*(import|from)\s+(tkinter|turtle|pygame|graphics)\b/m;

const BUILDERS: Partial<Record<string, Builder>> = {
  '.py': buildPython,
  '.js': buildJavaScript,
  '.mjs': buildJavaScript,
  '.cjs': buildJavaScript,
  '.c': buildC,
  '.cpp': buildCPlusPlus,
  '.cc': buildCPlusPlus,
  '.cxx': buildCPlusPlus,
};

function builderFor(file: string): Builder | undefined {
  return BUILDERS[extname(file).toLowerCase()];
}

function isKnownLanguage(file: string): boolean {
  return file.endsWith('.java') || builderFor(file) !== undefined;
}

export async function buildProgram(target: Target, context: BuildContext): Promise<Program> {
  if ('words' in target) return fromCommand(target, context);
  const path = resolve(target.path);
  const isFolder = (await stat(path)).isDirectory();
  const file = isFolder ? await likeliestFile(path, context) : path;
  if (file?.endsWith('.java')) return buildJava(path, isFolder, context);

  const builder = file && builderFor(file);
  if (!builder) {
    const languages = 'Java, Python, JavaScript, C or C++';
    throw new CannotStart(
      `${quoted(basename(path))} holds no ${languages} program. For another language, give the command that runs it.`,
      'set-up',
    );
  }
  const { scratch } = context;
  await scratch.copy(dirname(file), [file]);
  return {
    command: { ...(await builder(scratch.pathOf(file), context)), cwd: scratch.project },
    opensWindows: WINDOW_LIBRARY.test(await readSource(file)),
  };
}

async function likeliestFile(folder: string, { game }: BuildContext): Promise<string | undefined> {
  let best: { file: string; score: number } | undefined;
  for (const file of (await filesUnder(folder)).filter(isKnownLanguage)) {
    const score = likeness(game, `${basename(file)} ${await readSource(file)}`);
    if (!best || score > best.score) best = { file, score };
  }
  return best?.file;
}

async function fromCommand(
  target: Extract<Target, { words: unknown }>,
  { scratch }: BuildContext,
): Promise<Program> {
  if (target.copy) await scratch.copy(target.folder, []);
  const cwd = target.copy ? scratch.project : target.folder;
  const [name = '', ...args] = target.words;
  const program = findProgram([/[\\/]/.test(name) ? resolve(cwd, name) : name]);
  if (!program) throw new CannotStart(`The command ${quoted(name)} was not found.`, 'set-up');
  if (/\.(cmd|bat)$/i.test(program)) {
    throw new CannotStart(
      `${quoted(name)} is a batch file, which needs a shell. Start the command with "cmd", "/c".`,
      'set-up',
    );
  }
  const stdbuf = process.platform === 'linux' ? findProgram(['stdbuf']) : undefined;
  return {
    command: {
      words: [...(stdbuf ? [stdbuf, '-o0'] : []), program, ...args],
      cwd,
      env: PYTHON_ENV,
    },
    opensWindows: undefined,
    mayBuffer: true,
  };
}
