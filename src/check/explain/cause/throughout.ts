// The changes that undo one mistake which is made in several places of a line.

import { isWritten } from '../syntax/programCode';
import { inserted, replaced, type Span } from '../syntax/sourceText';
import type { SyntaxNode } from '../syntax/tree';
import type { Constants } from './constants';
import type { Reshaping } from './reshapings';

type Token = Span & { readonly text: string };

const MAX_DIFFERENT = 4;

function bothWays(pairs: string): Map<string, string> {
  const all = pairs.split(', ').map((pair) => pair.split(' '));
  return new Map(
    all.flatMap(([a = '', b = '']) => [
      [a, b],
      [b, a],
    ]),
  );
}

const AND_FOR_OR = '&& ||, and or';
const NEGATED = '< >=, > <=, == !=';
/** Each turns all the signs of a condition that it knows. */
const TURNINGS = [
  '< <=, > >=',
  '< >, <= >=',
  '/ %',
  '// %',
  NEGATED,
  AND_FOR_OR,
  `${NEGATED}, ${AND_FOR_OR}`,
  `< <=, > >=, ${AND_FOR_OR}`,
].map(bothWays);

export function throughout(node: SyntaxNode, { numbers }: Constants): Reshaping[] {
  const isWhole =
    node.is('assign', 'binary', 'index', 'call') &&
    !node.parent?.is('assign', 'binary', 'index', 'call', 'member');
  if (!isWhole) return [];
  const atoms = node.find('name', 'literal').filter((it) => it.type === 'int' && !isWritten(it));
  const signs = node.find('binary').flatMap((it) => it.signs);
  const turned = (parts: readonly Token[], others: ReadonlyMap<string, string>): Reshaping[] => {
    const edits = parts.flatMap((it) =>
      others.has(it.text) ? [replaced(it, others.get(it.text) ?? '')] : [],
    );
    return edits.length > 1 ? [[2, ...edits]] : [];
  };
  const texts = [...new Set(atoms.map(({ text }) => text))].slice(0, MAX_DIFFERENT);
  const exchanged = texts.flatMap((a, at) => texts.slice(at + 1).map((b) => bothWays(`${a} ${b}`)));
  const renumbered = texts
    .filter((text) => /^\d+$/.test(text))
    .flatMap((text) =>
      [Number(text) - 1, Number(text) + 1, ...numbers].map(
        (other) => new Map([[text, `(${other})`]]),
      ),
    );
  // Rows and columns, or both ends of a range, that are all counted from the wrong start.
  const counted = [
    node.find().filter(({ role }) => role === 'index'),
    node.find('literal').filter(({ type }) => type === 'int'),
  ];
  const recounted = counted
    .filter(({ length }) => length === 2)
    .flatMap((parts) =>
      [' - 1', ' + 1'].map((step): Reshaping => [
        2,
        ...parts.map(({ end }) => inserted(end, step)),
      ]),
    );
  return [
    ...TURNINGS.flatMap((turning) => turned(signs, turning)),
    ...[...exchanged, ...renumbered].flatMap((others) => turned(atoms, others)),
    ...recounted,
  ];
}
