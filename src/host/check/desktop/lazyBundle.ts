// A bundle of its own: it is half of the code, and compiling it would slow every activation.

import type { ExtensionContext } from 'vscode';
import { askForTranscript } from '../askForTranscript';
import type { SubjectFinders } from '../checkCommands';
import { programFinder } from './programFinder';

export function desktopFinders(context: ExtensionContext): SubjectFinders {
  return { findProgram: programFinder(context), findTranscript: askForTranscript };
}
