import * as vscode from 'vscode';
import type { Controller } from '../../controller/controller';
import { GAME_NAMES } from '../../core/game';
import { cleanTranscript, jumpPrintout } from '../../core/printout';
import { afterDrawing } from '../afterDrawing';

const LANGUAGE = 'mot-transcript';

/** A game's live transcript in its output channel, and its clean one as a document. */
export class GameLog<State, View> implements vscode.Disposable {
  readonly #channel: vscode.OutputChannel;
  readonly #documentUri: vscode.Uri;
  readonly #subscriptions: vscode.Disposable;

  constructor(private readonly controller: Controller<State, View>) {
    const title = GAME_NAMES[controller.id].title;
    const scheme = `${controller.id}-transcript`;
    const documentChanges = new vscode.EventEmitter<vscode.Uri>();
    this.#documentUri = vscode.Uri.from({ scheme, path: `/${title}.mot-transcript` });
    this.#channel = vscode.window.createOutputChannel(title, LANGUAGE);
    if (controller.history) this.#append(cleanTranscript(controller.history));

    this.#subscriptions = vscode.Disposable.from(
      this.#channel,
      documentChanges,
      controller.onChange((printout) => {
        if (!printout) return;
        this.#append(printout.echo + printout.text);
        void afterDrawing().then(() => documentChanges.fire(this.#documentUri));
      }),
      vscode.workspace.registerTextDocumentContentProvider(scheme, {
        onDidChange: documentChanges.event,
        provideTextDocumentContent: () => cleanTranscript(controller.ensureGame()),
      }),
    );
  }

  showChannel(): void {
    this.#channel.show(true);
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

  async openDocument(): Promise<void> {
    await vscode.window.showTextDocument(this.#documentUri, { preview: false });
  }

  dispose(): void {
    this.#subscriptions.dispose();
  }

  #append(text: string): void {
    void afterDrawing().then(() => this.#channel.append(text));
  }
}
