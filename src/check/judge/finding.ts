// Judges and runners report why something went wrong. Only this table says what that is worth.

import type { Evidence } from '../report/report';

export type Ruling = 'fail' | 'unchecked' | 'not-reached';

const RULINGS = {
  // The program's doing.
  'broken-rule': 'fail',
  'left-out': 'fail',
  'not-written': 'fail',
  'compile-error': 'fail',
  crash: 'fail',
  hang: 'fail',
  flood: 'fail',

  // Our limits.
  unreadable: 'unchecked',
  'unknown-question': 'unchecked',
  'other-numbering': 'unchecked',
  'other-trick': 'unchecked',
  'unseen-input': 'unchecked',
  silence: 'unchecked',
  'no-program': 'unchecked',
  'several-programs': 'unchecked',
  'refused-hand-in': 'unchecked',
  'too-slow': 'unchecked',
  'our-fault': 'unchecked',

  // The machine's.
  'missing-tool': 'unchecked',
  'old-compiler': 'unchecked',
  'missing-library': 'unchecked',
  'missing-file': 'unchecked',
  'no-display': 'unchecked',
  'no-terminal': 'unchecked',

  // Nothing is wrong, but there is no way to see it.
  'cut-short': 'not-reached',
  'not-shown': 'not-reached',
  'game-too-long': 'not-reached',
} as const satisfies Record<string, Ruling>;

export type Cause = keyof typeof RULINGS;

type Limit = { [Each in Cause]: (typeof RULINGS)[Each] extends 'unchecked' ? Each : never }[Cause];

const PRINT_AS_SAMPLE = "Print that part as the assignment's sample does, and check again.";
const ASK_AS_SAMPLE = "Ask only the assignment's questions, in the console, and check again.";
const CHOOSE = 'Choose the file that starts your game, and check that.';
const INSTALL = 'Install what is missing, start your editor or terminal afresh, and check again.';

const WAYS_ROUND: Partial<Record<Cause, string>> = {
  unreadable: PRINT_AS_SAMPLE,
  'other-numbering': PRINT_AS_SAMPLE,
  'other-trick': PRINT_AS_SAMPLE,
  'unknown-question': ASK_AS_SAMPLE,
  'unseen-input': ASK_AS_SAMPLE,
  'no-terminal': 'Read whole lines from standard input, and check again.',
  silence: 'Flush the output after each question, or raise the time limit, and check again.',
  'too-slow': 'Raise the time limit, and check again.',
  'no-program': CHOOSE,
  'several-programs': CHOOSE,
  'refused-hand-in':
    "Put the project's folder, with its source files and little else, into an ordinary zip, and check that.",
  'our-fault': 'Check again. This is no fault of your program.',
  'missing-tool': INSTALL,
  'old-compiler': 'Install a newer JDK, or write that line in an older way, and check again.',
  'missing-library': 'Install what is missing, or do without it, and check again.',
  'missing-file': "Put that file in the project's folder, and check again.",
  'no-display': 'Check it on a computer with a screen, or leave the window out for now.',
} satisfies Record<Limit, string>;

export interface Finding extends Evidence {
  readonly cause: Cause;
  /** One or two sentences for the student. */
  readonly message: string;
  /** What had to be guessed in order to find this, if anything. */
  readonly doubt?: Finding | undefined;
  /** A program that lacks this whole stage would do the same, so that may be all there is to it. */
  readonly mayBeUnwritten?: boolean | undefined;
  /** What to write, where that is not the whole of the stage. */
  readonly next?: string | undefined;
  /** The checks and stages that cannot be judged while this is so. */
  readonly spoils?: readonly string[] | undefined;
  /** In a transcript: how many lines come before the wrong one, not counting blank ones. */
  readonly savedLine?: number;
  /** In place of its check's own. */
  readonly stage?: string | undefined;
}

/** What is wrong with one part of a program, if anything is. */
export type Problem = Omit<Finding, 'cause'> | undefined;

/** A note that would cost marks. One example of each kind is enough. */
export interface Warning {
  readonly kind: string;
  readonly text: string;
}

/** A failure that rests on a guess gives way to the doubt. */
export function rule(finding: Finding): { ruling: Ruling; upheld: Finding } {
  const { cause, doubt } = finding;
  return doubt && RULINGS[cause] === 'fail'
    ? rule(doubt)
    : { ruling: RULINGS[cause], upheld: finding };
}

/** What to do about something that kept the check from going on. */
export function wayRound({ cause, next }: Finding): string | undefined {
  return next ?? WAYS_ROUND[cause];
}
