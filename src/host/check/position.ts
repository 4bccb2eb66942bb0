// The position at which a program went wrong. It travels inside its message in the Testing view,
// so that an older result opens its own position.

import * as v from 'valibot';
import type { Replay } from '../../check/report/report';
import { GAME_IDS, type GameId } from '../../core/game';

/** The manifest shows Show the Correct Move for messages that start so. */
const PREFIX = 'motPosition ';

const MenuArgument = v.object({
  message: v.object({
    contextValue: v.pipe(
      v.string(),
      v.transform((text) => text.slice(PREFIX.length)),
      v.parseJson(),
      v.object({ game: v.picklist(GAME_IDS), cards: v.string(), inputs: v.array(v.string()) }),
    ),
  }),
});

export function positionAsText(game: GameId, replay: Replay): string {
  return PREFIX + JSON.stringify({ game, ...replay });
}

export function positionIn(menuArgument: unknown): (Replay & { game: GameId }) | undefined {
  const { success, output } = v.safeParse(MenuArgument, menuArgument);
  return success ? output.message.contextValue : undefined;
}
