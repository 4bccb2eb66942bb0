import type { Cause, Finding } from '../judge/finding';
import { quotedLine } from './text';
import { NO_DISPLAY, NO_FILE, NO_MODULE, NO_TERMINAL } from './vocabulary';

const LIMITS: readonly [sign: RegExp, cause: Cause, message: string][] = [
  [
    NO_DISPLAY,
    'no-display',
    'The program opens a window, and there is no display. Install Xvfb, or check it on a desktop',
  ],
  [
    NO_MODULE,
    'missing-library',
    'The program needs a module or library that is not installed here',
  ],
  [
    NO_TERMINAL,
    'no-terminal',
    'The program needs a real terminal, and the checker gives it a pipe',
  ],
  [
    NO_FILE,
    'missing-file',
    'The program needs a file that is missing, or that was not copied with it',
  ],
];

/** What the machine lacks, if that is what an error message is about. */
export function limitIn(error: string): Finding | undefined {
  const [, cause, message] = LIMITS.find(([sign]) => sign.test(error)) ?? [];
  return cause && { cause, message: `${message ?? ''}: ${quotedLine(error.trim())}.` };
}
