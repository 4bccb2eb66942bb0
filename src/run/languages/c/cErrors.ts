// Reads what GCC or Clang said of a program that does not compile.

import { explainErrors } from '../../../check/explain/errors/explainErrors';
import { explainLinkError } from '../../../check/explain/errors/otherErrors';
import type { ProgramCode } from '../../../check/explain/syntax/programCode';
import type { Finding } from '../../../check/judge/finding';
import { LIMIT, UNBUILT } from '../../findings';
import { MAX_COMPILER_OUTPUT, type Bench } from '../../project/compile';

const ERROR = /^(.+?):(\d+):(?:(\d+):)? (?:fatal )?error: (.*)$/gm;
const NO_HEADER = /No such file or directory|file not found/;
export const LINK_ERROR = /undefined (reference|symbol)|multiple definition|duplicate symbol/i;

export function findingOfOutput(
  output: string,
  compiler: string,
  program: ProgramCode,
  { scratch, cwd }: Bench,
): Finding {
  const transcript = scratch.withOriginalPaths(output).slice(0, MAX_COMPILER_OUTPUT);
  const errors = [...output.matchAll(ERROR)].flatMap(
    ([, path = '', line, column, message = '']) => {
      const source = program.fileNamed(scratch.originalOf(path, cwd) ?? '')?.source;
      if (!source) return [];
      const whole = source.spanOf(Number(line));
      // GCC counts a tab as the columns that it fills.
      const indent = source.text
        .slice(source.startOf(Number(line)), whole.start)
        .replaceAll('\t', ' '.repeat(8));
      const start = Math.min(
        whole.end,
        whole.start + Math.max(0, Number(column ?? 1) - 1 - indent.length),
      );
      return [
        {
          source,
          start,
          end: start,
          message,
          code: '',
          values: [],
          isSyntax: message.startsWith('expected'),
        },
      ];
    },
  );
  const lacking = errors.find(({ message }) => NO_HEADER.test(message));
  if (lacking) return { ...LIMIT.noHeader(lacking.message), transcript };
  const [first] = errors;
  if (first) {
    // Unlike javac, they go on to look up names in a file that they could not parse.
    const told = first.isSyntax ? [first] : errors.filter(({ isSyntax }) => !isSyntax);
    return { ...UNBUILT.compileError(first.message), ...explainErrors(told, program), transcript };
  }
  if (LINK_ERROR.test(output)) {
    const finding = UNBUILT.compileError('a function is missing, or defined twice');
    return { ...finding, ...explainLinkError(output, program), transcript };
  }
  // macOS has launchers for compilers that are not installed, which fail without naming a line.
  return { ...LIMIT.brokenTool(compiler), transcript };
}
