import { InputBoxValidationSeverity, window } from 'vscode';
import { GAME_TITLES, type Game, type GameId } from '../core/game';
import { readGameRequest } from '../core/gameRequest';
import type { History } from '../core/history';
import { asPlainText } from './notices';

const EXAMPLES: Record<GameId, string> = {
  mot: 'lab 3   or   red 4, blue 5, red 6 then green 5   or   MOT1-…',
  mystery21: 'lab 3   or   r4 r5 r8 r2 b12 … (21 to 52 cards)   or   MYS1-…',
};

/** Asks for a seed, cards or a game code, unless a key binding or link already gave `text`. */
export async function askForGame<State>(
  game: Game<State>,
  text: unknown,
): Promise<History<State> | undefined> {
  const answer = typeof text === 'string' ? text : await prompt(game);
  if (answer === undefined) return undefined;
  const request = readGameRequest(game, answer);
  if (request.ok) return request.value.history;
  void window.showErrorMessage(asPlainText(request.error));
  return undefined;
}

function prompt<State>(game: Game<State>): Thenable<string | undefined> {
  return window.showInputBox({
    title: `New ${GAME_TITLES[game.id]} Game`,
    prompt: 'A seed (any text), the cards to deal, or a game code.',
    placeHolder: EXAMPLES[game.id],
    ignoreFocusOut: true,
    validateInput(text) {
      const request = readGameRequest(game, text);
      if (request.ok) {
        const severity = InputBoxValidationSeverity.Info;
        return { message: asPlainText(request.value.reading), severity };
      }
      return text === '' ? undefined : asPlainText(request.error);
    },
  });
}
