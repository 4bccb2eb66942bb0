// What the table says of earlier games.

import type { Presenter } from '../core/presenter';
import { summarise, type FinishedGame } from '../core/storage/record';
import { counted, quoted } from '../core/text';
import type { Entry, Timeline } from '../core/timeline';
import type { KeptGame } from '../protocol';

/** The game that was played last comes first. */
export function keptGames<State>(
  timeline: Timeline<State>,
  presenter: Presenter<State, unknown>,
): KeptGame[] {
  return timeline.oldestFirst.toReversed().map((entry) => ({
    ...presenter.label(entry.history),
    key: entry.id,
    standing: [
      entry.seedChosen && `The seed is ${quoted(entry.history.deal.seed)}.`,
      entry.retry && 'This is a second try.',
      progressOf(entry),
    ]
      .filter(Boolean)
      .join(' '),
  }));
}

function progressOf({ history: { outcome, played } }: Entry<unknown>): string {
  const moves = counted(played, 'move');
  if (outcome === 'ended') return 'The trick is over.';
  if (outcome) return `It was ${outcome} in ${moves}.`;
  return played === 0 ? 'It has no moves yet.' : `It has ${moves} so far.`;
}

/** Games with help have a streak of their own. */
export function streakAfter({ helped }: FinishedGame, record: readonly FinishedGame[]): string {
  const { streak, bestStreak } = summarise(record)[helped ? 'helped' : 'unaided'];
  const now = `Your streak ${helped ? 'with help ' : ''}is ${counted(streak, 'win')}.`;
  if (bestStreak > streak) return `${now} Your best is ${bestStreak}.`;
  return streak > 1 ? `${now} That is your best so far.` : now;
}
