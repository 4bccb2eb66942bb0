import type { JudgedGame } from './judgedGame';
import { crashIn, isAboutOddInput } from './read/crash';
import type { Reply, Step } from './referee';

/** Enters one part of a transcript. `source` is that part as it was saved, prompt and all. */
export function acceptSaved<State>(
  game: JudgedGame<State>,
  input: string,
  reply: Reply & { source: string },
  step: Step<State>,
): void {
  const crash = crashIn(reply.text);
  const isJudged = crash !== undefined && !isAboutOddInput(crash);
  game.log(reply.source);
  game.accept(
    input,
    reply,
    step,
    isJudged ? { message: `The program crashed: ${crash}` } : undefined,
  );
}
