// Works out which program is meant by "check my program", and which game it plays.

import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { Uri, window, workspace } from 'vscode';
import { detectGame } from '../../../check/detectGame';
import { GAME_IDS, GAME_NAMES, type GameId } from '../../../core/game';
import { readSource } from '../../../run/files';
import { findProgram, type Candidate } from '../../../run/findProgram';
import { warn } from '../../notices';
import { isInProject, type Subject } from '../subject';

/** Any other file may be a program, since a command can be set for any language. */
const NOT_CODE =
  /\.(txt|md|log|json|csv|xml|html?|pdf|docx?|png|gif|jpe?g|class|mot-transcript)$|[\\/](\.[^\\/]*|README|LICENSE)$/i;

export async function whichProgram(
  named: GameId | undefined,
  given: unknown,
  earlier: readonly Subject[],
): Promise<Subject | undefined> {
  const games = named ? [named] : GAME_IDS;
  const known = earlier.filter(({ kind, game }) => kind === 'program' && games.includes(game));
  const uri = given instanceof Uri ? given : await placeInSight(games, known);
  if (uri?.scheme !== 'file') {
    warn('Open your program from a folder on this computer first.');
    return undefined;
  }
  const found = await programsAt(uri, games);
  const game = named ?? (await gameOf(uri, [...found.keys()], known));
  if (!game) return undefined;

  const isFolder = (await stat(uri.fsPath).catch(() => undefined))?.isDirectory();
  const folder = isFolder ? uri.fsPath : dirname(uri.fsPath);
  const program = hasCommand(game, uri) ? undefined : found.get(game);
  const project = hasCommand(game, uri)
    ? (workspace.getWorkspaceFolder(uri)?.uri.fsPath ?? folder)
    : (program?.project ?? folder);
  const file = program?.entry.file ?? uri.fsPath;
  return {
    kind: 'program',
    game,
    name: basename(file),
    uri: Uri.file(file).toString(),
    project: Uri.file(project).toString(),
  };
}

export async function askForGame(title: string): Promise<GameId | undefined> {
  const choices = GAME_IDS.map((game) => ({ label: GAME_NAMES[game].title, game }));
  return (await window.showQuickPick(choices, { title, ignoreFocusOut: true }))?.game;
}

/** The code in sight. Where there is none, the project of whatever is in front. */
async function placeInSight(
  games: readonly GameId[],
  known: readonly Subject[],
): Promise<Uri | undefined> {
  const { activeTextEditor, visibleTextEditors } = window;
  const documents = [...(activeTextEditor ? [activeTextEditor] : []), ...visibleTextEditors].map(
    ({ document }) => document,
  );
  const code = documents.find(({ uri, languageId }) =>
    uri.scheme === 'untitled'
      ? languageId !== 'plaintext'
      : uri.scheme === 'file' && !NOT_CODE.test(uri.fsPath),
  );
  if (code) return code.uri;

  const front = documents.find(({ uri }) => uri.scheme === 'file')?.uri;
  const checked = known.find((subject) => !front || isInProject(front, subject))?.uri;
  if (checked) return Uri.parse(checked);
  if (!front) return workspace.workspaceFolders?.[0]?.uri;
  const beside = Uri.file(dirname(front.fsPath));
  const isProject = (await programsAt(beside, games)).size > 0;
  return isProject ? beside : (workspace.getWorkspaceFolder(front)?.uri ?? beside);
}

async function programsAt(uri: Uri, games: readonly GameId[]): Promise<Map<GameId, Candidate>> {
  const found = new Map<GameId, Candidate>();
  for (const game of games) {
    // The check itself says why there is none.
    const program = await findProgram(uri.fsPath, game).catch(() => undefined);
    if (program) found.set(game, program);
  }
  return found;
}

/** Asks only if neither the files nor an earlier check of the project tell. */
async function gameOf(
  uri: Uri,
  found: readonly GameId[],
  known: readonly Subject[],
): Promise<GameId | undefined> {
  const possible = found.length > 0 ? found : GAME_IDS.filter((game) => hasCommand(game, uri));
  if (possible.length === 1) return possible[0];
  const own = known.filter(
    (subject) => isInProject(uri, subject) || subject.project === uri.toString(),
  );
  return (
    own.find((subject) => subject.uri === uri.toString())?.game ??
    detectGame(await readSource(uri.fsPath), basename(uri.fsPath)) ??
    own[0]?.game ??
    askForGame('Which game does this program play?')
  );
}

function hasCommand(game: GameId, uri: Uri): boolean {
  return (workspace.getConfiguration(game, uri).get<unknown[]>('checkCommand') ?? []).length > 0;
}
