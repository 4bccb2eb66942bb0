// What lies behind an error of javac: the machine, a missing hand-out, or the student's own code.

import { basename } from 'node:path';
import type { Finding } from '../../../check/judge/finding';
import { printable } from '../../../core/text';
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
): Promise<Finding> {
  const limit = await limitBehind(failure, javac, context);
  if (limit) return limit;
  const symbols = [...failure.transcript.matchAll(UNKNOWN_SYMBOL)];
  const names = symbols.map(([, , name = '']) => name);
  const handOut = context.assignment.starter.handOuts.find((name) => names.includes(name));
  if (handOut) {
    const message = `The program does not compile without the hand-out ${handOut}.java.`;
    const next = `Run Start the Assignment, or "mot start ${context.assignment.id}" with this folder, which adds the missing hand-outs and changes none of your files.`;
    return { ...failure, message, next, lacksHandOut: true };
  }
  const [, kind = '', name] = symbols[0] ?? [];
  if (name === undefined || !failure.message.endsWith('symbol')) return failure;
  return {
    ...failure,
    message: `${failure.message} (${kind} ${name})`,
    hint: context.assignment.hintAbout?.(name),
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
    const message = `The program needs ${name}, which is neither in this JDK nor in a jar of the project.`;
    return { cause: 'missing-library', message, transcript };
  }
  const needed = versionNeeded(source, first.line);
  if (needed === 8) return undefined;
  const { output } = await processes.runToEnd({ words: [javac, '-version'], cwd }, 60);
  const version = Number(/javac (?:1\.)?(\d+)/.exec(output)?.[1]);
  const message = `${printable(basename(first.file))} needs Java ${needed} or later at line ${first.line}, but the JDK that was found is ${version}.`;
  return version < needed ? { cause: 'old-compiler', message, transcript } : undefined;
}
