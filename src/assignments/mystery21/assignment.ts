import type { Assignment } from '../../check/assignment';
import { earlyCasts } from '../../check/explain/slips';
import { GAME_NAMES } from '../../core/game';
import { isNamedForGame, looksLikeGame, unlikeGame } from '../detectGame';
import { MYSTERY_CHECKS, MYSTERY_STAGES } from './checks';
import { judgeMysteryTranscript } from './judgeTranscript';
import { mysteryReferee } from './referee';
import type { MysteryTurn } from './rows';
import { MysterySearch } from './search';
import { MYSTERY_TABLE } from './table';

export const MYSTERY_ASSIGNMENT: Assignment<MysteryTurn> = {
  id: 'mystery21',
  title: GAME_NAMES.mystery21.title,
  stages: MYSTERY_STAGES,
  byHand: [{ id: 'graphics', title: 'Graphics', points: 10 }],
  checks: MYSTERY_CHECKS,
  referee: mysteryReferee,
  table: MYSTERY_TABLE,
  starter: {
    mainClass: 'Board',
    skeletons: ['Board'],
    handOuts: ['Canvas', 'Square'],
    drawing: { caller: 'Square', window: 'Canvas' },
  },
  newSearch: () => new MysterySearch(),
  judgeTranscript: judgeMysteryTranscript,
  slipsIn: (sources) => earlyCasts(sources, ['shuffle']),
  looksLike: (source, fileName) => looksLikeGame('mystery21', source, fileName),
  unlikeness: (source, fileName) => unlikeGame('mystery21', source, fileName),
  isMainClass: (name) => isNamedForGame('mystery21', name),
};
