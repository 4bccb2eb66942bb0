// What one reply of a Mot program says, whatever its wording.

import { linesOf, quotedLine, shapeOf } from '../read/text';
import type { Reply } from '../referee';
import { readListings, type Reading } from './listing';

export const PHRASES = { won: 'WINNER', lost: 'LOSER', refused: 'INVALID POSITION' };
export type Meaning = keyof typeof PHRASES;

const MEANINGS: Record<Meaning, RegExp> = {
  won: /\bwinner\b|\b(you|player)\W+(\w+ )?(win|won|wins)\b|congrat|victory|^\W*win\W*$/i,
  lost: /\blo+ser\b|\b(you|player)\W+(\w+ )?(lo+se|lost|loses)\b|defeat|better luck|^\W*lose\W*$/i,
  refused:
    /invalid|not (a )?valid|illegal|not allowed|n[o']t (match|play|move|go)|no (match|card (at|in|there))|try again|out of (range|bounds)/i,
};

export interface Printed extends Reading {
  readonly ending: Reply['ending'];
  /** Lines of words that the program did not print on any ordinary turn. */
  readonly newLines: readonly string[];
}

const readings = new WeakMap<Reply, Reading>();

export function readReply(reply: Reply, familiar: ReadonlySet<string>): Printed {
  // A transcript without inputs has one reply tried against several.
  const reading = readings.get(reply) ?? readListings(linesOf(reply.text));
  readings.set(reply, reading);
  const isNew = (line: string): boolean => /\p{L}/u.test(line) && !familiar.has(shapeOf(line));
  return {
    ...reading,
    unreadableRows: reading.unreadableRows.filter(isNew),
    newLines: reading.words.filter(isNew),
    ending: reply.ending,
  };
}

export function lineMeaning({ newLines }: Printed, meaning: Meaning): string | undefined {
  // Some programs space a verdict out: "L O S E R".
  const joined = (line: string): string => line.replace(/\b(\w) (?=\w\b)/g, '$1');
  return (
    newLines.find((line) => line.includes(PHRASES[meaning])) ??
    newLines.find((line) => MEANINGS[meaning].test(joined(line)))
  );
}

export function wordingNotes(line: string, meaning: Meaning): string[] {
  return line.includes(PHRASES[meaning])
    ? []
    : [
        `The assignment words it ${PHRASES[meaning]}; this program says ${quotedLine(line.replace(/-?\d+/g, 'N'))}.`,
      ];
}
