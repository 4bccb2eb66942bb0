// A bundle of its own: it is half of the code, and compiling it would slow every activation.

import type { ExtensionContext } from 'vscode';
import type { Checker } from './host/checkCommands';
import { programFinder } from './host/desktop/programSubject';
import { askForTranscript } from './host/transcriptSubject';

export function desktopChecker(context: ExtensionContext): Checker {
  return { findProgram: programFinder(context), findTranscript: askForTranscript };
}
