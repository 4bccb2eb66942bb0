// A slip is code that compiles, but does not do what it seems to. One is named only when a check
// has failed, and is called the cause only when its repair has proved that.

import type { ProgramCode } from '../syntax/programCode';
import type { Edit } from '../syntax/sourceText';
import type { NodeKind, SyntaxNode } from '../syntax/tree';

export interface Slip {
  readonly node: SyntaxNode;
  readonly text: string;
  /** Tried on a copy, and never shown. */
  readonly repair?: readonly Edit[] | undefined;
  /** Correct programs have such code too, so it needs proof or a failure in its own method. */
  readonly mayBeMeant?: boolean;
  /** The method that it spoils, where it does not stand in that. */
  readonly spoils?: SyntaxNode | undefined;
  /** It takes the chance out of a random choice. */
  readonly spoilsChance?: boolean;
}

/** The kinds of node to look at, and the slip in such a node, if it has one. */
export type SlipRule = readonly [
  kinds: readonly NodeKind[],
  find: (
    node: SyntaxNode,
    program: ProgramCode,
  ) => (Omit<Slip, 'node'> & Partial<Slip>) | undefined,
];
