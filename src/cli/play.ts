import { createInterface } from 'node:readline';
import type { History } from '../core/history';
import {
  cleanTranscript,
  echoOf,
  jumpPrintout,
  movePrintout,
  refusalPrintout,
} from '../core/printout';
import { lines } from '../core/text';

/** Plays on standard input and output. Returns false if the input ended before the game did. */
export async function playInConsole<State>(history: History<State>): Promise<boolean> {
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
