// The changes that add a part which has been forgotten.

import { isField, isWritten, receiverOf, type ProgramCode } from '../syntax/programCode';
import { inserted, replaced, withEdits } from '../syntax/sourceText';
import type { SyntaxNode } from '../syntax/tree';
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
  const isTest =
    node.role === 'test' ||
    (node.type === 'boolean' && node.parent?.is('return', 'assign', 'variable'));
  const negated: Reshaping[] =
    (isTest ?? false) ||
    (node.is('call', 'name') && node.type === 'boolean' && node.role === 'operand')
      ? [[2, replaced(node, `(${not}(${text}))`)]]
      : [];
  if (!isTest || node.is('literal')) return node.is('literal') ? [] : negated;
  if (node.parent?.kind === 'for') return [];
  const clauses = [
    ...mirrored(node, program),
    ...bounds(node, program, most),
    ...otherTests(node, program, not, most),
  ];
  return [
    ...negated,
    ...clauses
      .flatMap((clause) => [`(${clause} ${or} (${text}))`, `((${text}) ${and} ${clause})`])
      .map((it): Reshaping => [3, replaced(node, it)]),
  ];
}

/** The same comparison for the other half of a card: its number for its colour, or the reverse. */
function mirrored(test: SyntaxNode, program: ProgramCode): string[] {
  const comparisons = test
    .find('binary', 'call')
    .filter((it) => it.sign === '==' || it.called === 'equals');
  return comparisons.flatMap((it) => {
    const sides = it.is('call') ? [receiverOf(it), it.child('argument')] : it.children;
    const parts = sides.map((side) => side?.child('callee') ?? side);
    const [first] = parts;
    if (first?.child('index')?.is('literal') && !it.isJava) {
      return [
        withEdits(
          it,
          parts
            .flatMap((part) => part?.child('index') ?? [])
            .map((index) => replaced(index, `1 - ${index.text}`)),
        ),
      ];
    }
    const owner = program
      .find('method', 'variable')
      .find(({ name }) => name === first?.name)?.parent;
    const fields = it.isJava
      ? owner?.children.filter(
          (member) =>
            (isField(member) || member.is('method')) &&
            /^(get)?(colou?r|number|num|value)$/i.test(member.name),
        )
      : program
          .find('member', 'method')
          .filter(({ name }) => /^(get_?)?(colou?r|number|num|value)$/i.test(name));
    if (!first?.name || parts.some((part) => part?.name !== first.name)) return [];
    return [
      ...new Set(
        fields
          ?.filter((field) => field.is('method') === (first.role === 'callee'))
          .map(({ name }) => name),
      ),
    ]
      .filter((name) => name !== first.name)
      .map((name) => {
        const [a = '', b = ''] = sides.map((side) =>
          side?.text.replace(new RegExp(`${first.name}(?=(\\(\\))?$)`), name),
        );
        return it.isJava ? `java.util.Objects.equals(${a}, ${b})` : `${a} == ${b}`;
      });
  });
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
