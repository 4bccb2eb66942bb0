import { mentionsCards } from './cardList';
import { freshDeal, type Game } from './game';
import { History } from './history';
import { failure, success, type Result } from './result';
import { looksLikeCode, readGameCode } from './storage/gameCode';
import { counted, MAX_INPUT_LENGTH, quoted, TOO_LONG } from './text';

export interface GameRequest<State> {
  readonly history: History<State>;
  /** How the text was understood, shown while the user types. */
  readonly reading: string;
}

const SEED_PREFIX = /^\s*seed\s*:/i;

/** Reads what was typed into New Game With…: a game code, chosen cards, or else a seed. */
export function readGameRequest<State>(
  game: Game<State>,
  text: string,
): Result<GameRequest<State>> {
  if (text.length > MAX_INPUT_LENGTH) return failure(TOO_LONG);
  if (!SEED_PREFIX.test(text)) {
    if (looksLikeCode(text)) return orAsSeed(fromCode(game, text));
    if (mentionsCards(text)) return orAsSeed(fromCards(game, text));
  }
  const seed = text.replace(SEED_PREFIX, '').trim();
  if (seed === '') return failure('Type a seed, some cards or a game code.');
  return described(
    History.of(game, freshDeal({ seed })),
    `Seed ${quoted(seed)}: everyone who types it gets the same deal.`,
  );
}

function fromCode<State>(game: Game<State>, text: string): Result<GameRequest<State>> {
  const history = readGameCode(game, text);
  if (!history.ok) return history;
  return described(history, `A game code with ${counted(history.value.played, 'move')} played.`);
}

function fromCards<State>(game: Game<State>, text: string): Result<GameRequest<State>> {
  const [cards = '', ...draws] = text.split(/\bthen\b/i);
  const chosen = game.chooseCards(cards, draws.length > 0 ? draws.join(',') : undefined);
  if (!chosen.ok) return chosen;
  return described(History.of(game, freshDeal(chosen.value)), 'A deal of these cards.');
}

function described<State>(
  history: Result<History<State>>,
  reading: string,
): Result<GameRequest<State>> {
  return history.ok ? success({ history: history.value, reading }) : history;
}

function orAsSeed<Value>(result: Result<Value>): Result<Value> {
  return result.ok ? result : failure(`${result.error} (For a seed, start with "seed:".)`);
}
