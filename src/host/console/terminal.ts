import * as vscode from 'vscode';
import type { Controller } from '../../controller/controller';
import type { Disposable } from '../../controller/emitter';
import { LineEditor } from '../../controller/lineEditor';
import { GAME_NAMES } from '../../core/game';
import { cleanTranscript, type Printout } from '../../core/printout';

/** Lets Backspace go back over a line that wrapped. */
const REVERSE_WRAP = '\x1b[?45h';
const AFTER_GAME = '\x1b[2mEnter plays again; Ctrl+C closes this terminal.\x1b[0m';

/** Plays the controller's game as typed text. */
class GamePseudoterminal<State, View> implements vscode.Pseudoterminal {
  readonly #output = new vscode.EventEmitter<string>();
  readonly #closing = new vscode.EventEmitter<void>();
  readonly onDidWrite = this.#output.event;
  readonly onDidClose = this.#closing.event;

  readonly #editor = new LineEditor((text) => {
    this.#write(text);
  });
  #subscription: Disposable | undefined;
  #typedHere = false;

  constructor(
    private readonly controller: Controller<State, View>,
    private readonly onClosed: () => void,
  ) {}

  /** Anything written before this call is dropped, so the game so far is printed here. */
  open(): void {
    this.#write(REVERSE_WRAP);
    this.#print({ echo: '', text: cleanTranscript(this.controller.ensureGame()) });
    this.#subscription = this.controller.onChange((printout) => {
      if (printout) this.#print(printout);
    });
  }

  close(): void {
    this.#subscription?.dispose();
    this.onClosed();
  }

  handleInput(data: string): void {
    for (const event of this.#editor.feed(data)) {
      if (event.kind === 'line' && this.#answer(event.text)) continue;
      this.close();
      this.#closing.fire();
      return;
    }
  }

  /** Returns false if the line ends the program. */
  #answer(line: string): boolean {
    const { state, outcome, game } = this.controller.ensureGame();
    this.#typedHere = true;
    try {
      if (!outcome) this.controller.input(line);
      else if (game.console.wantsAnotherGo?.(state, line)) this.controller.restart();
      else if (game.console.prompt(state) !== '') return false;
      else if (line.trim() === '') this.controller.playAgain();
      else this.#write(AFTER_GAME);
      return true;
    } finally {
      this.#typedHere = false;
    }
  }

  #print({ echo, text }: Printout): void {
    // A half-typed answer was meant for cards that have now moved.
    this.#editor.clear();
    this.#write(this.#typedHere ? text : echo + text);
    const { state, game } = this.controller.ensureGame();
    if (game.console.prompt(state) === '') this.#write(AFTER_GAME);
  }

  #write(text: string): void {
    this.#output.fire(text.replaceAll('\n', '\r\n'));
  }
}

/** At most one terminal per game. */
export class GameTerminal<State, View> implements vscode.Disposable {
  #terminal: vscode.Terminal | undefined;

  constructor(private readonly controller: Controller<State, View>) {}

  show(): void {
    if (this.controller.history?.outcome) this.controller.playAgain();
    this.controller.ensureGame();
    this.#terminal ??= this.#create();
    this.#terminal.show();
  }

  dispose(): void {
    this.#terminal?.dispose();
  }

  #create(): vscode.Terminal {
    const terminal = vscode.window.createTerminal({
      name: GAME_NAMES[this.controller.id].title,
      iconPath: new vscode.ThemeIcon('game'),
      isTransient: true,
      pty: new GamePseudoterminal(this.controller, () => {
        if (this.#terminal === terminal) this.#terminal = undefined;
      }),
    });
    return terminal;
  }
}
