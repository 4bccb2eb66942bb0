import type { Assignment } from '../../check/assignment';
import { COLORS } from '../../core/face';
import { GAME_NAMES } from '../../core/game';
import { Coach } from '../../games/mot/coach/coach';
import { ODDS_FILE } from '../../games/mot/coach/oddsTable';
import { isNamedForGame, looksLikeGame, unlikeGame } from '../detectGame';
import { CARD_CHECKS } from './cardChecks';
import { CARD_CALLS, judgeCardClass } from './cardClass';
import { MOT_CHECKS, MOT_STAGES } from './checks';
import { hintAbout } from './hints';
import { judgeMotTranscript } from './judgeTranscript';
import { motOnlooker } from './onlooker';
import { motReferee } from './referee';
import { MotSearch } from './search';
import { MOT_TABLE } from './table';
import type { MotTurn } from './turn';
import { PHRASES } from './vocabulary';

export const MOT_ASSIGNMENT: Assignment<MotTurn> = {
  id: 'mot',
  title: GAME_NAMES.mot.title,
  stages: MOT_STAGES,
  byHand: [],
  checks: MOT_CHECKS,
  unchecked: [
    'Type a word as a move, and see that it is refused.',
    'Comment and indent your code.',
  ],
  referee: motReferee,
  onlooker: motOnlooker,
  table: MOT_TABLE,
  starter: {
    mainClass: 'MotGame',
    skeletons: ['Card', 'MotGame'],
    handOuts: ['Grid'],
    drawing: { caller: 'MotGame', window: 'Grid', isOwnWork: false },
  },
  cardClass: { checks: CARD_CHECKS, calls: CARD_CALLS, judge: judgeCardClass },
  newSearch: (readResource) => new MotSearch(new Coach(readResource(ODDS_FILE))),
  judgeTranscript: judgeMotTranscript,
  chanceChecks: ['card-constructor', 'valid-cards', 'variety'],
  constants: { numbers: [0, 1, 4, 5, 8, 9], most: 9, texts: [COLORS, Object.values(PHRASES)] },
  hintAbout,
  looksLike: (source, fileName) => looksLikeGame('mot', source, fileName),
  unlikeness: (source, fileName) => unlikeGame('mot', source, fileName),
  isMainClass: (name) => isNamedForGame('mot', name),
};
