import { Argument, type Command } from 'commander';
import { createReadStream, existsSync } from 'node:fs';
import {
  checkTranscript,
  MAX_TRANSCRIPT_BYTES,
  TRANSCRIPT_TOO_LONG,
} from '../check/checkTranscript';
import { decodeText } from '../check/read/text';
import type { Report } from '../check/report';
import { fullReport, shortReport } from '../check/reportText';
import { GAME_IDS, type GameId } from '../core/game';
import { failure, messageOf, success, type Result } from '../core/result';
import { MAX_INPUT_LENGTH, printable, TOO_LONG } from '../core/text';
import { checkProgram, TIME_LIMIT, USUAL_SEED } from '../run/checkProgram';
import { orWrongCall } from './wrongCall';

interface CheckOptions {
  readonly json?: boolean;
  readonly verbose?: boolean;
  readonly transcript?: string;
  readonly timeLimit?: string;
  readonly seed?: string;
}

interface CheckCall extends CheckOptions {
  readonly game: GameId;
  readonly paths: readonly string[];
  /** The words after `--`. */
  readonly command: readonly string[];
}

const EXIT = { pass: 0, fail: 1, unchecked: 3 };
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("play a student's program, or read its saved output, and judge every step")
    .usage(`${GAME_IDS.join('|')} [options] PATH | -- COMMAND [ARG...] | --transcript FILE`)
    .addArgument(new Argument('<game>').choices(GAME_IDS))
    .argument('[path...]', 'a source file or a project folder; or, after --, a command to run here')
    .option('--transcript <file>', 'judge saved console output instead')
    .option('--time-limit <seconds>', `how long one answer may take (default: ${TIME_LIMIT.usual})`)
    .option('--seed <text>', 'any text; the same seed gives the same games', USUAL_SEED)
    .option('--verbose', 'list every check, and every failure with its whole game')
    .option('--json', 'print JSON')
    .action(async (game: GameId, words: string[], { json, verbose, ...options }: CheckOptions) => {
      // Commander drops the "--", which is all that tells a command from a path.
      const dashes = process.argv.indexOf('--');
      const command = dashes < 0 ? [] : process.argv.slice(dashes + 1);
      const paths = words.slice(0, words.length - command.length);
      const report = orWrongCall(program, await runCheck({ game, paths, command, ...options }));
      const asText = verbose ? fullReport : shortReport;
      process.stdout.write(json ? reportAsJson(report) : asText(report));
      process.exitCode = EXIT[report.verdict];
    });
}

/** JSON allows some control codes as they are, and a terminal would obey them. */
function reportAsJson(report: Report): string {
  const escaped = (code: string): string =>
    `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(report, undefined, 2).replace(/[^\n\P{Cc}]|\p{Bidi_Control}/gu, escaped)}\n`;
}

/** A failure is a wrong call. */
async function runCheck({
  game,
  paths,
  command,
  transcript,
  timeLimit,
  seed = USUAL_SEED,
}: CheckCall): Promise<Result<Report>> {
  if (paths.length + Number(command.length > 0) + Number(transcript !== undefined) !== 1) {
    return failure(
      'Give exactly one of: a file or folder, -- and a command, or --transcript FILE.',
    );
  }
  const seconds = Number(timeLimit ?? TIME_LIMIT.usual);
  if (!(seconds >= TIME_LIMIT.least && seconds <= TIME_LIMIT.most)) {
    return failure(`--time-limit takes ${TIME_LIMIT.least} to ${TIME_LIMIT.most} seconds.`);
  }
  if (seed.length > MAX_INPUT_LENGTH) return failure(`--seed: ${TOO_LONG}`);
  if (transcript !== undefined) {
    const text = await readTranscript(transcript);
    return text.ok ? checkTranscript(game, text.value, transcript) : text;
  }

  const [path] = paths;
  if (path !== undefined && !existsSync(path)) {
    return failure(`There is no file or folder "${printable(path)}".`);
  }
  const target =
    path === undefined ? { words: command, folder: process.cwd(), copy: false } : { path };
  const interruption = new AbortController();
  for (const [name, code] of Object.entries(SIGNAL_EXIT_CODES)) {
    // It stays in place, so that a second signal cannot cut the cleaning up short.
    process.on(name, () => {
      process.exitCode = code;
      interruption.abort();
    });
  }
  const { signal } = interruption;
  const onNotice = (message: string): void => void process.stderr.write(`${message}\n`);
  try {
    return success(
      await checkProgram({
        game,
        target,
        timeLimit: seconds,
        seed,
        resources: __dirname,
        signal,
        onNotice,
      }),
    );
  } catch (error) {
    if (signal.aborted) process.exit();
    return failure(messageOf(error));
  }
}

/** Reads no further than the limit, since a pipe or a device has no size to ask for. */
async function readTranscript(file: string): Promise<Result<string>> {
  try {
    const chunks: Buffer[] = [];
    for await (const chunk of createReadStream(file, { end: MAX_TRANSCRIPT_BYTES })) {
      chunks.push(chunk as Buffer);
    }
    const bytes = Buffer.concat(chunks);
    return bytes.length > MAX_TRANSCRIPT_BYTES
      ? failure(TRANSCRIPT_TOO_LONG)
      : success(decodeText(bytes));
  } catch (error) {
    return failure(`Cannot read the transcript: ${printable(messageOf(error))}`);
  }
}
