// What lies behind an error of javac: the machine, a missing hand-out, or the student's own code.

import type { Finding } from '../../../check/judge/finding';
import { printable } from '../../../core/text';
import { LIMIT, UNBUILT } from '../../findings';
import type { CompileFailure } from '../../project/compile';
import { readSource } from '../../project/files';
import type { BuildContext } from '../../project/program';
import { readJava, versionNeeded } from './javaSource';

/** A mistyped `java.util` is the student's own error. */
const LIBRARY_IMPORT = /^\s*import\s+(?:static\s+)?((?!javax?\.)(?:javafx|\w+\.\w+)[\w.]*)/;
const UNKNOWN_SYMBOL = /^\s*symbol:\s+(\w+) ([\p{L}\p{N}_$]+)/gmu;

export async function explainFailure(
  failure: CompileFailure,
  javac: string,
  context: BuildContext,
  subject = 'The program',
): Promise<Finding> {
  const limit = await limitBehind(failure, javac, context);
  if (limit) return limit;
  const symbols = [...failure.transcript.matchAll(UNKNOWN_SYMBOL)];
  const names = symbols.map(([, , name = '']) => name);
  const handOut = context.assignment.starter.handOuts.find((name) => names.includes(name));
  const { assignment } = context;
  if (handOut) {
    return {
      ...failure,
      ...UNBUILT.noHandOut(handOut, assignment.id, subject),
      lacksHandOut: true,
    };
  }
  const error = failure.locations[0]?.message;
  if (error === undefined) return failure;
  const [, kind = '', name] = symbols[0] ?? [];
  if (name === undefined || !error.endsWith('symbol')) {
    return { ...failure, ...UNBUILT.compileError(error, subject) };
  }
  return {
    ...failure,
    ...UNBUILT.unknownName(kind, name, subject),
    hint: assignment.hintAbout?.(name),
  };
}

/** The reason, if the first error comes from what this machine lacks. */
async function limitBehind(
  { locations, transcript }: CompileFailure,
  javac: string,
  { processes, cwd }: BuildContext,
): Promise<Finding | undefined> {
  const [first] = locations;
  if (!first) return undefined;
  const source = readJava(first.file, await readSource(first.file));
  const library = LIBRARY_IMPORT.exec(source.code.split('\n')[first.line - 1] ?? '')?.[1];
  if (library && first.message.includes('does not exist')) {
    const name = library.startsWith('javafx') ? 'JavaFX' : printable(library);
    return { ...LIMIT.noLibrary(name), transcript };
  }
  const needed = versionNeeded(source, first.line);
  if (needed === 8) return undefined;
  const { output } = await processes.runToEnd({ words: [javac, '-version'], cwd }, 60);
  const version = Number(/javac (?:1\.)?(\d+)/.exec(output)?.[1]);
  return version < needed
    ? { ...LIMIT.oldCompiler(first, needed, version), transcript }
    : undefined;
}
