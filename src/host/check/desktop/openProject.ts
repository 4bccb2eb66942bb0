// Opens a project that has just been started: its first file, its brief, and "My program".

import * as v from 'valibot';
import { commands, Uri, ViewColumn, window, workspace, type Memento } from 'vscode';
import type { SideBar } from '../../table/sideBar';

/** Another folder means another extension host, which finds what to open under this key. */
const TO_OPEN = 'motGames.projectToOpen';
const FilesSchema = v.object({ brief: v.string(), firstFile: v.string() });

type Files = v.InferOutput<typeof FilesSchema>;

export async function openProject(
  folder: Uri,
  { brief, firstFile }: Files,
  storage: Memento,
  sideBar: SideBar,
): Promise<void> {
  if (workspace.getWorkspaceFolder(folder)) return show({ brief, firstFile }, sideBar);
  await storage.update(TO_OPEN, { brief, firstFile });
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

async function show({ brief, firstFile }: Files, sideBar: SideBar): Promise<void> {
  await sideBar.show('report', true);
  const inFront = { viewColumn: ViewColumn.One, preview: false };
  await commands.executeCommand(
    'vscode.openWith',
    Uri.file(brief),
    'vscode.markdown.preview.editor',
    {
      ...inFront,
      viewColumn: ViewColumn.Two,
      preserveFocus: true,
    },
  );
  await window.showTextDocument(Uri.file(firstFile), inFront);
}
