// Decides when a program has finished answering. A pipe does not show that a program is waiting,
// so we go by what it prints: a right answer and a known prompt need no wait at all, and only
// something new or wrong has to be followed by silence.

import { crashIn } from '../../check/crash';
import { lastLine, plainText, shapeOf } from '../../check/output';
import { isPause, looksLikePrompt } from '../../check/prompts';
import type { Reply } from '../../check/referee';
import type { Child } from './child';

/** In milliseconds. */
const SILENCE = {
  afterNewPrompt: 150,
  afterWrongAnswer: 1500,
  inDoubt: 3000,
  afterCrash: 200,
};
/** A program that never falls silent gets this many time limits for one answer. */
const LIMITS_PER_ANSWER = 4;
const MAX_PAUSES = 10;

export type Standing = 'over' | 'goes on' | 'wrong' | 'incomplete';

export interface Answer extends Reply {
  /** It neither ended nor asked anything within the time limit. */
  readonly timedOut: boolean;
}

/** Lasts for a whole check, so that prompts learned in one game are known in the next. */
export class Conversation {
  readonly #prompts = new Set<string>();

  constructor(private readonly timeLimit: number) {}

  async answerFrom(child: Child, standingOf: (reply: Reply) => Standing): Promise<Answer> {
    const deadline = Date.now() + LIMITS_PER_ANSWER * this.timeLimit;
    let earlier = '';
    let pauses = 0;
    for (;;) {
      const text = earlier + plainText(child.err ? `${child.out}\n${child.err}` : child.out);
      if (child.ending ?? child.isFlooding) return { text, ending: 'exit', timedOut: false };

      const last = lastLine(plainText(child.out)) || lastLine(plainText(child.err));
      const isKnown = this.#prompts.has(shapeOf(last));
      const reply: Answer = { text, ending: isKnown ? 'prompt' : 'question', timedOut: false };
      const standing = standingOf(reply);
      if (standing === 'over') return reply;
      if (Date.now() > deadline) return { ...reply, timedOut: true };

      const pausing = isPause(last) && pauses < MAX_PAUSES;
      const hasCrashed = crashIn(text) !== undefined;
      const patience = hasCrashed
        ? SILENCE.afterCrash
        : this.#patience(pausing ? 'goes on' : standing, isKnown, last);
      if (patience > 0 && (await child.stirsWithin(patience))) continue;

      if (hasCrashed) return reply;
      if (!pausing && standing !== 'goes on')
        return { ...reply, timedOut: !isKnown && !looksLikePrompt(last) };
      if (last !== '') this.#prompts.add(shapeOf(last));
      if (!pausing) return { ...reply, ending: 'prompt' };
      earlier = `${text}\n`;
      pauses++;
      child.send('');
    }
  }

  /** How long a silence shows that nothing more is coming. */
  #patience(standing: Standing, isKnown: boolean, last: string): number {
    if (standing === 'goes on') {
      if (isKnown) return 0;
      return looksLikePrompt(last) ? SILENCE.afterNewPrompt : SILENCE.inDoubt;
    }
    if (isKnown) return SILENCE.afterWrongAnswer;
    // A heading can look like a prompt, and a program may pause after one for as long as it likes.
    return standing === 'wrong' && looksLikePrompt(last) ? SILENCE.inDoubt : this.timeLimit;
  }
}
