// Compiling a copy takes far longer than playing it. So hundreds of changes go into one copy, in
// which Copies.change says which of them is in force.

import type { Change } from '../../../check/explain/cause/changes';
import { isField, type ProgramCode } from '../../../check/explain/syntax/programCode';
import { replaced, withEdits, type Edit } from '../../../check/explain/syntax/sourceText';
import type { NodeKind, SyntaxNode } from '../../../check/explain/syntax/tree';
import { OUR_PACKAGE } from './flags';

export const COPIES = `${OUR_PACKAGE}.Copies`;

const EXPRESSIONS: readonly NodeKind[] = [
  ...(['binary', 'unary', 'choice', 'cast', 'call', 'new', 'member'] as const),
  ...(['index', 'list', 'assign', 'lambda', 'name', 'literal'] as const),
];

/** The whole expression or statement that is to stand in for itself. A change without one needs a copy of its own. */
export function hostOf({ node, edits }: Change): SyntaxNode | undefined {
  if (node.is('break', 'continue', 'return')) return node;
  let host = node;
  while (host.parent?.is(...EXPRESSIONS)) host = host.parent;
  const isWhole = edits.every((edit) => host.holds({ ...edit, source: host.source }));
  return host.is(...EXPRESSIONS) && isWhole ? host : undefined;
}

/** Otherwise the copy would not compile, for a reason that shows on another line. */
export function canSwitch(change: Change, host: SyntaxNode, program: ProgramCode): boolean {
  const target = host.is('assign') ? host.child('target') : undefined;
  const declared = target && program.declarationOf(target);
  const mustBeSet =
    declared &&
    declared.role !== 'parameter' &&
    !declared.child('value') &&
    (!isField(declared) || declared.modifiers.includes('final'));
  const movesTarget = change.edits.some(({ start }) => start <= (target?.end ?? 0) + 1);
  return (
    !(mustBeSet && movesTarget) &&
    host.find('block', 'class').length === 0 &&
    !/^(super|this)$/.test(host.called) &&
    !change.edits.some(({ text }) => text === '{}')
  );
}

/** `numbered` are the changes within the host. A comment before each tells whose an error is. */
export function switching(
  host: SyntaxNode,
  numbered: readonly (readonly [number, Change])[],
): Edit {
  const { parent } = host;
  const isJump = host.is('break', 'continue', 'return');
  const isStatement = parent?.kind === 'statement';
  const texts = numbered.map(
    ([number, { edits }]) =>
      [`${COPIES}.change == ${number}`, `/*#${number}*/`, withEdits(host, edits)] as const,
  );
  if (isJump || (isStatement && (parent.parent?.kind !== 'for' || parent.role === 'body'))) {
    const end = isJump ? '' : ';';
    const cases = texts.map(
      ([test, mark, text]) => `if (${test}) {${mark} ${text}${end} /*#0*/} else `,
    );
    return replaced(isJump ? host : (parent ?? host), `{${cases.join('')}${host.text}${end}}`);
  }
  // The cast spares javac working out the type of each choice again for each one before it.
  const type = isStatement ? 'Object' : parent?.kind === 'variable' ? parent.type : host.type;
  const value = (text: string): string =>
    text.startsWith('{') ? `new ${type} ${text}` : `(${text})`;
  const choices = texts.map(
    ([test, mark, text]) =>
      `${test} ? ${mark} ${isStatement ? value(text) : `(${type}) ${value(text)}`} /*#0*/ : `,
  );
  const choice = `(${type}) (${choices.join('')}${value(host.text)})`;
  return replaced(host, isStatement ? `${COPIES}.drop(${choice})` : choice);
}

/** The number of the change at this place of a copy's text, or 0. */
export function changeAt(text: string, offset: number): number {
  return parseInt(text.slice(text.lastIndexOf('/*#', offset) + '/*#'.length, offset)) || 0;
}
