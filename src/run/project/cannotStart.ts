import type { Finding } from '../../check/judge/finding';
import type { Rubric } from '../../check/judge/rubric';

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
