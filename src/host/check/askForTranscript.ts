import * as vscode from 'vscode';
import {
  checkTranscript,
  MAX_TRANSCRIPT_BYTES,
  TRANSCRIPT_TOO_LONG,
} from '../../check/checkTranscript';
import { decodeText } from '../../check/read/text';
import { GAME_NAMES, type GameId } from '../../core/game';
import { unwrap } from '../../core/result';
import type { Subject } from './checkView';

interface Source {
  readonly name: string;
  readonly uri?: vscode.Uri;
  read(): Thenable<string>;
}

function fileNameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** Asks where the console output is, unless the command was given its file. */
export async function askForTranscript(game: GameId, given: unknown): Promise<Subject | undefined> {
  const source = given instanceof vscode.Uri ? fromFile(given) : await askForSource(game);
  return (
    source && {
      ...source,
      game,
      check: async () => unwrap(checkTranscript(game, await source.read())),
    }
  );
}

async function askForSource(game: GameId): Promise<Source | undefined> {
  const editor = vscode.window.activeTextEditor;
  const choices = [
    {
      label: 'The clipboard',
      open: () => ({ name: 'the clipboard', read: () => vscode.env.clipboard.readText() }),
    },
    ...(editor
      ? [
          {
            label: editor.selection.isEmpty ? 'The open file' : 'The selection',
            open: () => fromEditor(editor),
          },
        ]
      : []),
    { label: 'A saved file…', open: askForFile },
  ];
  const title = `Where is the console output of your ${GAME_NAMES[game].title} program?`;
  return (await vscode.window.showQuickPick(choices, { title, ignoreFocusOut: true }))?.open();
}

function fromEditor({ document, selection }: vscode.TextEditor): Source {
  const { uri } = document;
  const selected = selection.isEmpty ? undefined : document.getText(selection);
  // The editor shows UTF-16 without a byte order mark as nonsense, so a saved file is read afresh.
  const isSaved = (): boolean => !document.isDirty && uri.scheme === 'file';
  const read = async (): Promise<string> =>
    selected ?? (isSaved() ? fromFile(uri).read() : document.getText());
  return { name: fileNameOf(uri), uri, read };
}

async function askForFile(): Promise<Source | undefined> {
  const [uri] = (await vscode.window.showOpenDialog({ openLabel: 'Check' })) ?? [];
  return uri && fromFile(uri);
}

function fromFile(uri: vscode.Uri): Source {
  const read = async (): Promise<string> => {
    const { size } = await vscode.workspace.fs.stat(uri);
    if (size > MAX_TRANSCRIPT_BYTES) throw new Error(TRANSCRIPT_TOO_LONG);
    return decodeText(await vscode.workspace.fs.readFile(uri));
  };
  return { name: fileNameOf(uri), uri, read };
}
