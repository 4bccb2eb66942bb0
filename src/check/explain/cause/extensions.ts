// The changes that add a part which has been forgotten.

import { isWritten, type ProgramCode } from '../syntax/programCode';
import { inserted, replaced } from '../syntax/sourceText';
import { LOOPS, type SyntaxNode } from '../syntax/tree';
import type { Constants } from './constants';
import type { Reshaping } from './reshapings';

export function extensions(
  node: SyntaxNode,
  program: ProgramCode,
  { most }: Constants,
): Reshaping[] {
  const { text, isJava } = node;
  const [and, or, not] = isJava ? ['&&', '||', '!'] : ['and', 'or', 'not '];
  if (
    node.is('binary') &&
    node.sign === '+' &&
    node.parent?.kind === 'return' &&
    node.type === 'String'
  ) {
    return node.signs.map(({ end }) => [2, inserted(end, ' " " +')]);
  }
  if (isWritten(node)) return [];
  if (node.is('each') && !isJava) {
    const items = node.child('value');
    return items?.is('name', 'member') ? [[3, inserted(items.end, '[1:]')]] : [];
  }
  if (node.called === 'range' && node.every('argument').length === 1) {
    return node.every('argument').map(({ start }) => [2, inserted(start, '1, ')]);
  }
  const { parent } = node;
  const isKept = node.role === 'value' && parent?.is('return', 'assign', 'variable') === true;
  const mayBeTest =
    node.type === 'boolean' ||
    (!isJava && node.is('call') && program.methodNamed(node.called) !== undefined);
  const isTest = node.role === 'test' || (isKept && mayBeTest);
  const negated: Reshaping[] =
    isTest || (node.is('call', 'name') && node.type === 'boolean' && node.role === 'operand')
      ? [[2, replaced(node, `(${not}(${text}))`)]]
      : [];
  if (!isTest || node.is('literal')) return node.is('literal') ? [] : negated;
  if (node.parent?.kind === 'for') return [];
  // A flag that is set afresh on every turn forgets the turns before.
  const flag = isKept ? parent.child('target')?.text : undefined;
  const clauses = [
    ...(flag && parent?.within(...LOOPS) ? [flag] : []),
    ...bounds(node, program, most),
    ...otherTests(node, program, not, most),
  ];
  return [
    ...negated,
    ...comparingCards(node, program).map((it): Reshaping => [3, replaced(node, it)]),
    ...clauses
      .flatMap((clause) => [`(${clause} ${or} (${text}))`, `((${text}) ${and} ${clause})`])
      .map((it): Reshaping => [3, replaced(node, it)]),
  ];
}

/** Whatever a test asks of two cards, it may be meant to ask whether they share one part, or both. */
function comparingCards(test: SyntaxNode, program: ProgramCode): string[] {
  const { isJava } = test;
  const members =
    program
      .find('class')
      .find(({ name }) => name === 'Card')
      ?.find('method', 'member') ?? [];
  const parts = isJava
    ? members
        .filter((it) => it.is('method') && it.name.startsWith('get'))
        .map(({ name }) => `.${name}()`)
    : members.filter(isWritten).map(({ name }) => `.${name}`);
  const keys = test
    .within('file')
    ?.find('index')
    .flatMap((it) => it.child('index') ?? [])
    .filter(({ type }) => type === 'String');
  const ways = [parts, keys?.map(({ text }) => `[${text}]`) ?? [], isJava ? [] : ['[0]', '[1]']];
  const [first, second] = [...new Set(ways.find(({ length }) => length > 1))];
  const isCard = (it: SyntaxNode): boolean =>
    isJava
      ? it.type === 'Card' || it.type.endsWith('.Card')
      : it.role === 'value' &&
        (parts.length > 1
          ? it.parent?.kind === 'member'
          : it.parent?.kind === 'index' && it.parent.role !== 'value');
  const named = test
    .find('name', 'index', 'call')
    .filter(isCard)
    .map(({ text }) => text);
  const [a, b = isJava && test.within('class')?.name === 'Card' ? 'this' : undefined] = new Set(
    named,
  );
  if (!a || !b || !first || !second) return [];
  const same = (part: string): string =>
    isJava ? `java.util.Objects.equals(${a}${part}, ${b}${part})` : `${a}${part} == ${b}${part}`;
  return (isJava ? ['||', '&&'] : ['or', 'and']).map(
    (sign) => `(${same(first)} ${sign} ${same(second)})`,
  );
}

/** A range that is tested at one end only. */
function bounds(test: SyntaxNode, program: ProgramCode, most: number): string[] {
  const compared = test
    .find('name')
    .find((it) => it.type === 'int' && /^[<>]/.test(it.parent?.sign ?? ''));
  if (!compared || test.find('binary').filter(({ sign }) => /^[<>]/.test(sign)).length > 1) {
    return [];
  }
  const limits = countsAt(test, program).filter((name) => name !== compared.name);
  const ends = [
    '< 0',
    '>= 0',
    '< 1',
    '>= 1',
    `> ${most}`,
    `<= ${most}`,
    ...limits.flatMap((limit) => [`< ${limit}`, `>= ${limit}`]),
  ];
  return ends.map((end) => `${compared.name} ${end}`);
}

/** An ending asks both whether the table is full and whether a card fits, and one may be left out. */
function otherTests(test: SyntaxNode, program: ProgramCode, not: string, most: number): string[] {
  if (
    !test.find('literal', 'name').some(({ text }) => text === String(most) || /max/i.test(text))
  ) {
    const asksMethod =
      test.find('binary').length === 0 &&
      test.find('call').some(({ called }) => program.methodNamed(called));
    return asksMethod ? countsAt(test, program).map((count) => `${count} == ${most}`) : [];
  }
  const visible = program.visibleAt(test);
  const called = new Set(program.find('call').map((call) => call.called));
  const calls = program
    .find('method')
    .filter(
      (it) =>
        !called.has(it.name) &&
        it.type === (it.isJava ? 'boolean' : '') &&
        !/^__|^main$/.test(it.name),
    )
    .map((method) => {
      const values = method
        .every('parameter')
        .map(
          (parameter) =>
            (
              visible.find(({ name }) => name === parameter.name) ??
              visible.findLast(({ type }) => type === parameter.type)
            )?.name ?? '',
        );
      return `${method.name}(${values.join(', ')})`;
    });
  const flags = visible.filter(({ type }) => type === 'boolean').map(({ name }) => name);
  return [...calls, ...flags].flatMap((clause) => [clause, `${not}${clause}`]);
}

/** The variables and lengths that may say how many cards there are. */
function countsAt(test: SyntaxNode, program: ProgramCode): string[] {
  return program.visibleAt(test).flatMap(({ name, type }) => {
    if (type === 'list') return `len(${name})`;
    return type === 'int' ? name : type.includes('List<') ? `${name}.size()` : [];
  });
}
