import type { GameId } from '../core/game';
import type { Coach } from '../games/mot/coach/coach';
import { judgeMotTranscript } from './mot/judgeTranscript';
import { motReferee } from './mot/referee';
import { MotSearch } from './mot/search';
import { judgeMysteryTranscript } from './mystery21/judgeTranscript';
import { mysteryReferee } from './mystery21/referee';
import { MysterySearch } from './mystery21/search';
import type { Referee, Search } from '../check/judge/referee';
import type { Scorecard } from '../check/judge/scorecard';

/** All that it takes to check one game. */
interface Judges<State> {
  readonly referee: Referee<State>;
  newSearch(loadCoach: () => Coach): Search<State>;
  judgeTranscript(text: string, scorecard: Scorecard): void;
  /** Whether its assignment asks for a Java class named Card. */
  readonly hasCardClass: boolean;
  /** The names that Start the Assignment supplies. */
  readonly handOuts: readonly string[];
}

export const JUDGES: Record<GameId, Judges<unknown>> = {
  mot: {
    referee: motReferee,
    newSearch: (loadCoach) => new MotSearch(loadCoach()),
    judgeTranscript: judgeMotTranscript,
    hasCardClass: true,
    handOuts: ['Grid'],
  },
  mystery21: {
    referee: mysteryReferee,
    newSearch: () => new MysterySearch(),
    judgeTranscript: judgeMysteryTranscript,
    hasCardClass: false,
    handOuts: ['Canvas', 'Square'],
  },
};
