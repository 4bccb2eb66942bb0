// Explains a file that cannot be parsed. There is no tree then, and a parser's own words say only
// where it gave up, so the line that it points to is read for the usual mistakes.

import { causedAt, code, type Explained } from '../explanation';
import { lineOfSpan, type SourceText } from '../syntax/sourceText';
import { howTheyDiffer, nearestName } from '../syntax/spelling';
import { unpairedBrace, unpairedBracket } from './brackets';
import type { CompilerError } from './compilerError';

/** What a line looks like, with "§" for its strings, and what is wrong with such a line. */
export type LineRule = readonly [RegExp, string | ((...parts: string[]) => string)];

const IN_ANY_LANGUAGE: readonly LineRule[] = [
  [
    /=([<>])(?<![=!]=.|\)\s*=>)/,
    (sign) =>
      `The two signs of ${code(`=${sign}`)} are in the wrong order. The right order is ${code(`${sign}=`)}.`,
  ],
  [
    /([<>!=]) +=/,
    (sign) => `The two signs of ${code(`${sign}=`)} cannot have a space between them.`,
  ],
  [
    /(?:(?<!\w)(?!(?:return|case|in|and|or|not|if|else|elif|is|print|while|yield)\b)[a-z]\w*|[)\]]) +§|§ *(?!(?:in|and|or|not|if|else|for|is)\b)[a-zA-Z]/,
    'A string and another value are next to each other here, with nothing between them. A `+` joins them.',
  ],
  [
    /(?:&&|\|\||\band|\bor)\s*([<>=!]=?)\s*[\w§]/,
    (sign) =>
      `The ${code(sign)} here has nothing on its left. Each comparison has to name both of its sides.`,
  ],
];

const WITH_BRACES: readonly LineRule[] = [
  [
    /\b(elif|elseif|elsif)\b/,
    (word) => `This language has no ${code(word)}. It uses the two words \`else if\`.`,
  ],
  [
    /[\w)§] (and|or) [\w(!§]/,
    (word) =>
      `This language does not know the word ${code(word)}. It writes that as ${code(word === 'or' ? '||' : '&&')}.`,
  ],
  [
    /\belse\s*\(/,
    'An `else` takes no condition, since it covers all other cases. To test something, use `else if`.',
  ],
  [
    /\b(if|while)\s+[^\s(]|\b(?:if|while)\s*\([^()]*\)\s*(?:&&|\|\|)/,
    'The whole condition of an `if` or a `while` has to be inside one pair of round brackets.',
  ],
  [
    /\bfor\s*\((?![^;]*;[^;]*;[^;]*\)|[^;]*(?::| of | in )).*\)/,
    'The heading of a `for` has three parts, with a `;` after the first and after the second, and none after the third.',
  ],
  [
    /^(If|For|While|Else|Return|Public|Private|Static|Class|Switch)\b|= (New)\b/,
    (word, other) =>
      `Keywords are written in small letters, so the compiler does not understand ${code(word || other)}.`,
  ],
];

export function explainSyntax(error: CompilerError, own: readonly LineRule[] = []): Explained {
  const { source } = error;
  const isPython = source.dialect === 'python';
  const rules = [...own, ...(isPython ? [] : WITH_BRACES), ...IN_ANY_LANGUAGE];
  const line = lineOfSpan(error);
  return (
    badQuote(source, line) ??
    unpairedBracket(source) ??
    (isPython ? undefined : unpairedBrace(source)) ??
    byRules(source, line, rules)
  );
}

export function byRules(source: SourceText, line: number, rules: readonly LineRule[]): Explained {
  for (const [pattern, words] of rules) {
    const parts = pattern.exec(source.bareLine(line))?.slice(1);
    if (!parts) continue;
    return causedAt(source.spanOf(line), typeof words === 'string' ? words : words(...parts));
  }
  return undefined;
}

/** A whole string has been blanked out, so a quote that is left has no partner. */
function badQuote(source: SourceText, line: number): Explained {
  const sign = /["'`“”‘’]/.exec(source.bareLine(line))?.[0];
  if (!sign) return undefined;
  return causedAt(
    source.spanOf(line),
    /["'`]/.test(sign)
      ? `A string on line ${line} lacks one of its two quotes. It needs the same quote at its start and at its end, on one line.`
      : `Line ${line} has the curly quote ${sign}, which often comes from a word processor or a PDF. A program needs straight quotes, so type them again.`,
  );
}

/** `offset` is at the end of the statement, or anywhere up to the start of the next. */
export function missingSemicolon(source: SourceText, offset: number): Explained {
  const line = source.lineAt(source.bare.slice(0, offset).trimEnd().length - 1);
  const { end } = source.spanOf(line);
  const isHeading = source.bareLine(source.lineBeside(line, 1)).startsWith('{');
  const rest = source.bare.slice(offset, end).trim();
  if (!/^}*$/.test(rest) || /^#|[;{]$/.test(source.bareLine(line)) || isHeading) return undefined;
  return causedAt(
    { source, start: end - 1, end },
    `The statement on line ${line} lacks the \`;\` at its end.`,
  );
}

const KEYWORDS =
  'if elif else for while def class return import break continue public private static void';
const WORD_OPERATORS = /^(in|and|or|not|is|if|else|for|as|new|instanceof|lambda)$/;

/** For a line that none of the usual mistakes fits. */
export function brokenLine({ source, start }: CompilerError): Explained {
  const line = source.lineAt(start);
  const text = source.bareLine(line);
  const here = (words: string): Explained => causedAt(source.spanOf(line), words);
  const first = /^[a-z]+(?=:| +[\w(])/i.exec(text)?.[0] ?? '';
  const keywords = KEYWORDS.split(' ');
  const keyword = keywords.includes(first) ? undefined : nearestName(first, keywords);
  if (keyword && first !== 'int') {
    return here(`${code(first)} is not a keyword. ${howTheyDiffer(first, keyword)}`);
  }
  const pair = [...text.matchAll(/([\w§]+|[)\]]) *(?=(?<![\w§])([\w§]+))/g)].find(
    ({ 0: whole, 1: left = '', 2: right = '', index }) =>
      ![left, right].some((word) => WORD_OPERATORS.test(word) || keywords.includes(word)) &&
      // A type and a name do stand side by side, so only the place at which the parser stopped counts.
      (source.dialect === 'python' ||
        Math.abs(source.spanOf(line).start + index + whole.trimEnd().length - start) <= 1),
  );
  return (
    byRules(source, line, GAPS) ??
    (pair &&
      here(
        `Something is missing before ${code(source.text.slice(source.spanOf(line).start + pair.index + pair[0].length).slice(0, pair[2]?.length))}. Two values need a sign, a comma or a dot between them.`,
      ))
  );
}

const GAPS: readonly LineRule[] = [
  [/\.\s*[.(;)]/, 'A dot has to be followed by a name, and here that name is missing.'],
  [
    /([-+*/%<>=&|]+)(?<!\+\+|--|<>|\w>|\.\*) *(?:[;),\]:]|$)/,
    (sign) => `The ${code(sign)} here has no value after it.`,
  ],
  [/(?:^|[;([,]) *([<>=/%,]=?)/, (sign) => `The ${code(sign)} here has no value before it.`],
  [
    /\b([a-z]\w*)\[\](?! *[a-zA-Z{[])(?<!\b(?:int|char|boolean|double)\[\])/,
    (name) => `The \`[ ]\` after ${code(name)} need a position between them.`,
  ],
  [
    /\b(?:int|String|boolean) (\w+) *==/,
    (name) => `To give ${code(name)} its first value, use one \`=\`. \`==\` only compares.`,
  ],
];
