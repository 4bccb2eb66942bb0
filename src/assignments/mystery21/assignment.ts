import type { Assignment } from '../../check/assignment';
import { COLORS } from '../../core/face';
import { GAME_NAMES } from '../../core/game';
import { isNamedForGame, looksLikeGame, unlikeGame } from '../detectGame';
import { MYSTERY_CHECKS, MYSTERY_STAGES } from './checks';
import { judgeMysteryTranscript } from './judgeTranscript';
import { mysteryOnlooker } from './onlooker';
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
  unchecked: [
    'See that your program refuses row 4, and waits for Enter at the end.',
    'Write the Graphics stage, if your course has it.',
    'Comment and indent your code.',
  ],
  referee: mysteryReferee,
  onlooker: mysteryOnlooker,
  table: MYSTERY_TABLE,
  starter: {
    mainClass: 'Board',
    skeletons: ['Board'],
    handOuts: ['Canvas', 'Square'],
    drawing: { caller: 'Square', window: 'Canvas', isOwnWork: true },
  },
  newSearch: () => new MysterySearch(),
  judgeTranscript: judgeMysteryTranscript,
  chanceChecks: ['shuffle'],
  constants: {
    numbers: [0, 1, 3, 4, 7, 10, 13, 21, 52],
    most: 3,
    texts: [COLORS, COLORS.map((color) => color.charAt(0)), ['0', '1', '2', '3']],
  },
  looksLike: (source, fileName) => looksLikeGame('mystery21', source, fileName),
  unlikeness: (source, fileName) => unlikeGame('mystery21', source, fileName),
  isMainClass: (name) => isNamedForGame('mystery21', name),
};
