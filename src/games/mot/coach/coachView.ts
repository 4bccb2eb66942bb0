import type { Aid, Scene } from '../../../core/presenter';
import type { MotState } from '../state';
import type { Coach } from './coach';
import { bestInputs, oddsLabels } from './hint';
import { reviewOf, type ReviewView } from './review';

export const NEEDS_COACH: readonly Aid[] = ['hint', 'odds', 'review', 'feedback', 'record'];

/** Holds only what the player has asked for. */
export interface CoachView {
  /** The best inputs, while a hint or the live odds are on. */
  readonly best: readonly number[];
  readonly labels: Partial<Record<number, string>> | undefined;
  readonly review: ReviewView | undefined;
}

export function coachView(coach: Coach, { history, aids, copied }: Scene<MotState>): CoachView {
  const wanted = !history.outcome && (aids.has('hint') || aids.has('odds'));
  const odds = wanted ? coach.oddsOf(history.state.position) : undefined;
  return {
    best: odds ? bestInputs(odds) : [],
    labels: odds && oddsLabels(odds),
    review: aids.has('review') ? reviewOf(coach, history, copied) : undefined,
  };
}
