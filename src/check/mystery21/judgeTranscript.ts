import { CLASSIC } from '../../games/mystery21/grid';
import { rowNumbers } from '../../games/mystery21/trick';
import { JudgedGame } from '../judgedGame';
import { linesOf } from '../read/text';
import type { Reply } from '../referee';
import { acceptSaved } from '../savedReply';
import type { Scorecard } from '../scorecard';
import { asksForRow, cardsIn, isRowOfCards, isWordless, readGrids } from './grids';
import { mysteryReferee, type MysteryTurn } from './referee';

interface Part extends Reply {
  readonly typed: string | undefined;
  readonly source: string;
}

const ANSWERS = rowNumbers(CLASSIC).map(String);

export function judgeMysteryTranscript(text: string, scorecard: Scorecard): void {
  scorecard.expect(mysteryReferee.checks);
  // A row that the text breaks off in may end in "r1" where the program printed "r12".
  const lastBreak = text.lastIndexOf('\n') + 1;
  const whole = isWordless(text.slice(lastBreak)) ? text.slice(0, lastBreak) : text;
  for (const run of runsOf(linesOf(whole))) {
    const game = new JudgedGame<MysteryTurn>(mysteryReferee, scorecard);
    const hasStart = run.some((line) => /welcome|think of|remember|deck/i.test(line));
    for (const [index, part] of partsOf(run).entries()) {
      if (index > 0 && !game.state) break;
      // Without an echo, the answer is the row that went to the middle, if one did.
      const tried = (part.typed ? [part.typed] : ANSWERS).map((input) => ({
        input,
        step: game.judge(input, part),
      }));
      const likeliest =
        tried.find(({ step }) => !step.faults?.length) ??
        tried.find(({ step }) => step.passed?.length) ??
        tried[0];
      if (!likeliest) continue;
      const { input, step } = likeliest;
      // If the start has scrolled away, so may a round have, and then no reveal comes too early.
      const isEarlyReveal = step.faults?.some(
        ({ check }) => /^round-[23]/.test(check) && step.passed?.length,
      );
      acceptSaved(game, input, part, isEarlyReveal && !hasStart ? { ...step, faults: [] } : step);
    }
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
    if (hasAsked && length > CLASSIC.columns && length !== CLASSIC.rows * CLASSIC.columns) {
      runs.push((run = []));
      hasAsked = false;
    }
    hasCards = length === CLASSIC.columns || (hasCards && length === 0);
    hasAsked ||= hasCards && asksForRow(line);
    run.push(line);
  }
  return runs;
}

/** Cuts the text at the first question after each layout. */
function partsOf(lines: readonly string[]): Part[] {
  let group: string[] = [];
  const groups = [group];
  let hasRows = false;
  for (const line of lines) {
    if (
      hasRows &&
      !isRowOfCards(line) &&
      asksForRow(line) &&
      readGrids(group.join('\n')).layouts.length > 0
    ) {
      groups.push((group = []));
      hasRows = false;
    }
    hasRows ||= isRowOfCards(line);
    group.push(line);
  }

  return groups.flatMap((part, index) => {
    const asking = part.slice(0, Math.max(0, part.findIndex(isRowOfCards)) || part.length);
    const echoes = asking.flatMap((line) => {
      const echo = (asksForRow(line) ? /[?:>)] ?(-?\d+)$/ : /^>* ?(-?\d+)$/).exec(line);
      return echo?.[1] ?? [];
    });
    const typed = index > 0 ? echoes.findLast((echo) => ANSWERS.includes(echo)) : undefined;
    const isLast = index === groups.length - 1;
    // An answer that is no row may only have made the program show the same cards again.
    if (index > 0 && !isLast && echoes.length > 0 && !typed) return [];
    const text = `${part.join('\n')}\n`;
    return [{ typed, text, source: text, ending: isLast ? 'cut' : 'prompt' }];
  });
}
