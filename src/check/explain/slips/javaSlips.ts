import { code } from '../explanation';
import { isConstructor, isField, isWritten, receiverOf } from '../syntax/programCode';
import { inserted, replaced } from '../syntax/sourceText';
import { LOOPS, type SyntaxNode } from '../syntax/tree';
import type { SlipRule } from './slip';

const FRACTION = /^java\.(lang\.Math\.random|util\.Random\.next(Double|Float))$/;

function fieldNamed(node: SyntaxNode, name: string): SyntaxNode | undefined {
  return node.within('class')?.children.find((it) => isField(it) && it.name === name);
}

const emptyBody: SlipRule = [
  ['empty'],
  (node) => {
    const { role, parent } = node;
    if (!parent?.is('if', ...LOOPS) || (role !== 'body' && role !== 'else')) return undefined;
    const keyword = role === 'else' ? 'else' : (/^\w+/.exec(parent.text)?.[0] ?? '');
    const effect = parent.is('if')
      ? 'runs whether the condition is true or false'
      : 'is not part of the loop';
    return {
      text: `The \`;\` straight after this ${code(keyword)} ends it, so it has an empty body. The code below it ${effect}.`,
      repair: [replaced(node, '')],
    };
  },
];

const missingBraces: SlipRule = [
  ['if', ...LOOPS],
  (node) => {
    const { source, next } = node;
    const body = node.child('else') ?? node.child('body');
    const isUnder = (it?: SyntaxNode): it is SyntaxNode =>
      !!it && it.line > (body?.line ?? 0) && source.indentOf(it.line) > source.indentOf(node.line);
    if (!body || body.is('block', 'empty', 'if') || node.role === 'else' || !isUnder(next)) {
      return undefined;
    }
    let last = next;
    while (isUnder(last.next)) last = last.next;
    return {
      text: `Without \`{ }\`, only the first statement belongs to this ${code(/^\w+/.exec(node.text)?.[0])}. Line ${next.line} is indented as if it did too, but Java ignores indentation.`,
      repair: [inserted(body.start, '{'), inserted(last.end, '}')],
    };
  },
];

const assignmentInTest: SlipRule = [
  ['assign'],
  (node) => {
    const isTest =
      node.role === 'test' || (node.role === 'operand' && /&&|\|\|/.test(node.parent?.sign ?? ''));
    if (!isTest || node.sign !== '=' || node.child('value')?.kind !== 'literal') return undefined;
    return {
      text: `${code(node)} does not test ${code(node.child('target'))}, but gives it that value. One \`=\` assigns, and \`==\` compares.`,
      repair: node.signs.map((sign) => replaced(sign, '==')),
    };
  },
];

const sameObject: SlipRule = [
  ['binary'],
  (node, program) => {
    const [left, right] = node.children;
    if (!left || !right || !/^[=!]=$/.test(node.sign) || left.type !== right.type) return undefined;
    const isText = left.type === 'String';
    if (!isText && !program.find('class').some(({ name }) => name === left.type)) return undefined;
    const isTyped = (side: SyntaxNode): boolean =>
      [side, program.declarationOf(side)].some((it) =>
        it?.find('call').some(({ symbol }) => symbol.includes('Scanner.next')),
      );
    return {
      text: `${code(node.sign)} asks whether ${code(left)} and ${code(right)} are the same object, and not whether they ${isText ? 'have the same letters' : 'hold the same values'}. \`equals\` is the method for that.`,
      repair: [
        replaced(node, `${node.sign === '==' ? '' : '!'}(${left.text}).equals(${right.text})`),
      ],
      mayBeMeant: !isTyped(left) && !isTyped(right),
    };
  },
];

const thrownAway: SlipRule = [
  ['call'],
  (node, program) => {
    const [receiver, method] = [receiverOf(node), program.methodNamed(node.called)];
    if (node.parent?.kind !== 'statement' || node.type === 'void') return undefined;
    if (receiver && node.symbol.startsWith('java.lang.String.')) {
      return {
        text: `${code(node)} does not change ${code(receiver)}, because a String never changes. It returns a result, which this line throws away.`,
        repair: [inserted(node.start, `${receiver.text} = `)],
      };
    }
    if (method?.symbol !== node.symbol || !method.find('return').some((it) => it.child('value'))) {
      return undefined;
    }
    // What comes back has to go somewhere, and the method's own name for it is the likeliest place.
    const kept = method.find('return').at(-1)?.child('value')?.name ?? '';
    const at = method.every('parameter').findIndex(({ name }) => name === kept);
    const target =
      node.every('argument')[at] ?? node.every('argument').find(({ type }) => type === node.type);
    return {
      text: `${code(node.called)} returns a result, but this line throws it away. A result has to be stored or used where the method is called.`,
      repair: target && [inserted(node.start, `${target.text} = `)],
      mayBeMeant: method.find('assign', 'call', 'unary').length > 0,
    };
  },
];

const voidConstructor: SlipRule = [
  ['method'],
  (node) => {
    const type = node.child('type');
    if (!type || node.name !== node.parent?.name) return undefined;
    return {
      text: `A constructor has no return type, not even \`void\`. Because it has one, ${code(node.name)} is an ordinary method, which \`new\` never calls.`,
      repair: [replaced(type, '')],
    };
  },
];

const hiddenField: SlipRule = [
  ['variable'],
  (node) => {
    const [method, type] = [node.within('method'), node.child('type')];
    if (node.parent?.kind !== 'block' || !method || !type || !node.child('value')) return undefined;
    const field = fieldNamed(node, node.name);
    const isStored = method
      .find('member')
      .some((it) => it.symbol === field?.symbol && isWritten(it));
    if (field?.type !== node.type || isStored) return undefined;
    return {
      text: `The type before ${code(node.name)} makes a second variable of that name, which hides the field. The value goes into the new variable, and the field never changes.`,
      repair: [replaced({ start: node.start, end: type.end }, '')],
      mayBeMeant: !isConstructor(method) && field.child('value') !== undefined,
    };
  },
];

const idleAssignment: SlipRule = [
  ['assign'],
  (node, program) => {
    const [target, value] = node.children;
    if (!target || !value || node.sign !== '=' || !target.is('name')) return undefined;
    const declared = program.declarationOf(target);
    if (target.text === value.text && fieldNamed(node, target.name)) {
      return {
        text: `Both sides of ${code(node)} are the same variable, so the field never changes. Where a parameter hides a field, the field is written ${code(`this.${target.name}`)}.`,
        repair: [inserted(node.start, 'this.')],
      };
    }
    if (value.is('unary') && /^(\+\+|--)$/.test(value.sign) && value.text.startsWith(target.text)) {
      return {
        text: `${code(value)} gives the old value, and the \`=\` then puts that back, so ${code(target)} never changes.`,
        repair: [replaced(node, value.text)],
      };
    }
    const source = program.declarationOf(value);
    return declared?.role === 'parameter' && source && isField(source)
      ? {
          text: `An assignment changes the variable on its left. Here that is the parameter ${code(target)}, and not the field.`,
          repair: [replaced(target, value.text), replaced(value, target.text)],
        }
      : undefined;
  },
];

const sharedField: SlipRule = [
  ['variable'],
  (node, program) => {
    if (!isField(node) || !node.modifiers.includes('static') || node.modifiers.includes('final')) {
      return undefined;
    }
    const setIn = program
      .usesOf(node)
      .filter(({ role }) => role === 'target')
      .map((use) => use.within('method'));
    const spoils = setIn.find((method) => method && isConstructor(method));
    const at = node.start + node.text.search(/\bstatic\b/);
    return (
      spoils && {
        text: `A \`static\` field belongs to the class, so all its objects share one ${code(node.name)}. Each object needs its own.`,
        repair: [replaced({ start: at, end: at + 'static'.length }, '')],
        mayBeMeant: true,
        spoils,
      }
    );
  },
];

const earlyCast: SlipRule = [
  ['cast'],
  (node) => {
    const value = node.child('value');
    if (node.type !== 'int' || !value?.is('call') || !FRACTION.test(value.symbol)) return undefined;
    const product = node.parent?.sign === '*' ? node.parent : node;
    return {
      text: `${code(value)} is less than 1, and the cast to \`int\` makes it 0 before it is multiplied. Which part of the calculation should the cast apply to?`,
      repair: [
        inserted(product.start, '(int) ('),
        replaced(node, value.text),
        inserted(product.end, ')'),
      ],
      spoilsChance: true,
    };
  },
];

const oneObjectTwice: SlipRule = [
  ['assign'],
  (node, program) => {
    const [target, value] = node.children;
    const methods =
      program
        .find('class')
        .find(({ name }) => name === target?.type)
        ?.find('method') ?? [];
    const parts = methods.flatMap(({ name }) => /^set(\w+)/.exec(name)?.[1] ?? []);
    if (
      !target?.is('index') ||
      !value?.is('index', 'name') ||
      parts.length === 0 ||
      node.parent?.kind !== 'statement'
    ) {
      return undefined;
    }
    const copying = parts.map((part) => `${target.text}.set${part}(${value.text}.get${part}());`);
    return {
      text: `After this line, ${code(target)} and ${code(value)} are the same object, and not two copies. If the program changes one of them later, both change.`,
      repair: [replaced(node.parent, `{${copying.join('')}}`)],
      mayBeMeant: true,
    };
  },
];

const fallingThrough: SlipRule = [
  ['case'],
  (node) => {
    const last = node.children.findLast((it) =>
      it.is('statement', 'break', 'return', 'continue', 'if', 'block', 'other'),
    );
    if (
      !last?.is('statement') ||
      !node.next ||
      !node.source.bare.slice(node.start, last.start).includes(':')
    ) {
      return undefined;
    }
    return {
      node: last,
      text: 'This `case` has no `break`, so the program continues into the next `case`.',
      repair: [inserted(last.end, ' break;')],
      mayBeMeant: true,
    };
  },
];

export const JAVA_SLIPS: readonly SlipRule[] = [
  ...[voidConstructor, sharedField, hiddenField, idleAssignment, earlyCast],
  ...[emptyBody, missingBraces, assignmentInTest, sameObject, thrownAway],
  oneObjectTwice,
  fallingThrough,
];
