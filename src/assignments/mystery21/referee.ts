import { leftOut, noChance, unknownQuestion, unreadable } from '../../check/judge/commonFindings';
import {
  faulted,
  ignoresChance,
  REPEATED_DEAL,
  type Fault,
  type Referee,
  type Step,
} from '../../check/judge/referee';
import { shapeOf } from '../../check/read/text';
import { itemAt } from '../../core/lists';
import { funnelOf } from '../../games/mystery21/funnel';
import { centreOf, CLASSIC, gatherAndDeal, middleOrder } from '../../games/mystery21/grid';
import { ROUND_CHECKS } from './checks';
import { UNWRITTEN, WRONG } from './findings';
import { doubtAbout, judgeOpening } from './opening';
import { readReply, ROW_NUMBERS, type TrickReading } from './read';
import { compared, rowsText, sameRows, type MysteryTurn, type Rows } from './rows';

const { rounds: ROUNDS } = funnelOf(CLASSIC);

export const mysteryReferee: Referee<MysteryTurn> = {
  opening: (reply) => judgeOpening(readReply(reply)),

  move(turn, input, reply) {
    const { isExact, line } = turn.question;
    const doubt = isExact ? undefined : unknownQuestion(line);
    const step = judgeRound(turn, input, readReply(reply));
    const row = String(turn.question.value.indexOf(input));
    return { ...step, ...(doubt && step.faults?.length && { next: undefined }), doubt, case: row };
  },

  describe: ({ grid, question, answered }, input) => ({
    round: answered + 1,
    before: rowsText(grid),
    cardsBefore: grid.flat(),
    replay: {
      cards: grid.flat().join(' '),
      inputs: ['', String(question.value.indexOf(input) + 1)],
    },
  }),

  finish(scorecard, isSeeded = false) {
    const { deals, code } = scorecard;
    const tables = deals.filter(({ length }) => length > 0).map(String);
    const { size } = new Set(tables);
    if (size < tables.length) scorecard.note(REPEATED_DEAL, 'shuffle');
    if (scorecard.hasFailed('first-21')) return;
    if (isSeeded && ignoresChance(deals, code)) scorecard.record('shuffle', noChance());
    // Where the shuffled deck is not printed, the tables of a whole search show it all the same.
    if (scorecard.timesPassed('all-starts') === 0 || scorecard.hasFailed('shuffle')) return;
    for (const check of ['shuffle', 'first-21']) {
      if (scorecard.timesPassed(check) === 0) scorecard.pass(check, '', size);
    }
  },
};

/** The outer rows may be picked up either way round. */
function bothWays(grid: Rows, order: readonly number[]): { pile: string[]; grid: Rows }[] {
  return [order, order.toReversed()].map((way) => gatherAndDeal(grid, way));
}

/** The way round that the program seems to have meant, whether it dealt by columns or by rows. */
function nearest<Way extends { pile: string[]; grid: Rows }>(ways: Way[], actual: Rows): Way {
  const cards = actual.flat();
  const agreed = (list: readonly string[]): number =>
    list.filter((card, at) => card === cards[at]).length;
  const likeness = ({ pile, grid }: Way): number => Math.max(agreed(pile), agreed(grid.flat()));
  return itemAt(
    ways.toSorted((a, b) => likeness(b) - likeness(a)),
    0,
  );
}

function judgeRound(turn: MysteryTurn, input: string, seen: TrickReading): Step<MysteryTurn> {
  const { layouts, named, question, ending } = seen;
  const row = turn.question.value.indexOf(input);
  const check = `round-${turn.answered + 1}`;
  const ways = bothWays(turn.grid, middleOrder(row, CLASSIC.rows));
  const dealt = ways.find(({ grid }) => layouts.some(({ value }) => sameRows(value, grid)));
  const actual = layouts.at(-1);
  const expected = dealt ?? nearest(ways, actual?.value ?? []);

  const isUnmoved = !actual || (!dealt && sameRows(actual.value, turn.grid));
  if (isUnmoved && !turn.question.isExact && question.isExact && ending !== 'exit') {
    // The answer only got the program past a pause, and the real question comes now.
    return { check, next: { ...turn, question } };
  }
  const candidates = turn.candidates.filter((card) => turn.grid[row]?.includes(card));
  const after = { ...turn, grid: expected.grid, answered: turn.answered + 1, candidates };
  if (dealt || !actual) {
    const rest = judgeAfterRound(after, expected.pile, input, seen);
    return { ...rest, passed: [...(dealt ? [check] : []), ...(rest.passed ?? [])] };
  }
  // A program may show the rows as it gathers them, and deal them a little later.
  const mayDeal = ending === 'silence' || (ending === 'asks' && after.answered < ROUNDS);
  const isEarly = mayDeal && !question.isExact && named.length === 0;
  const doubt = isEarly ? unknownQuestion(question.line) : doubtAbout(actual);
  const fault = {
    ...WRONG.wrongRound(turn, input, row, actual.value),
    check,
    ...compared(expected.grid, actual.value),
    doubt,
  };
  if (doubt) return faulted(fault);
  // The trick goes on from the program's own table.
  const own = { ...after, grid: actual.value, hasStrayed: true };
  const rest = judgeAfterRound(own, expected.pile, input, seen);
  return { ...rest, faults: [fault, ...(rest.faults ?? [])] };
}

/** `turn` holds the table that the round has left, which `pile` should have been dealt into. */
function judgeAfterRound(
  turn: MysteryTurn,
  pile: readonly string[],
  input: string,
  seen: TrickReading,
): Step<MysteryTurn> {
  const { layouts, named, question, ending } = seen;
  const { answered, candidates, hasStrayed } = turn;
  const [check = '', ...later] = ROUND_CHECKS.slice(answered - 1);
  const [nextCheck = 'reveal'] = later;
  const hasTable = layouts.length > 0;
  if (answered === ROUNDS) {
    const fault = revealFault(pile, turn.grid, seen, input);
    // The last table need not be printed, and then the right card shows that round to be right.
    if (!fault) return { check: nextCheck, passed: hasTable ? [nextCheck] : [check, nextCheck] };
    // Answers that fit no card are input that the assignment never mentions.
    if (candidates.length === 0 && !hasStrayed) return { check };
    // Without the last table, a wrong card may come from a wrong last round.
    if (hasTable || named.length > 0) {
      return faulted({ ...fault, inherits: hasTable ? [] : ROUND_CHECKS });
    }
  }

  const isRevealed = ending === 'cut' && !question.isExact && named.some(({ isExact }) => isExact);
  if (isRevealed || (ending === 'exit' && named.length > 0)) {
    const early = { ...WRONG.namedEarly(answered), said: named.at(-1)?.line };
    const reveal = hasTable ? revealFault(pile, turn.grid, seen, input) : undefined;
    const faults = [
      ...later.map((round) => ({ ...early, check: round })),
      ...(reveal ? [reveal] : []),
    ];
    return { check: nextCheck, faults, passed: hasTable && !reveal ? ['reveal'] : [] };
  }
  if (!hasTable) {
    const what = 'the cards in 3 rows of 7';
    // After the last answer, the card may be named in words of its own, with no table.
    const line = seen.unreadableRow ?? (answered === ROUNDS ? seen.unreadableName : undefined);
    const aside =
      ending === 'asks' && !question.isExact ? unknownQuestion(question.line) : undefined;
    const doubt = line === undefined ? aside : unreadable(line, what);
    return faulted({ ...leftOut(what, ending, input), check, doubt });
  }
  if (ending === 'exit') {
    return faulted({ ...UNWRITTEN.noNextRound(input), check: nextCheck, mayBeUnwritten: true });
  }
  // A later question may be short, such as "And now?", and mean the same as the first.
  const isSameAgain = !question.isExact || question.value[0] === ROW_NUMBERS[0];
  const isExact = question.isExact || shapeOf(question.line) === shapeOf(turn.question.line);
  const asked = isSameAgain ? { ...question, isExact, value: turn.question.value } : question;
  return { check: nextCheck, next: { ...turn, question: asked } };
}

/** The reveal is right if it names the centre of the program's own last table, or of the right one. */
function revealFault(
  pile: readonly string[],
  table: Rows,
  { named, unreadableName, question, ending }: TrickReading,
  input: string,
): Fault | undefined {
  const [check, expected] = ['reveal', centreOf(table.flat())];
  if (named.some(({ value }) => value === expected || value === centreOf(pile))) return undefined;
  const what = `the name of the card, such as "${expected}"`;
  const actual = named.findLast(({ isExact }) => isExact) ?? named.at(-1);
  // A text that is cut short can end in "r1" where the program printed "r12".
  const isCut = ending === 'cut' && question.line.endsWith(actual?.value ?? '');
  if (actual && !(isCut && expected.startsWith(actual.value))) {
    const finding = WRONG.wrongCardNamed(pile, table, actual.value);
    const doubt = actual.isExact ? undefined : unreadable(actual.line, what);
    return { ...finding, check, expected, actual: actual.value, said: actual.line, doubt };
  }
  if (question.isExact && ending === 'asks') return { ...WRONG.fourthQuestion(), check };
  const doubt =
    unreadableName === undefined || question.isExact ? undefined : unreadable(unreadableName, what);
  return { ...leftOut(what, ending, input), check, doubt };
}
