import { JudgedGame } from '../../check/judge/judgedGame';
import type { Scorecard } from '../../check/judge/scorecard';
import { promptPart } from '../../check/read/questions';
import { linesOf } from '../../check/read/text';
import { acceptLateCrash, acceptSaved, type SavedReply } from '../../check/transcript/savedReply';
import { TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC } from '../../games/mystery21/grid';
import { asksForRow, cardsIn, isRowOfCards, isWordless, ROW_NUMBERS } from './read';
import { mysteryReferee } from './referee';
import type { MysteryTurn } from './rows';
import { TRICK_BEGINS } from './vocabulary';

export function judgeMysteryTranscript(text: string, scorecard: Scorecard): void {
  // A row that the text breaks off in may end in "r1" where the program printed "r12".
  const lastBreak = text.lastIndexOf('\n') + 1;
  const whole = isWordless(text.slice(lastBreak)) ? text.slice(0, lastBreak) : text;
  let start = 0;
  for (const run of runsOf(linesOf(whole))) {
    const game = new JudgedGame<MysteryTurn>(mysteryReferee, scorecard);
    const hasStart = run.some((line) => TRICK_BEGINS.test(line));
    const parts = partsOf(run, start);
    start += run.length;
    for (const [index, { echoes, ...saved }] of parts.entries()) {
      if (index > 0 && !game.state) break;
      const answers = game.state?.question.value ?? ROW_NUMBERS.slice(0, 1);
      const part = { ...saved, typed: echoes.findLast((echo) => answers.includes(echo)) };
      // An answer that is no row may only have made the program show the same cards again.
      if (part.ending === 'asks' && echoes.length > 0 && !part.typed) continue;
      // Without an echo, the answer is the row that went to the middle, if one did.
      const tried = (part.typed ? [part.typed] : answers).map((input) => ({
        input,
        step: game.judge(input, part),
      }));
      const likeliest =
        tried.find(({ step }) => !step.faults?.length) ??
        tried.find(({ step }) => step.passed?.some((check) => check.startsWith('round'))) ??
        tried[0];
      if (!likeliest) continue;
      const { input, step } = likeliest;
      // If the start has scrolled away, so may a round have, and then no reveal comes too early.
      const isEarlyReveal = step.faults?.some(({ id }) => id === 'namedEarly');
      acceptSaved(game, input, part, isEarlyReveal && !hasStart ? { ...step, faults: [] } : step);
    }
    acceptLateCrash(game, parts.at(-1));
  }
  mysteryReferee.finish(scorecard);
}

/** A deck that comes after a question belongs to another run of the program. */
function runsOf(lines: readonly string[]): string[][] {
  let run: string[] = [];
  const runs = [run];
  let [hasCards, hasAsked] = [false, false];
  for (const line of lines) {
    const { length } = cardsIn(line);
    if (hasAsked && length > CLASSIC.columns && length !== TRICK_SIZE) {
      runs.push((run = []));
      hasAsked = false;
    }
    hasCards = length === CLASSIC.columns || (hasCards && length === 0);
    hasAsked ||= hasCards && asksForRow(line);
    run.push(line);
  }
  return runs;
}

/** Cuts the text at the first question after each layout. `echoes` are the answers typed there. */
function partsOf(
  lines: readonly string[],
  first: number,
): (Omit<SavedReply, 'typed'> & { echoes: string[] })[] {
  let group: string[] = [];
  const groups = [group];
  let layoutRows = 0;
  for (const line of lines) {
    if (layoutRows >= CLASSIC.rows && !isRowOfCards(line) && asksForRow(line)) {
      groups.push((group = []));
      layoutRows = 0;
    }
    if (cardsIn(line).length === CLASSIC.columns) layoutRows++;
    group.push(line);
  }

  let end = first;
  return groups.map((part, index) => {
    const asking = part.slice(0, Math.max(0, part.findIndex(isRowOfCards)) || part.length);
    const echoes = (index > 0 ? asking : []).flatMap((line) => {
      const echo = (asksForRow(line) ? /[?:>)] ?(-?\d+)$/ : /^>* ?(-?\d+)$/).exec(line);
      return echo?.[1] ?? [];
    });
    const saved = { echoes, source: part, start: end };
    end += part.length;
    const question = groups[index + 1]?.[0];
    // Without an echo, a reply starts on the line of the question before it.
    const text = `${part.join('\n')}\n`.slice(index > 0 ? promptPart(part[0] ?? '').length : 0);
    return question === undefined
      ? { ...saved, text, ending: 'cut' }
      : { ...saved, text: text + promptPart(question), ending: 'asks' };
  });
}
