// Whether every colour and number is dealt, judged only where chance cannot explain a gap.

import { noChance } from '../../check/judge/commonFindings';
import type { Finding } from '../../check/judge/finding';
import { ignoresChance, REPEATED_DEAL } from '../../check/judge/referee';
import type { Scorecard } from '../../check/judge/scorecard';
import { COLORS } from '../../core/face';
import { range } from '../../core/lists';
import { OPENING_COUNT } from '../../games/mot/rules';
import { BROKEN } from './findings';
import { NUMBERS } from './turn';

/** Colours and numbers each get half of the one false alarm in a million. */
const FALSE_ALARM = 0.5e-6;
/** Two games in which this many draws are alike come by chance less than once in a billion. */
const LEAST_DRAWS = 4;
const KINDS = [COLORS, NUMBERS];

export interface Variety {
  readonly cards: number;
  readonly unseen: readonly string[];
  /** The unseen that a fair dealer would all but certainly have dealt by now. */
  readonly absent: readonly string[];
  readonly repeats: boolean;
  /** The openings vary, but each game draws one card again and again. */
  readonly drawsOneCard: boolean;
  /** In three games or more, the first draws are all copies. By chance that is one in a billion. */
  readonly drawsCopies: boolean;
}

export function varietyOf(deals: readonly (readonly string[])[]): Variety {
  // A program seeded by a constant or by the clock deals one sequence again; it counts once.
  const longest = new Map<string, readonly string[]>();
  const played = deals.filter(({ length }) => length >= OPENING_COUNT);
  for (const deal of played) {
    const opening = deal.slice(0, OPENING_COUNT).join();
    if (deal.length > (longest.get(opening)?.length ?? 0)) longest.set(opening, deal);
  }
  // One that seeds for every card deals a card again and again; that counts once too.
  const cards = [...longest.values()]
    .flat()
    .filter((card, index, all) => card !== all[index - 1]).length;

  const seen = new Set(deals.flat().flatMap((card) => card.split(' ')));
  const unseenOf = (kind: readonly string[]): string[] => kind.filter((value) => !seen.has(value));
  const isEnough = ({ length }: readonly string[]): boolean =>
    length * (1 - 1 / length) ** cards < FALSE_ALARM;
  const drawing = [...longest.values()].filter(
    ({ length }) => length >= OPENING_COUNT + LEAST_DRAWS,
  );
  const drawsOne = (deal: readonly string[]): boolean =>
    new Set(deal.slice(OPENING_COUNT)).size === 1 && new Set(deal).size > 2;
  const copies = (deal: readonly string[]): boolean =>
    new Set(deal).size > 2 &&
    range(LEAST_DRAWS).every(
      (draw) => deal.indexOf(deal[OPENING_COUNT + draw] ?? '') < OPENING_COUNT,
    );
  return {
    cards,
    drawsCopies: drawing.length > 2 && drawing.every(copies),
    drawsOneCard: drawing.length > 1 && drawing.every(drawsOne),
    unseen: KINDS.flatMap(unseenOf),
    absent: KINDS.filter(isEnough).flatMap(unseenOf),
    repeats: longest.size < played.length,
  };
}

export function judgeVariety(scorecard: Scorecard, isSeeded = false): void {
  // Cards that are each seeded by the clock may be alike only because we skip the sleeps.
  if (isSeeded && opensWithOneCard(scorecard.deals)) {
    scorecard.record('variety', BROKEN.oneCardFiveTimes());
    return;
  }
  const { unseen, repeats, drawsOneCard, drawsCopies } = varietyOf(scorecard.deals);
  if (drawsCopies) scorecard.record('draw', BROKEN.copiedDraw());
  else if (drawsOneCard) scorecard.record('draw', BROKEN.sameDraw());
  if (repeats) scorecard.note(REPEATED_DEAL, 'variety');
  const openings = scorecard.deals.map((deal) => deal.slice(0, OPENING_COUNT));
  if (isSeeded && ignoresChance(openings, scorecard.code)) scorecard.record('variety', noChance());
  const isStuck = (deal: readonly string[]): boolean =>
    deal.some((card, at) => range(OPENING_COUNT).every((back) => deal[at - back] === card));
  if (!drawsOneCard && !drawsCopies && scorecard.deals.filter(isStuck).length > 1) {
    scorecard.note(
      'One card was dealt five times in a row. Is a new card made each time? If you give the random numbers a seed, do you do that only once?',
      'card-constructor',
    );
  }
  if (unseen.length === 0) scorecard.pass('variety');
  const finding = missingVariety(scorecard.deals);
  if (finding) scorecard.record('variety', finding);
}

/** The cards that are drawn later differ, so the generator is not to blame. */
function opensWithOneCard(deals: readonly (readonly string[])[]): boolean {
  const kinds = (cards: readonly string[]): number => new Set(cards).size;
  return (
    deals.every((deal) => kinds(deal.slice(0, OPENING_COUNT)) <= 1) &&
    deals.filter((deal) => kinds(deal) > 1).length > 1
  );
}

export function missingVariety(deals: readonly (readonly string[])[]): Finding | undefined {
  const { cards, absent } = varietyOf(deals);
  return absent.length > 0 ? BROKEN.neverDealt(cards, absent) : undefined;
}
