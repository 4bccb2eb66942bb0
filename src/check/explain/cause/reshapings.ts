// The changes that move or drop a part of a line, where changes.ts puts one word for another.

import { range } from '../../../core/lists';
import { receiverOf } from '../syntax/programCode';
import { withEdits, replaced, type Edit } from '../syntax/sourceText';
import { LOOPS, type SyntaxNode } from '../syntax/tree';

export type Reshaping = readonly [rank: number, ...edits: Edit[]];

/** More parts than this are a table of data. */
const MAX_PARTS = 4;

export function reshapings(node: SyntaxNode): Reshaping[] {
  const others = [...(node.isJava ? [] : reindented(node)), ...listCalls(node)];
  return [...swapped(node), ...shortened(node), ...regrouped(node), ...jumps(node), ...others];
}

const swap = (a: SyntaxNode, b: SyntaxNode): Edit[] => {
  const wrap = ({ text, kind }: SyntaxNode): string => (kind === 'binary' ? `(${text})` : text);
  return [replaced(a, wrap(b)), replaced(b, wrap(a))];
};

function pairsOf(parts: readonly SyntaxNode[]): [SyntaxNode, SyntaxNode][] {
  return parts.length > MAX_PARTS
    ? []
    : parts.flatMap((a, at) =>
        parts
          .slice(at + 1)
          .filter(({ text }) => text !== a.text)
          .map((b): [SyntaxNode, SyntaxNode] => [a, b]),
      );
}

/** The terms of a sum, however it is nested. */
function termsOf(node: SyntaxNode): SyntaxNode[] {
  return node.is('binary') && node.sign === '+' ? node.children.flatMap(termsOf) : [node];
}

function swapped(node: SyntaxNode): Reshaping[] {
  const isWhole = node.is('binary') && node.parent?.kind !== 'binary';
  const inner = node.child('value');
  const indexes = [node.child('index'), inner?.child('index')].filter((it) => it !== undefined);
  const lists = [
    node.every('argument'),
    node.every('item'),
    node.is('assign') && node.sign === '=' && inner?.is('name', 'index', 'member')
      ? node.children
      : [],
    node.is('index') ? indexes.toReversed() : [],
    node.is('choice') ? node.children.filter(({ role }) => role !== 'test') : [],
    node.is('binary') && /^([-/%]|\/\/)$/.test(node.sign) ? node.children : [],
    isWhole && node.type !== 'int' && node.sign === '+'
      ? termsOf(node).filter((it) => !it.is('literal'))
      : [],
    isWhole && /^(&&|and|\|\||or)$/.test(node.sign) ? node.children : [],
  ];
  const turns = lists
    .filter(({ length }) => length === 3)
    .flatMap((parts) =>
      [1, 2].map((by): Reshaping => [
        1,
        ...parts.map((it, at) => replaced(it, parts[(at + by) % 3]?.text ?? '')),
      ]),
    );
  return [
    ...lists
      .flatMap(pairsOf)
      .filter(([a, b]) => !a.isJava || a.type === b.type || node.is('binary'))
      .map(([a, b]): Reshaping => [1, ...swap(a, b)]),
    ...turns,
  ];
}

/** A part that should not be there. */
function shortened(node: SyntaxNode): Reshaping[] {
  const { children, signs, type } = node;
  const only = (part: SyntaxNode, rank: number): Reshaping => [
    rank,
    replaced(node, `(${part.text})`),
  ];
  const isStatement =
    node.parent?.kind === 'statement'
      ? !/^print/.test(node.called) && !node.is('literal')
      : node.is('assign') && !node.isJava;
  // Java has no statement that does nothing and can also stand in the heading of a loop.
  if (isStatement) return [[3, replaced(node, node.isJava ? 'Math.abs(0)' : 'pass')]];
  if (node.is('unary') && /^(!|not|-)$/.test(node.sign)) {
    return children.map((part) => only(part, 1));
  }
  if (node.is('index') && node.child('index')?.kind === 'slice') {
    return children.slice(0, 1).map((part) => only(part, 2));
  }
  if (!node.is('binary') || /^([<>=!]|is|in|not)/.test(node.sign) || type === 'String') return [];
  return range(children.length).map((dropped): Reshaping => {
    const kept = children.filter((_, at) => at !== dropped).map(({ text }) => `(${text})`);
    return [
      children[dropped]?.kind === 'literal' ? 1 : 2,
      replaced(node, `(${kept.join(` ${signs[0]?.text ?? ''} `)})`),
    ];
  });
}

/** Brackets that are missing or misplaced. */
function regrouped(node: SyntaxNode): Reshaping[] {
  const last = node.is('call') ? node.every('argument').at(-1) : undefined;
  const [inner, term] = last?.children ?? [];
  if (
    last?.is('binary') &&
    inner &&
    term?.is('literal') &&
    /^[-+]$/.test(last.sign) &&
    node.type === 'int'
  ) {
    return [
      [
        2,
        replaced(
          node,
          `(${withEdits(node, [replaced(last, inner.text)])} ${last.sign} ${term.text})`,
        ),
      ],
    ];
  }
  const [left, right, more] = node.children;
  if (!node.is('binary') || !left || !right || more || /^[<>=!]/.test(node.sign)) return [];
  const isAlike = (part: SyntaxNode): boolean =>
    part.is('binary') && part.children.length === 2 && !/^[<>=!]/.test(part.sign);
  const [a, b] = left.children.map(({ text }) => `(${text})`);
  const [c, d] = right.children.map(({ text }) => `(${text})`);
  const isText =
    node.type === 'String' && (left.children[1]?.type !== 'int' || right.type !== 'int');
  return [
    ...(isAlike(left) && !isText
      ? [`(${a ?? ''} ${left.sign} (${b ?? ''} ${node.sign} (${right.text})))`]
      : []),
    ...(isAlike(right) && !isText
      ? [`(((${left.text}) ${node.sign} ${c ?? ''}) ${right.sign} ${d ?? ''})`]
      : []),
  ].map((text) => [2, replaced(node, text)]);
}

function jumps(node: SyntaxNode): Reshaping[] {
  const { isJava } = node;
  const value = node.child('value');
  if (!node.is('break', 'continue', 'return') || !node.within(...LOOPS)) return [];
  const words = value
    ? ['continue']
    : ['break', 'continue', 'return'].filter((word) => word !== node.kind);
  // A search that answers for the first item alone.
  const onlyIf =
    value && !value.is('literal')
      ? isJava
        ? [`if (${value.text}) return true;`, `if (!(${value.text})) return false;`]
        : [`if ${value.text}: return True`, `if not (${value.text}): return False`]
      : [];
  const isTest = !isJava || value?.type === 'boolean';
  return [
    ...words.map((word) => (isJava ? `${word};` : word)),
    ...(isJava ? [] : ['pass']),
    ...(isTest ? onlyIf : []),
  ].map((text) => [2, replaced(node, text)]);
}

/** A list has several ways to add and to take an item. */
function listCalls(node: SyntaxNode): Reshaping[] {
  const [list, values] = [receiverOf(node)?.text, node.every('argument')];
  const call = (text: string): Reshaping => [2, replaced(node, `${list ?? ''}.${text}`)];
  if (node.isJava) {
    return node.called === 'add' && values.length === 2
      ? [call(`add(${values[1]?.text ?? ''})`)]
      : [];
  }
  if (/^(reverse|sort)$/.test(node.called)) {
    return [[2, replaced(node, `random.shuffle(${list ?? ''})`)]];
  }
  if (node.called === 'insert') return [call(`append(${values.at(-1)?.text ?? ''})`)];
  if (node.called === 'pop' && values.length === 0) return [call('pop(0)')];
  return /^(pop|remove)$/.test(node.called) ? [call('pop()')] : [];
}

/** A statement that is one block too deep, or one too shallow. */
function reindented(node: SyntaxNode): Reshaping[] {
  const { source, parent, role, next } = node;
  const isStatement = (role === 'body' || role === 'else') && parent?.is('method', 'if', ...LOOPS);
  if (!(isStatement ?? false) && parent?.kind !== 'file') return [];
  if (
    source.spanOf(node.line).start !== node.start ||
    node.text.startsWith('elif') ||
    node.is('method', 'class')
  ) {
    return [];
  }
  const indentOf = ({ line }: SyntaxNode): string =>
    source.text.slice(source.startOf(line), source.spanOf(line).start);
  const movedTo = (indent: string): Edit[] =>
    range(source.lineAt(node.end - 1) - node.line + 1)
      .filter((offset) => source.bareLine(node.line + offset))
      .map((offset) => source.startOf(node.line + offset))
      .map((start) => replaced({ start, end: start + indentOf(node).length }, indent));
  const before = parent?.children[parent.children.indexOf(node) - 1];
  const inner =
    before?.is('if', ...LOOPS) && before.role === role ? before.children.at(-1) : undefined;
  const isLast = !next && before?.role === role && parent?.is('if', ...LOOPS);
  return [
    ...(inner && inner.line > (before?.line ?? 0) ? [movedTo(indentOf(inner))] : []),
    ...(isLast && parent ? [movedTo(indentOf(parent))] : []),
  ].map((edits) => [2, ...edits]);
}
