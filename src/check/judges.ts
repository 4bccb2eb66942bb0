import type { GameId } from '../core/game';
import type { Coach } from '../games/mot/coach/coach';
import { judgeMotTranscript } from './mot/judgeTranscript';
import { MotPlayer } from './mot/player';
import { motReferee } from './mot/referee';
import { judgeMysteryTranscript } from './mystery21/judgeTranscript';
import { MysteryPlayer } from './mystery21/player';
import { mysteryReferee } from './mystery21/referee';
import type { Player, Referee } from './referee';
import type { Scorecard } from './scorecard';

/** All that it takes to check one game. */
interface Judges<State> {
  readonly referee: Referee<State>;
  newPlayer(scorecard: Scorecard, loadCoach: () => Coach): Player<State>;
  judgeTranscript(text: string, scorecard: Scorecard): void;
  /** Whether its assignment asks for a Java class named Card. */
  readonly hasCardClass: boolean;
}

export const JUDGES: Record<GameId, Judges<unknown>> = {
  mot: {
    referee: motReferee,
    newPlayer: (scorecard, loadCoach) => new MotPlayer(scorecard, loadCoach()),
    judgeTranscript: judgeMotTranscript,
    hasCardClass: true,
  },
  mystery21: {
    referee: mysteryReferee,
    newPlayer: (scorecard) => new MysteryPlayer(scorecard),
    judgeTranscript: judgeMysteryTranscript,
    hasCardClass: false,
  },
};
