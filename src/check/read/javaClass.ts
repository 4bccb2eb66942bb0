// Finds a class and its methods in Java source, for hints that output alone cannot give.

import type { SourceLine } from '../report/report';

/** A file without its comments and with its literals emptied. Its lines are those of the file. */
export interface JavaCode {
  readonly file: string;
  readonly code: string;
}

/** Some of a file's code, which remembers where it stands. */
export class Stretch {
  constructor(
    private readonly source: JavaCode,
    private readonly start = 0,
    private readonly end = source.code.length,
  ) {}

  get text(): string {
    return this.source.code.slice(this.start, this.end);
  }

  /** The line of the first match. */
  find(pattern: RegExp, message: string): SourceLine | undefined {
    const index = this.text.search(pattern);
    if (index < 0) return undefined;
    const { file, code } = this.source;
    return { file, line: code.slice(0, this.start + index).split('\n').length, message };
  }

  /** From the first match, which ends in an opening brace, to the brace that closes it. */
  block(heading: RegExp): Stretch | undefined {
    const { text } = this;
    const match = heading.exec(text);
    if (!match) return undefined;
    let end = match.index + match[0].length;
    for (let depth = 1; depth > 0 && end < text.length; end++) {
      depth += Number(text[end] === '{') - Number(text[end] === '}');
    }
    return new Stretch(this.source, this.start + match.index, this.start + end);
  }
}

export function classIn(sources: readonly JavaCode[], name: string): Stretch | undefined {
  const heading = new RegExp(String.raw`\b(class|record)\s+${name}\b[^{;]{0,200}\{`);
  return sources.map((source) => new Stretch(source).block(heading)).find(Boolean);
}

/** `name` and `parameters` are patterns. */
export function methodIn(type: Stretch, name: string, parameters = '[^()]*'): Stretch | undefined {
  return type.block(new RegExp(String.raw`\b${name}\s*\(${parameters}\)\s*(throws [\w\s,.]+)?\{`));
}

/** What an editor writes for a method that is still to be filled in. */
export function isStub({ text }: Stretch): boolean {
  const body = text.slice(text.indexOf('{') + 1, -1).trim();
  return /^((return\s*(null|0|false|super\.\w+\(\w*\))?|throw new UnsupportedOperationException\b[^;]*);)?$/.test(
    body,
  );
}
