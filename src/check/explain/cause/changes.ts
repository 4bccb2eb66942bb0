// The small changes that might undo a mistake on one line. They are tried on copies, and no student
// ever sees one.

import { giveWay } from '../../../core/giveWay';
import { chunks, range } from '../../../core/lists';
import { findSlips } from '../slips/findSlips';
import type { Slip } from '../slips/slip';
import { isConstructor, isWritten, type ProgramCode } from '../syntax/programCode';
import { replaced, type Edit } from '../syntax/sourceText';
import { nearestName } from '../syntax/spelling';
import type { SyntaxNode } from '../syntax/tree';
import type { Constants } from './constants';
import { extensions } from './extensions';
import { reshapings } from './reshapings';
import { throughout } from './throughout';

export interface Change {
  /** It holds all the edits, or else is the statement that they move or mend. */
  readonly node: SyntaxNode;
  readonly edits: readonly Edit[];
  /** From 0, which repairs a slip, by 1 for the commonest mistakes, to 3, which adds code. */
  readonly rank: number;
  readonly slip?: Slip;
}

type Alternatives = readonly (readonly [rank: number, texts: readonly string[]])[];

/** More would hold up the editor. */
const NODES_AT_ONCE = 100;

const SIGNS = [
  ['<', '<=', '>', '>=', '==', '!='],
  ['&&', '||'],
  ['and', 'or'],
  ['in', 'not in'],
  ['is', '=='],
  ['+', '-'],
  ['*', '/', '//', '%'],
  ['+', '*'],
  ['++', '--'],
  ['+=', '-=', '='],
];
/** Library methods that are mistaken for each other. None of them touches a file. */
const CALLS = [
  ['print', 'println'],
  ['next', 'nextLine'],
  ['randint', 'randrange'],
  ['any', 'all'],
  ['append', 'extend'],
  ['pop', 'remove'],
  ['add', 'set'],
  ['get', 'remove'],
  ['sort', 'shuffle'],
];

const othersIn = (groups: readonly (readonly string[])[], item: string): string[] =>
  groups.filter((group) => group.includes(item)).flat();

/** The likeliest come first. `files` are those of the program that may be changed. */
export async function changesTo(
  files: readonly SyntaxNode[],
  program: ProgramCode,
  constants: Constants,
): Promise<Change[]> {
  const repairs = findSlips(program).flatMap((slip): Change[] =>
    slip.repair && files.some((file) => file.holds(slip.node))
      ? [{ node: slip.node, edits: slip.repair, rank: 0, slip }]
      : [],
  );
  const nodes = files.flatMap((file) => file.find()).filter((node) => !isFixed(node));
  const changesAt = (node: SyntaxNode): Change[] => [
    ...signChanges(node),
    ...alternativesTo(node, program, constants).flatMap(([rank, texts]) =>
      texts
        .filter((text) => text !== node.text)
        .map((text) => ({ node, edits: [replaced(node, text)], rank })),
    ),
    ...[
      ...reshapings(node),
      ...throughout(node, constants),
      ...extensions(node, program, constants),
    ].map(([rank, ...edits]) => ({
      node,
      edits,
      rank,
    })),
  ];
  const all: Change[] = [];
  for (const some of chunks(nodes, NODES_AT_ONCE)) {
    all.push(...some.flatMap(changesAt));
    await giveWay();
  }
  const seen = new Set<string>();
  return [...repairs, ...all]
    .sort((a, b) => a.rank - b.rank)
    .filter(
      ({ node, edits }) => seen.size < seen.add(node.source.file + JSON.stringify(edits)).size,
    );
}

/** Types, imports, the labels of a switch, and Card's own main, which is never run. */
function isFixed(node: SyntaxNode): boolean {
  const isDemonstration =
    node.within('method')?.name === 'main' && node.within('class')?.name === 'Card';
  const isLabel =
    node.is('literal', 'name') &&
    [node.parent, node.parent?.parent].some(
      (it) => it?.kind === 'case' && it.children[0]?.holds(node),
    );
  return isLabel || node.role === 'type' || isDemonstration || node.within('import') !== undefined;
}

function signChanges(node: SyntaxNode): Change[] {
  const isJoining = node.type === 'String' || node.type === 'list';
  if (!node.is('binary', 'unary', 'assign') || (node.is('binary') && isJoining)) return [];
  const isOfNumbers = node.children.every(
    ({ type }) => /^(int|char|double)$/.test(type) || (!node.isJava && !type),
  );
  const isOfTests = node.is('binary') && node.children.every(({ type }) => type === 'boolean');
  const logic =
    isOfTests && /^[=!^]/.test(node.sign) ? (node.isJava ? ['&&', '||'] : ['and', 'or']) : [];
  return node.signs.flatMap((sign) =>
    [...othersIn(SIGNS, sign.text), ...logic]
      .filter((text) => text !== sign.text && text !== 'is' && !(node.isJava && text === '//'))
      .filter(
        (text) => sign.text !== '+' || text !== '*' || node.children.every((it) => it.text !== '1'),
      )
      .filter((text) => isOfNumbers || !/^([-<>]|\+=)/.test(text))
      .filter(
        () =>
          sign.text !== '=' ||
          (node.child('value')?.kind !== 'call' && node.child('target')?.kind === 'name'),
      )
      .map((text) => ({ node, edits: [replaced(sign, text)], rank: rankOfSign(sign.text, text) })),
  );
}

/** A comparison that is wrong at its edge is far commoner than one that points the wrong way. */
function rankOfSign(sign: string, other: string): number {
  if (sign === '=') return 3;
  return /^[<>=!]/.test(sign) && !(/^[<>]/.test(sign) && other.startsWith(sign.charAt(0)))
    ? 1.5
    : 1;
}

function alternativesTo(
  node: SyntaxNode,
  program: ProgramCode,
  constants: Constants,
): Alternatives {
  if (node.role === 'callee') return [[1, otherMembers(node, program)]];
  const { text, type } = node;
  if (node.is('literal') && type !== 'int') {
    return [[type === 'boolean' ? 1.5 : 1, otherLiterals(node, constants)]];
  }
  const isNumber = type === 'int' || node.role === 'index';
  const isValue = node.is('name')
    ? program.declarationOf(node) !== undefined
    : node.is('literal', 'member', 'call', 'binary', 'index', 'cast');
  if (!isValue || node.parent?.kind === 'statement') return [];
  const isLength = node.called === 'len' || /^(length|size)$/.test(node.name || node.called);
  const isAtom = node.is('name', 'literal') || (node.is('member') && type !== '') || isLength;
  const variables = (): string[] =>
    program
      .visibleAt(node)
      .filter(
        (it) =>
          it.type === (isNumber ? 'int' : type) ||
          (!node.isJava && !isNumber && (!it.type || !type)),
      )
      .filter(({ modifiers }) => !(isWritten(node) && modifiers.includes('final')))
      .map(({ name }) => name);
  const isResult =
    node.is('index', 'call') && (node.parent?.kind === 'assign' || node.role === 'argument');
  const named: Alternatives = [
    [
      node.is('name', 'member') ? 1 : 2,
      (isAtom || isResult) && !(isWritten(node) && node.parent?.kind === 'each') ? variables() : [],
    ],
    [1, node.is('member') ? otherMembers(node, program) : []],
  ];
  if (isWritten(node)) return named;
  if (!isNumber) {
    return [
      ...named,
      [2, conversions(node)],
      [2, isResult || isAtom ? newObjects(node, program) : []],
    ];
  }
  const lengths = program
    .visibleAt(node)
    .flatMap(({ name, type: own }) =>
      own === 'list'
        ? `len(${name})`
        : own.endsWith('[]')
          ? `${name}.length`
          : own.includes('List<')
            ? `${name}.size()`
            : [],
    );
  const isPosition =
    node.role === 'index' || /^(pop|get|set|remove|insert)$/.test(node.parent?.called ?? '');
  const isBound = node.role === 'operand' && /^[<>]/.test(node.parent?.sign ?? '');
  const lasts = [...variables(), ...lengths].map((name) => `(${name} - 1)`);
  const tables = program.visibleAt(node).filter((it) => it.type === 'int[]');
  const isTerm =
    node.role === 'operand' && node.parent?.type === 'int' && /^[-+]$/.test(node.parent.sign);
  const byOne = node.is('literal')
    ? [-1, 1].map((step) => `(${Number(text) + step})`)
    : [`(${text} - 1)`, `(${text} + 1)`];
  return [
    ...named,
    // Counting begins at 0 or 1, so those are seldom meant to be anything else.
    [1.2, text === '0' || text === '1' ? [`(${1 - Number(text)})`] : []],
    [node.is('literal') && Number(text) > 1 ? 1.2 : 2, isTerm && !node.is('literal') ? [] : byOne],
    [
      2,
      isAtom
        ? (node.is('literal') || isBound ? constants.numbers : [0, 1])
            .map((number) => `(${number})`)
            .filter((it) => it !== `(${text})`)
        : [],
    ],
    [2, isAtom && (isBound || isPosition || node.parent?.called === 'range') ? lengths : []],
    [3, isAtom && isPosition ? lasts : []],
    [3, node.is('name') && isPosition ? tables.map(({ name }) => `${name}[${text}]`) : []],
    [2, conversions(node)],
    [2, otherDivisions(node, constants)],
  ];
}

/** For an old card where a new one is needed. */
function newObjects(node: SyntaxNode, program: ProgramCode): string[] {
  if (node.parent?.kind !== 'assign' && !/^(add|append)$/.test(node.parent?.called ?? '')) {
    return [];
  }
  if (node.isJava) {
    const made = program.find('method').filter((it) => isConstructor(it) && !it.child('parameter'));
    return made.some(({ parent }) => parent?.type === node.type) ? [`new ${node.type}()`] : [];
  }
  const isMaker = (it: SyntaxNode): boolean =>
    it.is('class') || (it.is('method') && !it.child('parameter') && it.find('return').length > 0);
  return node.type === ''
    ? program.files
        .flatMap(({ children }) => children.filter(isMaker))
        .map(({ name }) => `${name}()`)
    : [];
}

/** In Python a text and a number are easily taken for each other. */
function conversions(node: SyntaxNode): string[] {
  const { text, role, parent } = node;
  if (node.isJava || node.is('literal')) return [];
  if (role === 'operand' && parent?.type === 'String' && node.type !== 'String') {
    return [`str(${text})`];
  }
  return role === 'value' &&
    parent?.kind === 'assign' &&
    node.is('name', 'call') &&
    node.type !== 'list'
    ? [`int(${text})`]
    : [];
}

/** A row and a column come from one number by `/` and `%`, and one is often taken for the other. */
function otherDivisions(node: SyntaxNode, { numbers }: Constants): string[] {
  const [left, right] = node.children;
  if (!node.is('binary') || !/^(\/+|%)$/.test(node.sign) || !left || !right?.is('literal')) {
    return [];
  }
  const sign = node.sign === '%' ? (node.isJava ? '/' : '//') : '%';
  return numbers
    .filter((number) => number > 1)
    .map((number) => `((${left.text}) ${sign} ${number})`);
}

function otherLiterals({ text, type, isJava }: SyntaxNode, { texts }: Constants): string[] {
  if (type === 'boolean') return isJava ? ['true', 'false'] : ['True', 'False'];
  const [, quote, content = ''] = /^(["'])(.*)\1$/.exec(text) ?? [];
  if (!quote) return [];
  const words = texts.flat();
  const word = words.includes(content) ? content : (nearestName(content, words) ?? '');
  // One letter of a list of colours, such as "rbgy", may be wrong too.
  const letters = /^[rgby]{4}$/.test(content)
    ? range(4).flatMap((at) =>
        othersIn(texts, content.charAt(at)).map(
          (letter) => content.slice(0, at) + letter + content.slice(at + 1),
        ),
      )
    : [];
  const spaces = /^\W{0,2}$/.test(content) && type !== 'char' ? ['', ' '] : [];
  return [...othersIn(texts, word), ...letters, ...spaces].map((it) => quote + it + quote);
}

/** The same call or field, with another name of its kind after the dot. */
function otherMembers(node: SyntaxNode, program: ProgramCode): string[] {
  const own = program.find('method', 'variable').filter((it) => it.parent?.is('class', 'file'));
  const attributes = program.find('member').filter((it) => !node.isJava && isWritten(it));
  const declared = [...own, ...attributes].find(
    (it) => it.name === node.name && it.symbol === node.symbol,
  );
  const shape = (it: SyntaxNode): string =>
    [
      it.kind,
      it.within('class')?.name,
      it.isJava ? it.type : '',
      ...it.every('parameter').map(({ type }) => (it.isJava ? type : '')),
    ].join();
  const names = declared
    ? [...own, ...attributes]
        .filter((it) => shape(it) === shape(declared) && !/^(main|<init>|__\w+)$/.test(it.name))
        .map(({ name }) => name)
    : othersIn(CALLS, node.name).filter((name) =>
        node.isJava
          ? name !== 'set' && (name !== 'print' || node.parent?.child('argument'))
          : name !== 'println',
      );
  return names.map((name) => node.text.slice(0, -node.name.length) + name);
}

/** Whether a game that took only these branches could come to it. */
export function isOnTheWay(
  { node, rank, edits }: Change,
  reached: readonly number[],
  program: ProgramCode,
): boolean {
  const mayMoveOut = rank === 0 || edits.some(({ start }) => start < node.start);
  const untaken = program.branches.filter((_, number) => !reached.includes(number));
  return (
    mayMoveOut || !untaken.some((branch) => branch.every('body').some((body) => body.holds(node)))
  );
}

export function lineOfChange({ node, edits: [first], slip }: Change): number {
  return slip || !first ? node.line : node.source.lineAt(first.start);
}
