// Checks what one student handed in. Whatever goes wrong with it ends up in its report.

import { basename, extname, join, relative } from 'node:path';
import { findings, type Finding } from '../../check/judge/finding';
import type { Rubric } from '../../check/judge/rubric';
import { Scorecard } from '../../check/judge/scorecard';
import type { Report } from '../../check/report/report';
import { messageOf } from '../../core/result';
import { printable } from '../../core/text';
import { checkProgram, type CheckRequest, type ProgramReport } from '../../run/checkProgram';
import { LIMIT } from '../../run/findings';
import { CannotStart } from '../../run/project/cannotStart';
import { filesUnder } from '../../run/project/files';
import { findProgram, isSource, type ChosenProgram } from '../../run/project/findProgram';
import type { Source } from '../../run/project/program';
import { Scratch } from '../../run/project/scratch';
import type { HandIn } from './classList';
import { provide, untouchedIn, type HandOuts } from './handOuts';
import { withoutOurPaths } from './hidePaths';
import { Refusal } from './items';
import { Unpacker } from './unpack';

export interface HandInRequest extends Omit<CheckRequest, 'target' | 'isolated'> {
  readonly handOuts: HandOuts;
  /** Further work on the unpacked copy, which it may change. */
  readonly withCopy?: (report: Report, request: CheckRequest) => Promise<void>;
}

/** Every path in it is one within the hand-in. */
export interface HandInReport extends ProgramReport {
  /** What a teacher should know before trusting the marks. They are among the notes too. */
  readonly remarks?: readonly string[];
  /** The Card class that was checked is the teacher's own. */
  readonly isCardProvided?: boolean;
  /** No game was seen, though there may be one. */
  readonly isGameUnseen?: boolean;
}

type Work = Pick<HandIn, 'files'>;

const ROOT_NAME = 'hand-in';
const MAX_NAMED = 3;

/** Rejects only if it is cancelled. */
export async function checkHandIn(work: Work, request: HandInRequest): Promise<HandInReport> {
  let scratch: Scratch | undefined;
  let report: HandInReport;
  try {
    scratch = await Scratch.create();
    report = await unpackAndCheck(work, scratch, request);
  } catch (error) {
    request.signal.throwIfAborted();
    report = unchecked(findingOf(error), request);
  } finally {
    await scratch?.remove();
  }
  const { remarks = [], notes } = report;
  const whole = { ...report, remarks, notes: [...remarks, ...notes] };
  return withoutOurPaths(whole, join(scratch?.project ?? '', ROOT_NAME));
}

async function unpackAndCheck(
  work: Work,
  scratch: Scratch,
  request: HandInRequest,
): Promise<HandInReport> {
  const { assignment, handOuts, signal } = request;
  const root = join(scratch.project, ROOT_NAME);
  const unpacker = new Unpacker(root, scratch.build, signal);
  await unpacker.unpack(await work.files());
  const { top: path, unopened } = unpacker;
  const files = await filesUnder(path);
  if (!files.some(isSource)) {
    const only = files.length > 0 ? `, only ${some(files.map((file) => basename(file)))}` : '';
    const why = unopened.length > 0 ? ' The checker can open only zips.' : '';
    throw new Refusal(`The hand-in holds no source file${only}.${why}`);
  }

  const untouched = await untouchedIn(files, handOuts);
  // Where there is no one program, the check says why.
  const program = await findProgram(path, assignment, untouched).catch((error: unknown) => {
    if (!(error instanceof CannotStart)) throw error;
  });
  const added = program ? await provide(handOuts, program, assignment) : [];
  const target = { path, untouched: new Set([...untouched, ...added]) };
  const ofCopy = { ...request, target, isolated: true, tracesAll: true };
  const report = await checkProgram(ofCopy);
  await request.withCopy?.(report, ofCopy);
  if (report.unfinished && unopened.length > 0) {
    throw new Refusal(
      `The program is unfinished. The rest may be in ${some(unopened)}, which the checker did not open.`,
    );
  }

  const names = added.map((file) => basename(file));
  const isCardProvided = assignment.cardClass !== undefined && names.includes('Card.java');
  const others = program ? otherWorkBeside(program, files, untouched) : [];
  const isStarter = files.filter(isSource).every((file) => untouched.has(file));
  const isGameUnseen = !isStarter && showsNoGame(report, assignment);
  const remarks = [
    ...(isStarter
      ? ['Only the starting files were handed in, and they have not been changed.']
      : []),
    ...(isGameUnseen ? ['The checker found no game that it could read.'] : []),
    ...(report.isHeldBack && report.verdict === 'fail'
      ? [
          'The program could not use the network or files outside its folder, which may have cost it points.',
        ]
      : []),
    ...(isCardProvided
      ? ["Card.java was missing, so the checker used the course's own Card class."]
      : []),
    ...(others.length > 0
      ? [`The checker did not use ${some(others.map((file) => relative(root, file)))}.`]
      : []),
    ...(unopened.length > 0 && report.verdict !== 'pass'
      ? [`The checker did not open ${some(unopened)}.`]
      : []),
  ];
  const notes =
    names.length > 0 ? [`The checker added ${some(names)} from the course's hand-outs.`] : [];
  return { ...report, remarks, isCardProvided, isGameUnseen, notes: [...notes, ...report.notes] };
}

/** Nothing of the game was right, and nothing wrong. It may be in words or a file that we do not know. */
function showsNoGame({ checks }: Report, rubric: Rubric): boolean {
  const ofGame = checks.filter(
    ({ id }) => rubric.checks[id]?.provesNothing !== true && id in rubric.checks,
  );
  return (
    ofGame.some(({ cause }) => cause === 'not-written') &&
    ofGame.every(({ status, cause }) => status !== 'passed' && cause !== undefined)
  );
}

/** The other programs that might be the real one: no starter, exact copy, or test of this one. */
function otherWorkBeside(
  { entry, used, passedOver }: ChosenProgram,
  files: readonly string[],
  untouched: ReadonlySet<string>,
): string[] {
  // Where only Card was found, the game may be in a file that does not look like one.
  if (entry.starts === 'if-alone') {
    const unused = files.filter(
      (file) => !untouched.has(file) && used.every((own) => own.file !== file),
    );
    return unused.filter((file) => isSource(file) || extname(file) === '');
  }
  const isNew = ({ file, text }: Source): boolean =>
    !untouched.has(file) && used.every((own) => own.text !== text);
  return passedOver
    .filter((other) => !other.used.includes(entry) && other.used.some(isNew))
    .map((other) => other.entry.file);
}

function some(names: readonly string[]): string {
  const more = names.length > MAX_NAMED ? ' and more' : '';
  return (
    names
      .slice(0, MAX_NAMED)
      .map((name) => printable(name, 80))
      .join(', ') + more
  );
}

const { refusedHandIn } = findings('limit', {
  refusedHandIn: (says: string) => ({
    says,
    next: "Put your project's folder into an ordinary zip, with only the files that your program needs. Then check that zip.",
  }),
});

function findingOf(error: unknown): Finding {
  const message = printable(messageOf(error), 400);
  return error instanceof Refusal ? refusedHandIn(message) : LIMIT.ourFault(message);
}

function unchecked(finding: Finding, { assignment, seed }: HandInRequest): Report {
  const scorecard = new Scorecard(assignment);
  scorecard.record('runs', finding);
  return { ...scorecard.report(), seed, repeatable: false };
}
