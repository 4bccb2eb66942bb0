import type { Span } from '../syntax/sourceText';

/** One error of a compiler. Its span is what the compiler points to. */
export interface CompilerError extends Span {
  /** The compiler's own words. */
  readonly message: string;
  /** The code that javac gives it, such as "cant.resolve". Other compilers have none. */
  readonly code: string;
  /** What javac fills that message in with. */
  readonly values: readonly string[];
  /** The file could not even be parsed, so any later error may only follow from this one. */
  readonly isSyntax: boolean;
}
