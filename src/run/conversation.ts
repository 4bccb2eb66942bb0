// Decides when a program has finished answering. A pipe does not show that a program is waiting,
// so we go by what it prints: a right answer and a known prompt need no wait at all, and only
// something new or wrong has to be followed by silence.

import { crashIn } from '../check/read/crash';
import { looksLikePrompt, sideAnswer } from '../check/read/prompts';
import { lastLine, plainText, shapeOf } from '../check/read/text';
import type { Reply } from '../check/referee';
import type { Child } from './child';

/** In milliseconds. */
const SILENCE = {
  afterNewPrompt: 150,
  afterWrongAnswer: 1500,
  inDoubt: 3000,
  afterCrash: 200,
  afterVerdict: 50,
};
/** A program that never falls silent gets this many time limits for one answer. */
const LIMITS_PER_ANSWER = 4;
const MAX_SIDE_ANSWERS = 10;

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
    let asides = 0;
    for (;;) {
      const text = earlier + plainText(child.err ? `${child.out}\n${child.err}` : child.out);
      if (child.ending ?? child.isFlooding) return { text, ending: 'exit', timedOut: false };

      const last = lastLine(plainText(child.out)) || lastLine(plainText(child.err));
      // Some programs take a bare Enter for no input, and wait on without a word.
      const prompt = shapeOf(last) || `silence after ${asides} side answers`;
      const isKnown = this.#prompts.has(prompt);
      const reply: Answer = { text, ending: isKnown ? 'prompt' : 'question', timedOut: false };
      const standing = standingOf(reply);
      if (Date.now() > deadline) return { ...reply, timedOut: true };

      const aside = standing !== 'over' && asides < MAX_SIDE_ANSWERS ? sideAnswer(last) : undefined;
      const hasCrashed = crashIn(text) !== undefined;
      const patience = hasCrashed
        ? SILENCE.afterCrash
        : this.#patience(aside === undefined ? standing : 'goes on', isKnown, last);
      if (patience > 0 && (await child.stirsWithin(patience))) continue;

      if (hasCrashed || standing === 'over') return reply;
      if (aside === undefined && standing !== 'goes on') {
        return { ...reply, timedOut: !isKnown && !looksLikePrompt(last) };
      }
      this.#prompts.add(prompt);
      if (aside === undefined) return { ...reply, ending: 'prompt' };
      earlier = `${text}\n`;
      asides++;
      child.send(aside);
    }
  }

  /** How long a silence shows that nothing more is coming. */
  #patience(standing: Standing, isKnown: boolean, last: string): number {
    // A second verdict, as from a missing "else", follows the first at once.
    if (standing === 'over') return looksLikePrompt(last) ? 0 : SILENCE.afterVerdict;
    if (standing === 'goes on') {
      if (isKnown) return 0;
      return looksLikePrompt(last) ? SILENCE.afterNewPrompt : SILENCE.inDoubt;
    }
    if (isKnown) return SILENCE.afterWrongAnswer;
    // A heading can look like a prompt, and a program may pause after one for as long as it likes.
    return standing === 'wrong' && looksLikePrompt(last) ? SILENCE.inDoubt : this.timeLimit;
  }
}
