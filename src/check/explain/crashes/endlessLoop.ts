// Says which loop never ends, and what never changes in it.

import { listed } from '../../../core/text';
import type { Frame } from '../../read/crash';
import { code, type Diagnosis } from '../explanation';
import { isWritten, receiverOf, type ProgramCode } from '../syntax/programCode';
import { LOOPS, type SyntaxNode } from '../syntax/tree';
import { valuesIn, type CrashScene } from './badValues';

const ONLY_READS =
  /^(get\w*|equals\w*|size|length|isEmpty|contains|index\w*|print\w*|len|str|int|range|lower|upper|strip)$/;

const READS = /^(next(Int|Line)?|readLine|input)$/;

const callsIn = (node: SyntaxNode | undefined, name: RegExp): SyntaxNode[] =>
  node?.find('call').filter(({ called }) => name.test(called)) ?? [];

/**
 * Of the loops around a line at which the program was stuck, or else of all, the likeliest to be
 * endless. A place that `isTraced` is known to be the first line that is repeated.
 */
export function endlessLoop(
  place: Frame | undefined,
  program: ProgramCode,
  isTraced: boolean,
): SyntaxNode | undefined {
  // A loop that reads would wait, however endless its test is.
  const isRestless = (loop: SyntaxNode): boolean => callsIn(loop, READS).length === 0;
  const isUnchanging = (loop: SyntaxNode): boolean => unchangedIn(loop, program).length > 0;
  if (!place) {
    return program
      .find(...LOOPS)
      .find((loop) => isRestless(loop) && isUnchanging(loop) && !loop.find('break', 'return')[0]);
  }
  const { file, line } = place;
  const loops = (program.fileNamed(file)?.find(...LOOPS) ?? [])
    .filter((loop) => loop.line <= line && line <= loop.source.lineAt(loop.end - 1))
    .toReversed();
  const whiles = loops.filter((loop) => loop.is('while'));
  return (
    (isTraced ? whiles[0] : undefined) ??
    loops.filter(isRestless).find(isUnchanging) ??
    whiles.find(isRestless) ??
    loops.find(isUnchanging) ??
    whiles[0] ??
    loops[0]
  );
}

export function explainLoop(
  loop: SyntaxNode,
  { program, seen }: Pick<CrashScene, 'program' | 'seen'>,
): Diagnosis {
  const test = loop.child('test');
  const endless = `The loop on line ${loop.line} never ends.`;
  if (loop.is('each')) return { text: `${endless} Does it add to the list that it goes through?` };
  const [looking] = [
    ...callsIn(test, /^hasNextInt$/),
    ...callsIn(loop, /^nextInt$/).filter((it) => it.within('try') && !it.child('argument')),
  ];
  if (looking && callsIn(loop, /^next(Line)?$/).length === 0) {
    return {
      text: `${endless} ${code(looking.called)} leaves a word unread, so every turn of the loop finds the same word again. Which line should read that word?`,
    };
  }
  if (!test || test.is('literal')) {
    return {
      text: `${endless} Only a \`break\` or a \`return\` can leave it, and the program never reaches one.`,
    };
  }
  const values = valuesIn(test, seen);
  const unchanged = unchangedIn(loop, program).map(code);
  const why =
    unchanged.length > 0
      ? `nothing inside the loop changes ${listed(unchanged, 'or')}.${values && ` On every turn, ${values}.`}`
      : `the loop never makes that condition false.${values && ` When it was stopped, ${values.replaceAll('` is ', '` was ')}.`} Does each variable in the condition change on every turn, and in the right direction?`;
  return { text: `${endless} It goes on while ${code(test)} is true, and ${why}` };
}

/** The variables of the test, provided that the loop can change none of them. */
function unchangedIn(loop: SyntaxNode, program: ProgramCode): string[] {
  const test = loop.child('test');
  const names = (test?.find('name') ?? []).filter((it) => program.declarationOf(it));
  const repeated = loop.children.filter(({ role }) => /^(test|body|step)$/.test(role));
  const nodes = repeated.flatMap((part) => part.find());
  const mayChange = (use: SyntaxNode): boolean => {
    const isLocal = program.declarationOf(use)?.within('method') !== undefined;
    const isSimple = /^(int|boolean|String|char|double)$/.test(use.type);
    const isNamedIn = (part?: SyntaxNode): boolean =>
      (part?.is('name') ? part : part?.find('name')[0])?.name === use.name;
    return nodes.some((node) => {
      if (isWritten(node)) return isNamedIn(node);
      if (!node.is('call') || ONLY_READS.test(node.called)) return false;
      const method = program.methodNamed(node.called);
      if (!isLocal && method) {
        return method
          .find('name', 'call')
          .some(
            (it) =>
              (isWritten(it) && isNamedIn(it)) || (it.is('call') && !ONLY_READS.test(it.called)),
          );
      }
      return !isSimple && [receiverOf(node), ...node.every('argument')].some(isNamedIn);
    });
  };
  return names.some(mayChange) ? [] : [...new Set(names.map(({ name }) => name))];
}
