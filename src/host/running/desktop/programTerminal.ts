// The terminal in which a student's own program prints, and is typed to.

import { commands, EventEmitter, ThemeIcon, window, type Disposable, type Terminal } from 'vscode';
import { LineEditor } from '../../../controller/lineEditor';
import { afterDrawing } from '../../afterDrawing';
import { CLEAR, dim, REVERSE_WRAP } from '../../console/terminalCodes';
import { setContext } from '../../contextKeys';

interface Typist {
  line(text: string): void;
  /** Ctrl+C while the program runs, or the closing of its terminal. */
  interrupt(): void;
  /** Ctrl+C, once it has ended. */
  leave(): void;
}

/** A terminal keeps these keys for itself, so F4 and F5 would otherwise do nothing in it. */
const FUNCTION_KEYS: Partial<Record<string, string>> = {
  '\x1bOS': 'mot.checkThisFile',
  '\x1b[15~': 'mot.playThisFile',
};

/** Tells the manifest to leave F5 to this terminal. */
const IS_ACTIVE = 'motGames.isProgramTerminal';

export class ProgramTerminal implements Disposable {
  readonly #output = new EventEmitter<string>();
  readonly #editor = new LineEditor((text) => this.print(text), {});
  /** There is none once the user has closed it, until the program starts again. */
  #terminal: Terminal | undefined;
  readonly #listener = window.onDidChangeActiveTerminal((active) =>
    setContext(IS_ACTIVE, active !== undefined && active === this.#terminal),
  );
  /** VS Code drops what is written before it opens a terminal. A click's reply waits for the table. */
  #held: string | undefined = REVERSE_WRAP;
  #isOpen = false;
  #hasEnded = false;
  #isAtLineStart = true;

  constructor(private readonly typist: Typist) {}

  get exists(): boolean {
    return this.#terminal !== undefined;
  }

  show(preserveFocus: boolean): void {
    (this.#terminal ??= this.#create()).show(preserveFocus);
  }

  /** The program is on its way, so what is typed now is kept for it. */
  expect(): void {
    this.#hasEnded = false;
  }

  begin(): void {
    this.#editor.clear();
    this.print(CLEAR);
    [this.#hasEnded, this.#isAtLineStart] = [false, true];
  }

  print(text: string): void {
    const lines = text.replace(/\r?\n/g, '\r\n');
    this.#isAtLineStart = text.endsWith('\n');
    if (this.#held === undefined) this.#output.fire(lines);
    else this.#held += lines;
  }

  /** For a line that was not typed here. A half-typed one was meant for cards that now move. */
  echo(line: string): void {
    if (this.#held === undefined) {
      this.#held = '';
      void afterDrawing().then(() => this.#release());
    }
    this.#editor.clear();
    this.print(`${line}\n`);
  }

  /** `instead` is why the program did not start. */
  end(instead?: string): void {
    if (this.#hasEnded) return;
    if (instead !== undefined) {
      this.begin();
      this.print(instead);
    }
    this.#hasEnded = true;
    const words = `Your program ${instead === undefined ? 'has ended' : 'did not start'}. Press F5 here to play it again.`;
    this.print(`${this.#isAtLineStart ? '' : '\n'}\x1b[0m${dim(words)}\n`);
  }

  dispose(): void {
    setContext(IS_ACTIVE, false);
    this.#listener.dispose();
    this.#terminal?.dispose();
  }

  #create(): Terminal {
    return window.createTerminal({
      name: 'My program',
      iconPath: new ThemeIcon('play'),
      isTransient: true,
      pty: {
        onDidWrite: this.#output.event,
        open: () => {
          this.#isOpen = true;
          this.#release();
        },
        close: () => {
          [this.#terminal, this.#isOpen, this.#held] = [undefined, false, REVERSE_WRAP];
          this.typist.interrupt();
        },
        handleInput: (data: string) => this.#hear(data),
      },
    });
  }

  #hear(data: string): void {
    const command = FUNCTION_KEYS[data];
    if (command) void commands.executeCommand(command);
    else if (this.#hasEnded) {
      if (data === '\x03') this.typist.leave();
    } else {
      for (const event of this.#editor.feed(data)) {
        if (event.kind === 'line') this.typist.line(event.text);
        else this.typist.interrupt();
      }
    }
  }

  #release(): void {
    if (!this.#isOpen) return;
    if (this.#held) this.#output.fire(this.#held);
    this.#held = undefined;
  }
}
