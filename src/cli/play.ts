import type { Command } from 'commander';
import { createInterface } from 'node:readline';
import { freshDeal, GAME_IDS, type Game, type GameId } from '../core/game';
import { History } from '../core/history';
import {
  cleanTranscript,
  echoOf,
  jumpPrintout,
  movePrintout,
  refusalPrintout,
} from '../core/printout';
import { lines, MAX_INPUT_LENGTH, TOO_LONG } from '../core/text';
import { mot } from '../games/mot/game';
import { mystery21 } from '../games/mystery21/game';
import { orWrongCall } from './wrongCall';

const EXIT = { gameEnded: 0, inputEnded: 1 };

interface ConsoleGame {
  readonly game: Game<unknown>;
  readonly description: string;
  /** The help for each option that takes a list of cards. */
  readonly lists: { readonly cards: string; readonly draws?: string };
}

const CONSOLE_GAMES: Record<GameId, ConsoleGame> = {
  mot: {
    game: mot,
    description: 'the solitaire of matching colours and numbers',
    lists: {
      cards: 'the 2 to 9 cards showing, discard pile first, as in "red 4, blue 5"',
      draws: 'the next cards to be drawn; the seed supplies the rest',
    },
  },
  mystery21: {
    game: mystery21,
    description: 'the 21-card trick',
    lists: { cards: '21 to 52 different cards, the top of the shuffled deck' },
  },
};

export function addPlay(program: Command): void {
  const play = program.command('play').description('play a game by typing');
  for (const id of GAME_IDS) {
    const { game, description, lists } = CONSOLE_GAMES[id];
    const command = play
      .command(id)
      .description(description)
      .option('--seed <text>', 'any text; the same seed gives the same deal');
    for (const [name, help] of Object.entries(lists)) command.option(`--${name} <list>`, help);

    command.action(async ({ seed, cards, draws }: Partial<Record<string, string>>) => {
      if (seed && seed.length > MAX_INPUT_LENGTH) program.error(`error: --seed: ${TOO_LONG}`);
      const chosen = orWrongCall(program, game.chooseCards(cards, draws));
      const deal = freshDeal(seed === undefined ? chosen : { ...chosen, seed });
      const ended = await playInConsole(orWrongCall(program, History.of(game, deal)));
      process.exitCode = ended ? EXIT.gameEnded : EXIT.inputEnded;
    });
  }
}

/** Plays on standard input and output. Returns false if the input ended before the game did. */
async function playInConsole<State>(history: History<State>): Promise<boolean> {
  const { stdin, stdout, stderr } = process;
  const gameConsole = history.game.console;
  const isAsking = (): boolean => gameConsole.prompt(history.state) !== '';
  // A terminal has already shown what was typed; piped input has to be echoed.
  const print = (input: string, text: string): void => {
    stdout.write((stdin.isTTY ? '' : echoOf(input)) + text);
  };

  stdout.write(cleanTranscript(history));
  if (!isAsking()) return true;

  try {
    for await (const line of createInterface({ input: stdin, crlfDelay: Infinity })) {
      // Files saved on Windows may start with a byte order mark.
      const input = line.replace(/^\uFEFF/, '');
      if (!history.outcome) {
        const printout = history.play(input).ok ? movePrintout : refusalPrintout;
        print(input, printout(history, input).text);
      } else if (gameConsole.wantsAnotherGo?.(history.state, input)) {
        while (history.canUndo) history.undo();
        print(input, jumpPrintout(history, 'Restart').text);
      } else {
        print(input, '');
        return true;
      }
      if (!isAsking()) return true;
    }
  } finally {
    // An open pipe would keep the process alive after the game.
    stdin.destroy();
  }

  stdout.write('\n');
  if (!history.outcome) stderr.write(lines('The input ended before the game did.'));
  return history.outcome !== undefined;
}
