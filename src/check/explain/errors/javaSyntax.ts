// The errors that javac finds while it parses, by their codes.

import { fileName } from '../../../core/text';
import { causedAt, code, type Explained } from '../explanation';
import type { ProgramCode } from '../syntax/programCode';
import { lineOfSpan } from '../syntax/sourceText';
import { nearestName } from '../syntax/spelling';
import type { CompilerError } from './compilerError';
import {
  brokenLine,
  byRules,
  explainSyntax,
  missingSemicolon,
  type LineRule,
} from './syntaxErrors';

const TYPE = String.raw`(?:int|boolean|double|char|String|[A-Z]\w*)(?:\[\])*`;

const JAVA_LINES: readonly LineRule[] = [
  [
    /\bcatch *\( *([\w.]+) *\)/,
    (type) =>
      `A \`catch\` needs a name for the exception after its type, as in ${code(`${type} e`)}.`,
  ],
  [
    new RegExp(
      String.raw`^(?!for|catch|try)(?:[\w.]+ = )?([\w.]+)\((?:.*, *)?${TYPE} \w+[,)](?!.*\{$)`,
    ),
    (name) =>
      `A call of ${code(name)} is given only the values. The types belong in the method's heading, and not in the call.`,
  ],
  [
    /[(,] *(\w+)\[\] *[,)]/,
    (name) => `To pass the whole array, write only its name, ${code(name)}, without the \`[]\`.`,
  ],
  [
    /^(?:public|private|static) [\w [\]<>]+ (\w+)\((?:.*, *)?(\w+) *[,)]/,
    (method, name) =>
      `In the heading of ${code(method)}, each parameter needs both a type and a name, but ${code(name)} is only one word.`,
  ],
  [
    /(?<!\]) *= *\{.*\};$(?<=^[\w.]+ *=.*)/,
    'A list of values in `{ }` can fill an array only on the line that declares it. On any later line, it needs `new` and the type before it.',
  ],
];

export function explainJavaSyntax(error: CompilerError, program: ProgramCode): Explained {
  const { source, start } = error;
  const line = lineOfSpan(error);
  const here = (text: string): Explained => causedAt(error, text);
  switch (error.code) {
    case 'unclosed.char.lit':
    case 'empty.char.lit':
      return here(
        'Single quotes hold exactly one character in Java. A string needs double quotes.',
      );
    case 'unclosed.comment':
      return here('The comment that begins here with `/*` is never ended with `*/`.');
    case 'illegal.esc.char':
      return here(
        'A `\\` inside a string begins a special character, such as `\\n`. Java does not know this one.',
      );
    case 'array.dimension.missing':
      return here('A new array needs its length between the `[` and the `]`.');
    case 'illegal.array.creation.both.dimension.and.initialization':
      return here('A new array takes either a length or a list of values, and not both.');
    case 'variable.not.allowed':
      return here(
        'A variable cannot be declared as the only statement of an `if` or a loop. Is it declared already, or are the `{ }` missing?',
      );
    case 'invalid.meth.decl.ret.type.req':
      return explainSyntax(error) ?? noReturnType(error, program);
  }
  const general = explainSyntax(error, JAVA_LINES);
  if (general) return general;
  if (error.code === 'else.without.if' || source.bare.startsWith('else', start)) {
    return strayElse(error, program);
  }
  if (error.code === 'illegal.char') {
    return here(
      `The character ${code(source.text.charAt(start))} has no meaning in Java here. If you cannot see it, type the line again.`,
    );
  }
  // Where a token is lacking, javac points to the end of the one before.
  const unended = error.code.startsWith('expected')
    ? missingSemicolon(source, error.end)
    : undefined;
  if (error.code === 'not.stmt' && source.bareLine(line).includes('==')) {
    return here(
      '`==` only compares, so it cannot be a statement by itself. To give a variable a value, use one `=`.',
    );
  }
  if (unended && error.values.includes("';'")) return unended;
  const isInMethod = source.indentOf(line) > 0 && isWithinMethod(error, program);
  return (
    byRules(source, line, isInMethod ? INSIDE_METHOD : OUTSIDE_METHOD) ??
    brokenLine(error) ??
    missingSemicolon(source, source.spanOf(line).end) ??
    (error.code === 'not.stmt'
      ? here(
          `Line ${line} works out a value, and does nothing with it. A statement has to assign with one \`=\`, or call a method with \`( )\`.`,
        )
      : undefined)
  );
}

const INSIDE_METHOD: readonly LineRule[] = [
  [
    /^(?:public|private|static|void)\b[^=]*?(\w+) *\(/,
    (name) =>
      `The method ${code(name)} begins inside another method. Each method has to be directly inside the class, after the \`}\` of the method before it.`,
  ],
  [
    /^(public|private|static)\b/,
    (word) =>
      `A variable inside a method cannot be ${code(word)}. That word is for the fields of a class.`,
  ],
];

const OUTSIDE_METHOD: readonly LineRule[] = [
  [/^import\b/, 'An `import` has to be at the top of the file, above the class.'],
  [
    /^(?:public|private|static)\b[^=(]* (\w+) *\{$(?<!\bclass .*)/,
    (name) =>
      `The heading of ${code(name)} lacks its \`( )\`. A method needs them even if it has no parameters.`,
  ],
  [
    /^(?:(?:if|for|while|return)\b|[\w.[\]]+ *(?:[(=]|\+\+|--))/,
    'This statement is outside any method. A class holds only fields and methods, so statements belong between the `{` and the `}` of a method.',
  ],
];

function isWithinMethod({ source, start }: CompilerError, program: ProgramCode): boolean {
  const before = source.bare.slice(0, source.startOf(source.lineAt(start)));
  const classes = program.find('class').filter((it) => it.holds({ source, start, end: start }));
  return before.split('{').length - before.split('}').length > Math.max(1, classes.length);
}

function noReturnType(error: CompilerError, program: ProgramCode): Explained {
  const { source } = error;
  const name = /^[\w$]+/.exec(source.text.slice(error.start))?.[0] ?? '';
  const owner = program.find('class').findLast((node) => node.holds(error));
  if (source.bareLine(lineOfSpan(error)).endsWith(';')) {
    return byRules(source, lineOfSpan(error), OUTSIDE_METHOD);
  }
  if (!owner || !(/^[A-Z]/.test(name) || nearestName(name, [owner.name]))) {
    return causedAt(
      error,
      `The heading of ${code(name)} has no return type. A method needs one before its name, such as \`int\`, or \`void\` if it returns nothing.`,
    );
  }
  return causedAt(
    fileName(source.file) === `${name}.java` ? owner : error,
    `${code(name)} looks like a constructor, but the class is named ${code(owner.name)}. A constructor has exactly the name of its class, and any other method needs a return type.`,
  );
}

function strayElse(error: CompilerError, program: ProgramCode): Explained {
  const { source } = error;
  const indent = source.indentOf(lineOfSpan(error));
  const partner = program
    .find('if')
    .filter((it) => it.source === source && it.start < error.start)
    .findLast(({ line }) => source.indentOf(line) <= indent);
  const stray = `The \`else\` on line ${lineOfSpan(error)} has no \`if\` to belong to.`;
  if (partner?.child('body')?.kind === 'empty') {
    return causedAt(
      partner,
      `${stray} The \`;\` after the condition on line ${partner.line} has already ended that \`if\`.`,
    );
  }
  return partner && partner.child('body')?.kind !== 'block'
    ? causedAt(
        partner,
        `${stray} The \`if\` on line ${partner.line} has no \`{ }\`, so it ended after one statement.`,
      )
    : `${stray} It has to come straight after the \`}\` of an \`if\`, and only one \`else\` can follow.`;
}
