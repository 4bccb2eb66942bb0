import { leftOut, unknownQuestion, unreadable } from '../../check/judge/commonFindings';
import { faulted, REPEATED_DEAL, type Referee, type Step } from '../../check/judge/referee';
import { shapeOf } from '../../check/read/text';
import { itemAt } from '../../core/lists';
import { funnelOf } from '../../games/mystery21/funnel';
import { centreOf, CLASSIC, gatherAndDeal, middleOrder } from '../../games/mystery21/grid';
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
    return { ...judgeRound(turn, input, readReply(reply)), doubt };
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

  finish(scorecard) {
    const deals = scorecard.deals.filter(({ length }) => length > 0).map((deal) => deal.join());
    if (new Set(deals).size < deals.length) scorecard.note(REPEATED_DEAL, 'shuffle');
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
  const answered = turn.answered + 1;
  const check = `round-${answered}`;
  const ways = bothWays(turn.grid, middleOrder(row, CLASSIC.rows));
  const dealt = ways.find(({ grid }) => layouts.some(({ value }) => sameRows(value, grid)));
  const actual = layouts.at(-1);
  const expected = dealt ?? nearest(ways, actual?.value ?? []);
  const candidates = turn.candidates.filter((card) => turn.grid[row]?.includes(card));

  const isUnmoved = !actual || (!dealt && sameRows(actual.value, turn.grid));
  if (isUnmoved && !turn.question.isExact && question.isExact && ending !== 'exit') {
    // The answer only got the program past a pause, and the real question comes now.
    return { check, next: { ...turn, question } };
  }
  if (actual && !dealt) {
    // A program may show the rows as it gathers them, and deal them a little later.
    const mayDeal = ending === 'silence' || (ending === 'asks' && answered < ROUNDS);
    const isEarly = mayDeal && !question.isExact && named.length === 0;
    return faulted({
      ...WRONG.wrongRound(turn, input, row, actual.value),
      check,
      ...compared(expected.grid, actual.value),
      doubt: isEarly ? unknownQuestion(question.line) : doubtAbout(actual),
    });
  }
  const passed = dealt ? [check] : [];
  if (answered === ROUNDS) {
    // Answers that fit no card are input that the assignment never mentions.
    if (candidates.length === 0) return { check, passed };
    if (dealt ?? named.length > 0) return judgeReveal(expected, seen, input, passed);
  }

  const nextCheck = `round-${answered + 1}`;
  const isRevealed = ending === 'cut' && !question.isExact && named.some(({ isExact }) => isExact);
  if (isRevealed || (ending === 'exit' && named.length > 0)) {
    return faulted(
      { ...WRONG.namedEarly(answered), check: nextCheck, said: named.at(-1)?.line },
      passed,
    );
  }
  if (!dealt) {
    const what = 'the cards in 3 rows of 7';
    // After the last answer, the card may be named in words of its own, with no table.
    const line = seen.unreadableRow ?? (answered === ROUNDS ? seen.unreadableName : undefined);
    const aside =
      ending === 'asks' && !question.isExact ? unknownQuestion(question.line) : undefined;
    const doubt = line === undefined ? aside : unreadable(line, what);
    return faulted({ ...leftOut(what, ending, input), check, doubt });
  }
  if (ending === 'exit')
    return faulted({ ...UNWRITTEN.noNextRound(input), check: nextCheck }, passed);
  // A later question may be short, such as "And now?", and mean the same as the first.
  const isSameAgain = !question.isExact || question.value[0] === ROW_NUMBERS[0];
  const isExact = question.isExact || shapeOf(question.line) === shapeOf(turn.question.line);
  const asked = isSameAgain ? { ...question, isExact, value: turn.question.value } : question;
  return {
    check,
    passed,
    next: { ...turn, grid: dealt.grid, answered, candidates, question: asked },
  };
}

function judgeReveal(
  { pile, grid }: { pile: readonly string[]; grid: Rows },
  { named, unreadableName, question, ending }: TrickReading,
  input: string,
  passed: string[],
): Step<MysteryTurn> {
  const check = 'reveal';
  const expected = centreOf(pile);
  if (named.some(({ value }) => value === expected)) return { check, passed: [...passed, check] };
  const what = `the name of the card, such as "${expected}"`;
  const actual = named.findLast(({ isExact }) => isExact) ?? named.at(-1);
  // A text that is cut short can end in "r1" where the program printed "r12".
  const isCut = ending === 'cut' && question.line.endsWith(actual?.value ?? '');
  if (actual && !(isCut && expected.startsWith(actual.value))) {
    const finding = WRONG.wrongCardNamed(pile, grid, actual.value);
    const doubt = actual.isExact ? undefined : unreadable(actual.line, what);
    return faulted(
      { ...finding, check, expected, actual: actual.value, said: actual.line, doubt },
      passed,
    );
  }
  const line = question.isExact ? undefined : unreadableName;
  const doubt = line === undefined ? undefined : unreadable(line, what);
  const hint = question.isExact
    ? 'That was a fourth question. How often does the loop run?'
    : undefined;
  return faulted(
    { ...leftOut(what, ending, input), check, doubt, hint, mayBeUnwritten: !hint },
    passed,
  );
}
