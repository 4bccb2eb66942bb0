// What an error message says about the machine.

import { quoted } from '../../core/text';
import { findings, type Finding, type Words } from '../judge/finding';
import { quotedLine } from './text';
import { NO_COMMAND, NO_DISPLAY, NO_FILE, NO_MODULE, NO_TERMINAL } from './vocabulary';

const lack =
  (says: string, next: string) =>
  (error: string): Words => ({ says, more: `It said ${quotedLine(error.trim())}.`, next });

export const INSTALL_OR_DO_WITHOUT = 'Install what is missing, or stop using it, and check again.';
export const READ_LINES = 'Read whole lines from standard input, and check again.';

const { noSystemCommand, noDisplay, noModule, noTerminal, noFile } = findings('limit', {
  noSystemCommand: (error: string) => ({
    says: `The program starts the command ${quoted(NO_COMMAND.exec(error)?.slice(1).join('') ?? '')}, which this computer does not have.`,
    more: 'A command such as the one that clears the screen works only on some systems.',
    next: 'Leave that command out, and check again.',
  }),
  noDisplay: lack(
    'The program opens a window, but this computer has no screen for it.',
    'On Linux, install Xvfb. Or check the program in your editor, on a computer with a screen.',
  ),
  noModule: lack(
    'The program needs a module or library that is not installed here.',
    INSTALL_OR_DO_WITHOUT,
  ),
  noTerminal: lack(
    'The program needs a real terminal, which the checker cannot give it.',
    READ_LINES,
  ),
  noFile: lack(
    'The program needs a file that is missing, or that was not copied with it.',
    "Put that file in the project's folder, and check again.",
  ),
});

const SIGNS = [
  [NO_COMMAND, noSystemCommand],
  [NO_DISPLAY, noDisplay],
  [NO_MODULE, noModule],
  [NO_TERMINAL, noTerminal],
  [NO_FILE, noFile],
] as const;

export function limitIn(error: string): Finding | undefined {
  return SIGNS.find(([sign]) => sign.test(error))?.[1](error);
}
