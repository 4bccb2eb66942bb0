// Makes the changed copies of a Python program, for mot_copies.py to play.

import { relative, dirname, sep } from 'node:path';
import type { ProgramCode } from '../../../check/explain/syntax/programCode';
import { inserted, withEdits, type Edit } from '../../../check/explain/syntax/sourceText';
import type { SyntaxNode } from '../../../check/explain/syntax/tree';
import { watching, type Copier, type Copy } from '../../cause/copier';
import type { Command } from '../../process/child';

/** Only what is known to be harmless is let through, since a changed copy may misuse anything else. */
const HARMLESS_MODULES =
  /^(random|secrets|sys|time|datetime|math|string|re|textwrap|itertools|functools|operator|collections(\.abc)?|copy|dataclasses|enum|typing|abc|colorama|termcolor|__future__)$/;
const REACHING_NAMES = /^(open|exec|eval|compile|__import__|breakpoint|modules)$/;

/** The entry is the first of the files. */
export function pythonCopier(program: ProgramCode, server: () => Promise<Command>): Copier {
  const { files } = program;
  const root = dirname(files[0]?.source.file ?? '');
  const names = files.map(({ source }, at) =>
    at === 0
      ? '__main__'
      : relative(root, source.file).slice(0, -'.py'.length).replaceAll(sep, '.'),
  );
  const turns = files.map((file) => [...countingTurns(file), ...notingBranches(file, program)]);
  const copy = (editsOf: (file: SyntaxNode) => readonly Edit[]): Copy => ({
    // Most copies are never asked for twice, so none is kept.
    get game() {
      return files.flatMap((file, at) => [
        ['module', names[at] ?? ''] as const,
        [
          'text',
          withEdits(file, [
            ...inPieces(file, editsOf(file)),
            ...(turns[at] ?? []),
            ...editsOf(file),
          ]),
        ] as const,
      ]);
    },
  });
  const imported = program.find('import').flatMap(({ name }) => name.split(','));
  const isUsed = (module: string): boolean =>
    module !== 'os' ||
    program.find('import').some(({ text }) => text !== 'import os' && /\bos\b/.test(text)) ||
    program.find('name').some(({ name }) => name === 'os');
  return {
    files,
    reachesOut:
      imported.some(
        (name) => !HARMLESS_MODULES.test(name) && !names.includes(name) && isUsed(name),
      ) || program.find('name', 'member').some(({ name }) => REACHING_NAMES.test(name)),
    server,
    unchanged: (watched) => Promise.resolve(copy((file) => watching(file, watched, '_mot_see'))),
    changed: (changes) =>
      Promise.resolve(
        new Map(
          changes.map((change) => [
            change,
            copy((file) => (file.holds(change.node) ? change.edits : [])),
          ]),
        ),
      ),
  };
}

/** The server compiles each piece by itself, and so only the one that has changed. */
function inPieces({ source, children }: SyntaxNode, edits: readonly Edit[]): Edit[] {
  const isIndented = ({ line }: SyntaxNode): boolean =>
    edits.some(({ start, text }) => start === source.startOf(line) && /^\s/.test(text));
  return children.flatMap(({ end, next }) => {
    const last = source.lineAt(end - 1);
    const isApart =
      next && next.line > last && !isIndented(next) && !source.text.includes('__future__');
    return isApart ? [inserted(source.startOf(last + 1), '\0')] : [];
  });
}

function notingBranches(file: SyntaxNode, program: ProgramCode): Edit[] {
  return program.branches.flatMap((branch, number) => {
    const test = file.holds(branch) ? branch.child('test') : undefined;
    return test ? [inserted(test.start, ` _mot_if(${number}, (`), inserted(test.end, '))')] : [];
  });
}

function countingTurns(file: SyntaxNode): Edit[] {
  return file.find('while', 'each').flatMap((loop) => {
    const [part, opening] = loop.is('while')
      ? [loop.child('test'), '(_mot_turn() and (']
      : [loop.child('value'), '_mot_each(('];
    return part ? [inserted(part.start, ` ${opening}`), inserted(part.end, '))')] : [];
  });
}
