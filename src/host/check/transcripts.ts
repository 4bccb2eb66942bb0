// Check a Transcript: where the text is, and reading it afresh for each check.

import { env, Range, Uri, window, workspace, type TextDocument, type TextEditor } from 'vscode';
import { MAX_TRANSCRIPT_BYTES, TRANSCRIPT_TOO_LONG } from '../../check/transcript/checkTranscript';
import { GAME_NAMES, type GameId } from '../../core/game';
import { unwrap } from '../../core/result';
import { fileName } from '../../core/text';
import type { Subject } from './storedReports';
import { goneNotice, isClipboard, type Checker, type WorkerRunner } from './subject';

type TextSource = Pick<Subject, 'name' | 'uri' | 'selection'>;

const LONG = 500_000;
const CODE = /^(java|python|javascript|c|cpp)$/;

export const transcriptChecker = (extension: Uri, runWorker: WorkerRunner): Checker => ({
  async check(subject, signal) {
    const { game, name } = subject;
    const content = await read(subject);
    const script = Uri.joinPath(extension, 'dist', 'host', 'check', 'transcriptWorker.js');

    signal.throwIfAborted();
    const report = unwrap(await runWorker(script, { game, content, name }, signal));
    if (content.length > LONG) return { report, isLong: true };
    const namesLine = report.checks.some(({ locations }) => locations?.length);
    return {
      report,
      ...(isClipboard(subject) && namesLine && typeof content === 'string' && { text: content }),
    };
  },

  async survey({ uri, name }) {
    if (uri === undefined) return { files: [], stamp: '' };
    const edited = editedDocument(uri);
    if (edited) return { files: [uri], stamp: `version ${edited.version}` };
    const { mtime, size } = await workspace.fs.stat(Uri.parse(uri)).then(undefined, () => {
      throw new Error(goneNotice(name));
    });
    return { files: [uri], stamp: `${mtime} ${size}` };
  },

  mayTakeIn: () => false,
});

/** Undefined if the user backed out. */
export async function findTranscript(game: GameId, given: unknown): Promise<Subject | undefined> {
  const source = given instanceof Uri ? fromFile(given) : await askForSource(game);
  return source && { kind: 'transcript', game, ...source };
}

async function askForSource(game: GameId): Promise<TextSource | undefined> {
  // With the report or a table in front there is no active editor, but one may be in sight.
  const editor = window.activeTextEditor ?? window.visibleTextEditors[0];
  const open = (editor ? [editor] : []).map((shown) => ({
    label: shown.selection.isEmpty ? 'The open file' : 'The selection',
    description: fileName(shown.document.uri.path),
    open: () => fromEditor(shown),
  }));
  const clipboard = { label: 'The clipboard', open: (): TextSource => ({ name: 'the clipboard' }) };
  const isCode = editor?.selection.isEmpty && CODE.test(editor.document.languageId);
  const choices = [
    ...(isCode ? [clipboard, ...open] : [...open, clipboard]),
    { label: 'A saved file…', open: askForFile },
  ];
  const title = `Where is the console output of your ${GAME_NAMES[game].title} program?`;
  return (await window.showQuickPick(choices, { title, ignoreFocusOut: true }))?.open();
}

function fromEditor({ document, selection }: TextEditor): TextSource {
  const { start, end, isEmpty } = selection;
  return {
    ...fromFile(document.uri),
    ...(!isEmpty && { selection: [start.line, start.character, end.line, end.character] }),
  };
}

async function askForFile(): Promise<TextSource | undefined> {
  const [uri] = (await window.showOpenDialog({ openLabel: 'Check' })) ?? [];
  return uri && fromFile(uri);
}

function fromFile(uri: Uri): TextSource {
  return { name: fileName(uri.path), uri: uri.toString() };
}

async function read({ uri, selection }: Subject): Promise<string | Uint8Array> {
  if (uri === undefined) return env.clipboard.readText();
  const edited = editedDocument(uri);
  if (edited && !selection) return edited.getText();
  const file = Uri.parse(uri);
  if (selection) {
    const document = await workspace.openTextDocument(file);
    const live = window.visibleTextEditors.find((shown) => shown.document === document)?.selection;
    const part = live && !live.isEmpty ? live : new Range(...selection);
    // The blank lines keep each line's number.
    return '\n'.repeat(part.start.line) + document.getText(part);
  }
  const { size } = await workspace.fs.stat(file);
  if (size > MAX_TRANSCRIPT_BYTES) throw new Error(TRANSCRIPT_TOO_LONG);
  return workspace.fs.readFile(file);
}

/** The editor shows UTF-16 without a byte order mark as nonsense, so a saved file is read itself. */
function editedDocument(uri: string): TextDocument | undefined {
  return workspace.textDocuments.find(
    (document) =>
      document.uri.toString() === uri && (document.isDirty || document.uri.scheme !== 'file'),
  );
}
