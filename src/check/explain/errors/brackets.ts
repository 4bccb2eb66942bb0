// Finds the bracket that has nothing to close. There is no tree of such a file, and a compiler notices
// the lack only where it can no longer go on, so the indentation has to say what was meant.

import { range } from '../../../core/lists';
import { causedAt, code, type Explained } from '../explanation';
import type { SourceText } from '../syntax/sourceText';

interface Brace {
  readonly isOpening: boolean;
  readonly line: number;
  /** Of the line on which its statement begins. */
  readonly indent: number;
}

const PARTNERS: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const LABEL = /^(case\b|default\b|#|(public|private|protected)\s*:)/;
const HEADING = /^(\}\s*)?(if|else|for|while|do|switch|try|catch)\b/;
/** Each guess takes a pass over the braces. */
const MAX_GUESSES = 50;

export function unpairedBrace(source: SourceText): Explained {
  const braces = [...source.bare.matchAll(/[{}]/g)].map(({ 0: sign, index }): Brace => {
    const line = source.lineAt(index);
    return { isOpening: sign === '{', line, indent: source.indentOf(headingOf(source, line)) };
  });
  const surplus = braces.reduce((sum, { isOpening }) => sum + (isOpening ? 1 : -1), 0);
  if (surplus === 0) return undefined;
  return surplus > 0 ? unclosedBlock(source, braces) : unopenedBlock(source, braces);
}

/** A heading may run over several lines, and its brace may stand on the next. */
function headingOf(source: SourceText, line: number): number {
  const text = source.bareLine(line);
  const isContinued = text.split(')').length > text.split('(').length && !text.startsWith('}');
  const above = source.lineBeside(line, -1);
  return isContinued && above > 0 && !/[;{}]$/.test(source.bareLine(above))
    ? headingOf(source, above)
    : line;
}

/** The closing braces that are indented otherwise than their partners, or that have none. */
function misfitsAmong(braces: readonly Brace[]): Brace[] {
  const open: Brace[] = [];
  return braces.filter((brace) => {
    if (brace.isOpening) open.push(brace);
    return !brace.isOpening && open.pop()?.indent !== brace.indent;
  });
}

function unclosedBlock(source: SourceText, braces: readonly Brace[]): Explained {
  const guesses = braces.flatMap((opening, at) => {
    const last = opening.isOpening ? lastLineOfBlock(source, opening) : 0;
    const after = source.lineBeside(last, 1);
    const inside = braces.slice(at).filter(({ line }) => line <= last);
    const isClosed =
      inside.filter(({ isOpening }) => isOpening).length * 2 <= inside.length ||
      (source.bareLine(after).startsWith('}') && source.indentOf(after) === opening.indent);
    return last && !isClosed ? [{ opening, last, end: at + inside.length }] : [];
  });
  // Code is not always well indented. The best guess leaves the fewest braces out of line.
  const [best] = guesses
    .slice(0, MAX_GUESSES)
    .map((guess) => {
      const closing = { ...guess.opening, isOpening: false };
      return { ...guess, misfits: misfitsAmong(braces.toSpliced(guess.end, 0, closing)).length };
    })
    .sort((a, b) => a.misfits - b.misfits || a.last - b.last || b.opening.line - a.opening.line);
  if (!best) {
    return 'This file has more `{` than `}`, so a block is never closed. Indent each block, and you will see which one is missing its `}`.';
  }
  const brace = headingOf(source, best.opening.line);
  const heading = source.bareLine(brace).startsWith('{') ? source.lineBeside(brace, -1) : brace;
  return {
    text: `The ${blockName(source, heading)} on line ${heading} seems to lack its closing \`}\`. The indentation suggests that it belongs after line ${best.last}.`,
    cause: source.spanOf(best.last),
    also: [source.spanOf(heading), 'The block begins here'],
  };
}

function lastLineOfBlock(source: SourceText, { line, indent }: Brace): number {
  const isInside = (at: number): boolean =>
    source.indentOf(at) > indent + Number(source.bareLine(at).startsWith('else')) ||
    LABEL.test(source.bareLine(at));
  let last = line;
  for (let at; (at = source.lineBeside(last, 1)) && isInside(at);) last = at;
  return last;
}

function unopenedBlock(source: SourceText, braces: readonly Brace[]): Explained {
  const [best] = misfitsAmong(braces)
    .slice(0, MAX_GUESSES)
    .map((brace) => ({ brace, misfits: misfitsAmong(braces.filter((it) => it !== brace)).length }))
    .sort((a, b) => a.misfits - b.misfits);
  const { line = 0, indent = 0 } = best?.brace ?? {};
  const above = range(line).findLast((at) => source.bareLine(at) && source.indentOf(at) <= indent);
  const text = source.bareLine(above ?? 0);
  if (above && !/[;{}]$/.test(text)) {
    return {
      text: `The ${blockName(source, above)} on line ${above} seems to lack its opening \`{\`, so the \`}\` on line ${line} has nothing to close.`,
      cause: source.spanOf(above),
      also: [source.spanOf(line), 'The block ends here'],
    };
  }
  return causedAt(
    source.spanOf(line),
    `This file has an extra \`}\`, which ends a block too early. The indentation suggests that it is the one on line ${line}.`,
  );
}

function blockName(source: SourceText, line: number): string {
  const text = source.bareLine(line);
  const keyword = HEADING.exec(text)?.[2];
  const [, kind, name] = /\b(class) (\w+)/.exec(text) ?? /()(\w+)\s*\(/.exec(text) ?? [];
  if (keyword ?? !name) return keyword ? code(keyword) : 'block';
  const routine = source.dialect === 'java' ? 'method' : 'function';
  return `${kind === '' ? routine : 'class'} ${code(name)}`;
}

/** A round or square bracket without its partner. In Python a brace is such a bracket too. */
export function unpairedBracket(source: SourceText): Explained {
  const signs = source.dialect === 'python' ? /[()[\]{}]/g : /[()[\]]/g;
  const open: { sign: string; line: number }[] = [];
  for (const { 0: sign, index } of source.bare.matchAll(signs)) {
    const line = source.lineAt(index);
    if (PARTNERS[sign]) {
      open.push({ sign, line });
      continue;
    }
    const last = open.pop();
    if (PARTNERS[last?.sign ?? ''] === sign) continue;
    const opening = Object.keys(PARTNERS).find((key) => PARTNERS[key] === sign);
    return causedAt(
      source.spanOf(last?.line ?? line),
      last
        ? `The ${code(last.sign)} on line ${last.line} needs a ${code(PARTNERS[last.sign])} to close it, but a ${code(sign)} comes first.`
        : `Line ${line} has a ${code(sign)} with no ${code(opening)} before it to match. Count the brackets on that line.`,
    );
  }
  const [first] = open;
  return (
    first &&
    causedAt(
      source.spanOf(first.line),
      `Line ${first.line} opens a ${code(first.sign)} that is never closed with a ${code(PARTNERS[first.sign])}. Count the brackets on that line.`,
    )
  );
}
