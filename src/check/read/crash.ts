// Recognises the stack traces of Java, Python and Node.

import { printable } from '../../core/text';
import { linesOf } from './text';

const JAVA = /Exception in thread "main" (.*)/;
const PYTHON = /Traceback \(most recent call last\)|^ {2}File ".*", line \d+$/m;
const ERROR_LINE = /^[\w.]*(Error|Exception)\b/;
const NODE = /^\w*Error\b.*\n {4}at /m;
const NO_DISPLAY =
  /HeadlessException|AWTError|awt_xawt|X11 (DISPLAY|window server)|no display name|open display|connect to display|video device/i;

/** The exception that ended the program, if the text holds one. */
export function crashIn(text: string): string | undefined {
  const traced = PYTHON.test(text) || NODE.test(text);
  const line =
    JAVA.exec(text)?.[1] ??
    (traced ? linesOf(text).findLast((l) => ERROR_LINE.test(l)) : undefined);
  return line && printable(line.trim());
}

export function lacksDisplay(text: string): boolean {
  return NO_DISPLAY.test(text);
}

/** Caused by input that is no number, or by none, which the assignments never mention. */
export function isAboutOddInput(crash: string): boolean {
  return /InputMismatch|NumberFormat|NoSuchElement|ValueError: invalid literal|EOFError/.test(
    crash,
  );
}

/** The place in one of these files that is nearest to the crash. */
export function crashSite(
  trace: string,
  fileNames: readonly string[],
): { name: string; line: number } | undefined {
  const sites = linesOf(trace).flatMap((text) =>
    fileNames.flatMap((name) => {
      const at = text.lastIndexOf(name);
      const line = /^(?::|", line )(\d+)/.exec(text.slice(at + name.length))?.[1];
      return at >= 0 && line && !/\w/.test(text.charAt(at - 1))
        ? [{ name, line: Number(line) }]
        : [];
    }),
  );
  // Python lists the innermost call last, and the others list it first.
  return PYTHON.test(trace) ? sites.at(-1) : sites[0];
}
