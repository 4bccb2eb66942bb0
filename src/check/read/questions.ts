// Questions that programs ask besides the game's own.

import { linesOf, remembered } from './text';
import * as words from './vocabulary';

const MAX_QUESTION_LENGTH = 2000;

/** What to type in order to get on with the game. Undefined if the line asks nothing of the kind. */
export function sideAnswer(line: string): string | undefined {
  return sideQuestion(line).answer;
}

const sideQuestion = remembered((line) => ({ answer: answerTo(line) }));

function answerTo(line: string): string | undefined {
  if (words.MOVE_BEFORE_ENTER.test(line) || words.PLAY_AGAIN.test(line)) return undefined;
  if (words.YES_OR_NO.test(line)) {
    if (words.OFFERS_HELP.test(line)) return yesOrNo(line, false);
    return words.ASKS_IF_READY.test(line) ? yesOrNo(line, true) : undefined;
  }
  if (words.NAME.test(line)) return 'Checker';
  if (words.ANYTHING.test(line)) return 'y';
  return words.READY_WORD.exec(line)?.[1] ?? (words.PAUSE.test(line) ? '' : undefined);
}

/** Before any cards, a yes-or-no question of any wording is most likely an offer to play. */
export function guessedAnswer(line: string): string | undefined {
  return words.YES_OR_NO.test(line) ? yesOrNo(line, !words.OFFERS_ASIDE.test(line)) : undefined;
}

/** In the question's own spelling. */
function yesOrNo(line: string, isYes: boolean): string {
  const [, yes = 'y', no = 'n'] = words.YES_OR_NO.exec(line) ?? [];
  return isYes ? yes : no;
}

/** The last line, with the one before it if that is only a mark to type at. */
export function lastQuestion(text: string): string {
  const [last = '', before = ''] = linesOf(text.trimEnd().slice(-MAX_QUESTION_LENGTH)).toReversed();
  return /^[>:?$#=-]+$/.test(last) ? `${before} ${last}`.trim() : last;
}

/** Whether a program that printed this line last is likely to be waiting for input. */
export function looksLikePrompt(line: string): boolean {
  return [words.LIKE_A_PROMPT, words.YES_OR_NO, words.PAUSE].some((sign) => sign.test(line));
}

/** Whether these lines, the last before a read, offer a choice of the program's own making. */
export function isMenu(lines: readonly string[]): boolean {
  const question = lines.at(-1) ?? '';
  return (
    words.YES_OR_NO.test(question) ||
    words.LETTER_OPTION.test(question) ||
    lines.filter((line) => words.MENU_ITEM.test(line)).length > 1
  );
}

/** A line up to the mark that ends a question. */
export const promptPart = remembered((line) => /^.*?[?:>](?![^(]*\))/.exec(line)?.[0] ?? line);
