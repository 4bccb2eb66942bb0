// The trees of all a program's files, and what the names in them stand for.

import { grouped } from '../../../core/lists';
import type { Frame } from '../../read/crash';
import type { Span } from './sourceText';
import type { NodeKind, SyntaxNode } from './tree';

/** About 2,000 lines. */
const MAX_NODES = 10_000;

export class ProgramCode {
  readonly #nodes: readonly SyntaxNode[];
  /** Where variables get their names: a declaration, or in Python any assignment. */
  readonly bindings: readonly SyntaxNode[];
  /** The `if` statements. A copy reports each by its index here. */
  readonly branches: readonly SyntaxNode[];
  readonly #bindingsByName: ReadonlyMap<string, readonly SyntaxNode[]>;
  readonly #usesByName: ReadonlyMap<string, readonly SyntaxNode[]>;

  constructor(readonly files: readonly SyntaxNode[]) {
    this.#nodes = files.flatMap((file) => file.find());
    this.branches = this.find('if');
    this.bindings = this.#nodes.filter(
      (node) => node.is('variable') || (!node.isJava && node.is('name') && isWritten(node)),
    );
    this.#bindingsByName = grouped(this.bindings, ({ name }) => name);
    this.#usesByName = grouped(this.find('name', 'member'), ({ name }) => name);
  }

  /** Looking through all of it for slips or changes would take too long. */
  get isLarge(): boolean {
    return this.#nodes.length > MAX_NODES;
  }

  find(...kinds: readonly NodeKind[]): SyntaxNode[] {
    return this.#nodes.filter((node) => node.is(...kinds));
  }

  fileNamed(file: string): SyntaxNode | undefined {
    return this.files.find(({ source }) => source.file === file);
  }

  /** All that begins on a line, outermost first. */
  onLine({ file, line }: Frame): SyntaxNode[] {
    return this.#nodes.filter((node) => node.source.file === file && node.line === line);
  }

  /** The innermost node that holds all of it. */
  around(span: Span): SyntaxNode | undefined {
    return this.#nodes.findLast((node) => node.holds(span));
  }

  methodNamed(name: string): SyntaxNode | undefined {
    return this.find('method').find((method) => method.name === name);
  }

  /** The variables that can be named there, each once. */
  visibleAt(node: SyntaxNode): SyntaxNode[] {
    const visible = this.bindings.filter((binding) => isVisible(binding, node));
    return [...new Map(visible.map((binding) => [binding.name, binding])).values()];
  }

  /** The first binding of the variable that a name stands for. */
  declarationOf(use: SyntaxNode): SyntaxNode | undefined {
    const named = this.#bindingsByName.get(use.name) ?? [];
    if (use.isJava) return named.find(({ symbol }) => symbol !== '' && symbol === use.symbol);
    const around = use.is('member') ? [] : named.filter((binding) => scopeOf(binding).holds(use));
    return around.toSorted((a, b) => scopeOf(b).start - scopeOf(a).start)[0];
  }

  usesOf(declaration: SyntaxNode): SyntaxNode[] {
    const named = this.#usesByName.get(declaration.name) ?? [];
    return named.filter((use) => this.declarationOf(use) === declaration);
  }
}

/** It is given a value here. */
export function isWritten(node: SyntaxNode): boolean {
  const { role, parent } = node;
  if (role === 'item' && parent) return isWritten(parent);
  return role === 'target' || (parent?.kind === 'unary' && /\+\+|--/.test(parent.sign));
}

export function scopeOf(binding: SyntaxNode): SyntaxNode {
  const { parent = binding, name } = binding;
  if (binding.isJava) return parent;
  const owner = binding.within('method', 'lambda', 'class', 'file') ?? binding;
  const isGlobal = owner.children.some(
    (child) => child.is('global') && child.name.split(',').includes(name),
  );
  return isGlobal ? (binding.within('file') ?? owner) : owner;
}

function isVisible(binding: SyntaxNode, node: SyntaxNode): boolean {
  const [scope, method] = [scopeOf(binding), node.within('method')];
  if (!scope.holds(node)) return false;
  if (!method || !scope.is('class', 'file')) {
    return binding.end <= node.start || binding.parent?.kind === 'each';
  }
  if (!node.isJava) return scope.is('file');
  return binding.modifiers.includes('static') || !method.modifiers.includes('static');
}

export function isField({ kind, parent }: SyntaxNode): boolean {
  return kind === 'variable' && parent?.kind === 'class';
}

export function isConstructor({ name }: SyntaxNode): boolean {
  return name === '<init>' || name === '__init__';
}

/** What stands before the dot of a call. */
export function receiverOf(call: SyntaxNode): SyntaxNode | undefined {
  return call.child('callee')?.child('value');
}
