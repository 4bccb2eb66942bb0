import { Argument, type Command } from 'commander';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { decodeText } from '../check/read/text';
import type { Report } from '../check/report/report';
import { fullReport, shortReport } from '../check/report/reportText';
import {
  checkTranscript,
  MAX_TRANSCRIPT_BYTES,
  TRANSCRIPT_TOO_LONG,
} from '../check/transcript/checkTranscript';
import { GAME_IDS, type GameId } from '../core/game';
import { failure, messageOf, success, type Result } from '../core/result';
import { lines, printable } from '../core/text';
import {
  FALLBACK_RESULTS,
  GRADESCOPE_LIMITS,
  gradescopeResults,
  refusedResults,
} from '../grade/gradescope';
import { checkHandIn } from '../grade/handIn/checkHandIn';
import { readHandOuts } from '../grade/handIn/handOuts';
import { isZip, itemOnDisk, itemsInFolder, type Item } from '../grade/handIn/items';
import { pointsText } from '../grade/marks/feedback';
import { earningsOf, marksOf } from '../grade/marks/points';
import { checkProgram } from '../run/checkProgram';
import type { Confinement } from '../run/confinement/confinement';
import { findConfinement } from '../run/confinement/findConfinement';
import {
  interruption,
  isFolder,
  noSuchPath,
  readChecking,
  refusalToRun,
  withCheckingOptions,
  type CheckingOptions,
  type CheckSettings,
} from './checking';
import { orWrongCall } from './wrongCall';

interface CheckOptions extends CheckingOptions {
  readonly json?: boolean;
  readonly verbose?: boolean;
  readonly transcript?: string;
  readonly gradescope?: string;
}

interface CheckCall extends CheckOptions {
  readonly paths: readonly string[];
  /** The words after `--`. */
  readonly command: readonly string[];
}

const EXIT = { pass: 0, fail: 1, unchecked: 3 };
const HELP = `
A program runs confined: it can use only its own folder and the system's tools,
and no network. If this computer cannot confine it, a zip, --provide and
--gradescope are refused, and any other program runs with your own rights.
A command after -- always runs with your own rights.`;

export function addCheck(program: Command): void {
  const check = program
    .command('check')
    .description("play a student's program, or read its transcript, and judge every move")
    .usage(`${GAME_IDS.join('|')} [options] PATH | -- COMMAND [ARG...] | --transcript FILE`)
    .addArgument(new Argument('<game>').choices(GAME_IDS))
    .argument(
      '[path...]',
      'a source file, a project folder or a zip; or, after --, a command to run here',
    )
    .option('--transcript <file>', 'judge a transcript (saved console output) instead');
  withCheckingOptions(check)
    .option('--gradescope <file>', "also write the points as Gradescope's results.json")
    .option('--verbose', 'list every check, and every failure with its whole game')
    .option('--json', 'print JSON')
    .addHelpText('after', HELP)
    .action(async (game: GameId, words: string[], options: CheckOptions) => {
      const { json, verbose, points, gradescope } = options;
      // Commander drops the "--", which is all that tells a command from a path.
      const dashes = process.argv.indexOf('--');
      const command = dashes < 0 ? [] : process.argv.slice(dashes + 1);
      const paths = words.slice(0, words.length - command.length);
      const checking = orWrongCall(program, readChecking(game, options));
      if (gradescope !== undefined) orWrongCall(program, await save(gradescope, FALLBACK_RESULTS));
      const report = orWrongCall(program, await runCheck(checking, { paths, command, ...options }));

      const marks = marksOf(earningsOf(report), checking.worths);
      const wantsMarks = points !== undefined || gradescope !== undefined;
      const text =
        (verbose ? fullReport : shortReport)(report, checking.assignment) +
        (wantsMarks ? `\n${pointsText(marks)}` : '');
      process.stdout.write(json ? asJson({ ...report, ...(wantsMarks && { marks }) }) : text);
      if (gradescope !== undefined) {
        orWrongCall(program, await save(gradescope, gradescopeResults(report, checking.worths)));
      }
      process.exitCode = EXIT[report.verdict];
    });
}

/** JSON allows some control codes as they are, and a terminal would obey them. */
function asJson(value: object): string {
  const escaped = (code: string): string =>
    `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, undefined, 2).replace(/[^\n\P{Cc}]|\p{Bidi_Control}/gu, escaped)}\n`;
}

async function save(file: string, results: object): Promise<Result<void>> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, asJson(results));
    return success(undefined);
  } catch (error) {
    return failure(
      `The file "${printable(file)}" cannot be written: ${printable(messageOf(error))}`,
    );
  }
}

/** A failure is a wrong call. */
async function runCheck(checking: CheckSettings, call: CheckCall): Promise<Result<Report>> {
  const { assignment, resources } = checking;
  const { paths, command, transcript, provide, gradescope } = call;
  if (paths.length + Number(command.length > 0) + Number(transcript !== undefined) !== 1) {
    return failure(
      'Give exactly one thing to check: a file or folder, a command after --, or --transcript FILE.',
    );
  }
  const [path] = paths;
  if (path !== undefined && !existsSync(path)) return failure(noSuchPath(path));
  const isWhole = path !== undefined && (isFolder(path) || isZip(path));
  if (provide !== undefined && !isWhole) {
    return failure('--provide needs a folder or a zip to check.');
  }
  if (transcript !== undefined) {
    const text = await readTranscript(transcript);
    return text.ok ? checkTranscript(assignment, text.value, transcript) : text;
  }

  const isHandIn =
    path !== undefined && ((isWhole && !isFolder(path)) || (provide ?? gradescope) !== undefined);
  const confinement = await confinementFor(call, isHandIn, resources);
  if (!confinement.ok) {
    if (gradescope !== undefined) await save(gradescope, refusedResults(confinement.error));
    return confinement;
  }
  const signal = interruption();
  let early: Report | undefined;
  function onEarlyReport(report: Report): void {
    early = report;
    if (!process.stderr.isTTY || report.games === 0) return;
    const wait = 'Looking for the line that causes this. Ctrl+C shows the report without it.';
    process.stderr.write(lines(printable(report.headline), wait, ''));
  }
  const request = {
    ...checking,
    ...(gradescope !== undefined && GRADESCOPE_LIMITS),
    confinement: confinement.value,
    signal,
  };
  try {
    // A whole hand-in is checked just as `mot grade` would check it.
    if (isHandIn && isWhole) {
      const handOuts = await readHandOuts(assignment, resources, provide);
      return success(await checkHandIn({ files: () => filesOf(path) }, { ...request, handOuts }));
    }
    const target =
      path === undefined ? { words: command, folder: process.cwd(), copy: false } : { path };
    return success(await checkProgram({ ...request, target, onEarlyReport }));
  } catch (error) {
    if (early && signal.aborted && process.stderr.isTTY) return success(early);
    if (signal.aborted) process.exit();
    return failure(messageOf(error));
  }
}

/** A hand-in has to be confined. Any other path is, where that can be done. */
async function confinementFor(
  { paths: [path], gradescope, unconfined }: CheckCall,
  isHandIn: boolean,
  resources: string,
): Promise<Result<Confinement | undefined>> {
  if (path === undefined) return success(undefined);
  const found = unconfined
    ? { why: 'You gave --unconfined.', cure: [] }
    : await findConfinement({
        hidden: [],
        guarded: gradescope === undefined ? [path] : [path, gradescope, dirname(gradescope)],
        resources,
        isGradescope: gradescope !== undefined,
      });
  if (!('why' in found)) return success(found);
  if (isHandIn && !unconfined) return failure(refusalToRun(found));
  process.stderr.write(lines(`The program runs with your own rights. ${found.why}`));
  return success(undefined);
}

async function filesOf(path: string): Promise<Item[]> {
  return isFolder(path)
    ? itemsInFolder(path)
    : [await itemOnDisk(await realpath(path), basename(path))];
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
    return failure(`The transcript cannot be read: ${printable(messageOf(error))}`);
  }
}
