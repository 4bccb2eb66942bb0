// Plays the start of one more game with the program's window open, though out of sight. Whenever
// the program waits, its helper saves a picture of that window.

import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  readSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Player } from '../../check/judge/referee';
import { Scorecard } from '../../check/judge/scorecard';
import type { Cells } from '../../check/report/report';
import { MEGABYTE } from '../process/bounds';
import type { Child } from '../process/child';
import { hasDisplay, SCREEN_FILE } from '../process/display';
import { outOfSight } from '../project/outOfSight';
import type { Program } from '../project/program';
import { playAgainst, type CheckRun } from './playGame';
import { RunningProgram, type Opponent } from './runningProgram';

export interface WindowPicture {
  readonly title: string;
  readonly png: Uint8Array;
  /** What the console showed at that moment. */
  readonly cards?: Cells | undefined;
}

const TITLES = ['At the first question', 'After one answer'];
/** The whole of the trick. */
const MAX_ANSWERS = 3;
const MAX_BYTES = 4 * MEGABYTE;
const MILLISECONDS_FOR_LAST = 5000;
/** The first and last bytes of every whole PNG. */
const [PNG_START, PNG_END] = ['89504e47', 'ae426082'];

/** `built` is the program before it was put out of sight. Rejects only if it is cancelled. */
export async function picturesOfWindow(
  built: Program,
  checkRun: CheckRun,
  resources: string,
): Promise<WindowPicture[]> {
  const { assignment, scratch, processes } = checkRun;
  const { window, isOwnWork } = assignment.starter.drawing;
  const draws = built.opensWindows === true || (isOwnWork && built.code?.includes(window) === true);
  if (!draws || built.obstacle || !built.prepareForPictures) return [];

  const file = join(scratch.home ?? scratch.build, 'window.png');
  const pictures: WindowPicture[] = [];
  function collect(title: string | undefined, cards?: Cells): void {
    if (!existsSync(file)) return;
    const png = pictureIn(file);
    if (png && title) pictures.push({ title, png, cards });
    unlinkSync(file);
  }
  try {
    await checkRun.files.restore();
    await built.prepareForPictures();
    const command = built.withWindow ?? built.command;
    const shown = { ...built, command, opensWindows: true };
    const program = await outOfSight(shown, checkRun, { keepsScreen: true });
    const screen = join(scratch.display, SCREEN_FILE);
    const hasScreen = existsSync(screen);
    if (!hasScreen && (scratch.enclosure ?? !hasDisplay()) && !built.opensWindows) return [];
    const env = {
      ...program.command.env,
      MOT_PICTURE: file,
      MOT_SCREEN: hasScreen ? screen : undefined,
    };
    const setting = { ...checkRun, program: { ...program, command: { ...command, env } } };

    const search = assignment.newSearch((name) => readFileSync(join(resources, name)));
    const [first] = search.nextWave(new Scorecard(assignment));
    let answers = 0;
    const player: Player<unknown> = {
      nextInput(state) {
        const input = answers < MAX_ANSWERS ? first?.nextInput(state) : undefined;
        if (input === undefined) return undefined;
        collect(TITLES[answers++], assignment.referee.describe(state, input).cardsBefore);
        return input;
      },
    };
    const running = new RunningProgram(setting, { game: 1 }, processes.signal);
    const opponent: Opponent = {
      reply: (judge) => running.reply(judge),
      send: (line) => running.send(line),
      stop: () => untilStill(running.dialogue.child).finally(() => running.stop()),
    };
    await playAgainst(opponent, assignment, { game: 1 }, player);
    collect(answers === MAX_ANSWERS ? 'After three answers' : 'At the end');
  } catch {
    // No mark rests on a picture, so no trouble here may change one.
    processes.signal.throwIfAborted();
  }
  return pictures;
}

/** A game is over for the referee before its last picture has been saved. */
async function untilStill(child: Child): Promise<void> {
  const deadline = Date.now() + MILLISECONDS_FOR_LAST;
  const isStill = (): boolean =>
    child.exit !== undefined || child.isWaiting || child.events('ended').length > 0;
  while (!isStill() && Date.now() < deadline) await child.stirsWithin(deadline - Date.now());
}

/** The program could have put anything there, such as a link or a pipe, and may still be changing it. */
function pictureIn(file: string): Uint8Array | undefined {
  const handle = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  const facts = fstatSync(handle);
  const bytes = Buffer.alloc(facts.isFile() && facts.size <= MAX_BYTES ? facts.size : 0);
  if (bytes.length > 0) readSync(handle, bytes);
  closeSync(handle);
  const isWhole =
    bytes.toString('hex', 0, 4) === PNG_START && bytes.subarray(-4).toString('hex') === PNG_END;
  return isWhole ? bytes : undefined;
}
