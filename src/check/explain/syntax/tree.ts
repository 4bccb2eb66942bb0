// The tree that javac or Python made of a file. TreeWriter.java and mot_tree.py write both in
// these same terms, so most of what reads a tree serves both languages.

import { lineOfSpan, type SourceText, type Span } from './sourceText';

export type NodeKind =
  | ('file' | 'import' | 'class' | 'method' | 'variable' | 'global' | 'block' | 'lambda')
  | ('if' | 'while' | 'for' | 'each' | 'switch' | 'case' | 'try')
  | ('return' | 'break' | 'continue' | 'empty' | 'statement' | 'assign')
  | ('binary' | 'unary' | 'choice' | 'cast' | 'call' | 'new' | 'member' | 'index' | 'slice')
  | ('name' | 'literal' | 'list' | 'template' | 'other');

/** What a node is to its parent. The `value` of a member or an index is what stands before it. */
export type NodeRole =
  | ('' | 'test' | 'body' | 'else' | 'step' | 'target' | 'value' | 'index')
  | ('operand' | 'callee' | 'argument' | 'parameter' | 'item' | 'type');

export interface WrittenNode {
  readonly kind: NodeKind;
  readonly role: NodeRole;
  readonly start: number;
  readonly end: number;
  readonly name?: string;
  /** As Java writes it. For Python it is a guess: "int", "String", "boolean", "list" or nothing. */
  readonly type?: string;
  /** In Java, the same for all that mean one thing. For a member it is "java.util.Random.nextInt". */
  readonly symbol?: string;
  readonly modifiers?: string;
  readonly children: readonly WrittenNode[];
}

export const LOOPS: readonly NodeKind[] = ['while', 'for', 'each'];

export class SyntaxNode implements Span {
  readonly kind: NodeKind;
  readonly role: NodeRole;
  readonly start: number;
  readonly end: number;
  readonly name: string;
  readonly type: string;
  readonly symbol: string;
  readonly modifiers: string;
  readonly children: readonly SyntaxNode[];

  constructor(
    readonly source: SourceText,
    written: WrittenNode,
    readonly parent?: SyntaxNode,
  ) {
    ({ kind: this.kind, role: this.role, start: this.start, end: this.end } = written);
    ({ name: this.name = '', type: this.type = '' } = written);
    ({ symbol: this.symbol = '', modifiers: this.modifiers = '' } = written);
    this.children = written.children
      .map((child) => new SyntaxNode(source, child, this))
      .sort((a, b) => a.start - b.start);
  }

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get line(): number {
    return lineOfSpan(this);
  }

  get isJava(): boolean {
    return this.source.dialect === 'java';
  }

  /** The name of the method, for a call. */
  get called(): string {
    return this.child('callee')?.name ?? '';
  }

  /** The signs between its children, or else the one beside its only child. */
  get signs(): (Span & { text: string })[] {
    const { source, children, start, end } = this;
    const edges = children.flatMap((child) => [child.start, child.end]);
    const bounds = children.length > 1 ? edges.slice(1, -1) : [start, ...edges, end];
    return bounds.flatMap((from, at) => {
      const gap = at % 2 === 0 ? source.bare.slice(from, bounds[at + 1]) : '';
      const found = /[^\s()\\]+( +(not|in)\b)?/.exec(gap);
      if (!found) return [];
      const first = from + found.index;
      return [{ source, start: first, end: first + found[0].length, text: found[0] }];
    });
  }

  get sign(): string {
    return this.signs[0]?.text ?? '';
  }

  get next(): SyntaxNode | undefined {
    return this.parent?.children[this.parent.children.indexOf(this) + 1];
  }

  is(...kinds: readonly NodeKind[]): boolean {
    return kinds.includes(this.kind);
  }

  child(role: NodeRole): SyntaxNode | undefined {
    return this.children.find((child) => child.role === role);
  }

  every(role: NodeRole): SyntaxNode[] {
    return this.children.filter((child) => child.role === role);
  }

  /** Itself and all within it, in the order of the text. With no kinds, of any kind. */
  find(...kinds: readonly NodeKind[]): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    const visit = (node: SyntaxNode): void => {
      if (kinds.length === 0 || node.is(...kinds)) found.push(node);
      node.children.forEach(visit);
    };
    visit(this);
    return found;
  }

  /** The nearest node around it. */
  within(...kinds: readonly NodeKind[]): SyntaxNode | undefined {
    return this.parent?.is(...kinds) ? this.parent : this.parent?.within(...kinds);
  }

  holds(other: Span): boolean {
    return other.source === this.source && this.start <= other.start && other.end <= this.end;
  }
}

/** It has no children where the file could not be parsed, or its language gives us no tree. */
export function fileTree(source: SourceText, children: readonly WrittenNode[] = []): SyntaxNode {
  const whole = { kind: 'file', role: '', start: 0, end: source.text.length } as const;
  return new SyntaxNode(source, { ...whole, children });
}
