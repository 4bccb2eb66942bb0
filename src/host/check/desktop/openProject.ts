// Opens a project that has just been started: its files to fill in, and "My program" with its brief.

import * as v from 'valibot';
import { commands, Uri, ViewColumn, window, workspace, type Memento } from 'vscode';
import type { Started } from '../../../run/project/starter';
import type { SideBar } from '../../table/sideBar';

/** Another folder means another extension host, which finds what to open under this key. */
const TO_OPEN = 'motGames.projectToOpen';
const FilesSchema = v.object({
  brief: v.string(),
  firstFile: v.string(),
  laterFiles: v.array(v.string()),
});

type FilesToOpen = v.InferOutput<typeof FilesSchema>;

export async function openProject(
  { folder: path, brief, firstFile, laterFiles }: Started,
  storage: Memento,
  sideBar: SideBar,
): Promise<void> {
  const [folder, files] = [Uri.file(path), { brief, firstFile, laterFiles }];
  if (workspace.getWorkspaceFolder(folder)) return show(files, sideBar);
  await storage.update(TO_OPEN, files);
  const forceNewWindow = workspace.workspaceFolders !== undefined;
  await commands.executeCommand('vscode.openFolder', folder, { forceNewWindow });
}

/** The manifest wakes the extension in a folder that has a brief. */
export async function resumeOpening(storage: Memento, sideBar: SideBar): Promise<void> {
  const files = storage.get(TO_OPEN);
  if (!v.is(FilesSchema, files) || !workspace.getWorkspaceFolder(Uri.file(files.brief))) return;
  await storage.update(TO_OPEN, undefined);
  await show(files, sideBar);
}

async function show({ firstFile, laterFiles }: FilesToOpen, sideBar: SideBar): Promise<void> {
  await sideBar.show('report', true);
  const inFront = { viewColumn: ViewColumn.One, preview: false };
  // The side bar no longer shows the Explorer, so each file to come gets a tab now.
  for (const file of [...laterFiles, firstFile]) {
    await window.showTextDocument(Uri.file(file), inFront);
  }
}
