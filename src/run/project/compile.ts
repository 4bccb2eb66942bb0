import { isAbsolute, relative, sep } from 'node:path';
import type { Finding } from '../../check/judge/finding';
import { plainText } from '../../check/read/text';
import type { SourceLine } from '../../check/report/report';
import { LIMIT, UNBUILT } from '../findings';
import { findTool } from '../process/findTool';
import { CannotStart, type BuildContext } from './program';

const COMPILE_SECONDS = 180;
const MAX_ERRORS = 10;
const ERROR = /^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)$/gm;
const LINK_ERROR = /undefined (reference|symbol)|multiple definition|duplicate symbol/i;

export interface CompileFailure extends Finding {
  readonly locations: readonly SourceLine[];
  readonly transcript: string;
  readonly isLinkError: boolean;
}

export function requireTool(names: readonly string[], install: string): string {
  const path = findTool(names);
  if (path) return path;
  throw new CannotStart(LIMIT.noTool(names.find((name) => !isAbsolute(name)) ?? '', install));
}

/**
 * A path to give to a tool. On Windows, javac and MinGW cannot open an absolute one that has an
 * accent in it, as the user's own folder may.
 */
export function nearby(path: string, { cwd }: BuildContext): string {
  const way = relative(cwd, path);
  return /^[\w.]/.test(way) ? way : `.${sep}${way}`;
}

/** Gives the compiler's errors, each with its line in the student's own file. */
export async function compile(
  words: readonly string[],
  context: BuildContext,
): Promise<CompileFailure | undefined> {
  const { scratch, processes, cwd } = context;
  const temporary = nearby(scratch.build, context);
  const env = {
    LC_MESSAGES: 'C',
    LANGUAGE: 'en',
    TMPDIR: temporary,
    TMP: temporary,
    TEMP: temporary,
  };
  const { child, output } = await processes.runToEnd({ words, cwd, env }, COMPILE_SECONDS);
  if (child.exit?.code === 0) return undefined;

  const text = plainText(output);
  // One line may have the same error twice.
  const errors = new Map([...text.matchAll(ERROR)].map((error) => [String(error.slice(1)), error]));
  const locations = [...errors.values()]
    .flatMap(([, path = '', line, message = '']): SourceLine[] => {
      const file = scratch.originalOf(path, cwd);
      return file ? [{ file, line: Number(line), message }] : [];
    })
    .slice(0, MAX_ERRORS);
  const isLinkError = LINK_ERROR.test(text);
  const evidence = {
    locations,
    isLinkError,
    transcript: scratch.withOriginalPaths(text).slice(0, 8000),
  };
  if (locations.length > 0 || isLinkError) {
    const first = locations[0]?.message ?? 'a function is missing, or defined twice';
    return { ...UNBUILT.compileError(first), ...evidence };
  }
  // macOS has launchers for compilers that are not installed, which fail without naming a line.
  return { ...LIMIT.brokenTool(words[0] ?? ''), ...evidence };
}
