import { itemAt } from '../../core/lists';
import { centreOf, CLASSIC, gatherAndDeal, middleOrder } from '../../games/mystery21/grid';
import { funnelOf } from '../../games/mystery21/funnel';
import { faulted, REPEATED_DEAL, type Referee, type Reply, type Step } from '../referee';
import { MYSTERY_CHECKS } from './checks';
import { asksForRow, readGrids, rowsText, sameRows, type Grids, type Rows } from './grids';
import { roundHint } from './hints';
import { judgeOpening } from './opening';

export interface MysteryTurn {
  /** The cards as they were first laid out. */
  readonly start: readonly string[];
  readonly grid: Rows;
  readonly answered: number;
  readonly candidates: readonly string[];
  /** False if what the program asked last may have been something other than the row. */
  readonly wasAsked: boolean;
}

const { rounds: ROUNDS, levels: PLACES } = funnelOf(CLASSIC);

export const mysteryReferee: Referee<MysteryTurn> = {
  checks: MYSTERY_CHECKS,
  opening: judgeOpening,
  move: judgeRound,

  describe: ({ grid }, input) => ({
    before: rowsText(grid),
    replay: { cards: grid.flat().join(' '), inputs: ['', input] },
  }),

  finish(scorecard) {
    const deals = scorecard.deals.filter(({ length }) => length > 0).map((deal) => deal.join());
    if (new Set(deals).size < deals.length) scorecard.note(REPEATED_DEAL);
  },
};

/** The outer rows may be picked up either way round. */
function bothWays(grid: Rows, order: readonly number[]): { pile: string[]; grid: Rows }[] {
  return [order, order.toReversed()].map((way) => gatherAndDeal(grid, way));
}

function judgeRound(turn: MysteryTurn, input: string, reply: Reply): Step<MysteryTurn> {
  const row = Number(input) - 1;
  const answered = turn.answered + 1;
  const check = `round-${answered}`;
  const printed = readGrids(reply.text);
  const ways = bothWays(turn.grid, middleOrder(row, CLASSIC.rows));
  const expected = itemAt(ways, 0);
  const dealt = ways.find(({ grid }) => printed.layouts.some((layout) => sameRows(layout, grid)));
  const actual = printed.layouts.at(-1);
  const candidates = turn.candidates.filter((card) => turn.grid[row]?.includes(card));

  const wasAsked = printed.after.slice(-2).some(asksForRow);
  if (!actual && !turn.wasAsked && wasAsked && reply.ending !== 'exit') {
    // The answer only got the program past a pause, and the real question comes now.
    return { check, next: { ...turn, wasAsked } };
  }
  if (actual && !dealt) {
    const cards = { expected: rowsText(expected.grid), actual: rowsText(actual) };
    const message = `The cards are not those that gathering row ${input} in the middle and dealing gives.`;
    return faulted({
      kind: 'wrong',
      check,
      message,
      hint: roundHint(turn.grid, row, actual),
      ...cards,
    });
  }
  const passed = dealt ? [check] : [];
  if (answered === ROUNDS) {
    // Answers that fit no card are input that the assignment never mentions.
    if (candidates.length === 0) return { check, passed };
    if (dealt ?? printed.named.length > 0) {
      return judgeReveal(expected.pile, printed, reply, passed);
    }
  }

  if (printed.named.length > 0 && reply.ending !== 'prompt' && !wasAsked) {
    const message = `A card was named after ${answered} of the ${ROUNDS} rounds.`;
    const hint = `${answered === 1 ? 'One round leaves' : 'Two rounds leave'} the card in one of ${itemAt(PLACES, answered).length} places, so only some cards are found.`;
    return faulted({ kind: 'wrong', check: `round-${answered + 1}`, message, hint }, passed);
  }
  if (!dealt) {
    const [odd] = printed.others;
    const fault = { check, message: 'the cards in 3 rows of 7' };
    const isWaiting = reply.ending === 'prompt' || reply.ending === 'question';
    const line = odd ? rowsText(odd.slice(0, 1)) : printed.after.at(-1);
    const isUnreadable = line && isWaiting && (odd !== undefined || !turn.wasAsked);
    return faulted(
      isUnreadable ? { ...fault, kind: 'unreadable', line } : { ...fault, kind: 'missing' },
    );
  }
  if (reply.ending === 'exit') {
    return faulted(
      { kind: 'missing', check: `round-${answered + 1}`, message: 'the next question' },
      passed,
    );
  }
  return { check, passed, next: { ...turn, grid: dealt.grid, answered, candidates, wasAsked } };
}

function judgeReveal(
  pile: readonly string[],
  { named, after }: Grids,
  { ending }: Reply,
  passed: string[],
): Step<MysteryTurn> {
  const check = 'reveal';
  const expected = centreOf(pile);
  if (named.includes(expected)) return { check, passed: [...passed, check] };
  const actual = named.at(-1);
  // A text that is cut short can end in "r1" where the program printed "r12".
  if (
    actual &&
    !(ending === 'cut' && expected.startsWith(actual) && after.at(-1)?.endsWith(actual))
  ) {
    const isNeighbour = Math.abs(pile.indexOf(actual) - pile.indexOf(expected)) === 1;
    const hint = isNeighbour
      ? 'That card is next to the right one in the pile. The 11th card has index 10.'
      : undefined;
    return faulted(
      {
        kind: 'wrong',
        check,
        message: `The program named ${actual}, but the card was ${expected}.`,
        expected,
        actual,
        hint,
      },
      passed,
    );
  }
  const fault = { check, message: `the name of the card, such as "${expected}"` };
  const line = after.findLast((text) => /card/i.test(text) && !/\brow\b/i.test(text));
  const isUnreadable = line && ending !== 'cut' && ending !== 'prompt';
  return faulted(
    isUnreadable ? { ...fault, kind: 'unreadable', line } : { ...fault, kind: 'missing' },
    passed,
  );
}
