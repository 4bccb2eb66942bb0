// What can be found in the output of any game.

import { quoted } from '../../core/text';
import { quotedLine } from '../read/text';
import { BARE_OBJECT } from '../read/vocabulary';
import { findings, type Finding } from './finding';
import type { Ending } from './referee';

export const PRINT_AS_SAMPLE =
  'Print that part like the sample in the assignment, and check again.';
export const ASK_AS_SAMPLE =
  "Ask only the assignment's questions, in the console, and check again.";

/** With "The program crashed" before it, an exception this long would not fit a headline. */
const LONG_EXCEPTION = 90;

const after = (input?: string): string =>
  input === undefined ? '' : ` after the input ${quoted(input)}`;

export const { crash } = findings('trouble', {
  crash(what: string) {
    const [name = '', ...details] = what.length < LONG_EXCEPTION ? [what] : what.split(': ');
    const more = details.join(': ');
    return {
      says: `The program crashed: ${name}${more && '.'}`,
      more,
      plainly: 'The program crashed.',
    };
  },
});

export const { unreadable, unknownQuestion, silence, noGameInText } = findings('limit', {
  unreadable(line: string, expected: string) {
    const type = BARE_OBJECT.exec(line)?.[1];
    const hint =
      type &&
      `Write a toString method in ${type}. Without one, Java prints only the name of the class and a number.`;
    const says = `The checker could not read ${quotedLine(line)}.`;
    return { says, more: `It expected ${expected}.`, hint, next: hint ?? PRINT_AS_SAMPLE };
  },
  unknownQuestion: (line: string) => ({
    says: line
      ? `The program waits at ${quotedLine(line)}, a menu or question that the checker cannot answer.`
      : 'The program waits for input without asking, so the checker does not know what to type.',
    next: ASK_AS_SAMPLE,
  }),
  silence: (what: string, input?: string) => ({
    says: `The program stopped answering${after(input)} without printing ${what}.`,
    more: 'It may be slow, or its output may be waiting in a buffer until it is flushed.',
    next: 'Flush the output after each question, or raise the time limit, and check again.',
  }),
  noGameInText: (title: string) => ({
    says: `The checker could not find a game of ${title} in this text.`,
    next: 'Copy everything that your program printed, starting with its first cards, and check that.',
  }),
});

const { cutShort } = findings('unseen', { cutShort: () => 'The output stops here.' });

const { endedWithout, askedWithout } = findings('left-out', {
  endedWithout: (what: string, input?: string) =>
    `The program ended${after(input)} without printing ${what}.`,
  askedWithout: (what: string, input?: string) =>
    `The program asked again${after(input)} without printing ${what}.`,
});

export const { noChance } = findings('broken-rule', {
  noChance: () => ({
    says: 'Every game had the same cards in the same order.',
    hint: 'Does a random number decide where each card goes?',
  }),
});

/** Something had to be printed and was not. Only a read or an exit shows that it never will be. */
export function leftOut(what: string, ending: Ending, input?: string): Finding {
  if (ending === 'cut') return cutShort();
  if (ending === 'silence') return silence(what, input);
  return {
    ...(ending === 'exit' ? endedWithout : askedWithout)(what, input),
    mayBeUnwritten: true,
  };
}
