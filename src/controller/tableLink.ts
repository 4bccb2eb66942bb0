import * as v from 'valibot';
import { ToControllerSchema, type Request, type ToTable } from '../protocol';
import type { Controller } from './controller';
import type { Disposable } from './emitter';

/** The conversation between the controller and one webview. */
export class TableLink<State, View> implements Disposable {
  readonly #subscription: Disposable;
  #answering = false;

  constructor(
    private readonly controller: Controller<State, View>,
    private readonly send: (message: ToTable<View>) => void,
  ) {
    this.#subscription = controller.onChange(() => {
      // A change that this table asked for travels with its answer.
      if (!this.#answering) send({ type: 'snapshot', snapshot: controller.snapshot() });
    });
  }

  /** Every message gets a snapshot back, or the table would wait for ever. */
  receive(message: unknown): void {
    this.#answering = true;
    try {
      const answer = this.#handle(message);
      const snapshot = this.controller.snapshot();
      this.send({ type: 'snapshot', snapshot, ...(answer && { answer }) });
    } finally {
      this.#answering = false;
    }
  }

  dispose(): void {
    this.#subscription.dispose();
  }

  #handle(message: unknown): ToTable['answer'] {
    const { success, output } = v.safeParse(ToControllerSchema, message);
    if (!success) return 'rejected';
    if (output.type === 'ready') return undefined;
    if (output.revision !== this.controller.revision) return 'rejected';
    this.#perform(output.request);
    return 'done';
  }

  #perform(request: Request): void {
    switch (request.kind) {
      case 'input':
      case 'hold':
        this.controller[request.kind](request.text);
        break;
      case 'aid':
        void this.controller.setAid(request.aid, request.open);
        break;
      case 'turnToVariant':
      case 'playVariant':
        this.controller[request.kind](request.variant);
        break;
      case 'goToGame':
        this.controller.goToGame(request.key);
        break;
      case 'retry':
        this.controller.retry(request.after);
        break;
      default:
        this.controller[request.kind]();
    }
  }
}
