import type { CheckResult, Evidence } from '../../check/report';
import type { CheckRun } from '../playGame';

/** `milliseconds` is how long the check has taken so far. */
export declare function traceFailure(checkRun: CheckRun, failure: CheckResult, milliseconds: number): Promise<Pick<Evidence, 'locations' | 'trace'>>;
