import { Argument, type Command } from 'commander';
import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { GAME_IDS, type GameId } from '../core/game';
import { failure, messageOf, success, type Result } from '../core/result';
import { lines, printable, wholeNumber } from '../core/text';
import { gradeClass } from '../grade/gradeClass';
import { classListOf } from '../grade/handIn/classList';
import { readHandOuts } from '../grade/handIn/handOuts';
import { MarkBook, OUTPUTS } from '../grade/markBook';
import {
  interruption,
  isFolder,
  noSuchPath,
  readChecking,
  withCheckingOptions,
  type CheckSettings,
  type CheckingOptions,
} from './checking';
import { orWrongCall } from './wrongCall';

interface GradeOptions extends CheckingOptions {
  readonly out: string;
  readonly jobs?: string;
}

const MAX_JOBS = 64;
/** A Java program may take half a gigabyte. */
const MAX_USUAL_JOBS = 8;
const WARNING = `
This runs strangers' code with your own rights, and is not a sandbox. Use an
account or a machine that holds nothing you could not lose or show.`;

export function addGrade(program: Command): void {
  const command = program
    .command('grade')
    .description("mark a whole class: writes grades.csv and each student's feedback")
    .addArgument(new Argument('<game>').choices(GAME_IDS))
    .argument(
      '<path>',
      'a folder or a zip, as it comes from Canvas, Blackboard or Moodle, or with a folder or a zip for each student',
    )
    .requiredOption('--out <folder>', 'where the results go')
    .option(
      '--jobs <n>',
      `hand-ins to check at once (default: one a core, up to ${MAX_USUAL_JOBS})`,
    );
  withCheckingOptions(command)
    .addHelpText('after', WARNING)
    .action(async (game: GameId, path: string, options: GradeOptions) => {
      const checking = orWrongCall(program, readChecking(game, options));
      const graded = await grade(path, checking, options).catch((error: unknown) =>
        failure(messageOf(error)),
      );
      process.stdout.write(orWrongCall(program, graded));
    });
}

async function grade(
  path: string,
  checking: CheckSettings,
  options: GradeOptions,
): Promise<Result<string>> {
  const { out, provide } = options;
  const usualJobs = Math.min(availableParallelism(), MAX_USUAL_JOBS);
  const jobs = options.jobs === undefined ? usualJobs : (wholeNumber(options.jobs) ?? 0);
  if (jobs < 1 || jobs > MAX_JOBS) {
    return failure(`--jobs takes a whole number from 1 to ${MAX_JOBS}.`);
  }
  if (!existsSync(path)) return failure(noSuchPath(path));
  if (out === '' || (existsSync(out) && !isFolder(out))) {
    return failure(`--out takes a folder, and "${printable(out)}" is none.`);
  }
  if (isWithin(out, path) || isWithin(path, join(out, OUTPUTS.feedback))) {
    return failure('--out has to lie outside the hand-ins, which are never changed.');
  }
  if (provide !== undefined && isWithin(path, provide)) {
    return failure(
      "--provide holds the hand-ins too, so students would be given each other's work.",
    );
  }

  const classList = await classListOf(path);
  const handOuts = await readHandOuts(checking.assignment, checking.resources, provide);
  const markBook = new MarkBook(out, classList.handIns, checking.worths);
  const signal = interruption();
  const onMarked = (count: number): void =>
    showProgress(`Marked ${count} of ${classList.handIns.length}. Ctrl+C keeps these rows.`);
  onMarked(0);
  const request = { ...checking, handOuts, jobs, signal, onMarked };
  const summary = await gradeClass(classList, markBook, request).finally(() => showProgress(''));
  const place = (name: string): string => printable(join(out, name), Infinity);
  const moved =
    markBook.earlier &&
    `The results that were there before are in ${printable(markBook.earlier, Infinity)}.`;
  const written = `The marks are in ${place(OUTPUTS.grades)}, and the feedback in ${place(OUTPUTS.feedback)}.`;
  return success(summary + lines('', written, ...(moved ? [moved] : [])));
}

/** One line, which is written over. A log or a pipe gets none. */
function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(text);
  stderr.clearLine(1);
}

function isWithin(path: string, folder: string): boolean {
  return join(realPathOf(path), sep).startsWith(join(realPathOf(folder), sep));
}

/** Follows the links in as much of a path as exists. */
function realPathOf(given: string): string {
  const path = resolve(given);
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}
