// The view that keeps a student's cards in sight while the debugger has the side bar.

import * as v from 'valibot';
import { commands, window, type Disposable, type WebviewView } from 'vscode';
import type { StepView } from '../../check/stepping/stepView';
import { Emitter } from '../../controller/emitter';
import { StepRequestSchema, type StepRequest } from '../../protocol';
import { loadTablePage, PAGE_OPTIONS } from './tablePage';

const VIEW = 'motGames.stepCards';

export class StepCards implements Disposable {
  readonly requests = new Emitter<StepRequest>();
  #view: WebviewView | undefined;
  #step: StepView | undefined;
  readonly #registration = window.registerWebviewViewProvider(VIEW, {
    resolveWebviewView: (view) => this.#adopt(view),
  });

  get isInSight(): boolean {
    return this.#view?.visible === true;
  }

  /** It leaves the keys in the editor, where the debugger puts them after every step. */
  async show(): Promise<void> {
    await commands.executeCommand(`${VIEW}.focus`, { preserveFocus: true });
  }

  draw(step: StepView | undefined): void {
    this.#step = step;
    void this.#view?.webview.postMessage({ type: 'step', step });
  }

  dispose(): void {
    this.#registration.dispose();
  }

  #adopt(view: WebviewView): void {
    this.#view = view;
    const listener = view.webview.onDidReceiveMessage((message) => {
      if (v.is(StepRequestSchema, message)) this.requests.fire(message);
      else if (v.is(v.object({ type: v.literal('ready') }), message)) this.draw(this.#step);
    });
    view.onDidDispose(() => {
      listener.dispose();
      if (this.#view === view) this.#view = undefined;
    });
    view.webview.options = PAGE_OPTIONS;
    loadTablePage(view.webview, 'panel', { type: 'step', step: this.#step });
  }
}
