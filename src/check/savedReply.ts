import type { JudgedGame } from './judgedGame';
import { crashEnding } from './read/crash';
import type { Reply, Step } from './referee';

/** One part of a transcript. */
export interface SavedReply extends Reply {
  /** The input, if the transcript shows it. */
  readonly typed: string | undefined;
  /** The part as it was saved, prompt and all. */
  readonly source: string;
}

export function acceptSaved<State>(
  game: JudgedGame<State>,
  input: string,
  reply: SavedReply,
  step: Step<State>,
): void {
  const crash = reply.ending === 'asks' ? undefined : crashEnding(reply.text);
  game.log(reply.source);
  if (!crash) game.accept(input, step);
  else {
    const message = `The program crashed: ${crash.what}`;
    // Whoever typed the input knew what was asked, so no doubt about the question excuses this.
    game.accept(input, { ...step, doubt: undefined }, { cause: 'crash', message });
  }
}
