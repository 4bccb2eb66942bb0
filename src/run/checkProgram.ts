import { JUDGES } from '../check/judges';
import { CARD_CALLS, CARD_CHECKS, judgeCardClass } from '../check/mot/cardClass';
import { withoutEscapes } from '../check/read/text';
import type { Report } from '../check/report';
import { RUNS, Scorecard } from '../check/scorecard';
import type { GameId } from '../core/game';
import { buildProgram, type Target } from './build';
import { runToEnd } from './child';
import { hasDisplay, startVirtualDisplay, type VirtualDisplay } from './display';
import { loadCoach } from './loadCoach';
import { playGames, type CheckRun } from './playGames';
import { CannotStart, type Program } from './program';
import { Scratch } from './scratch';

/** In seconds, for each answer. */
export const TIME_LIMIT = { usual: 15, least: 1, most: 3600 };

const GAMES_WITH_WINDOWS = 4;
const WINDOWS_WILL_OPEN = `The program's window opens for each game, so at most ${GAMES_WITH_WINDOWS} games are played.`;

export interface CheckRequest {
  readonly game: GameId;
  readonly target: Target;
  readonly timeLimit: number;
  /** The `dist` folder. */
  readonly resources: string;
  readonly signal: AbortSignal;
  readonly onProgress?: (message: string) => void;
  /** Something that the user should know before the games begin. */
  readonly onNotice?: (message: string) => void;
}

/** Builds a program and plays it. Rejects if cancelled; either way, nothing is left running. */
export async function checkProgram(request: CheckRequest): Promise<Report> {
  const { game, target, resources, signal, timeLimit, onProgress = () => undefined } = request;
  const judges = JUDGES[game];
  const scorecard = new Scorecard(game);
  scorecard.expect({ ...RUNS, ...judges.referee.checks });
  const scratch = await Scratch.create();
  let display: VirtualDisplay | undefined;
  try {
    onProgress('Building');
    let program = await buildProgram(target, { game, scratch, resources, signal });
    if (scratch.isPartial) {
      scorecard.note(
        'Some files around the program were too many, too large or unreadable, and were not copied.',
      );
    }

    if (program.opensWindows !== false) display = await startVirtualDisplay(scratch.build, signal);
    if (display) program = onDisplay(program, display);
    const showsWindows = program.opensWindows === true && !display && hasDisplay();
    if (showsWindows) {
      request.onNotice?.(WINDOWS_WILL_OPEN);
      scorecard.note(WINDOWS_WILL_OPEN);
    }

    const maxGames = showsWindows ? GAMES_WITH_WINDOWS : Infinity;
    const checkRun = { program, scratch, scorecard, timeLimit, maxGames, signal, onProgress };
    const player = judges.newPlayer(scorecard, () => loadCoach(resources));
    await playGames({ referee: judges.referee, player }, checkRun);
    await checkCardClass(checkRun);
  } catch (error) {
    if (!(error instanceof CannotStart)) throw error;
    scorecard[error.blame === 'program' ? 'fail' : 'giveUp']('runs', error.message, error.evidence);
  } finally {
    await display?.stop();
    await scratch.remove();
  }
  return scorecard.report();
}

function onDisplay(program: Program, { env }: VirtualDisplay): Program {
  const { command, cardProbe } = program;
  return {
    ...program,
    command: { ...command, env: { ...command.env, ...env } },
    cardProbe: cardProbe && { ...cardProbe, env },
  };
}

async function checkCardClass({
  program: { cardProbe },
  scorecard,
  timeLimit,
  signal,
  onProgress,
}: CheckRun): Promise<void> {
  if (!cardProbe) return;
  onProgress('Calling the Card class');
  scorecard.expect(CARD_CHECKS);
  const { output } = await runToEnd(
    { ...cardProbe, words: [...cardProbe.words, ...CARD_CALLS] },
    timeLimit,
    signal,
  );
  judgeCardClass(withoutEscapes(output), scorecard);
}
