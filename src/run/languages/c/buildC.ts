import { join } from 'node:path';
import { compile, requireTool } from '../../compile';
import type { Builder } from '../../program';

export const buildC = compiledWith(['gcc', 'clang', 'cc'], 'a C compiler, such as GCC or Clang');
export const buildCPlusPlus = compiledWith(
  ['g++', 'clang++', 'c++'],
  'a C++ compiler, such as GCC or Clang',
);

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
