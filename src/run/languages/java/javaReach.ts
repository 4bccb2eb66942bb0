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
  const own = program.find('class').map(({ type }) => `${type.replace(/(?<=\w)<.*/, '')}.`);
  const isHarmless = (node: SyntaxNode): boolean => {
    // A class with no name is made by the constructor of the class that it extends.
    const extended = node.is('new') ? /^<anonymous ([\w.]+)/.exec(node.type)?.[1] : undefined;
    const symbol = extended ? `${extended}.<init>` : node.symbol;
    const isMember = !/^(#|$|<anonymous)/.test(symbol) && symbol !== node.type;
    return (
      !isMember ||
      own.some((name) => symbol.startsWith(name)) ||
      HARMLESS.some((it) => it.test(symbol.replace(/^(?=[A-Z]\w*\.<init>)/, 'java.lang.')))
    );
  };
  // Swing loads a picture from an address that it is given.
  const hasAddress = program.find('literal').some(({ text }) => text.includes('://'));
  const hasSwing = program.find('new').some(({ type }) => type.startsWith('javax.swing.'));
  return !program.find('name', 'member', 'new').every(isHarmless) || (hasAddress && hasSwing);
}
