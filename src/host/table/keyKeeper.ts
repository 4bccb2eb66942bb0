// The one place that decides where the keys go. The palette and every prompt hand them to the
// text editor when they close, and there a game's next key would be typed into a file.

import { commands, TextEditorSelectionChangeKind, window, type Disposable } from 'vscode';
import type { AboutKeys, KeysReport } from '../../protocol';

/** A webview of ours: the side bar's, or a game's panel. */
export interface KeyedPage {
  isInSight(): boolean;
  /** Brings it up, with focus. */
  reveal(): void | PromiseLike<void>;
  /** Its page deals with this after every earlier message. */
  tell(message: AboutKeys): void;
}

export class KeyKeeper implements Disposable {
  readonly #places = new Set<KeyedPage>();
  /** The place that the user last turned to, unless they have since gone to a file. */
  #owner: KeyedPage | undefined;
  /** The commands under way that have not yet said where the keys belong. */
  readonly #undecided = new Set<symbol>();
  /**
   * VS Code focuses a webview by a message. On a busy machine, one that a closing palette sent
   * arrives after we have moved the keys on. These places may still have such a message coming.
   */
  readonly #rivals = new Set<KeyedPage>();

  readonly #subscription = window.onDidChangeTextEditorSelection(({ kind }) => {
    const { Keyboard, Mouse } = TextEditorSelectionChangeKind;
    if (kind === Mouse || (kind === Keyboard && this.#undecided.size === 0)) {
      this.#turnTo(undefined);
    }
  });

  add(place: KeyedPage): void {
    this.#places.add(place);
  }

  belongTo(place: KeyedPage): boolean {
    return place === this.#owner && place.isInSight();
  }

  /** Runs a command. The keys then go back to where they were, unless it has decided otherwise. */
  async during(command: () => void | Promise<void>): Promise<void> {
    const turn = Symbol();
    this.#undecided.add(turn);
    this.#rivals.clear();
    try {
      await command();
    } finally {
      const owner = this.#owner;
      if (this.#undecided.delete(turn) && owner?.isInSight()) await this.giveTo(owner);
    }
  }

  async giveTo(place: KeyedPage): Promise<void> {
    this.#undecided.clear();
    this.#turnTo(place);
    for (const other of this.#places) {
      if (other !== place && other.isInSight()) this.#rivals.add(other);
    }
    await focus(place);
    // A page that had the keys all along would say nothing by itself.
    place.tell({ type: 'hasKeys' });
  }

  /** For a command that has opened something else to type in. */
  letGo(): void {
    this.#undecided.clear();
    this.#turnTo(undefined);
  }

  /** For a terminal, which is slow to take the keys. They wait where nothing can be typed. */
  async park(): Promise<void> {
    this.letGo();
    await commands.executeCommand('workbench.action.focusStatusBar');
  }

  /** For a command that goes on for long, while the user works wherever they like. */
  leaveAlone(): void {
    this.#undecided.clear();
  }

  hear(place: KeyedPage, { hasKeys, byClick }: KeysReport): void {
    if (!hasKeys) {
      this.#rivals.delete(place);
    } else if (byClick) {
      this.#turnTo(place);
    } else if (place === this.#owner) {
      for (const rival of this.#rivals) rival.tell({ type: 'hasKeys' });
    } else if (this.#rivals.has(place) && this.#owner?.isInSight()) {
      void focus(this.#owner);
    } else if (this.#undecided.size === 0) {
      this.#turnTo(place);
    }
  }

  /** A hidden page is thrown away, with any message that it had coming. */
  noteHidden(place: KeyedPage): void {
    this.#rivals.delete(place);
  }

  dispose(): void {
    this.#subscription.dispose();
  }

  #turnTo(place: KeyedPage | undefined): void {
    this.#owner = place;
    this.#rivals.clear();
  }
}

async function focus(place: KeyedPage): Promise<void> {
  const wasInSight = place.isInSight();
  await place.reveal();
  // VS Code stops short of the page if it hears late that the page had lost the keys.
  if (wasInSight) place.tell({ type: 'takeKeys' });
}
