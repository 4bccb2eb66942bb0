import { basename } from 'node:path';
import type { Trouble } from '../check/judgedGame';
import { crashIn, crashSite, lacksDisplay } from '../check/read/crash';
import { lastLine, quotedLine } from '../check/read/text';
import type { Step } from '../check/referee';
import { MAX_OUTPUT_LENGTH, type Child } from './child';
import type { Answer } from './conversation';
import type { Program } from './program';
import type { Scratch } from './scratch';

export interface Setting {
  readonly program: Program;
  readonly scratch: Scratch;
  /** In seconds. */
  readonly timeLimit: number;
}

/** Windows and macOS ship a `python` that only says how to install the real one. */
const PYTHON_STAND_IN = /^\s*(Python was not found|xcode-select:|xcrun: error)/;
const SOURCE_FILE = /\.(java|py|[cm]?js|c|cc|cpp|cxx)$/i;

/** What went wrong with the process itself, as opposed to what it printed. */
export function troubleWith<State>(
  child: Child,
  answer: Answer,
  step: Step<State>,
  setting: Setting,
): Trouble | undefined {
  const { startError, signal, code } = child.ending ?? {};
  if (startError) {
    return {
      message: `The program could not be started: ${startError.message}`,
      isUnchecked: true,
    };
  }
  if (code && PYTHON_STAND_IN.test(answer.text)) {
    return { message: 'Python is not installed. Install Python 3.', isUnchecked: true };
  }
  if (child.isFlooding) {
    const last = quotedLine(lastLine(child.out.slice(0, child.out.lastIndexOf('\n'))));
    return {
      message: `The program printed over ${MAX_OUTPUT_LENGTH / 1024} kB for one turn, and was stopped. Is a loop repeating ${last}?`,
    };
  }

  const crash = crashIn(answer.text);
  if ((crash ?? code) && lacksDisplay(answer.text)) {
    const message =
      'The program opens a window, and there is no display. Install Xvfb, or check it on a desktop.';
    return { message, isUnchecked: true };
  }
  if (crash) {
    const originals = [...setting.scratch.originals.values()].filter((file) =>
      SOURCE_FILE.test(file),
    );
    const site = crashSite(
      answer.text,
      originals.map((file) => basename(file)),
    );
    const file = originals.find((path) => basename(path) === site?.name);
    return {
      message: `The program crashed: ${setting.scratch.withOriginalPaths(crash)}`,
      locations: site && file ? [{ file, line: site.line, message: crash }] : [],
    };
  }
  if (signal) return { message: `The program crashed with the signal ${signal}.` };
  if (!answer.timedOut || step.faults?.some(({ kind }) => kind !== 'missing')) return undefined;

  if (answer.text === '' && setting.program.mayBuffer && step.check !== 'win') {
    const message = `The program printed nothing for ${setting.timeLimit} s. It may hold back its output on a pipe: make it flush after each prompt.`;
    return { message, isUnchecked: true };
  }
  return {
    message: `The program neither asked for input nor ended within ${setting.timeLimit} s. Is it in an endless loop? If it only pauses, raise the time limit.`,
  };
}
