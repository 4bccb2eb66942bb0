export interface Disposable {
  dispose(): void;
}

/** Like VS Code's EventEmitter, for the code that must not import `vscode`. */
export class Emitter<Event> {
  readonly #listeners = new Set<(event: Event) => void>();

  readonly listen = (listener: (event: Event) => void): Disposable => {
    this.#listeners.add(listener);
    return { dispose: () => this.#listeners.delete(listener) };
  };

  fire(event: Event): void {
    for (const listener of [...this.#listeners]) listener(event);
  }
}
