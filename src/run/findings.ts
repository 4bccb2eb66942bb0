// What can be found in building and running a program, and its words.

import { extname } from 'node:path';
import type { Assignment } from '../check/assignment';
import { ASK_AS_SAMPLE } from '../check/judge/commonFindings';
import { findings } from '../check/judge/finding';
import type { Frame } from '../check/read/crash';
import { INSTALL_OR_DO_WITHOUT, READ_LINES } from '../check/read/limits';
import { quotedLine } from '../check/read/text';
import type { GameId } from '../core/game';
import { fileName, printable, quoted } from '../core/text';
import { JAVA_FILE } from './project/files';

const INSTALL = 'Install what is missing, restart your editor or terminal, and check again.';
const MAX_LISTED = 30;

function some(files: readonly string[]): string {
  const rest = files.length > MAX_LISTED ? `, and ${files.length - MAX_LISTED} more` : '';
  return files.slice(0, MAX_LISTED).join(', ') + rest;
}

export const UNBUILT = findings('compile-error', {
  compileError: (error: string, subject = 'The program') => ({
    says: `${subject} does not compile: ${error}`,
    plainly: `${subject} does not compile.`,
  }),
  unknownName: (kind: string, name: string, subject: string) => ({
    says: `${subject} does not compile: cannot find symbol (${kind} ${name})`,
    plainly: `${subject} does not compile.`,
  }),
  badMain: () => ({
    says: 'Java cannot start the program, because its main method is not both public and static.',
    next: 'Begin the heading of main with "public static void", and check again.',
  }),
  noHandOut: (name: string, game: GameId, subject: string) => ({
    says: `${subject} does not compile without the hand-out ${name}.java.`,
    next: `Run Start the Assignment, or "mot start ${game}" with this folder. That adds the missing hand-outs, and does not change your files.`,
  }),
});

export const { noGame } = findings('not-written', { noGame: () => 'There is no game yet.' });

export const { gameTooLong } = findings('unseen', {
  gameTooLong: (error: string) => ({
    says: 'In a long game, the program had too many unfinished calls at once.',
    more: error,
    next: 'Repeat the turn with a loop, and check again.',
  }),
});

export const TROUBLE = findings('trouble', {
  flood: (kilobytes: number, lastLine: string) => ({
    says: `The program printed over ${kilobytes} kB for one turn, and was stopped.`,
    more: `Is a loop repeating ${quotedLine(lastLine)}?`,
    plainly: 'The program kept printing, so the checker stopped it.',
  }),
  hang: (seconds: number) => ({
    says: 'The program stopped answering: it did not ask for input, and it did not end.',
    more: `Is it in an endless loop? If it is only slow, raise the time limit, which is ${seconds} s.`,
    plainly: 'The program stopped answering: it did not ask for input, and it did not end.',
  }),
  tooMuchMemory: (megabytes: number) => ({
    says: `The program went over the limit of ${megabytes} MB of memory, and was stopped.`,
    more: 'Does a loop keep adding to a list or a string?',
  }),
  tooMuchWritten: (megabytes: number) => ({
    says: `The program went over the limit of ${megabytes} MB written to files, and was stopped.`,
    more: 'Does a loop keep writing?',
  }),
  tooManyProcesses: (count: number) => ({
    says: `The program started over ${count} other programs at once, and was stopped.`,
    more: 'Does a loop keep starting them?',
  }),
});

export const LIMIT = findings('limit', {
  noSource: (place: string) => ({
    says: `${quoted(place)} holds no Java, Python, JavaScript, C or C++ file.`,
    next: 'Check the folder that your program is in. For another language, give the command that runs it.',
  }),
  noMain: (files: readonly string[]) => ({
    says: 'No file here starts a program.',
    more: `The checker read ${some(files)}.`,
    next: 'Give your game a main method or function, and check again.',
  }),
  unlikeGame(files: readonly string[], { title }: Assignment, nearest: string, unlikeness: string) {
    const name = title.replaceAll(' ', '');
    const itsClass = JAVA_FILE.test(nearest) ? ` and its class to ${name}` : '';
    return {
      says: `No program here looks like ${title}.`,
      more: `The checker read ${some(files)}, and found that ${nearest} ${unlikeness}.`,
      next: `If ${nearest} is meant to be ${title}, rename it to ${name}${extname(nearest)}${itsClass}, and check again.`,
    };
  },
  severalPrograms: (place: string, files: readonly string[]) => ({
    says: `There are ${files.length} programs to choose from in ${quoted(place)}.`,
    more: `Check one of ${some(files)}.`,
    next: 'Choose the file that starts your game, and check that file.',
  }),
  noTool: (name: string, product: string) => ({
    says: `${name} was not found in any folder on your PATH.`,
    more: `Install ${product}.`,
    next: INSTALL,
  }),
  brokenTool: (path: string) => ({
    says: `${printable(path)} did not run properly.`,
    more: 'Is it fully installed?',
    next: INSTALL,
  }),
  noCommand: (name: string) => ({
    says: `The command ${quoted(name)} was not found.`,
    next: INSTALL,
  }),
  notStarted: (error: string) => ({
    says: `The program could not be started: ${printable(error)}`,
    next: INSTALL,
  }),
  notStartedConfined: (error: string) => ({
    says: "The tools for this program's language did not start when they were confined.",
    more: `They said ${quotedLine(error)}.`,
    next: 'Install those tools for all users of this computer. If you trust the program, --unconfined also runs it.',
  }),
  compilerStopped: (megabytes: number) => ({
    says: `The compiler went over the limit of ${megabytes} MB of memory, and was stopped.`,
    next: 'Look for an #include or an array that is very large, and check again.',
  }),
  reachedOut: (error: string) => ({
    says: 'The program seems to have stopped because it may not use the network, or a file outside its own folder.',
    more: `The error was ${quotedLine(error)}.`,
    next: "Use only the files in your project's folder, and check again.",
  }),
  noLibrary: (name: string) => ({
    says: `The program needs ${name}, which is neither in this JDK nor in a jar of the project.`,
    next: INSTALL_OR_DO_WITHOUT,
  }),
  noHeader: (error: string) => ({
    says: 'The program needs a header that is not on this computer.',
    more: `The compiler said ${quotedLine(error)}.`,
    next: INSTALL_OR_DO_WITHOUT,
  }),
  oldCompiler: ({ file, line }: Frame, needed: number, found: number) => ({
    says: `${printable(fileName(file))} needs Java ${needed} or later at line ${line}, but the JDK that was found is ${found}.`,
    next: 'Install a newer JDK, or write that line in an older way, and check again.',
  }),
  waitsInWindow: () => ({
    says: 'The program waits at a dialog or a window.',
    more: 'The checker can only type into the console.',
    next: ASK_AS_SAMPLE,
  }),
  noConsole: () => ({
    says: 'The program reads from System.console(), which is null unless it runs in a terminal.',
    more: 'A Scanner on System.in works everywhere.',
    next: READ_LINES,
  }),
  answerRefused: (error: string) => ({
    says: "The program asked a question of its own, and did not accept the checker's answer.",
    more: error,
    next: ASK_AS_SAMPLE,
  }),
  outOfTime: (seconds: number) => ({
    says: `The check used up its ${seconds} s before it had tried every case.`,
    next: 'Raise the time limit, and check again.',
  }),
  ourFault: (error: string) => ({
    says: `The checker itself went wrong: ${printable(error)}`,
    next: 'Check again. Your program did not cause this.',
  }),
});
