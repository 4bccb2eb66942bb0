// Check a Transcript: the judges of a running program, applied to output that was saved.

import { GAME_NAMES, type GameId } from '../core/game';
import { failure, success, type Result } from '../core/result';
import { JUDGES } from './judges';
import { plainText } from './read/text';
import type { Report } from './report';
import { Scorecard } from './scorecard';

export const MAX_TRANSCRIPT_BYTES = 10 * 1024 * 1024;
export const TRANSCRIPT_TOO_LONG = 'That transcript is over the limit of 10 MB.';

export function checkTranscript(game: GameId, text: string): Result<Report> {
  if (text.length > MAX_TRANSCRIPT_BYTES) return failure(TRANSCRIPT_TOO_LONG);
  const scorecard = new Scorecard(game);
  JUDGES[game].judgeTranscript(plainText(text), scorecard);
  const report = scorecard.report();
  if (report.verdict === 'pass' && report.checks.every(({ status }) => status !== 'passed')) {
    const reason = `The text holds no game of ${GAME_NAMES[game].title} that could be read.`;
    return success({ ...report, verdict: 'unchecked', reason });
  }
  return success(report);
}
