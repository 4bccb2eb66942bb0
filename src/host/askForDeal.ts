import { InputBoxValidationSeverity, window } from 'vscode';
import { GAME_NAMES, type Game } from '../core/game';
import { readGameRequest, type GameRequest } from '../core/gameRequest';
import { asPlainText } from './notices';

/** Asks for a seed, cards or a game code, unless a key binding or link already gave `text`. */
export async function askForDeal<State>(
  game: Game<State>,
  examples: string,
  text: unknown,
): Promise<GameRequest<State> | undefined> {
  const answer = typeof text === 'string' ? text : await prompt(game, examples);
  if (answer === undefined) return undefined;
  const request = readGameRequest(game, answer);
  if (request.ok) return request.value;
  void window.showErrorMessage(asPlainText(request.error));
  return undefined;
}

function prompt<State>(game: Game<State>, examples: string): Thenable<string | undefined> {
  return window.showInputBox({
    title: `New ${GAME_NAMES[game.id].title} Game`,
    prompt: 'Type a seed (any text), the cards to deal, or a game code.',
    placeHolder: examples,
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
