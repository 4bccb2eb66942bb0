import { Disposable, EventEmitter, Uri, window, workspace, type OutputChannel } from 'vscode';
import type { Controller } from '../../controller/controller';
import { GAME_NAMES } from '../../core/game';
import { cleanTranscript, gamePrintout, jumpPrintout } from '../../core/printout';
import { afterDrawing } from '../afterDrawing';

const LANGUAGE = 'mot-transcript';

/** A game's live transcript in its output channel, and its clean one as a document. */
export class GameLog<State, View> implements Disposable {
  #openChannel: OutputChannel | undefined;
  /** A student's program has printed since our own game last did. */
  #isInterrupted = false;
  readonly #documentUri: Uri;
  readonly #subscriptions: Disposable;

  constructor(private readonly controller: Controller<State, View>) {
    const title = GAME_NAMES[controller.id].title;
    const scheme = `${controller.id}-transcript`;
    const documentChanges = new EventEmitter<Uri>();
    this.#documentUri = Uri.from({ scheme, path: `/${title}.mot-transcript` });
    this.#append(controller.history ? cleanTranscript(controller.history) : '');

    this.#subscriptions = Disposable.from(
      documentChanges,
      controller.onChange((printout) => {
        if (!printout) return;
        const { history } = controller;
        const { echo, text } =
          this.#isInterrupted && history ? gamePrintout(history, 'Back to the game') : printout;
        this.#isInterrupted = false;
        this.#append(echo + text);
        void afterDrawing().then(() => documentChanges.fire(this.#documentUri));
      }),
      workspace.registerTextDocumentContentProvider(scheme, {
        onDidChange: documentChanges.event,
        provideTextDocumentContent: () => cleanTranscript(controller.ensureGame()),
      }),
    );
  }

  showChannel(): void {
    // Opening the channel keeps the window busy, so the keys go back to the table first.
    void afterDrawing().then(() => this.#channel.show(true));
  }

  /** Prints text that is no part of the game, then lists the cards again if a prompt waits. */
  printAside(text: string): void {
    const { history } = this.controller;
    this.#append(history ? `\n${text}` : text);
    if (history && !history.outcome) {
      this.#append(jumpPrintout(history, 'Back to the game').text);
    }
    this.showChannel();
  }

  /** For a game against the student's own program, which is no part of the clean transcript. */
  printProgram(text: string): void {
    this.#isInterrupted = true;
    this.#append(text);
  }

  async openDocument(): Promise<void> {
    await window.showTextDocument(this.#documentUri, { preview: false });
  }

  dispose(): void {
    this.#subscriptions.dispose();
    this.#openChannel?.dispose();
  }

  /** Made with the first text, which comes after the first table. */
  get #channel(): OutputChannel {
    const { title } = GAME_NAMES[this.controller.id];
    return (this.#openChannel ??= window.createOutputChannel(title, LANGUAGE));
  }

  #append(text: string): void {
    void afterDrawing().then(() => this.#channel.append(text));
  }
}
