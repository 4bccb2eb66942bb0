// Finds the line that printed what should not have been printed.

import { printable } from '../../../core/text';
import { mentionsIn } from '../../read/cardMentions';
import { linesOf } from '../../read/text';
import type { SourceLine } from '../../report/report';
import type { LineStep, Move } from './steps';

const MAX_QUOTE_LENGTH = 20;
/** Output that shows during any other line was held back, or came from another thread. */
const PRINTS = /print|write|format|input|readln|exit/i;

/** The step that printed the telling part of a line of output. */
export function stepSaying({ steps, table }: Move, said: string): LineStep | undefined {
  const lines: { step: LineStep; text: string }[][] = [[]];
  for (const step of steps) {
    step.printed.split('\n').forEach((text, index) => {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push({ step, text });
    });
  }
  const texts = lines.map((pieces) => linesOf(pieces.map(({ text }) => text).join(''))[0] ?? '');
  // No line break is printed after a question, since the player's Enter makes one.
  const index = texts.includes(said)
    ? texts.indexOf(said)
    : texts.findIndex((text) => text.endsWith(said));
  const pieces = lines[index]?.filter(({ text }) => text.trim()) ?? [];
  const telling =
    pieces.find(({ text }) => table.phrases.some((phrase) => text.includes(phrase))) ??
    pieces.findLast(({ text }) => mentionsIn(text).length > 0) ??
    pieces.at(-1);
  const step = telling?.step;
  return step && (step.hides ?? PRINTS.test(step.at.code)) ? step : undefined;
}

export function blameOutput({ table }: Move, step: LineStep, said: string): SourceLine {
  const phrase = table.phrases.find((words) => said.includes(words));
  // A method that prints whatever it is given is not the place to look.
  const author = phrase && [...step.callers, step.at].findLast(({ code }) => code.includes(phrase));
  const card = mentionsIn(said).length > 0 ? 'the card' : undefined;
  const what = phrase ?? card ?? `"${printable(said, MAX_QUOTE_LENGTH)}"`;
  return { ...(author || step.at), message: `This line printed ${what}` };
}
