// Compiles a student's files, and says what lies behind an error: the machine, a missing hand-out,
// or the student's own code.

import { explainErrors } from '../../../check/explain/errors/explainErrors';
import { ProgramCode } from '../../../check/explain/syntax/programCode';
import { SourceText } from '../../../check/explain/syntax/sourceText';
import { fileTree } from '../../../check/explain/syntax/tree';
import type { Finding } from '../../../check/judge/finding';
import { printable } from '../../../core/text';
import { LIMIT, UNBUILT } from '../../findings';
import { MAX_COMPILER_OUTPUT } from '../../project/compile';
import { readSource } from '../../project/files';
import type { BuildContext } from '../../project/program';
import { readJava, versionNeeded } from './javaSource';
import type { Compiled, JavacError } from './warmCompiler';

/** A mistyped `java.util` is the student's own error. */
const LIBRARY_IMPORT = /^import\s+(?:static\s+)?(javafx[\w.]*|(?!ja?va?|util\.)\w+\.\w+[\w.]*)/i;

export function isUnresolved({ code }: JavacError): boolean {
  return /^cant\.(resolve|access)/.test(code);
}

export async function codeOf(
  { files }: Compiled,
  { scratch, cwd }: BuildContext,
): Promise<ProgramCode> {
  const trees = files.map(async ({ file, nodes }) => {
    const original = scratch.originalOf(file, cwd) ?? file;
    return fileTree(
      new SourceText(original, await readSource(scratch.safePathOf(file)), 'java'),
      nodes,
    );
  });
  return new ProgramCode(await Promise.all(trees));
}

/** `compiled` has errors, and the trees. */
export async function findingOfErrors(
  compiled: Compiled,
  context: BuildContext,
  subject = 'The program',
): Promise<Finding> {
  const { assignment, scratch, cwd } = context;
  const program = await codeOf(compiled, context);
  const said = compiled.errors.map(({ text }) => `${text}\n`).join('');
  const transcript = scratch.withOriginalPaths(said).slice(0, MAX_COMPILER_OUTPUT);
  const errors = compiled.errors.flatMap((error) => {
    const source = program.fileNamed(scratch.originalOf(error.file, cwd) ?? '')?.source;
    const [start, end] =
      error.isSyntax || error.end < 0
        ? [error.at, Math.max(error.at, error.end)]
        : [error.start, error.end];
    const message = error.message.replace(/\n[^]*/, '');
    return source ? [{ ...error, source, start: Math.max(start, 0), end, message }] : [];
  });
  const first = errors.find(({ isSyntax }) => isSyntax) ?? errors[0];
  if (!first) {
    return { ...UNBUILT.compileError(compiled.errors[0]?.message ?? '', subject), transcript };
  }

  const { file, text } = first.source;
  const line = first.source.lineAt(first.at);
  const library = LIBRARY_IMPORT.exec(first.source.bareLine(line))?.[1];
  if (library && first.code === 'doesnt.exist') {
    return {
      ...LIMIT.noLibrary(library.startsWith('javafx') ? 'JavaFX' : printable(library)),
      transcript,
    };
  }
  const [needed, version] = [
    versionNeeded(readJava(file, text), line),
    Number(compiled.version.replace('1.', '')),
  ];
  if (version < needed) {
    return { ...LIMIT.oldCompiler({ file, line }, needed, version), transcript };
  }

  const explained = explainErrors(errors, program);
  const unknown = errors.filter(isUnresolved).map(({ values: [, name] }) => name);
  const handOut = assignment.starter.handOuts.find((name) => unknown.includes(name));
  if (handOut) {
    const locations = explained.locations?.slice(0, 1);
    return {
      ...UNBUILT.noHandOut(handOut, assignment.id, subject),
      transcript,
      locations,
      lacksHandOut: true,
    };
  }
  const [kind = '', name] = first.code.startsWith('cant.resolve') ? first.values : [];
  const finding =
    name === undefined
      ? UNBUILT.compileError(first.message, subject)
      : {
          ...UNBUILT.unknownName(kind.replace('kindname.', ''), name, subject),
          hint: assignment.hintAbout?.(name),
        };
  return { ...finding, ...explained, transcript };
}
