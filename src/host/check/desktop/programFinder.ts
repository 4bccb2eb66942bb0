import { basename, dirname, join, relative, sep } from 'node:path';
import * as vscode from 'vscode';
import * as v from 'valibot';
import { detectGame } from '../../../check/detectGame';
import type { Report } from '../../../check/report';
import { GAME_IDS, GAME_NAMES, type GameId } from '../../../core/game';
import type { Target } from '../../../run/build';
import { checkProgram, TIME_LIMIT } from '../../../run/checkProgram';
import { readSource } from '../../../run/files';
import { warn } from '../../notices';
import type { ProgramFinder } from '../checkCommands';

const CommandSetting = v.array(v.string());
const TimeLimitSetting = v.fallback(
  v.pipe(v.number(), v.minValue(TIME_LIMIT.least), v.maxValue(TIME_LIMIT.most)),
  TIME_LIMIT.usual,
);

const JavaRuntimes = v.fallback(
  v.array(v.object({ path: v.string(), default: v.optional(v.boolean()) })),
  [],
);

export function programFinder({ extensionPath }: vscode.ExtensionContext): ProgramFinder {
  return async (named, given) => {
    if (!vscode.workspace.isTrusted) {
      void refuseUntrusted();
      return undefined;
    }
    const uri =
      given instanceof vscode.Uri
        ? given
        : (visibleFile() ?? vscode.workspace.workspaceFolders?.[0]?.uri);
    if (uri?.scheme !== 'file') {
      warn('Open your program from a folder on this computer first.');
      return undefined;
    }
    const game =
      named ??
      detectGame(await readSource(uri.fsPath), basename(uri.fsPath)) ??
      (await askForGame());
    if (!game) return undefined;

    const check = async (
      signal: AbortSignal,
      onProgress: (message: string) => void,
    ): Promise<Report | undefined> => {
      if (!(await offerToSave(uri))) return undefined;
      const settings = vscode.workspace.getConfiguration(game, uri);
      const timeLimit = v.parse(TimeLimitSetting, settings.get('checkTimeLimit'));
      const target = targetOf(uri, game, settings.get('checkCommand'));
      const resources = join(extensionPath, 'dist');
      return checkProgram({
        game,
        target,
        timeLimit,
        resources,
        javaHomes: javaHomesFor(uri),
        signal,
        onProgress,
        onNotice: sayOnce,
      });
    };
    return { game, name: basename(uri.fsPath), uri, check };
  };
}

/** The JDKs of the Java extension, in the order in which it would use them for a plain folder. */
function javaHomesFor(uri: vscode.Uri): string[] {
  const settings = vscode.workspace.getConfiguration('java', uri);
  const runtimes = v.parse(JavaRuntimes, settings.get('configuration.runtimes'));
  const homes = [
    runtimes.find((runtime) => runtime.default)?.path,
    settings.get('jdt.ls.java.home'),
    ...runtimes.map(({ path }) => path),
  ];
  return homes.filter((home) => typeof home === 'string');
}

/** With a game table in front there is no active editor, but the code beside it is still meant. */
function visibleFile(): vscode.Uri | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editors = [...(activeTextEditor ? [activeTextEditor] : []), ...visibleTextEditors];
  return editors
    .map(({ document }) => document.uri)
    .find(({ scheme }) => ['file', 'untitled'].includes(scheme));
}

function projectOf(uri: vscode.Uri): string {
  return vscode.workspace.getWorkspaceFolder(uri)?.uri.fsPath ?? dirname(uri.fsPath);
}

function targetOf(uri: vscode.Uri, game: GameId, command: unknown): Target {
  if (!v.is(CommandSetting, command)) {
    throw new Error(
      `The setting ${game}.checkCommand must be a list of words, such as ["ruby", "\${file}"].`,
    );
  }
  if (command.length === 0) return { path: uri.fsPath };
  const folder = projectOf(uri);
  const file = `.${sep}${relative(folder, uri.fsPath)}`;
  return {
    words: command.map((word) => word.replaceAll('${file}', () => file)),
    folder,
    copy: true,
  };
}

async function refuseUntrusted(): Promise<void> {
  const message =
    'Checking runs your program, which Restricted Mode does not allow. Check a Transcript still works.';
  if (await vscode.window.showWarningMessage(message, 'Manage Workspace Trust')) {
    await vscode.commands.executeCommand('workbench.trust.manage');
  }
}

async function askForGame(): Promise<GameId | undefined> {
  const choices = GAME_IDS.map((game) => ({ label: GAME_NAMES[game].title, game }));
  return (
    await vscode.window.showQuickPick(choices, { title: 'Which game does this program play?' })
  )?.game;
}

/** Returns false if the user backed out. */
async function offerToSave(uri: vscode.Uri): Promise<boolean> {
  const unsaved = vscode.workspace.textDocuments.filter(
    (document) => document.isDirty && document.uri.fsPath.startsWith(projectOf(uri) + sep),
  );
  if (unsaved.length === 0) return true;
  const [save, skip] = ['Save and check', 'Check what is saved'];
  const answer = await vscode.window.showQuickPick([save, skip], {
    title: 'Your project has unsaved changes.',
  });
  if (answer !== save) return answer === skip;
  return (await Promise.all(unsaved.map((document) => document.save()))).every(Boolean);
}

const said = new Set<string>();

function sayOnce(message: string): void {
  if (!said.has(message)) void vscode.window.showInformationMessage(message);
  said.add(message);
}
