// The errors that javac finds in a file that it could parse, by their codes.

import { counted, listed } from '../../../core/text';
import { causedAt, code, type Explained } from '../explanation';
import { receiverOf, type ProgramCode } from '../syntax/programCode';
import { howTheyDiffer, nearestName } from '../syntax/spelling';
import type { SyntaxNode } from '../syntax/tree';
import type { CompilerError } from './compilerError';
import { unknownMember, unknownName } from './unknownNames';

/** `node` is what the error points to. */
type Explainer = (node: SyntaxNode, values: readonly string[], program: ProgramCode) => Explained;

const TYPE_WORDS: Partial<Record<string, string>> = {
  int: 'a whole number (`int`)',
  double: 'a number with a fraction (`double`)',
  boolean: 'true or false (`boolean`)',
  char: 'a single character (`char`)',
  String: 'a string (`String`)',
  void: 'no value at all (`void`)',
  '<nulltype>': '`null`',
};

function shortType(type = ''): string {
  return type.replace(/\b([a-z]\w*\.)+/g, '');
}

function aValueOf(type?: string): string {
  const name = shortType(type).replace(/^type\.null$|^null$/, '<nulltype>');
  return (
    TYPE_WORDS[name] ?? `${name.endsWith('[]') ? 'a whole array' : 'an object'} (${code(name)})`
  );
}

const unresolved: Explainer = (node, _, program) => {
  const use = node.is('call') ? (node.child('callee') ?? node) : node;
  if (node.within('import')) return badImport(node);
  const owner = use.child('value');
  if (!use.is('member') || !owner) {
    const isClass = program.find('class').some(({ name }) => name === use.name);
    return (isClass || /^(Scanner|Random)$/.test(use.name)) && use.role === 'callee'
      ? causedAt(
          use,
          `${code(use.name)} is a class. To make an object of it, write \`new\` before the name.`,
        )
      : unknownName(use, program);
  }
  return unknownMember(use, shortType(owner.type), program);
};

function badImport(node: SyntaxNode): Explained {
  const whole = node.within('import')?.children[0] ?? node;
  const meant = nearestName(
    whole.text,
    ['Scanner', 'Random', 'ArrayList', 'Arrays', '*'].map((name) => `java.util.${name}`),
  );
  const reason = meant
    ? howTheyDiffer(whole.text, meant)
    : 'Check its spelling and its capital letters.';
  return causedAt(node, `Java's library has nothing named ${code(whole)}. ${reason}`);
}

const wrongType: Explainer = (node, [reason, from, to], program) => {
  const { parent } = node;
  const method = node.within('method');
  if (node.is('assign') && to === 'boolean') {
    return causedAt(
      node,
      `${code(node)} gives ${code(node.child('target'))} a value, and tests nothing. One \`=\` assigns, and \`==\` compares.`,
    );
  }
  if (reason === 'unexpected.ret.val') {
    return {
      text: `${code(method?.name)} is declared \`void\`, so it cannot return a value. Its heading has to name the type that it returns.`,
      also: method && [method, 'Its heading is here'],
    };
  }
  if (reason === 'missing.ret.val') {
    return `${code(method?.name)} has to return ${aValueOf(method?.type)}, but this \`return\` has no value after it.`;
  }
  if (!/^(inconvertible.types|possible.loss.of.precision)$/.test(reason ?? '')) return undefined;
  const list = shortType(from) === 'Object' ? receiverOf(node) : undefined;
  const raw = list && !list.type.includes('<') ? program.declarationOf(list) : undefined;
  if (raw) {
    return causedAt(
      raw,
      `${code(raw.name)} is declared without saying in \`< >\` what it holds, so Java does not know that ${code(node)} gives a ${code(shortType(to))}.`,
    );
  }
  const target = parent?.is('variable') ? parent.name : parent?.child('target')?.text;
  const needs =
    (node.role === 'test' && 'a condition has to be') ||
    (node.role === 'index' && 'a position in an array has to be') ||
    (node.role === 'argument' && `${code(parent?.called || parent?.child('type'))} needs`) ||
    (parent?.kind === 'return' && `the heading of ${code(method?.name)} says that it returns`) ||
    (target ? `${code(target)} can hold only` : 'Java expects');
  const advice =
    (reason === 'possible.loss.of.precision' &&
      ' Java removes a fraction only if a cast, such as `(int)`, tells it to. The cast has to apply to the whole value.') ||
    (shortType(from) === 'String' &&
      to === 'int' &&
      ' `Integer.parseInt` turns a string into a number, and `nextInt` reads one.') ||
    '';
  const callee = from === 'void' ? program.methodNamed(node.called) : undefined;
  return {
    text: `${code(node)} ${node.is('call') ? 'gives' : 'is'} ${aValueOf(from)}, but ${needs} ${aValueOf(to)}.${advice}`,
    also: callee && [callee, 'Its heading is here'],
  };
};

const wrongOperands: Explainer = (node) => {
  const [left, right] = node.children;
  if (!left) return undefined;
  if (!right) {
    return `${code(node.sign)} cannot be used on ${code(left)}, which is ${aValueOf(left.type)}.`;
  }
  if (left.is('binary') && /^[<>]/.test(left.sign) && /^[<>]/.test(node.sign)) {
    return causedAt(
      node,
      `Java cannot chain comparisons as in ${code(node)}. Each comparison needs its own two sides, and \`&&\` joins the comparisons.`,
    );
  }
  const sides = `${code(left)} is ${aValueOf(left.type)}, and ${code(right)} is ${aValueOf(right.type)}.`;
  return /&&|\|\|/.test(node.sign)
    ? `Each side of ${code(node.sign)} has to be a whole test that is true or false. But ${sides}`
    : `${sides} Java cannot use ${code(node.sign)} between those two values.`;
};

const wrongArguments: Explainer = (node, _, program) => {
  const call = node.is('new', 'call') ? node : node.within('call', 'new');
  if (!call) return undefined;
  const name = call.is('new') ? (call.child('type')?.text ?? '') : call.called;
  const declared = call.is('new')
    ? program.find('method').find((it) => it.name === '<init>' && it.parent?.name === name)
    : program.methodNamed(name);
  const some = (parts: readonly string[]): string =>
    parts.length === 0
      ? 'no values'
      : `${counted(parts.length, 'value')} (${listed(parts, 'and')})`;
  const given = some(call.every('argument').map(({ type }) => code(shortType(type))));
  const subject = call.is('new') ? `The constructor of ${code(name)}` : code(name);
  const disguised = call.is('new') ? program.methodNamed(name) : undefined;
  if (disguised) {
    return causedAt(
      disguised,
      `${subject} was not found. The one on line ${disguised.line} has a return type, which makes it an ordinary method. A constructor has no return type, not even \`void\`.`,
    );
  }
  if (!declared) {
    return `${subject} cannot be called with ${given}. It needs other values between its brackets.`;
  }
  return {
    text: `${subject} takes ${some(declared.every('parameter').map(code))}, but this call gives it ${given}. They have to match in number, type and order.`,
    also: [declared, 'Its heading is here'],
  };
};

const needsObject: Explainer = (node, _, program) => {
  const use = node.child('callee') ?? node;
  const [name, owner, method] = [code(use.name), use.child('value'), node.within('method')];
  const declared =
    use.role === 'callee' ? program.methodNamed(use.name) : program.declarationOf(use);
  if (owner) {
    return causedAt(
      use,
      `${name} belongs to an object, so it cannot be used on the class ${code(owner)} itself. Which object do you mean?`,
    );
  }
  const text = `${name} is not \`static\`, so it belongs to an object. But ${code(method?.name)} is \`static\`, and has no object to use it on. Either both have to be \`static\`, or the program has to make an object first.`;
  return { text, suspect: method?.name === 'main' || use.role === 'callee' ? declared : method };
};

const noValueYet: Explainer = (node, [name], program) => {
  const declared = program.declarationOf(node);
  return {
    text: `${code(name)} is used on line ${node.line}, but the program can reach that line when it has no value yet. Give it a value where it is declared, or in every branch before that line.`,
    suspect: declared,
  };
};

const declaredTwice: Explainer = (node, _, program) => {
  const earlier = program
    .find(node.kind)
    .findLast((it) => it.name === node.name && it.source === node.source && it.start < node.start);
  const where = earlier ? ` on line ${earlier.line}` : '';
  return node.is('variable')
    ? causedAt(
        node,
        `There is already a variable ${code(node.name)}${where}. A type before a name declares a new variable, so leave the type out to use the old one, or choose another name.`,
      )
    : causedAt(
        node,
        `There is already a ${code(node.name.replace('<init>', node.parent?.name ?? ''))} with the same parameters${where}. Rename or remove one of the two.`,
      );
};

const noReturn: Explainer = (node) => {
  const method = node.within('method');
  return causedAt(
    method && { source: node.source, start: method.end - 1, end: method.end },
    `${code(method?.name)} has to return ${aValueOf(method?.type)}, but it can reach its last \`}\` without a \`return\`. What should it return when none of its conditions is true?`,
  );
};

const unreachable: Explainer = (node) => {
  const before = node.parent?.children.findLast(({ end }) => end <= node.start);
  const why = before?.is('while', 'for')
    ? `The loop on line ${before.line} never ends, since nothing leaves it`
    : `The code on line ${before?.line ?? node.line} always leaves this block first`;
  return `Line ${node.line} can never run. ${why}.`;
};

const notAnObject: Explainer = (node) => {
  const owner = node.is('call') ? receiverOf(node) : node.child('value');
  const advice =
    (node.called || node.name) === 'equals' ? ' Such values are compared with `==`.' : '';
  return causedAt(
    node,
    `${code(owner)} is ${aValueOf(owner?.type)}, which has no methods or fields, so no dot can follow it.${advice}`,
  );
};

const noBody = (method: SyntaxNode): Explained =>
  causedAt(
    method,
    `The \`;\` after the heading of ${code(method.name)} ends the method before its body begins.`,
  );

const unassignable: Explainer = (node, _, program) => {
  const declared = program.declarationOf(node);
  return {
    text: `${code(node)} is declared \`final\`, so line ${node.line} cannot give it another value.`,
    suspect: declared,
  };
};

const overridesNothing: Explainer = (node) => {
  const method = node.within('method') ?? node;
  const meant = nearestName(method.name, ['toString', 'equals']);
  const reason = meant
    ? howTheyDiffer(method.name, meant)
    : 'The inherited `equals` takes an `Object`, and `toString` takes nothing.';
  return `\`@Override\` says that ${code(method.name)} replaces an inherited method, but no inherited method has this name and these parameters. ${reason}`;
};

const outsideLoop: Explainer = (node) =>
  causedAt(
    node,
    `${code(node.kind)} works only inside a loop, and this line is not in one. To leave a method, use \`return\`.`,
  );

const EXPLAINERS: Partial<Record<string, Explainer>> = {
  'cant.resolve': unresolved,
  'doesnt.exist': (node, _, program) =>
    node.within('import') ? badImport(node) : unknownName(node.find('name')[0] ?? node, program),
  'prob.found.req': wrongType,
  'incomparable.types': wrongOperands,
  'operator.cant.be.applied': wrongOperands,
  'cant.apply.symbol': wrongArguments,
  'non-static.cant.be.ref': needsObject,
  'var.might.not.have.been.initialized': noValueYet,
  'already.defined': declaredTwice,
  'missing.ret.stmt': noReturn,
  'unreachable.stmt': unreachable,
  'cant.deref': notAnObject,
  'cant.assign.val.to': unassignable,
  'break.outside.switch.loop': outsideLoop,
  'cont.outside.loop': outsideLoop,
  'report.access': (node, [name, , owner]) =>
    `${code(node.name || name)} is \`private\`, so only the code inside ${code(owner)} may use it. Other classes have to use its public methods.`,
  'class.public.should.be.in.file': (node) =>
    causedAt(
      node,
      `The public class ${code(node.name)} has to be in a file named exactly ${code(`${node.name}.java`)}. Rename the class or the file, so that the two names match.`,
    ),
  'array.req.but.found': (node) =>
    causedAt(
      node,
      `${code(node.child('value'))} is ${aValueOf(node.child('value')?.type)}, and \`[ ]\` works only on an array. A list has \`get\` for that, and a string has \`charAt\`.`,
    ),
  'foreach.not.applicable.to.type': (node) =>
    `This kind of \`for\` goes through an array or a list, but ${code(node)} is ${aValueOf(node.type)}.`,
  'unreported.exception': (node, [name]) =>
    `${code(node.called || node)} can throw ${code(shortType(name))}, so your code has to say what happens then. Put it inside \`try\` and \`catch\`, or add \`throws\` to the heading of ${code(node.within('method')?.name)}.`,
  'missing.meth.body.or.decl.abstract': noBody,
  'ret.outside.meth': (node) => {
    const heading = node
      .within('class')
      ?.children.findLast((it) => it.is('method') && it.end <= node.start);
    return heading?.text.endsWith(';') ? noBody(heading) : 'This `return` is outside any method.';
  },
  'override.weaker.access': (node) =>
    causedAt(
      node,
      `Every object has a public ${code(node.name)} already, so yours has to be \`public\` too.`,
    ),
  'override.incompatible.ret': (node) =>
    causedAt(
      node,
      `Every object has a method ${code(node.name)} already, and yours has to return the same type as that one.`,
    ),
  'override.static': (node) =>
    causedAt(node, `${code(node.name)} works on one object, so it cannot be \`static\`.`),
  'method.does.not.override.superclass': overridesNothing,
  'unexpected.type': (node) =>
    causedAt(
      node,
      `The left side of \`=\` has to be a variable, but ${code(node)} is only a value. To compare, use \`==\`, and to change a card, use its set methods.`,
    ),
  'type.found.req': (node) =>
    causedAt(
      node,
      `A list holds only objects, so ${code(node)} cannot be written between \`<\` and \`>\`. For whole numbers, the class is \`Integer\`.`,
    ),
  'void.not.allowed.here': (node) =>
    `${code(node)} gives no value, since that method is \`void\`. There is nothing to print or to use.`,
  'illegal.initializer.for.type': () =>
    'A list of values in `{ }` fills an array, but the type of this variable lacks the `[]` of one.',
  'duplicate.class': (node) =>
    `There are two classes named ${code(node.name)}. Is one of them in a copy of the file?`,
  'duplicate.case.label': (node) =>
    causedAt(node, 'This `switch` has two cases for the same value.'),
};

export function explainJavaError(error: CompilerError, program: ProgramCode): Explained {
  const node = program.around(error);
  // A code has longer forms, such as "cant.resolve.location.args".
  const key = Object.keys(EXPLAINERS).find((start) => error.code.startsWith(start));
  return node && EXPLAINERS[key ?? '']?.(node, error.values, program);
}
