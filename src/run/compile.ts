import { resolve } from 'node:path';
import { plainText } from '../check/read/text';
import type { SourceLine } from '../check/report';
import { runToEnd } from './child';
import { findProgram } from './findProgram';
import { CannotStart, type BuildContext } from './program';

const COMPILE_SECONDS = 180;
const MAX_ERRORS = 10;
const ERROR = /^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)$/gm;

export function requireTool(
  names: readonly string[],
  install: string,
  moreFolders: readonly string[] = [],
): string {
  const path = findProgram(names, moreFolders);
  if (path) return path;
  throw new CannotStart(`${names[0] ?? ''} was not found on PATH. Install ${install}.`, 'set-up');
}

/** Throws the compiler's errors, each with its line in the student's own file. */
export async function compile(
  words: readonly string[],
  { scratch, signal }: BuildContext,
): Promise<void> {
  const command = { words, cwd: scratch.project, env: { LC_MESSAGES: 'C', LANGUAGE: 'en' } };
  const { code, output } = await runToEnd(command, COMPILE_SECONDS, signal);
  if (code === 0) return;

  const text = plainText(output);
  const locations = [...text.matchAll(ERROR)]
    .slice(0, MAX_ERRORS)
    .flatMap((match): SourceLine[] => {
      const [, path = '', line, message = ''] = match;
      const file = scratch.originals.get(resolve(scratch.project, path));
      return file ? [{ file, line: Number(line), message }] : [];
    });
  const evidence = { locations, transcript: scratch.withOriginalPaths(text).slice(0, 8000) };
  if (locations.length > 0 || /undefined (reference|symbol)/i.test(text)) {
    throw new CannotStart(
      `The program does not compile: ${locations[0]?.message ?? 'a function is not defined'}`,
      'program',
      evidence,
    );
  }
  // macOS has launchers for compilers that are not installed, which fail without naming a line.
  throw new CannotStart(
    `${words[0] ?? ''} did not run properly. Is it fully installed?`,
    'set-up',
    evidence,
  );
}
