// The commonest errors in JavaScript, C and C++. Their compilers give neither codes nor a tree, so
// these are known by their words, which GCC and Clang are told to give in English.

import type { Evidence } from '../../report/report';
import { causedAt, code, type Explained } from '../explanation';
import type { ProgramCode } from '../syntax/programCode';
import { lineOfSpan, placeOfSpan, type Span } from '../syntax/sourceText';
import { howTheyDiffer, nearestName } from '../syntax/spelling';
import type { CompilerError } from './compilerError';
import { brokenLine, explainSyntax, missingSemicolon } from './syntaxErrors';

const HEADERS: readonly [RegExp, string][] = [
  [/^(cout|cin|endl)$/, 'iostream'],
  [/^(vector|string)$/, '$&'],
  [/^(shuffle|swap|sort)$/, 'algorithm'],
  [/^setw$/, 'iomanip'],
  [/^(bool|true|false)$/, 'stdbool.h'],
  [/^(printf|scanf|NULL)$/, 'stdio.h'],
  [/^(s?rand|exit)$/, 'stdlib.h'],
  [/^time$/, 'time.h'],
  [/^str(cmp|cpy|len)$/, 'string.h'],
];

type WordRule = readonly [RegExp, (error: CompilerError, ...parts: string[]) => Explained];

const RULES: readonly WordRule[] = [
  [
    /'(\w+)' (?:undeclared|was not declared|does not name a type|is not a member of 'std')|(?:undeclared identifier|unknown type name|implicit declaration of function|undeclared function) '(\w+)'/,
    (error, name, other) => undeclared(error, name || other),
  ],
  [
    /too (few|many) arguments to function(?: '[^(']*?(\w+)[(']|)/,
    (_, amount, name) =>
      `This call gives ${name ? code(name) : 'the function'} too ${amount} values. They have to match the parameters in its heading.`,
  ],
  [
    /no member named '(\w+)'/,
    (error, name) =>
      `The value before the dot has nothing named ${code(name)}. ${spelling(error, name) ?? ''}`,
  ],
  [
    /(?:redeclaration|redefinition) of '[^']*?(\w+)'|Identifier '(\w+)' has already/,
    (error, name, other) =>
      causedAt(
        error,
        `There is already something named ${code(name || other)} here. To use it again, write its name without declaring it.`,
      ),
  ],
  [
    /conflicting types for '(\w+)'/,
    (_, name) =>
      `${code(name)} is called or declared further up, in a way that does not fit this heading. A function has to be declared above its first call.`,
  ],
  [
    /lvalue required|not assignable|Invalid left-hand side/,
    (error) =>
      causedAt(
        error,
        'The left side of `=` has to be a variable. One `=` assigns, and `==` compares.',
      ),
  ],
  [
    /assignment to expression with array type/,
    (error) =>
      causedAt(
        error,
        'An array cannot be given a value with `=`. A string is copied with `strcpy`, and any other array is copied one item at a time.',
      ),
  ],
  [
    /no match for 'operator(\S+)'|invalid operands to binary/,
    (error, sign) =>
      /cin *<<|cout *>>/.test(error.source.bareLine(lineOfSpan(error)))
        ? causedAt(
            error,
            'The arrows point the wrong way. They are `<<` after `cout`, and `>>` after `cin`.',
          )
        : `${sign ? code(sign) : 'This operator'} cannot be used on values of these types. A whole card or list has to be handled one part at a time.`,
  ],
  [/await is only valid/, () => '`await` works only inside a function that is declared `async`.'],
];

export function explainOtherError(error: CompilerError): Explained {
  const message = error.message.replace(/[‘’]/g, "'");
  const rule = RULES.find(([pattern]) => pattern.test(message));
  if (rule) return rule[1](error, ...(rule[0].exec(message)?.slice(1) ?? []));
  const lacksEnd = /^expected .*(';'|initializer)/.test(message);
  const { source, start } = error;
  const macro = /^ *#define +(\w+).*(;| =.*)[ \r]*$/m.exec(source.bare);
  if (macro && error.isSyntax) {
    return causedAt(
      source.spanOf(source.lineAt(macro.index)),
      `A \`#define\` takes neither \`=\` nor \`;\`. Whatever follows ${code(macro[1])} is copied to every place where that name is used.`,
    );
  }
  // GCC may point into the statement after the one that lacks it.
  const unended = (): Explained =>
    missingSemicolon(source, start) ??
    missingSemicolon(source, source.spanOf(lineOfSpan(error)).start);
  return (
    explainSyntax(error) ??
    (lacksEnd ? unended() : undefined) ??
    (error.isSyntax ? brokenLine(error) : undefined)
  );
}

/** The linker names no line, so the first call of the missing function is looked for. */
export function explainLinkError(
  output: string,
  { files }: ProgramCode,
): Pick<Evidence, 'explanation' | 'locations'> {
  const name = /undefined (?:reference to|symbol:) [`'‘]?_?(\w+)/i.exec(output)?.[1];
  const call = new RegExp(String.raw`\b${name ?? ''}\s*\(`);
  const source = files.find((file) => name && call.test(file.source.bare))?.source;
  if (!name || !source) return {};
  const start = source.bare.search(call);
  const use = { source, start, end: start + name.length };
  return {
    explanation:
      `No function named ${code(name)} has been written with these parameters. ${spelling(use, name) ?? ''}`.trim(),
    locations: [placeOfSpan(use, 'It is named here', 'symptom')],
  };
}

/** Also for JavaScript, where it shows only as the program runs. */
export function undeclared(use: Span, name: string): Explained {
  const { source } = use;
  const unknown = `The name ${code(name)} is not known here.`;
  const [pattern, header] = (source.dialect === 'c' && HEADERS.find(([it]) => it.test(name))) || [];
  if (pattern && header) {
    const include = `<${name.replace(pattern, header)}>`;
    return source.text.includes(include)
      ? `${unknown} It needs \`std::\` before it, or \`using namespace std;\` at the top of the file.`
      : `${unknown} It needs ${code(`#include ${include}`)} at the top of the file.`;
  }
  const isOnce = source.bare.split(new RegExp(`\\b${name}\\b`)).length <= 2;
  const misspelt = spelling(use, name);
  return misspelt && isOnce
    ? causedAt(use, `${unknown} ${misspelt}`)
    : `${unknown} It has to be declared above this line, and in this block or one around it.`;
}

function spelling({ source }: Span, name: string): string | undefined {
  const meant = nearestName(name, [...new Set(source.bare.match(/[A-Za-z_]\w*/g))]);
  return meant && howTheyDiffer(name, meant);
}
