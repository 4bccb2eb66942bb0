import { CARD, tidy } from './cardList';
import { dealInWords } from './dealInWords';
import { freshDeal, type Game } from './game';
import { History } from './history';
import { meansCards } from './pastedCards';
import { failure, success, type Result } from './result';
import { looksLikeCode, readGameCode } from './storage/gameCode';
import { counted, MAX_INPUT_LENGTH, quoted, TOO_LONG } from './text';

export interface GameRequest<State> {
  readonly kind: 'seed' | 'cards' | 'code';
  readonly history: History<State>;
  /** How the text was understood, shown while the user types. */
  readonly reading: string;
}

const SEED_PREFIX = /^\s*seed\s*:/i;
/** A "then" next to a card starts the draws; the one in "Choose, then press Enter" does not. */
const BEFORE_DRAWS = new RegExp(
  String.raw`\bthen\b(?:(?<=(?<![a-z])${CARD}\W{0,3}then)|(?=\W{0,3}(?:${CARD}|[a-z]+ ?\d+(?:[,;.]| ?$| [a-z]+ ?\d))))`,
  'i',
);

/** Reads what was typed into New Game With…: a game code, chosen cards, or else a seed. */
export function readGameRequest<State>(
  game: Game<State>,
  text: string,
): Result<GameRequest<State>> {
  if (text.length > MAX_INPUT_LENGTH) return failure(TOO_LONG);
  if (!SEED_PREFIX.test(text)) {
    if (looksLikeCode(text)) return orAsSeed(fromCode(game, text));
    const lists = tidy(text).split(BEFORE_DRAWS);
    if (meansCards(lists.join(','))) return orAsSeed(fromCards(game, lists));
  }
  const seed = text.replace(SEED_PREFIX, '').trim();
  if (seed === '') return failure('Type a seed, some cards or a game code.');
  const reading = `The seed is ${quoted(seed)}. Everyone who types it gets the same deal.`;
  return requestFor('seed', History.of(game, freshDeal({ seed })), () => reading);
}

function fromCode<State>(game: Game<State>, text: string): Result<GameRequest<State>> {
  return requestFor(
    'code',
    readGameCode(game, text),
    ({ played, deal }) =>
      `This is a game code with ${counted(played, 'move')} played. ${dealInWords(game.id, deal)}`,
  );
}

function fromCards<State>(game: Game<State>, lists: string[]): Result<GameRequest<State>> {
  const [cards = '', ...draws] = lists;
  const chosen = game.chooseCards(cards, draws.length > 0 ? draws.join(',') : undefined);
  if (!chosen.ok) return chosen;
  const history = History.of(game, freshDeal(chosen.value));
  return requestFor('cards', history, ({ deal }) => dealInWords(game.id, deal));
}

function requestFor<State>(
  kind: GameRequest<State>['kind'],
  history: Result<History<State>>,
  describe: (history: History<State>) => string,
): Result<GameRequest<State>> {
  if (!history.ok) return history;
  return success({ kind, history: history.value, reading: describe(history.value) });
}

function orAsSeed<Value>(result: Result<Value>): Result<Value> {
  return result.ok
    ? result
    : failure(`${result.error} If you meant a seed, start it with "seed:".`);
}
