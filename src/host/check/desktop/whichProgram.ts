// Works out which program is meant by "check my program", and which game it plays.

import { basename, dirname, parse } from 'node:path';
import { Uri, window, workspace } from 'vscode';
import { ASSIGNMENTS } from '../../../assignments/assignments';
import { detectGame, isNamedForGame } from '../../../assignments/detectGame';
import { GAME_IDS, GAME_NAMES, type GameId } from '../../../core/game';
import { isFolder, readSource } from '../../../run/project/files';
import { programAt, type Candidate } from '../../../run/project/findProgram';
import { sourcesOf } from '../../../run/project/programSources';
import { warn } from '../../notices';
import type { Subject } from '../storedReports';
import { isUnder, type ProgramRequest } from '../subject';

export async function whichProgram(request: ProgramRequest): Promise<Subject | undefined> {
  const uri = request.place ?? workspace.workspaceFolders?.[0]?.uri;
  if (uri?.scheme !== 'file') {
    warn('Open your program from a folder on this computer first.');
    return undefined;
  }
  const known = request.known.filter(({ project }) => isAt(uri, project));
  const found = await programsAt(uri, request.game ? [request.game] : GAME_IDS, known);
  const game = request.game ?? (await gameOf(uri, found, known));
  if (!game) return undefined;

  const folder = (await isFolder(uri.fsPath)) ? uri.fsPath : undefined;
  const program = hasCommand(game, uri) ? undefined : found.get(game);
  // A file that is no program gets no project, or its report would replace that of one beside it.
  const project = hasCommand(game, uri)
    ? (workspace.getWorkspaceFolder(uri)?.uri.fsPath ?? folder ?? dirname(uri.fsPath))
    : (program?.project ?? folder);
  const file = program?.entry.file ?? uri.fsPath;
  return {
    kind: 'program',
    game,
    name: basename(file),
    uri: Uri.file(file).toString(),
    ...(project !== undefined && { project: Uri.file(project).toString() }),
  };
}

export async function askForGame(title: string): Promise<GameId | undefined> {
  const choices = GAME_IDS.map((game) => ({ label: GAME_NAMES[game].title, game }));
  return (await window.showQuickPick(choices, { title, ignoreFocusOut: true }))?.game;
}

export function hasCommand(game: GameId, uri: Uri): boolean {
  return (workspace.getConfiguration(game, uri).get<unknown[]>('checkCommand') ?? []).length > 0;
}

function isAt(uri: Uri, project: string | undefined): boolean {
  return project !== undefined && (uri.toString() === project || isUnder(uri.toString(), project));
}

async function programsAt(
  uri: Uri,
  games: readonly GameId[],
  known: readonly Subject[],
): Promise<Map<GameId, Candidate>> {
  const found = new Map<GameId, Candidate>();
  for (const game of games) {
    // A project may hold several programs, and then the one that was checked before is meant.
    const checked = known.find((it) => it.game === game && it.project === uri.toString())?.uri;
    for (const { fsPath } of [...(checked ? [Uri.parse(checked)] : []), uri]) {
      // The check itself says why there is none.
      const program = await programAt(fsPath, ASSIGNMENTS[game]);
      if (!program) continue;
      found.set(game, program);
      break;
    }
  }
  return found;
}

/** Asks only if neither the files nor an earlier check of the project tell. */
async function gameOf(
  uri: Uri,
  found: ReadonlyMap<GameId, Candidate>,
  known: readonly Subject[],
): Promise<GameId | undefined> {
  const onlyOf = (games: readonly GameId[]): GameId | undefined =>
    games.length === 1 ? games[0] : undefined;
  const users = [...found]
    .filter(([game, program]) => sourcesOf(program, ASSIGNMENTS[game]).includes(uri.fsPath))
    .map(([game]) => game);
  return (
    onlyOf(users) ??
    known.find((subject) => subject.uri === uri.toString())?.game ??
    (await gameOfFile(uri.fsPath)) ??
    onlyOf(found.size > 0 ? [...found.keys()] : GAME_IDS.filter((game) => hasCommand(game, uri))) ??
    known[0]?.game ??
    askForGame('Which game does this program play?')
  );
}

/** By its text, or by its name while it has hardly any. */
export async function gameOfFile(file: string): Promise<GameId | undefined> {
  const { base, name, ext } = parse(file);
  const isNamedFor = (game: GameId): boolean =>
    ext === '.java' &&
    (isNamedForGame(game, name) || ASSIGNMENTS[game].starter.handOuts.includes(name));
  return detectGame(await readSource(file), base) ?? GAME_IDS.find(isNamedFor);
}
