// Python's errors have no codes, and their words change from version to version. So they are told
// apart by their class, and by the line that they point to.

import { causedAt, code, type Explained } from '../explanation';
import { lineOfSpan, type SourceText } from '../syntax/sourceText';
import type { CompilerError } from './compilerError';
import { brokenLine, byRules, explainSyntax, type LineRule } from './syntaxErrors';

const PYTHON_LINES: readonly LineRule[] = [
  [
    /^(else if|elseif|elsif)\b/,
    (word) => `Python has no ${code(word)}. It uses the one word \`elif\`.`,
  ],
  [
    /^else +[^\s:]/,
    'An `else` takes no condition, since it covers all other cases. To test something, use `elif`.',
  ],
  [
    /(&&|\|\|)/,
    (sign) =>
      `Python does not know ${code(sign)}. It uses the word ${code(sign === '&&' ? 'and' : 'or')}.`,
  ],
  [/!(?!=)/, 'Python does not know `!` by itself. It uses the word `not`.'],
  [
    /([\w.]+)(\+|-)\2 *;?$/,
    (name, sign) =>
      `Python has no ${code(sign + sign)}. To change ${code(name)} by one, use ${code(`${sign}= 1`)}.`,
  ],
  [
    /^(?:if|elif|while|else|for|def)\b.*\{$/,
    'Python has no `{ }` around a block. The heading ends in `:`, and the block is indented.',
  ],
  [
    /^(if|elif|else|while|for|def|class|try|except)\b(?!.*[,(\\]$)(?:[^:[]|\[.*\])*$/,
    (word) => `This line begins a block with ${code(word)}, so it has to end in \`:\`.`,
  ],
  [
    /^(?:if|elif|while)\b[^:]*?[^=!<>:]=(?![=<>])/,
    'This condition has a single `=`, which assigns a value. To compare, Python needs `==`.',
  ],
  [/^print +[^\s(=]/, '`print` is a function, so what it prints has to be inside round brackets.'],
  [
    /^def (\w+) *:/,
    (name) =>
      `The heading of ${code(name)} lacks its \`( )\`. A function needs them even if it has no parameters.`,
  ],
  [
    /^for\b(?!.*\bin\b)/,
    'A `for` in Python names a variable, then the word `in`, and then what it goes through, such as a `range`.',
  ],
  [
    /^(If|Elif|Else|For|While|Def|Class|Return|Import)\b/,
    (word) =>
      `This keyword is written in small letters, so Python does not understand ${code(word)}.`,
  ],
  [/^\/\//, 'A comment in Python begins with `#`.'],
  [/\bnew \w/, 'Python has no `new`. The name of a class with `( )` after it makes an object.'],
  [
    /^(int|String|boolean|let|var) \w+ *=/,
    (word) =>
      `Python does not use ${code(word)} before a variable. You make a variable by giving it a value.`,
  ],
  [
    /^([\w.[\]]+\(.*\)|[\w ]+[-+*][\w ]+) *=(?!=)/,
    (left) =>
      `The left side of \`=\` has to be a variable, but ${code(left)} is not one. A position in a list is written in \`[ ]\`.`,
  ],
];

const MISPLACED: readonly LineRule[] = [
  [
    /^(else|elif)\b/,
    (word) =>
      `This ${code(word)} has no \`if\` to belong to. It has to be indented exactly like its \`if\`, with only that block between them.`,
  ],
  [
    /^return\b/,
    'This `return` is not inside a function. Is it indented as far as the body of the function?',
  ],
  [
    /^(break|continue)\b/,
    (word) =>
      `${code(word)} works only inside a loop, and this line is not in one. Is it indented far enough?`,
  ],
  [
    /^global\b/,
    'A `global` line has to come before the function first uses that name, and the name cannot be a parameter.',
  ],
];

export function explainPythonSyntax(error: CompilerError): Explained {
  const { source, message } = error;
  const line = lineOfSpan(error);
  if (/^(Indentation|Tab)Error/.test(message)) return badIndent(source, line, message);
  if (message.includes('f-string')) {
    return causedAt(
      error,
      'In an f-string, each `{` needs a whole value and then its `}`. Quotes inside the braces have to differ from those around the string.',
    );
  }
  return (
    explainSyntax(error, PYTHON_LINES) ?? byRules(source, line, MISPLACED) ?? brokenLine(error)
  );
}

function badIndent(source: SourceText, line: number, message: string): Explained {
  const above = source.lineBeside(line, -1);
  const here = (text: string): Explained => causedAt(source.spanOf(line), text);
  const hasTabs = (at: number): boolean =>
    source.text.slice(source.startOf(at), source.spanOf(at).start).includes('\t');
  if (
    message.startsWith('Tab') ||
    (hasTabs(line) !== hasTabs(above) && source.indentOf(above) > 0 && source.indentOf(line) > 0)
  ) {
    return `Line ${line} and the lines around it mix tabs and spaces in their indentation. They look alike, but Python needs the same kind on every line.`;
  }
  const [indent, before] = [source.indentOf(line), source.indentOf(above)];
  if (source.bareLine(above).endsWith(':') && indent <= before) {
    return here(
      `Line ${above} ends in \`:\`, so the block after it has to be indented further. Line ${line} is not.`,
    );
  }
  // The line that is out of step may be the one above, which then set the wrong depth.
  const heading = source.lineBeside(above, -1);
  const isAboveOdd = indent > before && source.indentOf(heading) >= indent;
  if (isAboveOdd) {
    return causedAt(
      source.spanOf(above),
      `Line ${above} is indented less than the lines before and after it, so it ends their block too early.`,
    );
  }
  return indent > before
    ? here(
        `Line ${line} is indented further than line ${above}, but that line does not begin a block with \`:\`.`,
      )
    : `Line ${line} is indented by ${indent} spaces, which does not match any block above it. The lines of one block need exactly the same indentation.`;
}
