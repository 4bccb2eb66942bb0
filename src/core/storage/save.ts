import * as v from 'valibot';
import { GAME_IDS, type Game } from '../game';
import { History } from '../history';
import { success, type Result } from '../result';
import { Timeline, type Entry } from '../timeline';
import { Count, damaged, Id, readStored, StoredDeal } from './stored';

const SAVE_VERSION = 1;

const SaveSchema = v.object({
  version: v.literal(SAVE_VERSION),
  game: v.picklist(GAME_IDS),
  current: Count,
  games: v.array(
    v.object({
      id: Id,
      deal: StoredDeal,
      moves: v.array(v.string()),
      played: Count,
      helped: v.boolean(),
      counted: v.boolean(),
      copied: v.optional(Count),
      lastPlayed: v.optional(Count),
      seedChosen: v.optional(v.boolean()),
      retry: v.optional(v.object({ after: Count, firstChoice: v.string() })),
    }),
  ),
});

export type Save = v.InferOutput<typeof SaveSchema>;

export type SavedGame = Save['games'][number];

export function writeSave<State>(timeline: Timeline<State>): Save {
  return {
    version: SAVE_VERSION,
    game: timeline.current.history.game.id,
    current: timeline.index,
    games: timeline.entries.map(savedGame),
  };
}

function savedGame<State>(entry: Entry<State>): SavedGame {
  const { id, history, helped, counted, copied, lastPlayed, seedChosen, retry } = entry;
  return {
    id,
    deal: history.deal,
    moves: [...history.allMoves],
    played: history.played,
    helped,
    counted,
    ...(copied !== undefined && { copied }),
    ...(lastPlayed !== undefined && { lastPlayed }),
    ...(seedChosen && { seedChosen }),
    ...(retry && { retry }),
  };
}

export function isSave(stored: unknown): stored is Save {
  return v.is(SaveSchema, stored);
}

/** Replays every game before returning any. An error continues "The saved game …". */
export function readSave<State>(game: Game<State>, stored: unknown): Result<Timeline<State>> {
  const save = readStored(SaveSchema, SAVE_VERSION, stored);
  if (!save.ok) return save;
  if (save.value.game !== game.id) return damaged('it belongs to another game');
  if (save.value.current >= save.value.games.length) return damaged('its current game is missing');

  const entries: Entry<State>[] = [];
  for (const { deal, moves, played, ...facts } of save.value.games) {
    const history = History.of(game, deal, moves);
    if (!history.ok) return damaged(history.error);
    if (played > moves.length) return damaged('some moves are missing');
    while (history.value.played > played) history.value.undo();
    entries.push({ ...facts, history: history.value });
  }
  return success(new Timeline(entries, save.value.current));
}
