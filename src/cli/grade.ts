import { Argument, type Command } from 'commander';
import { existsSync, realpathSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { ASSIGNMENTS } from '../assignments/assignments';
import { GAME_IDS, type GameId } from '../core/game';
import { failure, messageOf, success, unwrap } from '../core/result';
import { printable, wholeNumber } from '../core/text';
import { gradeClass } from '../grade/gradeClass';
import { classListOf } from '../grade/handIn/classList';
import { digestOf, fingerprintOf } from '../grade/handIn/fingerprint';
import { readHandOuts } from '../grade/handIn/handOuts';
import { itemsInFolder } from '../grade/handIn/items';
import { MarkBook, OUTPUTS } from '../grade/marks/markBook';
import { summaryOf } from '../grade/marks/summary';
import { writeResults } from '../grade/results';
import { destinationOf } from '../grade/sites/destination';
import { arrivalsOf } from '../grade/whatIsNew';
import { findConfinement } from '../run/confinement/findConfinement';
import { isWithin } from '../run/project/files';
import {
  interruption,
  isFolder,
  noSuchPath,
  readChecking,
  refusalToRun,
  withCheckingOptions,
  type CheckingOptions,
} from './checking';
import { aboutTheRun } from './gradeRun';
import { orWrongCall } from './wrongCall';

interface GradeOptions extends CheckingOptions {
  readonly out: string;
  readonly jobs?: string;
  readonly gradebook?: string;
  readonly column?: string;
  readonly again?: boolean;
}

const MAX_JOBS = 64;
/** A Java program may take half a gigabyte. */
const MAX_USUAL_JOBS = 8;
const HELP = `
Run it again after you have typed in grades.csv, or with a later download. It
keeps what you typed, checks only what is new, and remembers --points, --seed,
--time-limit, --provide and the gradebook's column.

Each hand-in runs confined: it can use only its own folder and the system's
tools, and no network. Where that cannot be done, nothing is run.`;

export function addGrade(program: Command): void {
  const command = program
    .command('grade')
    .description("mark a whole class, from the course site's download to its gradebook")
    .addArgument(new Argument('<game>').choices(GAME_IDS))
    .argument(
      '<path>',
      'a folder or a zip, as it comes from Canvas, Moodle, Blackboard or Brightspace, or with a folder or a zip for each student',
    )
    .requiredOption('--out <folder>', 'where the results go')
    .option('--gradebook <file>', "your export of the site's gradebook, to fill in")
    .option('--column <name>', 'the column of the gradebook that the marks go into')
    .option('--again', 'check every hand-in again, even if it has not changed')
    .option(
      '--jobs <n>',
      `how many hand-ins to check at once (default: one for each core, up to ${MAX_USUAL_JOBS})`,
    );
  withCheckingOptions(command)
    .addHelpText('after', HELP)
    .action(async (game: GameId, path: string, options: GradeOptions) => {
      const graded = await grade(game, path, options).then(success, (error: unknown) =>
        failure(messageOf(error)),
      );
      process.stdout.write(orWrongCall(program, graded));
    });
}

/** Gives what to print. All that can be wrong with the call is found before anything is written. */
async function grade(game: GameId, path: string, given: GradeOptions): Promise<string> {
  const { out, gradebook, column, again = false, unconfined = false } = given;
  const jobs = jobsOf(given);
  assertPaths(path, given);
  const assignment = ASSIGNMENTS[game];
  const book = new MarkBook(out, assignment);
  const options = withRemembered(given, book);
  const { provide, seed, timeLimit } = options;
  const checking = unwrap(readChecking(game, options, book.remembered.worths));
  if (provide !== undefined && liesIn(path, provide)) {
    throw new Error(
      "The folder of --provide holds the hand-ins too, so students would be given each other's work. Put the hand-outs in a folder of their own.",
    );
  }
  const { handIns, unplaced } = await classListOf(path);
  const senders = [...handIns, ...book.records].flatMap(({ sender }) => sender ?? []);
  const destination = destinationOf(
    { gameTitle: assignment.title, given: column, earlier: book.remembered.column, senders },
    gradebook,
  );
  const handOuts = await readHandOuts(assignment, checking.resources, provide);
  const provided = provide && (await fingerprintOf(() => itemsInFolder(provide)));

  const hidden = [path, out, ...[gradebook, provide].filter((it) => it !== undefined)];
  const confinement = unconfined
    ? undefined
    : await findConfinement({ hidden, guarded: [], resources: checking.resources });
  if (confinement && 'why' in confinement) throw new Error(refusalToRun(confinement));

  const worthsBefore = book.remembered.worths;
  const fromOut = provide && relative(out, provide);
  book.begin({
    worths: [...checking.worths],
    seed,
    timeLimit,
    provide: fromOut,
    column: destination?.column ?? book.remembered.column,
  });
  const arrivals = await arrivalsOf(handIns, book.records, {
    options: digestOf(JSON.stringify([checking.seed, checking.timeLimit, provided])),
    again,
    unconfined,
  });
  for (const { state, heading, kept } of arrivals) {
    if (state === 'unchanged' && kept) book.keep({ ...heading, outcome: kept.outcome });
  }
  const toCheck = arrivals.filter(({ state }) => state === 'to-check');
  const onMarked = (count: number): void =>
    showProgress(
      `Marked ${count} of ${toCheck.length}. If you press Ctrl+C, the next run continues from here.`,
    );
  onMarked(0);
  const request = { ...checking, confinement, handOuts, jobs, signal: interruption(), onMarked };
  const waiting = await gradeClass(toCheck, book, request).finally(() => showProgress(''));
  const unmarked = waiting.map(({ handIn }) => handIn.student);
  const marked = await writeResults(book, { ...checking, destination, unplaced, unmarked });
  return summaryOf(marked) + aboutTheRun(marked, arrivals, book, worthsBefore);
}

function jobsOf({ jobs }: GradeOptions): number {
  const usual = Math.min(availableParallelism(), MAX_USUAL_JOBS);
  const count = jobs === undefined ? usual : (wholeNumber(jobs) ?? 0);
  if (count >= 1 && count <= MAX_JOBS) return count;
  throw new Error(`--jobs takes a whole number from 1 to ${MAX_JOBS}.`);
}

function assertPaths(path: string, { out, gradebook }: GradeOptions): void {
  if (!existsSync(path)) throw new Error(noSuchPath(path));
  if (out === '' || (existsSync(out) && !isFolder(out))) {
    throw new Error(`--out takes a folder, and "${printable(out)}" is not one.`);
  }
  if (liesIn(out, path) || Object.values(OUTPUTS).some((name) => liesIn(path, join(out, name)))) {
    throw new Error(
      'The folder of --out must be outside the hand-ins, so that they are never changed.',
    );
  }
  if (gradebook !== undefined && (!existsSync(gradebook) || isFolder(gradebook))) {
    throw new Error(`--gradebook: There is no file "${printable(gradebook)}".`);
  }
}

/** An option that is forgotten for a late hand-in must not change the marks of the whole class. */
function withRemembered(given: GradeOptions, { remembered, folder }: MarkBook): CheckingOptions {
  const earlier =
    remembered.provide === undefined ? undefined : resolve(folder, remembered.provide);
  if (given.provide === undefined && earlier !== undefined && !isFolder(earlier)) {
    throw new Error(
      `The hand-outs of the last run are no longer in "${printable(earlier, Infinity)}". Give their new folder with --provide, or use --provide= to mark without hand-outs.`,
    );
  }
  return {
    ...given,
    seed: given.seed ?? remembered.seed,
    timeLimit: given.timeLimit ?? remembered.timeLimit,
    provide: given.provide === '' ? undefined : (given.provide ?? earlier),
  };
}

/** One line, which is written over. A log or a pipe gets none. */
function showProgress(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.cursorTo(0);
  stderr.write(text);
  stderr.clearLine(1);
}

function liesIn(path: string, folder: string): boolean {
  return isWithin(realPathOf(path), realPathOf(folder));
}

/** Follows the links in as much of a path as exists. */
function realPathOf(given: string): string {
  const path = resolve(given);
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}
