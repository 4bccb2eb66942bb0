import type { Assignment } from '../check/assignment';
import type { GameId } from '../core/game';
import { MOT_ASSIGNMENT } from './mot/assignment';
import { MYSTERY_ASSIGNMENT } from './mystery21/assignment';

export const ASSIGNMENTS: Record<GameId, Assignment> = {
  mot: MOT_ASSIGNMENT,
  mystery21: MYSTERY_ASSIGNMENT,
};
