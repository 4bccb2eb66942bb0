// Turns a file, a folder or a command into a program that can be started.

import { stat } from 'node:fs/promises';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { likeness } from '../check/detectGame';
import { quoted } from '../core/text';
import { compile, requireTool } from './compile';
import { findProgram } from './findProgram';
import { buildJava } from './languages/java/buildJava';
import { CannotStart, type BuildContext, type Program } from './program';
import { filesUnder, readSource } from './scratch';

export type Target =
  | { readonly path: string }
  | {
      readonly words: readonly string[];
      readonly folder: string;
      /** Whether to run in a scratch copy of the folder. */
      readonly copy: boolean;
    };

type Builder = (
  file: string,
  context: BuildContext,
) => Promise<Pick<Program['command'], 'words' | 'env'>>;

const PYTHON_ENV = { PYTHONUNBUFFERED: '1', PYTHONIOENCODING: 'utf-8' };
const WINDOW_LIBRARY = /^\s*(import|from)\s+(tkinter|turtle|pygame|graphics)\b/m;

const python: Builder = (file) => {
  // On Windows, python3 is often only a link to the Store.
  const names = process.platform === 'win32' ? ['py', 'python'] : ['python3', 'python'];
  return Promise.resolve({ words: [requireTool(names, 'Python 3'), file], env: PYTHON_ENV });
};

const javaScript: Builder = (file) =>
  // Without Node on PATH, the editor's own program can act as one.
  Promise.resolve({
    words: [findProgram(['node']) ?? process.execPath, file],
    env: { ELECTRON_RUN_AS_NODE: '1' },
  });

function compiledWith(compilers: readonly string[], install: string): Builder {
  return async (file, context) => {
    const program = join(context.scratch.build, 'program.exe');
    await context.scratch.recode(/\.(c|cc|cpp|cxx|h|hpp)$/i);
    const header = join(context.resources, 'unbuffered.h');
    await compile(
      [requireTool(compilers, install), '-w', '-include', header, file, '-o', program, '-lm'],
      context,
    );
    return { words: [program] };
  };
}

const cPlusPlus = compiledWith(['g++', 'clang++', 'c++'], 'a C++ compiler, such as GCC or Clang');
const BUILDERS: Partial<Record<string, Builder>> = {
  '.py': python,
  '.js': javaScript,
  '.mjs': javaScript,
  '.cjs': javaScript,
  '.c': compiledWith(['gcc', 'clang', 'cc'], 'a C compiler, such as GCC or Clang'),
  '.cpp': cPlusPlus,
  '.cc': cPlusPlus,
  '.cxx': cPlusPlus,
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
