import { ProgramCode } from '../../check/explain/syntax/programCode';
import { SourceText, type Dialect } from '../../check/explain/syntax/sourceText';
import { fileTree } from '../../check/explain/syntax/tree';
import type { Source } from './program';

/** For a language that gives us no trees. */
export function plainCode(sources: readonly Source[], dialect: Dialect): ProgramCode {
  return new ProgramCode(
    sources.map(({ file, text }) => fileTree(new SourceText(file, text, dialect))),
  );
}
