// Finds the brief that belongs to a file or a folder.

import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { workspace, type Uri } from 'vscode';
import { ASSIGNMENTS } from '../../../assignments/assignments';
import { isBriefOf, readBrief, type BriefPart } from '../../../check/report/brief';
import { GAME_IDS, type GameId } from '../../../core/game';
import { readSource } from '../../../run/project/files';
import { gameOfFile } from './whichProgram';

const BRIEF = /^BRIEF(-\w+)?\.md$/i;

export async function briefAt(
  place: Uri | undefined,
  known: GameId | undefined,
): Promise<BriefPart[] | undefined> {
  const start = place ?? (await workspace.findFiles('{BRIEF.md,*/BRIEF.md}', null, 1))[0];
  if (start?.scheme !== 'file') return undefined;
  const game = known ?? (place && (await gameOfFile(place.fsPath)));
  const top = workspace.getWorkspaceFolder(start)?.uri.fsPath ?? dirname(start.fsPath);
  for (let folder = start.fsPath; ; folder = dirname(folder)) {
    // The place itself may be a file.
    for (const name of (await readdir(folder).catch(() => [])).filter((it) => BRIEF.test(it))) {
      const text = await readSource(join(folder, name));
      const own = (game ? [game] : GAME_IDS).find((id) => isBriefOf(text, ASSIGNMENTS[id]));
      if (own) return readBrief(text, ASSIGNMENTS[own]);
    }
    if (folder.length <= top.length) return undefined;
  }
}
