// Start the Assignment: asks where, and has the starting files written there.

import { basename } from 'node:path';
import { Uri, window, workspace, type Memento } from 'vscode';
import { ASSIGNMENTS } from '../../../assignments/assignments';
import { GAME_NAMES, type GameId } from '../../../core/game';
import { messageOf } from '../../../core/result';
import {
  folderNameOf,
  startAssignment,
  startedText,
  type Started,
} from '../../../run/project/starter';
import { asPlainText } from '../../notices';
import type { SideBar } from '../../table/sideBar';
import type { ProgramChecker } from '../subject';
import { openProject } from './openProject';
import { projectOf } from './programs';
import { askForGame } from './whichProgram';

export function starter(
  resources: string,
  storage: Memento,
  sideBar: SideBar,
): Pick<ProgramChecker, 'start' | 'addHandOuts'> {
  async function write(game: GameId, { fsPath }: Uri): Promise<Started | undefined> {
    try {
      const started = await startAssignment(
        ASSIGNMENTS[game],
        Object.values(ASSIGNMENTS),
        fsPath,
        resources,
      );
      // A new project shows for itself what was added.
      if (started.kept.length > 0 || started.givesWayTo) {
        void window.showInformationMessage(asPlainText(startedText(started)));
      }
      return started;
    } catch (error) {
      void window.showErrorMessage(asPlainText(messageOf(error)));
      return undefined;
    }
  }
  return {
    async start(named, given) {
      const game = named ?? (await askForGame('Which assignment do you want to start?'));
      const folder = game && (given instanceof Uri ? given : await askForFolder(game));
      const started = folder && (await write(game, folder));
      if (started) await openProject(started, storage, sideBar);
      return started !== undefined;
    },
    async addHandOuts(subject) {
      await write(subject.game, Uri.file(projectOf(subject)));
    },
  };
}

async function askForFolder(game: GameId): Promise<Uri | undefined> {
  const { title: name } = GAME_NAMES[game];
  const title = `Where should your ${name} project go?`;
  const open = (workspace.workspaceFolders ?? []).filter(({ uri }) => uri.scheme === 'file');
  const choices = open.flatMap(({ uri }) => {
    const inner = Uri.joinPath(uri, folderNameOf(ASSIGNMENTS[game]));
    const description = asPlainText(basename(uri.fsPath));
    return [
      { label: 'The open folder', description, uri },
      {
        label: 'A folder inside it',
        description: `${description}/${basename(inner.fsPath)}`,
        uri: inner,
      },
    ];
  });
  const other = { label: 'Another folder…', uri: undefined };
  const placeHolder = 'No file that is already there will be changed.';
  const choice =
    choices.length === 0
      ? other
      : await window.showQuickPick([...choices, other], {
          title,
          placeHolder,
          ignoreFocusOut: true,
        });
  if (!choice || choice.uri) return choice?.uri;
  const dialog = { title, openLabel: 'Start Here', canSelectFiles: false, canSelectFolders: true };
  return (await window.showOpenDialog(dialog))?.[0];
}
