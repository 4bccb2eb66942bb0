import { code } from '../explanation';
import { isWritten, receiverOf, type ProgramCode } from '../syntax/programCode';
import { inserted, replaced } from '../syntax/sourceText';
import { nearestName } from '../syntax/spelling';
import type { SyntaxNode } from '../syntax/tree';
import type { SlipRule } from './slip';

const GIVES_NEW = /^(sorted|reversed|int|str|strip|lower|upper|replace|sample)$/;
const GIVES_NONE = /^(shuffle|append|extend|insert|sort|reverse|remove)$/;

/** Where a typed value is used, whether by the variable that takes it or at once. */
function usesOfInput(typed: SyntaxNode, program: ProgramCode): SyntaxNode[] {
  const target = typed.parent?.kind === 'assign' ? typed.parent.child('target') : undefined;
  const declared = target && program.declarationOf(target);
  const uses = declared ? program.usesOf(declared) : [typed];
  const isSetOtherwise = (use: SyntaxNode): boolean =>
    isWritten(use) && use.start > typed.start && use.parent?.child('value')?.type !== typed.type;
  return uses.some(isSetOtherwise) ? [] : uses;
}

const isBeside = ({ parent, role }: SyntaxNode, type: string): boolean =>
  role === 'operand' &&
  /^[=!<>-]/.test(parent?.sign ?? '') &&
  !!parent?.children.some((it) => it.is('literal') && it.type === type);

const inputAsText: SlipRule = [
  ['call'],
  (node, program) => {
    if (node.called !== 'input') return undefined;
    let typed = node;
    while (typed.parent?.kind === 'member' && typed.parent.parent?.type === 'String') {
      typed = typed.parent.parent;
    }
    const use = usesOfInput(typed, program).find(
      (it) => it.role === 'index' || isBeside(it, 'int'),
    );
    return (
      use && {
        text: `\`input\` always returns a string, even when digits are typed, but ${code(use.parent)} needs a number. The string "1" is not the number 1 until \`int\` has turned it into one.`,
        repair: [inserted(typed.start, 'int('), inserted(typed.end, ')')],
      }
    );
  },
];

const numberAsText: SlipRule = [
  ['call'],
  (node, program) => {
    if (node.called !== 'int') return undefined;
    const test = usesOfInput(node, program).find((it) => isBeside(it, 'String'))?.parent;
    const text = test?.children.find((it) => it.is('literal'));
    return (
      test &&
      text && {
        node: test,
        text: `${code(test)} compares a number with the string ${text.text}, and those two are never equal.`,
        repair: [replaced(text, text.text.slice(1, -1))],
      }
    );
  },
];

const orWithoutTest: SlipRule = [
  ['binary'],
  (node) => {
    const [first, ...others] = node.children;
    const bare = others.filter((it) => it.is('literal') && it.type !== 'boolean');
    const subject = first?.is('binary') ? first.children[0] : undefined;
    if (!/^(or|and)$/.test(node.sign) || !subject || bare.length === 0) return undefined;
    return {
      text: `In ${code(node)}, Python takes ${code(bare[0])} as a separate test, and does not compare it with ${code(subject)}. Each side of ${code(node.sign)} needs a whole comparison.`,
      repair: bare.map(({ start }) => inserted(start, `${subject.text} ${first?.sign ?? ''} `)),
    };
  },
];

const thrownAway: SlipRule = [
  ['statement'],
  (node, program) => {
    const value = node.child('value');
    if (value?.is('binary') && value.sign === '==') {
      return {
        text: `${code(value)} only compares, and the answer is thrown away. One \`=\` assigns, and \`==\` compares.`,
        repair: value.signs.map((sign) => replaced(sign, '=')),
      };
    }
    if (value?.is('name', 'member')) {
      return {
        text: `This line only names ${code(value)}, and does nothing with it. A call needs \`( )\` after the name.`,
        repair: [inserted(value.end, '()')],
      };
    }
    const method = value && program.methodNamed(value.called);
    const returns = method?.find('return').some((it) => it.child('value'));
    const isSum = value?.is('binary') && /^[-+*]/.test(value.sign);
    if (!value || !(isSum === true || returns === true || GIVES_NEW.test(value.called))) {
      return undefined;
    }
    const target = isSum ? value.children[0] : (value.child('argument') ?? receiverOf(value));
    return {
      text: `${code(value)} gives a result, but this line throws it away. A result has to be stored or used.`,
      repair: target && [inserted(value.start, `${target.text} = `)],
      mayBeMeant: returns === true,
    };
  },
];

const keptNone: SlipRule = [
  ['assign'],
  (node, program) => {
    const [target, value] = node.children;
    if (!value || !GIVES_NONE.test(value.called) || program.methodNamed(value.called)) {
      return undefined;
    }
    return {
      text: `${code(value.called)} changes the list itself, and returns \`None\`. So line ${node.line} puts \`None\` into ${code(target)}.`,
      repair: [replaced(node, value.text)],
    };
  },
];

const uncalled: SlipRule = [
  ['name', 'member'],
  (node, program) => {
    const isUsed = node.role === 'test' || node.role === 'operand' || node.parent?.kind === 'unary';
    const method = isUsed ? program.methodNamed(node.name) : undefined;
    if (
      !method ||
      program.declarationOf(node) ||
      node.source.bareLine(method.line - 1).startsWith('@')
    ) {
      return undefined;
    }
    const values = method
      .every('parameter')
      .map(({ name }) => name)
      .filter((name) => name !== 'self');
    return {
      text: `Without \`( )\`, ${code(node)} is the function itself and not its result, so it is never called here.`,
      repair: [inserted(node.end, `(${values.join(', ')})`)],
    };
  },
];

const sharedItem: SlipRule = [
  ['binary'],
  (node) => {
    const [list, count] = node.children;
    if (node.sign === '*' && count && list?.text === '[]') {
      return {
        text: `${code(node)} repeats the items of an empty list, so it is still one empty list, and not several.`,
        repair: [replaced(node, `[[] for _ in range(${count.text})]`)],
      };
    }
    const item = list?.is('list') && list.children.length === 1 ? list.children[0] : undefined;
    if (node.sign !== '*' || !count || !item?.is('list', 'call', 'binary')) return undefined;
    return {
      text: `${code(node)} makes ${code(item)} only once, and puts that one object in every position. If the program changes it at one position, it changes at all of them.`,
      repair: [replaced(node, `[${item.text} for _ in range(${count.text})]`)],
      mayBeMeant: true,
    };
  },
];

const oddMethod: SlipRule = [
  ['method'],
  (node) => {
    if (node.parent?.kind !== 'class') return undefined;
    const at = node.start + node.text.indexOf(node.name, 'def'.length);
    const special = nearestName(node.name, ['__init__', '__str__']);
    if (special && !node.parent.children.some(({ name }) => name === special)) {
      return {
        text: `Python calls this method by itself only if it is named exactly ${code(special)}, with two underscores on each side. It never calls ${code(node.name)}.`,
        repair: [replaced({ start: at, end: at + node.name.length }, special)],
      };
    }
    const hasSelf = node.every('parameter').some(({ name }) => name === 'self');
    return hasSelf || !node.find('name').some(({ name }) => name === 'self')
      ? undefined
      : {
          text: `${code(node.name)} uses \`self\`, but its heading does not have it as the first parameter.`,
          repair: [inserted(node.start + node.text.indexOf('(') + 1, 'self, ')],
        };
  },
];

export const PYTHON_SLIPS: readonly SlipRule[] = [
  ...[oddMethod, inputAsText, numberAsText, orWithoutTest],
  ...[thrownAway, keptNone, uncalled, sharedItem],
];
