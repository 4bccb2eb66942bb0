// What went wrong with a process itself, as opposed to what it printed.

import { isSameLine } from '../../check/explain/trace/steps';
import { crash, unknownQuestion } from '../../check/judge/commonFindings';
import type { Finding } from '../../check/judge/finding';
import { isOver } from '../../check/judge/referee';
import { crashEnding, type Crash, type Frame } from '../../check/read/crash';
import { limitIn } from '../../check/read/limits';
import { lastLine, linesOf, plainText } from '../../check/read/text';
import {
  BAD_INDEX,
  BAD_SYNTAX,
  FILE_TOO_LARGE,
  MISSPELT_MODULE,
  NO_MEMORY,
  ODD_INPUT,
  TOO_DEEP,
} from '../../check/read/vocabulary';
import type { SourceLine } from '../../check/report/report';
import { printable } from '../../core/text';
import { denialIn } from '../confinement/reachingOut';
import { gameTooLong, LIMIT, TROUBLE, UNBUILT } from '../findings';
import { heapWithin } from '../languages/java/flags';
import { MAX_PROCESSES, MAX_WRITTEN_MEGABYTES } from '../process/bounds';
import { MAX_OUTPUT_LENGTH, type Exit } from '../process/child';
import { framesOf } from '../process/helperEvents';
import { Processes } from '../process/processes';
import { FreshFiles } from '../project/freshFiles';
import type { Program } from '../project/program';
import type { Scratch } from '../project/scratch';
import { Dialogue, type Answer } from './dialogue';
import { Patience } from './patience';

export interface Setting {
  readonly program: Program;
  readonly scratch: Scratch;
  readonly processes: Processes;
  readonly seed: string;
  readonly files: FreshFiles;
  readonly patience: Patience;
}

/** Windows has no signals. A crash there is an exit code from this one up. */
const FIRST_CRASH_CODE = 0xc0000000;
/** A program that recurses for each turn is sound, though a long search can use up its stack. */
const LONG_GAME = 100;
const TAKES_CLICKS = /Listener|setOn\w+\(|\.bind\w*\(|command\s*=|\bon\w*(click|key)\w*\(|getMouse/;

function crashOf({ code, signal }: Exit): string | undefined {
  if (signal) return `the signal ${signal}`;
  const status = (code ?? 0) >>> 0;
  // A program's own exit(-1) lies in that range too, at its very top.
  const isCrash = status >= FIRST_CRASH_CODE && status < 0xffff0000;
  return isCrash ? `the Windows status 0x${status.toString(16).toUpperCase()}` : undefined;
}

export async function troubleWith<State>(
  { child, hasRead }: Dialogue,
  answer: Answer<State>,
  inputs: number,
  setting: Setting,
): Promise<Finding | undefined> {
  const { program, scratch, patience } = setting;
  const { exit, excess } = child;
  if (excess === 'memory') return TROUBLE.tooMuchMemory(setting.processes.maxMegabytes);
  if (excess === 'files') return TROUBLE.tooMuchWritten(MAX_WRITTEN_MEGABYTES);
  if (excess === 'processes') return TROUBLE.tooManyProcesses(MAX_PROCESSES);
  if (answer.ending === 'asks') return undefined;
  if (exit?.startError) return LIMIT.notStarted(exit.startError.message);
  if (child.events('bad-main').length > 0) return UNBUILT.badMain();
  if (child.isFlooding) {
    const last = lastLine(plainText(child.out.slice(0, child.out.lastIndexOf('\n'))));
    return { ...TROUBLE.flood(MAX_OUTPUT_LENGTH / 1024, last), trouble: 'endless' };
  }

  const wasOver = isOver(answer.step);
  const isUnheard = !hasRead && inputs === 0;
  if (isUnheard && child.events('console').length > 0 && answer.ending === 'exit') {
    return LIMIT.noConsole();
  }
  // Its helper speaks before any of the student's code runs.
  const hasBegun = !isUnheard || answer.wasAside || child.events('start').length > 0;
  if (scratch.enclosure && exit?.code && !hasBegun) {
    return LIMIT.notStartedConfined(lastLine(answer.text));
  }
  const [reported] = child.events('crash');
  const frames = reported ? framesOf(reported) : [];
  const what = reported?.get('what') ?? (exit && crashOf(exit));
  // A trace that was only printed was caught, and matters only if the game broke off with it.
  const printed =
    wasOver && !(exit?.code && !program.hasHelper) ? undefined : crashEnding(answer.text);
  const crashed: Crash | undefined = what ? { what, frames } : printed;
  if (crashed) {
    const words = printable(scratch.withOriginalPaths(crashed.what));
    const locations = await locate(crashed.frames, setting);
    if (isUnheard && BAD_SYNTAX.test(words)) {
      return { ...UNBUILT.compileError(words), trouble: { what: words }, locations };
    }
    if (FILE_TOO_LARGE.test(words)) {
      return { ...TROUBLE.tooMuchWritten(MAX_WRITTEN_MEGABYTES), locations };
    }
    if (NO_MEMORY.test(words + child.err)) {
      const { maxMegabytes } = setting.processes;
      const megabytes = words.includes('java.lang') ? heapWithin(maxMegabytes) : maxMegabytes;
      return { ...TROUBLE.tooMuchMemory(megabytes), trouble: 'endless', locations };
    }
    const limit = MISSPELT_MODULE.test(words) ? undefined : limitOf(words, setting);
    if (limit) return wasOver ? undefined : limit;
    if (inputs > LONG_GAME && TOO_DEEP.test(words)) return gameTooLong(words);
    return {
      ...crashFinding(words),
      locations,
      doubt: answer.wasAside && ODD_INPUT.test(words) ? LIMIT.answerRefused(words) : undefined,
    };
  }
  if (wasOver) return undefined;

  const isStill =
    answer.overtime === 'busy' ||
    (child.events('ended').length > 0 && TAKES_CLICKS.test(program.code ?? ''));
  if (child.events('window').length > 0 || (isUnheard && isStill && program.opensWindows)) {
    return LIMIT.waitsInWindow();
  }
  if (answer.overtime === 'busy') {
    const samples = await Promise.all(
      child
        .events('busy')
        .slice(-50)
        .map(async (event) => ownFrames(await withLines(framesOf(event), setting), setting)),
    );
    const loop = loopIn(samples);
    return {
      ...TROUBLE.hang(patience.timeLimit),
      trouble: 'endless',
      locations: loop ? [{ ...loop, message: 'The program is stuck here' }] : [],
    };
  }
  // A program may say what it lacks in words of its own, and end before its game begins.
  const lastWords = isUnheard && answer.ending === 'exit' ? linesOf(answer.text).slice(-2) : [];
  if (answer.step.passed?.length) return undefined;
  return answer.guessedAt === undefined
    ? lastWords.map((words) => limitOf(words, setting)).find(Boolean)
    : unknownQuestion(answer.guessedAt);
}

function limitOf(error: string, { scratch, program }: Setting): Finding | undefined {
  const limit = limitIn(error);
  return (scratch.enclosure && denialIn(error, limit, program.code)) ?? limit;
}

export function crashFinding(what: string): Finding {
  return { ...crash(what), trouble: { what }, mayBeUnwritten: BAD_INDEX.test(what) };
}

async function withLines(
  frames: readonly Frame[],
  { program }: Setting,
): Promise<readonly Frame[]> {
  return (await program.sourceOf?.(frames)) ?? frames;
}

export function ownFrames(frames: readonly Frame[], { program, scratch }: Setting): Frame[] {
  return frames.flatMap(({ file, line }) => {
    const original = scratch.originalOf(file, program.sourceRoot);
    return original && line > 0 ? [{ file: original, line }] : [];
  });
}

async function locate(frames: readonly Frame[], setting: Setting): Promise<SourceLine[]> {
  // A method may crash only because of what it was given.
  return ownFrames(await withLines(frames, setting), setting)
    .filter((frame, at, all) => at === 0 || !isSameLine(frame, all[0]))
    .slice(0, 2)
    .map((frame, at) => ({
      ...frame,
      message: at === 0 ? 'It crashed here' : 'It was called from here',
    }));
}

/** The loop is in the innermost call that every sample shares, at the first line seen there. */
export function loopIn(samples: readonly (readonly Frame[])[]): Frame | undefined {
  // The first samples may be from before the loop.
  const stacks = samples
    .slice(samples.length >> 2)
    .filter(({ length }) => length > 0)
    .map((stack) => stack.toReversed());
  const [first = []] = stacks;
  const isShared = ({ file, line }: Frame, depth: number): boolean =>
    stacks.every(
      (stack) => stack[depth]?.file === file && stack[depth].line === line && stack[depth + 1],
    );
  const depth = first.findIndex((frame, at) => !isShared(frame, at));
  return stacks.flatMap((stack) => stack[depth] ?? []).sort((a, b) => a.line - b.line)[0];
}
