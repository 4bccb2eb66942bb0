// Check My Program, with the editor's settings.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { extname, relative, sep } from 'node:path';
import * as v from 'valibot';
import { commands, Uri, window, workspace } from 'vscode';
import type { Target } from '../../../run/build';
import { checkProgram, TIME_LIMIT } from '../../../run/checkProgram';
import { filesUnder } from '../../../run/files';
import { isSource } from '../../../run/findProgram';
import { isInProject, unsavedFiles, type Checker, type Subject } from '../subject';
import { whichProgram } from './whichProgram';

const UNTRUSTED =
  'Checking runs your program, which Restricted Mode does not allow. Check a Transcript still works.';

const CommandSetting = v.array(v.string());
const TimeLimitSetting = v.fallback(
  v.pipe(v.number(), v.minValue(TIME_LIMIT.least), v.maxValue(TIME_LIMIT.most)),
  TIME_LIMIT.usual,
);

const JavaRuntimes = v.fallback(
  v.array(v.object({ path: v.string(), default: v.optional(v.boolean()) })),
  [],
);

export function programChecker(resources: string): Checker {
  const checker: Checker = {
    async find(game, given, earlier) {
      if (!workspace.isTrusted) {
        void refuseUntrusted();
        return undefined;
      }
      const subject = await whichProgram(game, given, earlier);
      return subject && (await offerToSave(checker, subject)) ? subject : undefined;
    },

    async check(subject, signal, onProgress) {
      // A report can be older than the loss of trust.
      if (!workspace.isTrusted) throw new Error(UNTRUSTED);
      const { game } = subject;
      const uri = placeOf(subject);
      const settings = workspace.getConfiguration(game, uri);
      return checkProgram({
        game,
        target: targetOf(uri, subject, settings.get('checkCommand')),
        timeLimit: v.parse(TimeLimitSetting, settings.get('checkTimeLimit')),
        resources,
        javaHomes: javaHomesFor(uri),
        signal,
        onProgress,
        onNotice: sayOnce,
      });
    },

    dependsOn: (subject, file) => isInProject(file, subject) && isCodeOf(subject, file.fsPath),

    async stampOf(subject) {
      const stamp = createHash('sha256');
      for (const file of await filesUnder(projectOf(subject))) {
        if (!isCodeOf(subject, file)) continue;
        const facts = await stat(file).catch(() => undefined);
        stamp.update(JSON.stringify([file, facts?.size, facts?.mtimeMs]));
      }
      return stamp.digest('hex');
    },
  };
  return checker;
}

function projectOf({ project = '' }: Subject): string {
  return Uri.parse(project).fsPath;
}

/** The file that was checked before, unless it has since been renamed. */
function placeOf(subject: Subject): Uri {
  const uri = Uri.parse(subject.uri ?? '');
  if (existsSync(uri.fsPath)) return uri;
  if (existsSync(projectOf(subject))) return Uri.file(projectOf(subject));
  throw new Error(`${subject.name} and its folder are no longer there.`);
}

/** A program that is started by a command may be in any language. */
function isCodeOf({ name }: Subject, file: string): boolean {
  return isSource(file) || (extname(name) !== '' && extname(file) === extname(name));
}

/** The JDKs of the Java extension, in the order in which it would use them for a plain folder. */
function javaHomesFor(uri: Uri): string[] {
  const settings = workspace.getConfiguration('java', uri);
  const runtimes = v.parse(JavaRuntimes, settings.get('configuration.runtimes'));
  const homes = [
    runtimes.find((runtime) => runtime.default)?.path,
    settings.get('jdt.ls.java.home'),
    ...runtimes.map(({ path }) => path),
  ];
  return homes.filter((home) => typeof home === 'string');
}

function targetOf(uri: Uri, subject: Subject, command: unknown): Target {
  if (!v.is(CommandSetting, command)) {
    throw new Error(
      `The setting ${subject.game}.checkCommand must be a list of words, such as ["ruby", "\${file}"].`,
    );
  }
  if (command.length === 0) return { path: uri.fsPath };
  const folder = workspace.getWorkspaceFolder(uri)?.uri.fsPath ?? projectOf(subject);
  const file = `.${sep}${relative(folder, uri.fsPath)}`;
  return {
    words: command.map((word) => word.replaceAll('${file}', () => file)),
    folder,
    copy: true,
  };
}

async function refuseUntrusted(): Promise<void> {
  if (await window.showWarningMessage(UNTRUSTED, 'Manage Workspace Trust')) {
    await commands.executeCommand('workbench.trust.manage');
  }
}

/** Returns false if the user backed out. */
async function offerToSave(checker: Checker, subject: Subject): Promise<boolean> {
  const unsaved = unsavedFiles(checker, subject);
  if (unsaved.length === 0) return true;
  const [save, skip] = ['Save and check', 'Check what is saved'];
  const answer = await window.showQuickPick([save, skip], {
    title: 'Your project has unsaved changes.',
  });
  if (answer !== save) return answer === skip;
  return (await Promise.all(unsaved.map((document) => document.save()))).every(Boolean);
}

const said = new Set<string>();

function sayOnce(message: string): void {
  if (!said.has(message)) void window.showInformationMessage(message);
  said.add(message);
}
