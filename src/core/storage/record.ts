import * as v from 'valibot';
import { OUTCOMES, type Outcome } from '../game';
import { randomText } from '../random';
import type { Result } from '../result';
import { copiedMoves, type Entry } from '../timeline';
import { Count, Id, readStored, StoredDeal } from './stored';

const RECORD_VERSION = 1;

const FinishedGameSchema = v.object({
  version: v.literal(RECORD_VERSION),
  id: Id,
  endedAt: Count,
  outcome: v.picklist(OUTCOMES),
  helped: v.boolean(),
  deal: StoredDeal,
  moves: v.array(v.string()),
  copied: v.optional(Count),
});

export type FinishedGame = v.InferOutput<typeof FinishedGameSchema>;

export interface Tally {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
}

export interface RecordSummary {
  readonly unaided: Tally;
  readonly helped: Tally;
  /** Games with no winner: tricks that were only watched. */
  readonly watched: number;
}

export function finishedGame<State>(entry: Entry<State>, outcome: Outcome): FinishedGame {
  const { deal, line: moves } = entry.history;
  const copied = copiedMoves(entry);
  return {
    version: RECORD_VERSION,
    // Not the game's own id, which two windows share if both restored it.
    id: randomText(16),
    endedAt: Date.now(),
    outcome,
    helped: entry.helped || copied > 0 || deal.cards !== '' || deal.draws !== '',
    deal,
    moves,
    ...(copied > 0 && { copied }),
  };
}

export function readFinishedGame(stored: unknown): Result<FinishedGame> {
  return readStored(FinishedGameSchema, RECORD_VERSION, stored);
}

export function summarise(games: readonly FinishedGame[]): RecordSummary {
  const contests = games
    .filter(({ outcome }) => outcome !== 'ended')
    .sort((a, b) => a.endedAt - b.endedAt);
  return {
    unaided: tally(contests.filter(({ helped }) => !helped)),
    helped: tally(contests.filter(({ helped }) => helped)),
    watched: games.length - contests.length,
  };
}

function tally(games: readonly FinishedGame[]): Tally {
  const result = { played: games.length, won: 0, streak: 0, bestStreak: 0 };
  for (const { outcome } of games) {
    if (outcome === 'won') result.won++;
    result.streak = outcome === 'won' ? result.streak + 1 : 0;
    result.bestStreak = Math.max(result.bestStreak, result.streak);
  }
  return result;
}
