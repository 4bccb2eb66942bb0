// Says why a name is not known where it is used, in Java and in Python.

import { causedAt, code, type Explained, type Diagnosis } from '../explanation';
import { isField, isWritten, scopeOf, type ProgramCode } from '../syntax/programCode';
import { howTheyDiffer, nearestName } from '../syntax/spelling';
import type { SyntaxNode } from '../syntax/tree';

const words = (text: string): string[] => text.split(' ');

const IN_JAVA_UTIL = words(
  'Scanner Random ArrayList List Arrays Collections LinkedList HashMap Map HashSet Set',
);
const IN_JAVA_IO = words('BufferedReader InputStreamReader IOException File');
const MODULES = words('random sys time math os copy');
const IN_RANDOM = words('randint randrange choice shuffle sample');

const BUILT_IN = {
  java: [
    ...IN_JAVA_UTIL,
    ...words('String System Math Integer int boolean double true false null'),
  ],
  python: [
    ...MODULES,
    ...words('print input len range int str list enumerate True False None self'),
  ],
};
const MEMBERS = {
  java: words(
    'println print printf nextInt nextLine next equals equalsIgnoreCase length size charAt parseInt random add get set remove shuffle toString toLowerCase out in',
  ),
  python: [
    ...IN_RANDOM,
    ...words('append extend insert pop remove index strip lower upper split join format'),
  ],
};
/** What other languages, or other types, call it. */
const INSTEAD: Partial<Record<string, string>> = {
  'java bool': 'Java calls that type `boolean`.',
  'java print': 'Java prints with `System.out.print`.',
  'java println': 'Java prints with `System.out.println`.',
  'java len': 'The length of an array is its `.length`.',
  'python null': 'Python writes that as `None`.',
  'python this': 'Python writes that as `self`.',
  'python length': 'Python gives a length with the function `len`.',
  'python size': 'Python gives a length with the function `len`.',
  'python add': 'A list grows with `append`.',
  'python push': 'A list grows with `append`.',
  'python equals': 'Python compares with `==`.',
};

const dialectOf = ({ isJava }: SyntaxNode): 'java' | 'python' => (isJava ? 'java' : 'python');

/** For a name with no dot before it. */
export function unknownName(use: SyntaxNode, program: ProgramCode): Explained {
  const { name, isJava } = use;
  const unknown = `${isJava ? 'Java' : 'Python'} does not know the name ${code(name)} here.`;
  const known = [
    ...program.visibleAt(use),
    ...program.find('method', 'class').filter((it) => isJava || it.parent?.kind !== 'class'),
  ];
  const reason =
    notImported(use) ??
    declaredElsewhere(use, program) ??
    misspelt(use, known, BUILT_IN[dialectOf(use)], program) ??
    neverDeclared(use);
  return { ...reason, text: `${unknown} ${reason.text}` };
}

function notImported(use: SyntaxNode): Diagnosis | undefined {
  const { name, isJava } = use;
  const top = 'at the top of the file';
  const from = IN_JAVA_UTIL.includes(name) ? 'util' : IN_JAVA_IO.includes(name) && 'io';
  if (isJava && from) {
    return {
      text: `It is a class in Java's library, and needs ${code(`import java.${from}.${name};`)} ${top}.`,
    };
  }
  if (isJava) return undefined;
  if (MODULES.includes(name)) {
    return { text: `It is a module, and needs ${code(`import ${name}`)} ${top}.` };
  }
  return IN_RANDOM.includes(name)
    ? {
        text: `It belongs to the module \`random\`. After \`import random\`, it is called as ${code(`random.${name}`)}.`,
      }
    : undefined;
}

function declaredElsewhere(use: SyntaxNode, program: ProgramCode): Diagnosis | undefined {
  const { name, isJava } = use;
  const isCall = use.role === 'callee';
  const method = program.methodNamed(name);
  const owner = method?.within('class');
  if (method && isJava && !isCall && !program.bindings.some((it) => it.name === name)) {
    return causedAt(use, 'It is a method, and a call of it needs `( )` after the name.');
  }
  if (method && owner && (isCall || !isJava)) {
    return causedAt(
      use,
      `It is a method of ${code(owner.name)}, so you have to write an object or that class before it, with a dot between them.`,
    );
  }
  const isAttribute = (it: SyntaxNode): boolean =>
    it.name === name && it.child('value')?.name === 'self';
  if (use.within('class')?.find('member').some(isAttribute)) {
    return causedAt(use, `It belongs to the object, so it is written ${code(`self.${name}`)}.`);
  }
  const alike = [...program.bindings, ...(isJava ? [] : program.find('method', 'class'))].filter(
    (it) => it.name === name && (it.is('method', 'class') || !isCall),
  );
  const near = alike.filter((it) => it.within('method') === use.within('method'));
  const other = near.findLast(({ start }) => start < use.start) ?? near[0] ?? alike[0];
  const isCounter = use.parent?.parent?.parent?.kind === 'for' && use.role === 'target';
  if (!other || name === 'self' || isCounter) return undefined;
  const also = [other, isJava ? 'It is declared here' : 'It is defined here'] as const;
  const [scope, routine] = [scopeOf(other), other.within('method')];
  if (scope.holds(use)) {
    return {
      text: `It is not defined until line ${other.line}, which has not run yet when line ${use.line} needs it.`,
      also,
    };
  }
  if (isField(other)) {
    return {
      text: `It is a field of the class ${code(scope.name)}, and this line is not in that class.`,
      also,
    };
  }
  return routine === use.within('method')
    ? {
        text: `It is declared on line ${other.line}, and exists only until that block ends on line ${use.source.lineAt(scope.end - 1)}.`,
        also,
      }
    : {
        text: `It exists only inside ${code(routine?.name.replace('<init>', 'the constructor'))}. To be used here, it has to be passed as a parameter or returned.`,
        also,
      };
}

function misspelt(
  use: SyntaxNode,
  known: readonly SyntaxNode[],
  builtIn: readonly string[],
  program: ProgramCode,
): Diagnosis | undefined {
  const instead = INSTEAD[`${dialectOf(use)} ${use.name}`];
  const meant = nearestName(use.name, [...known.map(({ name }) => name), ...builtIn]);
  if (instead ?? !meant) return instead ? causedAt(use, instead) : undefined;
  // A name that is declared and then never used is the one that was mistyped.
  const declaration = known.find(({ name }) => name === meant);
  const uses = (name: string): number =>
    program.find('name', 'member').filter((it) => it.name === name && it !== declaration).length;
  const text = howTheyDiffer(use.name, meant);
  if (!declaration || uses(meant) > 0) return causedAt(use, text);
  return uses(use.name) > 1
    ? causedAt(declaration, text)
    : { text, also: [declaration, 'The other spelling is here'] };
}

function neverDeclared(use: SyntaxNode): Diagnosis {
  const { name, role, isJava } = use;
  if (role === 'callee') {
    return { text: `No ${isJava ? 'method' : 'function'} of that name has been written.` };
  }
  if (name === 'self') {
    return {
      text: 'A method has it only if `self` is its first parameter.',
      cause: use.within('method'),
    };
  }
  if (role === 'type') {
    return { text: 'There is no class of that name beside this file, and none is imported.' };
  }
  if (/^(red|green|blue|yellow|[rgby]|WINNER|LOSER)$/.test(name) && !isWritten(use)) {
    return causedAt(use, 'If it is meant to be a string, it needs quotes around it.');
  }
  return {
    text: isJava
      ? 'A variable has to be declared, with its type and its name, before it is used.'
      : 'A variable has to be given a value before it is used.',
  };
}

/** For a name after a dot. `type` is that of what stands before the dot. */
export function unknownMember(use: SyntaxNode, type: string, program: ProgramCode): Explained {
  const { name, isJava } = use;
  const owner = code(use.child('value'));
  const isCall = use.role === 'callee';
  const own = program.find('class').find((it) => it.name === type);
  const isArray = type.endsWith('[]');
  if (isJava && /^(length|size)$/.test(name) && !own) {
    const [kind, length] = isArray
      ? ['an array', '.length']
      : type === 'String'
        ? ['a String', '.length()']
        : ['a list', '.size()'];
    return causedAt(
      use,
      `${owner} is ${kind}, and the length of ${kind} is written ${code(length)}.`,
    );
  }
  const isList = isArray || type === 'list';
  const isOfItem = program
    .find('method', 'variable')
    .some((it) => it.name === name && it.parent?.kind === 'class');
  if (isArray || (isList && isOfItem)) {
    return causedAt(
      use,
      `${owner} is a whole ${isArray ? 'array' : 'list'}, which has no ${code(name)}. To reach one item of it, give its position in \`[ ]\`.`,
    );
  }
  const members = [
    ...(own?.children.filter((it) => it.is('method', 'variable')) ?? []),
    ...(isJava ? [] : (own?.find('member').filter(isWritten) ?? [])),
  ];
  const library = own ? [] : MEMBERS[dialectOf(use)];
  const isMethod =
    members.some((it) => it.is('method') && it.name === name) || library.includes(name);
  if (isJava && !isCall && isMethod) {
    return causedAt(
      use,
      `${code(name)} is a method, and a call of it needs \`( )\` after the name.`,
    );
  }
  const what = isCall ? 'method' : isJava ? 'field' : 'attribute';
  const unknown = `${owner}${use.child('value')?.text === type ? '' : `, which is of the type ${code(type)},`} has no ${what} named ${code(name)}.`;
  const local = own?.find('name').find((it) => !isJava && it.name === name && isWritten(it));
  const reason = local
    ? causedAt(
        local,
        `Line ${local.line} sets ${code(name)} without \`self.\` before it, so the object does not keep it.`,
      )
    : misspelt(use, members, library, program);
  return reason ? { ...reason, text: `${unknown} ${reason.text}` } : unknown;
}
