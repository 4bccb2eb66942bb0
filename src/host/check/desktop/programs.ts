// Finding and checking a program, with the editor's settings.

import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, extname, relative, sep } from 'node:path';
import * as v from 'valibot';
import { commands, Uri, window, workspace, type TextDocument } from 'vscode';
import { ASSIGNMENTS } from '../../../assignments/assignments';
import { checkProgram, TIME_LIMIT } from '../../../run/checkProgram';
import type { BuildRequest } from '../../../run/live/liveBuild';
import type { Target } from '../../../run/project/build';
import { filesUnder } from '../../../run/project/files';
import { isSource, programAt } from '../../../run/project/findProgram';
import { sourcesOf } from '../../../run/project/programSources';
import type { Subject } from '../storedReports';
import { goneNotice, isUnder, unsavedAmong, type ProgramChecker } from '../subject';
import { briefAt } from './briefs';
import { placeAmong } from './codeInSight';
import { gameOfFile, hasCommand, whichProgram } from './whichProgram';

const UNTRUSTED =
  'Restricted Mode does not allow your program to run. You can still use Check a Transcript.';

const CommandSetting = v.array(v.string());
const TimeLimitSetting = v.fallback(
  v.pipe(v.number(), v.minValue(TIME_LIMIT.least), v.maxValue(TIME_LIMIT.most)),
  TIME_LIMIT.usual,
);

const JavaRuntimes = v.fallback(
  v.array(v.object({ path: v.string(), default: v.optional(v.boolean()) })),
  [],
);

/** What every run of a program in this window shares. */
export type Toolbox = Pick<BuildRequest, 'resources' | 'compiler'>;

/** How to build and run a program, by the editor's settings. */
export function requestFor(subject: Subject, toolbox: Toolbox): BuildRequest {
  // A report or a game can be older than the loss of trust.
  if (!workspace.isTrusted) throw new Error(UNTRUSTED);
  const uri = placeOf(subject) ?? gone(subject);
  const settings = workspace.getConfiguration(subject.game, uri);
  return {
    ...toolbox,
    assignment: ASSIGNMENTS[subject.game],
    target: targetOf(uri, subject, settings.get('checkCommand')),
    timeLimit: v.parse(TimeLimitSetting, settings.get('checkTimeLimit')),
    javaHomes: javaHomesFor(uri),
  };
}

export function programChecker(toolbox: Toolbox): Omit<ProgramChecker, 'start' | 'addHandOuts'> {
  const { compiler } = toolbox;
  return {
    keepWarm: () => compiler.keepWarm(),
    dispose: () => void compiler.close(),
    briefAt,
    placeAmong,
    placeOf,

    async find(request) {
      if (!workspace.isTrusted) {
        void refuseUntrusted();
        return undefined;
      }
      const inFront = request.place?.scheme === 'file' ? [request.place.toString()] : [];
      if (request.saves) await saveAll(unsavedAmong(inFront));
      const subject = await whichProgram(request);
      if (!subject) return undefined;
      const unsaved = unsavedAmong([...inFront, ...(await filesOf(subject)).map(uriOf)]);
      if (unsaved.length === 0) return subject;
      const saves = request.saves || (await askToSave());
      if (saves === false) return subject;
      // What was unsaved may be what makes it a program.
      const isSaved = saves && (await saveAll(unsaved));
      return isSaved ? whichProgram({ ...request, game: subject.game }) : undefined;
    },

    async check(subject, signal, onProgress, onEarlyReport) {
      const request = { ...requestFor(subject, toolbox), signal, onProgress, onEarlyReport };
      return { report: await checkProgram(request) };
    },

    async survey(subject) {
      if (!placeOf(subject)) gone(subject);
      const files = await filesOf(subject);
      const stamp = createHash('sha256');
      for (const file of files) {
        const facts = await stat(file).catch(() => undefined);
        stamp.update(JSON.stringify([file, facts?.size, facts?.mtimeMs]));
      }
      return { files: files.map(uriOf), stamp: stamp.digest('hex') };
    },

    mayTakeIn: (subject, file) =>
      isUnder(file.toString(), uriOf(projectOf(subject))) && isCodeOf(subject, file.fsPath),
  };
}

export function projectOf({ project, uri = '' }: Subject): string {
  return project === undefined ? dirname(Uri.parse(uri).fsPath) : Uri.parse(project).fsPath;
}

function uriOf(file: string): string {
  return Uri.file(file).toString();
}

function placeOf({ uri, project }: Subject): Uri | undefined {
  const places = [uri, project].flatMap((place) => (place === undefined ? [] : [Uri.parse(place)]));
  return places.find(({ fsPath }) => existsSync(fsPath));
}

function gone({ name }: Subject): never {
  throw new Error(goneNotice(name));
}

export async function filesOf(subject: Subject): Promise<string[]> {
  const { game, project } = subject;
  const place = placeOf(subject);
  if (!place) return [];
  if (!hasCommand(game, place)) {
    const program = await programAt(place.fsPath, ASSIGNMENTS[game]);
    if (program) return sourcesOf(program, ASSIGNMENTS[game]);
    if (project === undefined || place.toString() !== project) return [place.fsPath];
  }
  // Nothing tells which files it uses, so all count but the other game's.
  const files = [];
  for (const file of await filesUnder(projectOf(subject))) {
    if (!isCodeOf(subject, file)) continue;
    if (file === place.fsPath || ((await gameOfFile(file)) ?? game) === game) files.push(file);
  }
  return files;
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

/** Undefined if the user backed out. */
async function askToSave(): Promise<boolean | undefined> {
  const [save, skip] = ['Save and check', 'Check what is saved'];
  const title = 'Your project has unsaved changes.';
  const answer = await window.showQuickPick([save, skip], { title, ignoreFocusOut: true });
  return answer === undefined ? undefined : answer === save;
}

async function saveAll(documents: readonly TextDocument[]): Promise<boolean> {
  return (await Promise.all(documents.map(async (document) => document.save()))).every(Boolean);
}
