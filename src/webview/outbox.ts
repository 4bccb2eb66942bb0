import type { Request, Snapshot, ToController, ToTable } from '../protocol';

/**
 * What the player asked for. It becomes a request only when its turn comes, so that a click on
 * a card follows that card to wherever earlier moves have put it.
 */
export type Intent<View> = (snapshot: Snapshot<View>) => Request | undefined;

/** Sends one request per answer, so that nothing typed ahead is lost on a slow link. */
export class Outbox<View> {
  #queue: Intent<View>[] = [];
  #waiting = false;
  #snapshot: Snapshot<View> | undefined;

  constructor(private readonly post: (message: ToController) => void) {}

  add(intent: Intent<View>): void {
    this.#queue.push(intent);
    this.#sendNext();
  }

  clear(): void {
    this.#queue = [];
  }

  /** For when no game is shown, and so nothing will be answered. */
  reset(): void {
    [this.#queue, this.#waiting, this.#snapshot] = [[], false, undefined];
  }

  receive({ snapshot, answer }: ToTable<View>): void {
    this.#snapshot = snapshot;
    if (answer) this.#waiting = false;
    // Someone else moved first, so the rest was meant for cards that are gone.
    if (answer === 'rejected') this.clear();
    this.#sendNext();
  }

  #sendNext(): void {
    while (this.#snapshot && !this.#waiting && this.#queue.length > 0) {
      const request = this.#queue.shift()?.(this.#snapshot);
      if (!request) continue;
      this.#waiting = true;
      this.post({ type: 'request', revision: this.#snapshot.revision, request });
    }
  }
}
