// Finds the brief that belongs to a file or a folder.

import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { workspace, type Uri } from 'vscode';
import { ASSIGNMENTS } from '../../../assignments/assignments';
import { isBriefOf, readBrief, type BriefPart } from '../../../check/report/brief';
import { GAME_IDS, type GameId } from '../../../core/game';
import { isFolder, readSource } from '../../../run/project/files';
import { programAt } from '../../../run/project/findProgram';
import { gameOfFile } from './whichProgram';

const BRIEF = /^BRIEF(-\w+)?\.md$/i;

export async function briefAt(
  place: Uri | undefined,
  known: GameId | undefined,
): Promise<BriefPart[] | undefined> {
  const start = place ?? (await workspace.findFiles('{BRIEF.md,*/BRIEF.md}', null, 1))[0];
  if (start?.scheme !== 'file') return undefined;
  const game = known ?? (place && (await gameOfFile(place.fsPath)));
  const home = (await isFolder(start.fsPath)) ? start.fsPath : dirname(start.fsPath);
  const top = workspace.getWorkspaceFolder(start)?.uri.fsPath ?? home;
  for (let folder = home; ; folder = dirname(folder)) {
    for (const name of (await readdir(folder).catch(() => [])).filter((it) => BRIEF.test(it))) {
      const text = await readSource(join(folder, name));
      const own = (game ? [game] : GAME_IDS).find((id) => isBriefOf(text, ASSIGNMENTS[id]));
      // The folders below a brief may hold a student's other work.
      if (own && (game || folder === home || (await programAt(start.fsPath, ASSIGNMENTS[own])))) {
        return readBrief(text, ASSIGNMENTS[own]);
      }
    }
    if (folder.length <= top.length) return undefined;
  }
}
