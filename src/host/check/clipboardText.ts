// The clipboard has no file for a report's line to be in, so its text is shown as a document.

import { Uri, workspace, type Disposable } from 'vscode';
import type { KeptReports } from './keptReports';
import type { KeptReport } from './storedReports';

const SCHEME = 'mot-clipboard';
const NOT_KEPT = 'This text is not kept. Save it in a file, and choose Check a Transcript.';

export function provideClipboardText(reports: KeptReports): Disposable {
  return workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) => reports.withId(query)?.text ?? NOT_KEPT,
  });
}

/** The document that a transcript's report is about. */
export function transcriptOf({ id, subject: { uri, name } }: KeptReport): Uri {
  return uri === undefined ? Uri.from({ scheme: SCHEME, path: name, query: id }) : Uri.parse(uri);
}

/** The document that a line of a report is in. */
export function uriOfLine(kept: KeptReport, file: string): Uri {
  return kept.subject.kind === 'program' ? Uri.file(file) : transcriptOf(kept);
}
