// Finds a stack trace in what was printed, for when no helper was there to report the crash.

import { printable } from '../../core/text';
import { mentionsIn } from './cardMentions';
import { linesOf } from './text';

export interface Frame {
  readonly file: string;
  readonly line: number;
}

export interface Crash {
  /** The exception with its message, or the signal. */
  readonly what: string;
  /** Innermost first. */
  readonly frames: readonly Frame[];
}

const JAVA_HEADING = /Exception in thread "[^"]*" (.+)/;
const ERROR_LINE = /(?:^|\s)((?:[\w$]+\.)*[\w$]*(?:Error|Exception)\b(?: \[\w+\])?(?::.*|$))/;
const NATIVE_CRASH = /Segmentation fault|Bus error|terminate called .*|Abort trap.*|Aborted \(core/;
const PYTHON_FRAME = /^File "(.+)", line (\d+)/;
const OTHER_FRAME = /^at (?:.*[( ])?([^( ]+?):(\d+)(?::\d+)?\)?(?: \{)?$|^at [\w$./<>]+\(/;
/** What a shell or an IDE may print after a program has died. */
const MAX_LINES_AFTER = 12;

export function isPartOfTrace(line: string): boolean {
  return [JAVA_HEADING, ERROR_LINE, PYTHON_FRAME, OTHER_FRAME].some((sign) => sign.test(line));
}

/** The exception that the text ends in. One that the game went on after was caught. */
export function crashEnding(text: string): Crash | undefined {
  const all = linesOf(text);
  const isFrame = (line = ''): boolean => PYTHON_FRAME.test(line) || OTHER_FRAME.test(line);
  const end = all.findLastIndex(
    (line) => isFrame(line) || JAVA_HEADING.test(line) || NATIVE_CRASH.test(line),
  );
  const after = all.slice(end + 1);
  if (end < 0 || after.length > MAX_LINES_AFTER) return undefined;

  // Python names the exception after its frames, innermost last; the others do the opposite.
  const isPython = PYTHON_FRAME.test(all[end] ?? '');
  const named = isPython ? after.findIndex((line) => ERROR_LINE.exec(line)?.index === 0) : -1;
  const start = isPython
    ? all.findLastIndex((line) => line.includes('Traceback (most recent'))
    : all.findLastIndex((line, index) => index <= end && !isFrame(line) && nameIn(line));
  const what = isPython ? after[named] : nameIn(all[start] ?? '');
  if (!what || after.slice(named + 1).some((line) => mentionsIn(line).length > 0)) return undefined;

  const frames = all.slice(start + 1, end + 1).flatMap((line) => {
    const [, file, number] = PYTHON_FRAME.exec(line) ?? OTHER_FRAME.exec(line) ?? [];
    return file ? [{ file, line: Number(number) }] : [];
  });
  return { what: printable(what), frames: isPython ? frames.toReversed() : frames };
}

function nameIn(line: string): string | undefined {
  return JAVA_HEADING.exec(line)?.[1] ?? ERROR_LINE.exec(line)?.[1] ?? NATIVE_CRASH.exec(line)?.[0];
}
