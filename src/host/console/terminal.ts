import {
  EventEmitter,
  ThemeIcon,
  window,
  type Pseudoterminal,
  type Terminal,
  type TerminalDimensions,
} from 'vscode';
import type { Controller } from '../../controller/controller';
import type { Disposable } from '../../controller/emitter';
import { LineEditor } from '../../controller/lineEditor';
import { GAME_NAMES } from '../../core/game';
import type { Advice } from '../../core/presenter';
import { cleanTranscript, type Printout } from '../../core/printout';
import type { KeyKeeper } from '../table/keyKeeper';
import { dim, REVERSE_WRAP, withColouredCards } from './terminalCodes';

const AFTER_GAME = dim('Type new to play again, or press Ctrl+C to close this terminal. ');
const OWN_WORDS = `${dim('At any prompt you can also type help, hint, undo, redo or new.')}\n`;
const HELP = [
  'Type hint to be told the best move, if there is one.',
  'Type new to start another game.',
  'Type undo to take back a move, and redo to make it again.',
  'Press Ctrl+C to close this terminal. Your game is saved.',
];

const NO_HINT: Advice = { text: 'There is no best move to give you here.' };

const wordIn = (line: string): string => line.trim().toLowerCase();

/** Plays the controller's game as typed text. */
class GamePseudoterminal<State, View> implements Pseudoterminal {
  readonly #output = new EventEmitter<string>();
  readonly #closing = new EventEmitter<void>();
  readonly onDidWrite = this.#output.event;
  readonly onDidClose = this.#closing.event;

  readonly #editor = new LineEditor((text) => {
    this.#write(text);
  });
  #subscription: Disposable | undefined;
  #columns = 80;
  #typedHere = false;
  /** A hint takes a moment, and what is typed meanwhile has to wait for it. */
  #typing = Promise.resolve();

  constructor(
    private readonly controller: Controller<State, View>,
    private readonly onClosed: () => void,
  ) {}

  /** Anything written before this call is dropped, so the game so far is printed here. */
  open(): void {
    const history = this.controller.ensureGame();
    const text = cleanTranscript(history);
    // A finished game's last prompt leads only out, so the way to another is said just above it.
    const at = history.outcome ? text.lastIndexOf('\n') + 1 : 0;
    this.#write(REVERSE_WRAP);
    this.#print({ echo: '', text: text.slice(0, at) + OWN_WORDS + text.slice(at) });
    this.#subscription = this.controller.onChange((printout) => {
      if (printout) this.#print(printout);
    });
  }

  setDimensions({ columns }: TerminalDimensions): void {
    this.#columns = Math.max(columns, 20);
  }

  close(): void {
    this.#subscription?.dispose();
    this.onClosed();
  }

  handleInput(data: string): void {
    this.#typing = this.#typing.finally(() => this.#take(data));
  }

  async #take(data: string): Promise<void> {
    for (const event of this.#editor.feed(data)) {
      if (event.kind === 'close') {
        this.close();
        this.#closing.fire();
      } else if (wordIn(event.text) === 'hint') {
        const { title, text } = (await this.controller.hint()) ?? NO_HINT;
        this.#say([title, text].filter(Boolean).join(' '));
      } else {
        this.#answer(event.text);
      }
    }
  }

  /** Enter neither closes the terminal nor deals, since one too many is so easily pressed. */
  #answer(line: string): void {
    const { state, outcome, game } = this.controller.ensureGame();
    const word = wordIn(line);
    this.#typedHere = true;
    try {
      if (word === 'undo' || word === 'redo') this.#step(word);
      else if (word === 'help') this.#say(...this.controller.presenter.rules(state), ...HELP);
      else if (word === 'new') this.controller.playAgain();
      else if (!outcome) this.controller.input(line);
      else if (game.console.wantsAnotherGo?.(state, line)) this.controller.restart();
      else this.#write(AFTER_GAME);
    } finally {
      this.#typedHere = false;
    }
  }

  #step(step: 'undo' | 'redo'): void {
    const { revision, can } = this.controller;
    this.controller[step]();
    if (this.controller.revision !== revision) return;
    this.#say(can[step] ? 'You put back a row.' : `There is nothing to ${step}.`);
  }

  /** A terminal would break a long line in the middle of a word. */
  #wrapped(text: string): string {
    return text.replace(new RegExp(`(.{1,${this.#columns - 1}})(?: +|$)`, 'g'), '$1\n');
  }

  /** Prints words that are no part of the game, and asks its question again. */
  #say(...sentences: string[]): void {
    const { state, game } = this.controller.ensureGame();
    this.#print({
      echo: '',
      text: sentences.map((it) => this.#wrapped(it)).join('') + game.console.prompt(state),
    });
  }

  #print({ echo, text }: Printout): void {
    // A half-typed answer was meant for cards that have now moved.
    this.#editor.clear();
    this.#write(withColouredCards(this.#typedHere ? text : echo + text));
    const { state, game } = this.controller.ensureGame();
    if (game.console.prompt(state) === '') this.#write(AFTER_GAME);
  }

  #write(text: string): void {
    this.#output.fire(text.replaceAll('\n', '\r\n'));
  }
}

/** At most one terminal per game. */
export class GameTerminal<State, View> implements Disposable {
  #terminal: Terminal | undefined;

  constructor(
    private readonly controller: Controller<State, View>,
    private readonly keys: KeyKeeper,
  ) {}

  async show(): Promise<void> {
    await this.keys.park();
    this.controller.ensureGame();
    this.#terminal ??= this.#create();
    this.#terminal.show();
  }

  dispose(): void {
    this.#terminal?.dispose();
  }

  #create(): Terminal {
    const terminal = window.createTerminal({
      name: GAME_NAMES[this.controller.id].title,
      iconPath: new ThemeIcon('game'),
      isTransient: true,
      pty: new GamePseudoterminal(this.controller, () => {
        if (this.#terminal === terminal) this.#terminal = undefined;
      }),
    });
    return terminal;
  }
}
