// What a language has to provide, for changed copies of a program to be played.

import type { Change } from '../../check/explain/cause/changes';
import { inserted, type Edit } from '../../check/explain/syntax/sourceText';
import type { SyntaxNode } from '../../check/explain/syntax/tree';
import type { Command } from '../process/child';
import type { Fields } from '../process/server';

/** What tells the server to play one copy, or to call its Card class. */
export interface Copy {
  readonly game: Fields;
  readonly card?: Fields | undefined;
}

export interface Copier {
  /** The student's own, and no hand-outs. */
  readonly files: readonly SyntaxNode[];
  /** It may write a file, start a process or use the network, so no changed copy may run. */
  readonly reachesOut: boolean;
  server(): Promise<Command>;
  /** A copy that does what the program does, and notes the values of these nodes by their index. */
  unchanged(watched: readonly SyntaxNode[]): Promise<Copy | undefined>;
  /** A change that does not compile has no copy. `unchanged` has been called before. */
  changed(changes: readonly Change[]): Promise<Map<Change, Copy>>;
}

/** Puts a call of `see` around each of the nodes that is in this file. */
export function watching(file: SyntaxNode, watched: readonly SyntaxNode[], see: string): Edit[] {
  return watched.flatMap((node, at) =>
    file.holds(node) ? [inserted(node.start, `${see}(${at}, `), inserted(node.end, ')')] : [],
  );
}
