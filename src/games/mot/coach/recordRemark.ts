import { giveWay } from '../../../core/giveWay';
import { History } from '../../../core/history';
import { sum } from '../../../core/lists';
import type { FinishedGame } from '../../../core/storage/record';
import { mot } from '../game';
import type { Coach } from './coach';
import { percent } from './percent';
import { countChoices, type ChoiceCount } from './review';

/** Enough to show how well someone plays now, however long the record is. */
const GAMES_RATED = 100;

/** A finished game never changes, so it is rated only once. */
const counts = new WeakMap<FinishedGame, ChoiceCount>();

function countFor(coach: Coach, { deal, moves, copied = 0 }: FinishedGame): ChoiceCount {
  const history = History.of(mot, deal, moves);
  return history.ok ? countChoices(coach, history.value, copied) : { best: 0, made: 0 };
}

/** "You found the best move 75% of the time without help (6 of 8)." */
export async function bestChoiceShare(
  coach: Coach,
  allGames: readonly FinishedGame[],
): Promise<string | undefined> {
  const games = allGames.slice(-GAMES_RATED);
  for (const game of games.filter((game) => !counts.has(game))) {
    counts.set(game, countFor(coach, game));
    await giveWay();
  }

  const shares = [false, true].flatMap((helped) => {
    const all = games.flatMap((game) => (game.helped === helped ? (counts.get(game) ?? []) : []));
    const [best, made] = [sum(all.map(({ best }) => best)), sum(all.map(({ made }) => made))];
    const kind = helped ? 'with help' : 'without help';
    return made > 0 ? [`${percent(best / made)} of the time ${kind} (${best} of ${made})`] : [];
  });
  const start = allGames.length > GAMES_RATED ? `In your last ${GAMES_RATED} games you` : 'You';
  return shares.length > 0 ? `${start} found the best move ${shares.join(', and ')}.` : undefined;
}
