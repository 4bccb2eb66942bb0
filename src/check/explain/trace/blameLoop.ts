// Finds the loop of a program that prints without end, from a recording that was cut short.

import { linesOf } from '../../read/text';
import type { SourceLine } from '../../report/report';
import { lineOf, type Run } from './steps';

const LEAST_REPEATS = 3;

export function blameLoop(run: Omit<Run, 'memories'>): SourceLine[] {
  const { recording } = run;
  // The first half of the output may be from before the loop.
  let rest = recording.reduce((sum, { printed }) => sum + printed.length, 0) / 2;
  const tail = recording.slice(recording.findIndex(({ printed }) => (rest -= printed.length) < 0));
  const lines = linesOf(tail.map(({ printed }) => printed).join('')).filter(Boolean);
  const repeats = (line: string): number => lines.filter((other) => other === line).length;
  if (!lines.some((line) => repeats(line) >= LEAST_REPEATS)) return [];

  // The loop is in the call that never returns, and begins at the first line that is run there.
  const depth = Math.min(...tail.map(({ stack }) => stack.length));
  const [head] = tail
    .flatMap(({ stack }) => stack[depth - 1] ?? [])
    .sort((a, b) => a.line - b.line);
  const at = head && lineOf(head, run);
  return at ? [{ ...at, message: 'This loop never ends' }] : [];
}
