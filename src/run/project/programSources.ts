// Which files are a program's own, in a folder that may hold other work too.

import { basename, extname } from 'node:path';
import type { Assignment } from '../../check/assignment';
import { java } from '../languages/java/buildJava';
import { wordsOf, type Candidate } from './findProgram';
import type { Outline } from './program';

/** Every file that a check of the program may compile or run. */
export function sourcesOf(
  { entry, used, siblings, language }: Candidate,
  { starter, cardClass }: Assignment,
): string[] {
  const wanted = new Set([
    ...used.flatMap((source) => [...wordsOf(source)]),
    ...(language === java ? [...starter.handOuts, ...(cardClass ? ['Card'] : [])] : []),
  ]);
  // A file that is empty or broken may declare no name yet.
  const isWanted = ({ file, names }: Outline): boolean =>
    [basename(file, extname(file)), ...names].some((name) => wanted.has(name));
  const others = siblings.filter((other) => other !== entry && other.starts === 'yes');
  const ofOthers = new Set(others.flatMap((other) => [...wordsOf(other)]));
  // A linker takes in a file that nothing names.
  const mayBeLinked = ({ starts, names }: Outline): boolean =>
    language !== java && starts === 'no' && !names.some((name) => ofOthers.has(name));
  const parts = siblings.filter((other) => isWanted(other) || mayBeLinked(other));
  return [...new Set([...used, ...parts].map(({ file }) => file))].sort();
}
