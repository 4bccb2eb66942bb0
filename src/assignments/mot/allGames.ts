// Judges what shows only over all the games of Mot.

import type { TriedCase } from '../../check/judge/outcomes';
import { Scorecard } from '../../check/judge/scorecard';
import { shapeOf } from '../../check/read/text';
import { MOT_CHECKS, MOVES } from './checks';
import { BROKEN } from './findings';
import type { MoveKind } from './turn';
import { judgeVariety } from './variety';
import { MEANINGS } from './vocabulary';

const hasHad = ({ name }: TriedCase, kind: MoveKind): boolean => name.includes(kind);

export function judgeAllGames(scorecard: Scorecard, isSeeded = false): void {
  judgeVariety(scorecard, isSeeded);
  judgeSameEnding(scorecard);
  excuseEndedRefusals(scorecard);
  blameLingeringMoves(scorecard);
}

/** A game that ends after any first move does not end because that move was refused. */
function excuseEndedRefusals(scorecard: Scorecard): void {
  const endsAtOnce = ['win', 'nine-stuck'].some((check) =>
    scorecard.casesOf(check).some(({ name, failure }) => name === '' && failure),
  );
  for (const [check, { stage }] of Object.entries(MOT_CHECKS)) {
    if (endsAtOnce && stage === 'refuse' && scorecard.failureOf(check)?.id === 'endedWithout') {
      scorecard.withdraw(check);
    }
  }
}

/** A move can print the right cards and still leave a wrong count, for a later move to trip over. */
function blameLingeringMoves(scorecard: Scorecard): void {
  const failsOnlyAfter = (check: string, kind: MoveKind): boolean =>
    scorecard.hasFailed(check) &&
    scorecard.casesOf(check).every((tried) => !tried.failure || hasHad(tried, kind));

  // Two right draws in a row show that it is not the draw that does so.
  const isDrawSound = scorecard
    .casesOf('draw')
    .some(({ name, passes, failure }) => name === 'draw' && passes > 0 && !failure);
  const symptom = ['draw', 'invalid-empty'].find(
    (check) =>
      isDrawSound &&
      failsOnlyAfter(check, 'play') &&
      scorecard.casesOf(check).some((tried) => tried.passes > 0 && !hasHad(tried, 'play')),
  );
  const failedMoves = MOVES.filter((check) => scorecard.hasFailed(check));
  const isPlayLingering = failedMoves.every((check) => failsOnlyAfter(check, 'play'));
  const excuse = (kind: MoveKind): void => {
    for (const [check, { stage }] of Object.entries(MOT_CHECKS)) {
      if (stage !== kind && failsOnlyAfter(check, kind)) scorecard.withdraw(check);
    }
  };
  const shown = symptom && scorecard.failureOf(symptom);
  if (shown && isPlayLingering) {
    const [check = 'move-last'] = failedMoves;
    scorecard.withdraw(check);
    scorecard.record(check, { ...shown, ...BROKEN.staleAfterPlay(symptom), mayBeUnwritten: false });
  }
  if (
    shown ||
    (isPlayLingering && failedMoves.some((check) => !scorecard.failureOf(check)?.isPassable))
  ) {
    excuse('play');
  }
  if (failsOnlyAfter('draw', 'draw')) excuse('draw');
}

function judgeSameEnding(scorecard: Scorecard): void {
  const lost = new Set(scorecard.observed('lost').map(shapeOf));
  const words = scorecard.observed('won').find((text) => lost.has(shapeOf(text)));
  if (words === undefined) return;
  const checks = MEANINGS.won.test(words) ? ['nine-stuck', 'draw-at-nine'] : ['win'];
  for (const check of checks) scorecard.record(check, BROKEN.sameEnding(words));
}
