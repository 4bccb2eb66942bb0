// What each of Python's exceptions means. Python words them in English everywhere.

import { counted } from '../../../core/text';
import { unknownMember, unknownName } from '../errors/unknownNames';
import { causedAt, code, type Explained } from '../explanation';
import { isConstructor, isWritten } from '../syntax/programCode';
import { howTheyDiffer, nearestName } from '../syntax/spelling';
import type { SyntaxNode } from '../syntax/tree';
import { badPosition, noObject, type CrashScene } from './badValues';

export type CrashRule = readonly [RegExp, (scene: CrashScene, ...parts: string[]) => Explained];

const TYPE_WORDS: Partial<Record<string, string>> = {
  str: 'a string',
  int: 'a whole number',
  float: 'a number with a fraction',
  bool: 'True or False',
  list: 'a whole list',
  tuple: 'a tuple',
  function: 'a function that has not been called',
  method: 'a method that has not been called',
  builtin_function_or_method: 'a function that has not been called',
  NoneType: '`None`',
};

const aType = (type = ''): string => TYPE_WORDS[type] ?? `an object of the class ${code(type)}`;

/** "`pos` is a text ("3")", for the first of the nodes that held this type. */
function holder(
  { seen }: CrashScene,
  nodes: readonly (SyntaxNode | undefined)[],
  type: string,
): string {
  const present = nodes.filter((node) => node !== undefined);
  const node =
    present.find((it) => seen.get(it)?.type === type) ??
    (present.length === 1 ? present[0] : undefined);
  const value = node && !node.is('literal') && seen.get(node)?.text;
  return `${node ? code(node) : 'A value on this line'} is ${aType(type)}${value ? ` (${value})` : ''}`;
}

function mixedTypes(scene: CrashScene, sign: string, left: string, right: string): Explained {
  const { nodes, seen } = scene;
  const isOf = (node: SyntaxNode | undefined, type: string): boolean =>
    !!node &&
    (seen.get(node)?.type ?? (node.is('literal') ? node.type.replace('String', 'str') : type)) ===
      type;
  const pairs = nodes.filter(
    (it) => it.is('binary', 'assign') && it.signs.some(({ text }) => text.startsWith(sign)),
  );
  const pair = pairs.find(({ children: [a, b] }) => isOf(a, left) && isOf(b, right));
  const [a, b] = pair?.children ?? [];
  const facts = pair
    ? `${holder(scene, [a], left)}, and ${holder(scene, [b], right)}.`
    : `This line has ${aType(left)} on one side and ${aType(right)} on the other.`;
  const advice = [left, right].includes('str')
    ? ' `str` turns a value into a string, and `int` turns a string into a number.'
    : '';
  return `${facts} Python cannot use ${code(sign)} between those two values.${advice}`;
}

function wrongCall({ nodes, program }: CrashScene, name: string): Explained {
  const method = program.methodNamed(name);
  const call = nodes.find(
    (it) =>
      it.is('call') &&
      (it.called === name ||
        (method && isConstructor(method) && it.called === method.parent?.name)),
  );
  if (!method || !call) return `${code(name)} is called with the wrong number of values.`;
  const names = method.every('parameter').map((it) => it.name);
  const owner = method.parent?.kind === 'class' ? method.parent.name : undefined;
  if (owner && names[0] !== 'self') {
    return causedAt(
      method,
      `${code(name)} is a method, so Python passes the object to it as the first value. Its heading has no parameter \`self\` for that value.`,
    );
  }
  if (owner && call.child('callee')?.child('value')?.text === owner) {
    return causedAt(
      call,
      `${code(name)} is called on the class ${code(owner)}, and not on one object of it.`,
    );
  }
  const wanted = names.slice(owner ? 1 : 0);
  return {
    text: `${code(call.called)} takes ${counted(wanted.length, 'value')}${wanted.length > 0 ? ` (${wanted.map(code).join(', ')})` : ''}, but this call gives it ${call.every('argument').length}.`,
    also: [method, 'Its heading is here'],
  };
}

function unboundLocal({ nodes, program }: CrashScene, name: string): Explained {
  const method = nodes[0]?.within('method');
  const write = method?.find('name').find((it) => it.name === name && isWritten(it));
  const isOutside = program.bindings.some((it) => it.name === name && !it.within('method'));
  return isOutside
    ? causedAt(
        write,
        `${code(method?.name)} assigns to ${code(name)}${write ? ` on line ${write.line}` : ''}, so Python treats it as a new variable of that function, which has no value yet. To change the ${code(name)} outside, the function has to begin with ${code(`global ${name}`)}.`,
      )
    : `${code(name)} is used before it has been given a value. Is it set only further down, or only in a branch that did not run?`;
}

function withRole({ nodes }: CrashScene, role: string, parent?: string): SyntaxNode[] {
  return nodes.filter((it) => it.role === role && (!parent || it.parent?.kind === parent));
}

export const PYTHON_CRASHES: readonly CrashRule[] = [
  [/^IndexError/, badPosition],
  [/^UnboundLocalError.*?'([^']+)'/, unboundLocal],
  [
    /^NameError.*?'([^']+)'/,
    ({ nodes, program }, name) => {
      const use = nodes.find((it) => it.is('name') && it.name === name);
      return use && unknownName(use, program);
    },
  ],
  [
    /^ModuleNotFoundError.*?'([^']+)'/,
    ({ line }, name) =>
      causedAt(line, `Python has no module named ${code(name)}. ${howTheyDiffer(name, 'random')}`),
  ],
  [
    /^TypeError: __str__ returned/,
    ({ program }) =>
      causedAt(
        program.methodNamed('__str__'),
        '`__str__` has to return a string. It does not work if it only prints the string, or if it returns something else.',
      ),
  ],
  [/^TypeError: '(\S+)' not supported between instances of '([^']+)' and '([^']+)'/, mixedTypes],
  [/^TypeError: unsupported operand type\(s\) for (\S+): '([^']+)' and '([^']+)'/, mixedTypes],
  [
    /^TypeError: can only concatenate (\w+) \(not "(\w+)"\)/,
    (scene, left, right) => mixedTypes(scene, '+', left, right),
  ],
  [/'NoneType'/, noObject],
  [
    /^AttributeError: (?:type object |(?:partially initialized )?module )?'([^']+)'.* attribute '([^']+)'/,
    ({ nodes, program }, type, name) => {
      const use = nodes.find((it) => it.is('member') && it.name === name);
      return use && unknownMember(use, type, program);
    },
  ],
  [
    /^TypeError: (\w+)\(\) takes no arguments/,
    ({ program }, name) => {
      const near = nearestName(
        '__init__',
        program.find('method').map((it) => it.name),
      );
      return causedAt(
        program.methodNamed(near ?? ''),
        `The class ${code(name)} has no constructor that could take these values. Its name has to be exactly \`__init__\`, with two underscores on each side.`,
      );
    },
  ],
  [/^TypeError: (?:\S+\.)?([^.\s]+)\(\) (?:missing|takes)/, wrongCall],
  [
    /^TypeError: \w+ indices must be integers.* not '?(\w+)/,
    (scene, type) =>
      `${holder(scene, withRole(scene, 'index'), type)}, but a position has to be a whole number.${type === 'float' ? ' `/` always gives a fraction, and `//` gives a whole number.' : ''}`,
  ],
  [
    /^TypeError: '([^']+)' object cannot be interpreted as an integer/,
    (scene, type) =>
      `${holder(scene, withRole(scene, 'argument'), type)}, but a whole number is needed here.${type === 'float' ? ' `/` always gives a fraction, and `//` gives a whole number.' : ''}`,
  ],
  [
    /^TypeError: '([^']+)' object is not callable/,
    (scene, type) =>
      `${holder(scene, withRole(scene, 'callee'), type)}, so it cannot be called with \`( )\`. A position in a list is written in \`[ ]\`, and a variable must not have the name of a function.`,
  ],
  [
    /^TypeError: '([^']+)' object is not subscriptable/,
    (scene, type) =>
      `${holder(scene, withRole(scene, 'value', 'index'), type)}, so it has no positions to look up with \`[ ]\`.`,
  ],
  [
    /^TypeError: '([^']+)' object is not iterable/,
    (scene, type) =>
      `${holder(scene, withRole(scene, 'value', 'each'), type)}, so there are no items to go through.${type === 'int' ? ' To count up to a number, a `for` needs `range`.' : ''}`,
  ],
  [
    /^TypeError: object of type '([^']+)' has no len/,
    (scene, type) => `${holder(scene, withRole(scene, 'argument'), type)}, which has no length.`,
  ],
  [
    /^TypeError: '([^']+)' object does not support item/,
    (scene, type) =>
      `${holder(scene, withRole(scene, 'value', 'index'), type)}, whose items cannot be changed. The items of a list can be changed.`,
  ],
  [
    /^TypeError: sequence item \d+: expected str instance, (\w+)/,
    (_, type) =>
      `\`join\` joins only strings, but one of these items is ${aType(type)}. \`str\` turns it into a string.`,
  ],
  [
    /^TypeError: unsupported format string passed to (\w+)/,
    (_, type) =>
      `A width in a format works on strings and numbers, but this value is ${aType(type)}. \`str\` turns it into a string.`,
  ],
  [
    /^(?:ValueError|TypeError): .*unpack/,
    () =>
      'The number of names on the left of the `=` or `in` is not the same as the number of values on the right.',
  ],
  [
    /^ValueError: invalid literal for int.*: (.*)/,
    (_, text) =>
      `\`int\` was given ${text === "''" ? 'an empty string, perhaps because the player pressed only Enter' : `the string ${code(text)}`}. It can turn only digits into a number.`,
  ],
  [
    /^ValueError: .*not in list/,
    () =>
      '`remove` and `index` look for a value, and not for a position. The list does not hold this value. `pop` takes a position.',
  ],
  [
    /^ValueError: (empty range|Sample larger)/,
    () =>
      'There is nothing to choose from at random here. The range is empty, or the list is too short.',
  ],
  [
    /^KeyError: (.*)/,
    (_, key) => `This line looks up the key ${code(key)}, which the dictionary does not have.`,
  ],
];
