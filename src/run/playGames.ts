import { JudgedGame } from '../check/judgedGame';
import { isOver, type Player, type Referee, type Reply } from '../check/referee';
import type { Scorecard } from '../check/scorecard';
import { Child } from './child';
import { Conversation, type Standing } from './conversation';
import { troubleWith, type Setting } from './trouble';

export interface Match<State> {
  readonly referee: Referee<State>;
  readonly player: Player<State>;
}

/** What all the games of one check share. */
export interface CheckRun extends Setting {
  readonly scorecard: Scorecard;
  readonly maxGames: number;
  readonly signal: AbortSignal;
  readonly onProgress: (message: string) => void;
}

/** Starts the program once per game, for as long as the player has something left to try. */
export async function playGames<State>(match: Match<State>, checkRun: CheckRun): Promise<void> {
  const { scorecard, program, maxGames, signal } = checkRun;
  const conversation = new Conversation(checkRun.timeLimit * 1000);
  for (let launch = 1; launch <= maxGames && match.player.wantsGame(); launch++) {
    checkRun.onProgress(`Playing game ${launch}`);
    const env = { ...program.command.env, MOT_LAUNCH: String(launch) };
    const child = new Child({ ...program.command, env }, signal);
    try {
      const game = new JudgedGame(match.referee, scorecard);
      const hasHung = await playOne(game, match.player, child, conversation, checkRun);
      match.player.gameEnded(game.wasRight);
      if (hasHung || scorecard.isUnchecked || scorecard.hasFailed('runs')) break;
    } finally {
      await child.stop();
    }
  }
  match.referee.finish(scorecard);
}

/** Returns true if the program ran out of time, which is too slow to try again. */
async function playOne<State>(
  game: JudgedGame<State>,
  player: Player<State>,
  child: Child,
  conversation: Conversation,
  checkRun: CheckRun,
): Promise<boolean> {
  let input = '';
  const standingOf = (reply: Reply): Standing => {
    const step = game.judge(input, reply);
    if (isOver(step)) return 'over';
    if (step.next !== undefined) return 'goes on';
    return step.faults?.every(({ kind }) => kind === 'wrong') ? 'wrong' : 'incomplete';
  };

  for (let moves = 0; ; moves++) {
    const answer = await conversation.answerFrom(child, standingOf);
    const step = game.judge(input, answer);
    const trouble = troubleWith(child, answer, step, checkRun);
    const neverBegan = trouble && moves === 0 && !step.passed?.length;
    if (moves === 0 && !neverBegan) checkRun.scorecard.pass('runs');
    game.log(checkRun.scratch.withOriginalPaths(answer.text));
    game.accept(
      input,
      answer,
      neverBegan ? { check: 'runs', faults: step.faults ?? [] } : step,
      trouble,
    );

    const next = game.state && player.nextInput(game.state, moves);
    if (typeof next !== 'string') return answer.timedOut;
    input = next;
    game.log(`${input}\n`);
    child.send(input);
  }
}
