// A question about the line that causes a failure. It goes by what the line is for, and never
// quotes the change that worked.

import { code } from '../explanation';
import { LOOPS, type NodeKind, type SyntaxNode } from '../syntax/tree';

const RANDOM = /^(next(Int|Double)|random|randint|randrange|choice)$/;

/** `nodes` are all that begin on the line, outermost first. */
export function questionAbout(nodes: readonly SyntaxNode[], isOfWholeLine: boolean): string {
  if (isOfWholeLine) {
    return 'When and how often does this line run, and when should it? Look at which block it is in.';
  }
  const first = (...kinds: NodeKind[]): SyntaxNode | undefined =>
    nodes.find((node) => node.is(...kinds));
  const isRandom = ({ called, symbol }: SyntaxNode): boolean =>
    RANDOM.test(called) && !symbol.includes('Scanner');
  const [statement] = nodes.filter((node) => !node.is('file', 'block', 'statement', 'method'));
  const target = first('assign')?.child('target') ?? first('variable')?.name;
  if (nodes.some(isRandom)) {
    return 'Which random values can this line make, and which should it be able to make?';
  }
  if (statement?.is('while')) return 'When does this loop stop, and when should it?';
  if (statement?.is(...LOOPS)) {
    return 'What does this loop do on its first turn and on its last, and what should it do?';
  }
  if (first('if', 'choice') ?? (statement?.child('value') ?? statement)?.type === 'boolean') {
    return 'In which cases is this condition true, and in which should it be? Try it by hand on the case that went wrong.';
  }
  if (statement?.is('return')) {
    return `What does ${code(statement.within('method')?.name)} return here, and what should it return in the case that went wrong?`;
  }
  if (statement?.is('break', 'continue')) {
    return 'Which line runs after this one, and which line should run?';
  }
  if (first('index')) {
    return 'Which positions does this line use, and which should it use? Work them out by hand for the case that went wrong.';
  }
  return target
    ? `What does ${code(target)} hold after this line, and what should it hold?`
    : 'What exactly does this line do, and when does it run? Compare that with what the rule asks for.';
}
