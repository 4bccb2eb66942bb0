// Whether a Java program may reach out of its process. Only what is known to be harmless is let
// through, since a changed copy may do with it what the student never meant.

import type { ProgramCode } from '../../../check/explain/syntax/programCode';
import type { SyntaxNode } from '../../../check/explain/syntax/tree';

const HARMLESS = [
  /^java\.lang\.(?!Runtime\.|Process|Class(Loader)?\.(?!get(Resource|Name|SimpleName|ClassLoader))|System\.load)[A-Z]/,
  /^java\.util\.(?!Formatter\.<init>|ServiceLoader)([A-Z]|(concurrent|function|stream|regex|random)\.)/,
  /^java\.(math|text|time|nio\.charset|security\.SecureRandom)\./,
  /^java\.io\.(Buffered(Reader|InputStream)|InputStream(Reader)?|File(Reader|InputStream)|Reader|Console|\w+Exception)\./,
  /^java\.io\.(Print(Stream|Writer)\.(?!<init>)|File\.(<init>|exists|is\w+|get\w+|separator)$)/,
  /^(java\.awt\.(?!Desktop|Robot|print)|javax\.swing\.(?!JEditorPane)|javax\.imageio\.ImageIO\.read$)/,
  /^Array\./,
];

export function reachesOut(program: ProgramCode): boolean {
  const own = new Set(program.find('method', 'variable', 'class').map(({ symbol }) => symbol));
  const classes = program.find('class').map(({ type }) => `${type}.`);
  const isHarmless = ({ symbol, type }: SyntaxNode): boolean =>
    /^(#|$|<anonymous)/.test(symbol) ||
    own.has(symbol) ||
    classes.some((name) => symbol.startsWith(name)) ||
    HARMLESS.some((pattern) => pattern.test(symbol)) ||
    // It names a class within a class, and uses nothing of it.
    symbol === type;
  const hasAddress = program.find('literal').some(({ text }) => text.includes('://'));
  return (
    !program.find('name', 'member', 'new').every(isHarmless) ||
    (hasAddress && program.find('import').some(({ text }) => text.includes('swing')))
  );
}
