// Which file or folder stands for the program that the student is looking at.

import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Uri, workspace, type TextDocument } from 'vscode';
import { isSource } from '../../../run/project/findProgram';

/** Any other file may be a program, since a command can be set for any language. */
const NOT_CODE =
  /\.(txt|md|log|out|json|ya?ml|toml|ini|properties|gradle|csv|xml|html?|css|svg|pdf|docx?|png|gif|jpe?g|class|mot-transcript)$|[\\/](\.[^\\/]*|README|LICENSE|Makefile)$/i;

export function placeAmong(documents: readonly TextDocument[]): Uri | undefined {
  const code = documents.find(({ uri, languageId }) =>
    uri.scheme === 'untitled'
      ? languageId !== 'plaintext'
      : uri.scheme === 'file' && !NOT_CODE.test(uri.fsPath),
  );
  const file = documents.find(({ uri }) => uri.scheme === 'file');
  return code?.uri ?? (file && codeFolderAround(file.uri));
}

/** The nearest folder that has sources in it, within the workspace. */
function codeFolderAround({ fsPath }: Uri): Uri | undefined {
  const folder = Uri.file(dirname(fsPath));
  if (namesIn(folder).some((name) => name === 'src' || isSource(name))) return folder;
  const top = workspace.getWorkspaceFolder(folder)?.uri;
  return top && top.fsPath.length < folder.fsPath.length ? codeFolderAround(folder) : undefined;
}

function namesIn({ fsPath }: Uri): string[] {
  try {
    return readdirSync(fsPath);
  } catch {
    // A file stays open after its folder is deleted.
    return [];
  }
}
