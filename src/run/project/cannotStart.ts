import type { Finding } from '../../check/judge/finding';
import type { Rubric } from '../../check/judge/rubric';
import type { Scorecard } from '../../check/judge/scorecard';
import { messageOf } from '../../core/result';
import { LIMIT } from '../findings';

/** Ends a check before the first game. */
export class CannotStart extends Error {
  /** `checks` are any that the report should list besides the game's own. */
  constructor(
    readonly finding: Finding,
    readonly checks: Rubric['checks'] = {},
  ) {
    super(finding.id);
  }
}

/** Any other error than `CannotStart` is our own fault. */
export function recordFalseStart(error: unknown, scorecard: Scorecard): void {
  const { finding, checks } =
    error instanceof CannotStart ? error : new CannotStart(LIMIT.ourFault(messageOf(error)));
  scorecard.expect(checks);
  scorecard.record('runs', finding);
}
