// The changes that move or drop a part of a line, where changes.ts puts one word for another.

import { range } from '../../../core/lists';
import { isWritten, receiverOf } from '../syntax/programCode';
import { inserted, replaced, type Edit } from '../syntax/sourceText';
import { LOOPS, type SyntaxNode } from '../syntax/tree';

export type Reshaping = readonly [rank: number, ...edits: Edit[]];

/** More parts than this are a table of data. */
const MAX_PARTS = 4;

export function reshapings(node: SyntaxNode): Reshaping[] {
  const others = node.isJava ? [] : [...reindented(node), ...listCalls(node)];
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
  const isLine =
    node.is('assign') ||
    (node.is('binary', 'index') && !node.parent?.is('binary', 'index', 'assign'));
  return [
    ...lists
      .flatMap(pairsOf)
      .filter(([a, b]) => !a.isJava || a.type === b.type || node.is('binary'))
      .map(([a, b]): Reshaping => [1, ...swap(a, b)]),
    ...turns,
    ...(isLine ? throughout(node) : []),
  ];
}

/** Two names, numbers or signs that are mixed up wherever they stand in a formula. */
function throughout(node: SyntaxNode): Reshaping[] {
  const atoms = node.find('name', 'literal').filter((it) => it.type === 'int' && !isWritten(it));
  const signs = node
    .find('binary')
    .flatMap((it) => it.signs)
    .filter(({ text }) => /^(\/+|%)$/.test(text));
  const logic = node
    .find('binary')
    .flatMap((it) => it.signs)
    .filter(({ text }) => /^(&&|\|\||and|or)$/.test(text));
  const opposite: Partial<Record<string, string>> = {
    '&&': '||',
    '||': '&&',
    and: 'or',
    or: 'and',
  };
  const exchanges = [atoms, signs].flatMap((parts) => {
    const texts = [...new Set(parts.map(({ text }) => text))].slice(0, MAX_PARTS);
    return texts.flatMap((a, at) =>
      texts
        .slice(at + 1)
        .map((b): Reshaping => [
          2,
          ...parts
            .filter(({ text }) => text === a || text === b)
            .map((it) => replaced(it, it.text === a ? b : a)),
        ]),
    );
  });
  const repeated = [
    ...new Set(atoms.filter((it) => it.is('literal')).map(({ text }) => text)),
  ].flatMap((text) => {
    const same = atoms.filter((it) => it.text === text);
    return same.length < 2
      ? []
      : [Number(text) - 1, Number(text) + 1, 3, 7, 13].map((other): Reshaping => [
          2,
          ...same.map((it) => replaced(it, `(${other})`)),
        ]);
  });
  // Rows and columns that are all counted from 1.
  const indexes = node.find().filter(({ role }) => role === 'index');
  const recounted = (indexes.length > 1 ? [' - 1', ' + 1'] : []).map((step): Reshaping => [
    2,
    ...indexes.map(({ end }) => inserted(end, step)),
  ]);
  const flipped: Reshaping[] =
    logic.length > 1 ? [[1, ...logic.map((it) => replaced(it, opposite[it.text] ?? ''))]] : [];
  return [...exchanges, ...repeated, ...recounted, ...flipped];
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
  const [end, nothing] = node.isJava ? [';', '{}'] : ['', 'pass'];
  if (!node.is('break', 'continue', 'return') || !node.within(...LOOPS) || node.child('value')) {
    return [];
  }
  const others = ['break', 'continue', 'return'].filter((word) => word !== node.kind);
  return [...others.map((word) => word + end), nothing].map((text) => [2, replaced(node, text)]);
}

/** Python's lists have several ways to add and to take an item. */
function listCalls(node: SyntaxNode): Reshaping[] {
  const [list, values] = [receiverOf(node)?.text, node.every('argument')];
  const call = (text: string): Reshaping => [2, replaced(node, `${list ?? ''}.${text}`)];
  if (/^(reverse|sort)$/.test(node.called))
    return [[2, replaced(node, `random.shuffle(${list ?? ''})`)]];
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
