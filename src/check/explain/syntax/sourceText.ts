import type { SourceLine } from '../../report/report';

export type Dialect = 'java' | 'python' | 'javascript' | 'c';

/** Some of a file's text, from `start` up to `end`. */
export interface Span {
  readonly source: SourceText;
  readonly start: number;
  readonly end: number;
}

export interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const AS_IN_C = String.raw`(//.*|/\*[^]*?\*/)|"""[^]*?"""`;
const COMMENT_OR_TEXT: Record<Dialect, string> = {
  java: `${AS_IN_C}|${QUOTED}`,
  c: `${AS_IN_C}|${QUOTED}`,
  javascript: `${AS_IN_C}|\`[^\`]*\`|${QUOTED}`,
  python: `(#.*)|"""[^]*?"""|'''[^]*?'''|${QUOTED}`,
};

/** One of the student's files, as it was compiled. Its lines count from 1. */
export class SourceText {
  /** The text with spaces for its comments, and with "§" for each letter of its strings. */
  readonly bare: string;
  readonly #starts: readonly number[];

  constructor(
    readonly file: string,
    readonly text: string,
    readonly dialect: Dialect,
  ) {
    this.bare = text.replace(new RegExp(COMMENT_OR_TEXT[dialect], 'g'), (found, comment) =>
      found.replace(/[^\r\n]/g, comment ? ' ' : '§'),
    );
    this.#starts = [0, ...[...text.matchAll(/\r\n?|\n/g)].map((end) => end.index + end[0].length)];
  }

  get lineCount(): number {
    return this.#starts.length;
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.#starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  startOf(line: number): number {
    return this.#starts[line - 1] ?? this.text.length;
  }

  /** A line's code, without its indentation and its comment. */
  spanOf(line: number): Span {
    const start = this.startOf(line);
    const whole = this.bare.slice(start, this.startOf(line + 1)).trimEnd();
    return { source: this, start: start + whole.search(/\S|$/), end: start + whole.length };
  }

  bareLine(line: number): string {
    const { start, end } = this.spanOf(line);
    return line < 1 ? '' : this.bare.slice(start, end);
  }

  /** A tab counts as four spaces. */
  indentOf(line: number): number {
    const before = this.text.slice(this.startOf(line), this.spanOf(line).start);
    return before.replaceAll('\t', '    ').length;
  }

  /** The nearest line with code, going up (-1) or down (1). It is 0 where there is none. */
  lineBeside(line: number, step: 1 | -1): number {
    for (let at = line + step; at >= 1 && at <= this.lineCount; at += step) {
      if (this.bareLine(at)) return at;
    }
    return 0;
  }
}

export function lineOfSpan({ source, start }: Span): number {
  return source.lineAt(start);
}

export function placeOfSpan(span: Span, message: string, role: SourceLine['role']): SourceLine {
  return { file: span.source.file, line: lineOfSpan(span), message, role };
}

export function inserted(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

export function replaced({ start, end }: Pick<Span, 'start' | 'end'>, text: string): Edit {
  return { start, end, text };
}

/** Edits at one place keep their order, and one that lies within another is left out. */
export function withEdits({ source, start, end }: Span, edits: readonly Edit[]): string {
  let [result, done] = ['', start];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) continue;
    result += source.text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + source.text.slice(done, end);
}
