import { History } from '../../../core/history';
import { sum } from '../../../core/lists';
import type { FinishedGame } from '../../../core/storage/record';
import { mot } from '../game';
import type { Coach } from './coach';
import { percent } from './percent';
import { countChoices, type ChoiceCount } from './review';

/** A finished game never changes, so it is rated only once. */
const counts = new WeakMap<FinishedGame, ChoiceCount>();

function countFor(coach: Coach, game: FinishedGame): ChoiceCount {
  let count = counts.get(game);
  if (!count) {
    const history = History.of(mot, game.deal, game.moves);
    count = history.ok ? countChoices(coach, history.value) : { best: 0, made: 0 };
    counts.set(game, count);
  }
  return count;
}

/** "Best choices: 75% unaided (6 of 8)." */
export function bestChoiceShare(coach: Coach, games: readonly FinishedGame[]): string | undefined {
  const shares = [false, true].flatMap((helped) => {
    const all = games.filter((game) => game.helped === helped).map((game) => countFor(coach, game));
    const [best, made] = [sum(all.map(({ best }) => best)), sum(all.map(({ made }) => made))];
    const kind = helped ? 'with undo or help' : 'unaided';
    return made > 0 ? [`${percent(best / made)} ${kind} (${best} of ${made})`] : [];
  });
  return shares.length > 0 ? `Best choices: ${shares.join(', ')}.` : undefined;
}
