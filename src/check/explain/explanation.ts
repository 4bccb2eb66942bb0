// What a compiler's error, a crash or a slip means here, in a beginner's words.

import { printable } from '../../core/text';
import { CAUSE_LABEL, SUSPECT_LABEL, type SourceLine } from '../report/report';
import { placeOfSpan, type Span } from './syntax/sourceText';

export interface Diagnosis {
  readonly text: string;
  /** Where the mistake is, if that is known and is not merely where it showed. */
  readonly cause?: Span | undefined;
  /** Where it most likely is, short of that. */
  readonly suspect?: Span | undefined;
  /** One more line that the text speaks of, with its label. */
  readonly also?: readonly [span: Span, label: string] | undefined;
}

/** Words alone explain the place at which it showed. Undefined leaves it unexplained. */
export type Explained = Diagnosis | string | undefined;

const MAX_CODE_LENGTH = 60;

/** The student's own code or name, within a sentence. */
export function code(part: string | { readonly text: string } | undefined): string {
  const text = typeof part === 'string' ? part : (part?.text ?? '');
  return `\`${printable(text.replace(/\s+/g, ' '), MAX_CODE_LENGTH)}\``;
}

export function asDiagnosis(explained: Explained): Diagnosis | undefined {
  return typeof explained === 'string' ? { text: explained } : explained;
}

export function causedAt(cause: Span | undefined, text: string): Diagnosis {
  return { text, cause };
}

/** `shown` are the places at which it showed. A cause comes first, and no line comes twice. */
export function placesOf(
  { cause, suspect, also }: Diagnosis,
  shown: readonly SourceLine[],
): SourceLine[] {
  return withoutRepeats([
    ...(cause ? [placeOfSpan(cause, CAUSE_LABEL, 'cause')] : []),
    ...(suspect ? [placeOfSpan(suspect, SUSPECT_LABEL, 'symptom')] : []),
    ...shown,
    ...(also ? [placeOfSpan(...also, 'symptom')] : []),
  ]);
}

export function withoutRepeats(places: readonly SourceLine[]): SourceLine[] {
  return places.filter(
    ({ file, line }, at) => places.findIndex((it) => it.file === file && it.line === line) === at,
  );
}

/** Once the reason for a crash is known, one sentence on the crash itself is enough. */
export function followedBy(
  crash: string | undefined,
  reason: string | undefined,
): string | undefined {
  if (crash === undefined || reason === undefined) return crash ?? reason;
  return `${/^(`[^`]*`|[^`])*?\.(?= [A-Z`]|$)/.exec(crash)?.[0] ?? crash} ${reason}`;
}

/** A report may come to lead with another line than the one that a text calls "this line". */
export function withLineNumber(text: string, line: number): string {
  return text.replace(
    /\b[Tt]his line\b/g,
    (words) => `${words.startsWith('T') ? 'L' : 'l'}ine ${line}`,
  );
}
