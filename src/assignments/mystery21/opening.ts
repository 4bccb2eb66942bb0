// The stages before the first question. A fault in one need not keep the later ones from credit.

import type { Finding, Problem } from '../../check/judge/finding';
import {
  leftOut,
  unknownQuestion,
  unreadable,
  type Fault,
  type Step,
} from '../../check/judge/referee';
import type { Seen } from '../../check/read/observation';
import { quotedLine } from '../../check/read/text';
import { BARE_OBJECT } from '../../check/read/vocabulary';
import { shortName } from '../../core/face';
import { CardDeck, HIGHEST_NUMBER, TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC, layOut } from '../../games/mystery21/grid';
import type { TrickReading } from './read';
import { compared, differences, numberOf, rowsText, type Rows } from './rows';
import type { MysteryTurn } from './turn';

const ALL_CARDS = new CardDeck().cards.map(shortName);
const IN_ORDER_SHARE = 0.7;
/** A fair shuffle leaves this many cards in their places once in billions of times. */
const MANY_UNMOVED = 13;
const A_LAYOUT = '21 cards in 3 rows of 7, written like "r9"';
const IDLE_SHUFFLE =
  'Is the shuffle called, are its two positions really random, and does it swap the cards in the array itself rather than in copies?';

const UNSEEN_SHUFFLE =
  'Shuffle the deck and print it again; if the shuffle is written, see that it is called and swaps the cards in the array itself.';
/** What each stage has to print. */
const AWAITED = {
  deck: 'the deck in 4 rows of 13, with cards written like "r9"',
  shuffle: 'the shuffled deck',
  'first-21': A_LAYOUT,
};

export function doubtAbout(...grids: readonly Seen<Rows>[]): Finding | undefined {
  const guessed = grids.find(({ isExact }) => !isExact);
  return guessed && unreadable(guessed.line, 'a row of cards, written like "r9"');
}

export function judgeOpening(seen: TrickReading): Step<MysteryTurn> {
  const { ending, question, variant } = seen;
  const layout = seen.layouts.at(-1);
  // A deck that the text breaks off in cannot be judged.
  const isBrokenOff = (ending === 'cut' || ending === 'silence') && !layout && seen.endsInGrid;
  const decks = seen.decks.filter(
    (deck) =>
      !isBrokenOff || deck !== seen.decks.at(-1) || deck.value.flat().length >= ALL_CARDS.length,
  );
  const [first] = decks;
  const shuffled = decks.length > 1 ? decks.at(-1) : decks.find(({ value }) => !isInOrder(value));

  const [passed, faults, notes]: [string[], Fault[], string[]] = [[], [], []];
  const stage = (check: string, problem: Problem, ...grids: Seen<Rows>[]): void => {
    if (!problem) passed.push(check);
    else faults.push({ cause: 'broken-rule', check, ...problem, doubt: doubtAbout(...grids) });
  };
  if (first) {
    stage('deck', deckProblem(first.value), first);
    stage('deck-display', displayProblem(decks.map(({ value }) => value)), ...decks);
    if (shuffled) stage('shuffle', shuffleProblem(first.value, shuffled.value), first, shuffled);
  }
  const isUnshuffled = !shuffled && layout !== undefined && isInOrder(layout.value);
  if (isUnshuffled) {
    const message = 'The cards are still in order.';
    stage('shuffle', { message, mayBeUnwritten: true, next: UNSEEN_SHUFFLE }, layout);
  }
  if (!layout || variant?.value === 'columns') {
    const afterDeck = shuffled ? 'first-21' : 'shuffle';
    const check = first ? afterDeck : 'deck';
    const fault = (first ? undefined : bareObjects(seen)) ?? {
      ...noLayout(seen, AWAITED[check]),
      check,
    };
    return { check, passed, faults: [...faults, fault] };
  }

  const gaps: Fault[] = [];
  if (!first) {
    const message = 'The deck of 52 cards was never printed.';
    const { unreadableRow: row } = seen;
    // A deck in a form that we cannot read is still a deck.
    gaps.push(
      row === undefined
        ? { cause: 'not-written', check: 'deck-display', message }
        : { ...unreadable(row, 'a row of the deck'), cause: 'not-shown', check: 'deck-display' },
    );
  }
  if (!shuffled) {
    const message = 'The shuffled deck was not printed.';
    for (const check of ['shuffle', 'first-21']) gaps.push({ cause: 'not-shown', check, message });
    if (first && !isUnshuffled) notes.push(`${message} Print it, to have the shuffle checked.`);
  }
  if (first && shuffled && first !== shuffled && isBarelyShuffled(first.value, shuffled.value)) {
    notes.push('The shuffle leaves many cards in their places. Are there enough swaps?');
  }
  const grid = layout.value;
  const cards = grid.flat();
  const shown = compared(undefined, grid);
  const isPlayable = new Set(cards).size === TRICK_SIZE;
  if (shuffled) stage('first-21', selectionProblem(shuffled.value.flat(), grid), shuffled, layout);
  else if (!isPlayable || cards.some((card) => !ALL_CARDS.includes(card))) {
    stage(
      'first-21',
      { message: 'These are not 21 different cards of the deck.', ...shown },
      layout,
    );
  }
  if (ending === 'exit') {
    faults.push({ ...leftOut('a question about the row', ending), check: 'round-1' });
  }
  const goesOn = isPlayable && ending !== 'exit';
  const next = goesOn
    ? { start: cards, grid, answered: 0, candidates: cards, question }
    : undefined;
  if (!next && faults.length === 0) {
    stage('first-21', { message: 'A card is laid out twice.', ...shown }, layout);
  }
  return { check: 'round-1', passed, faults, gaps, notes, dealt: cards, next };
}

/** Most cards follow the one before, as in a deck made colour by colour or number by number. */
function isInOrder(rows: Rows): boolean {
  const cards = rows.flat();
  const follows = (card: string, before = ''): boolean =>
    card.startsWith(before.charAt(0))
      ? numberOf(card) === numberOf(before) + 1
      : numberOf(card) === numberOf(before);
  return (
    cards.filter((card, index) => follows(card, cards[index - 1])).length >=
    IN_ORDER_SHARE * cards.length
  );
}

function isBarelyShuffled(fresh: Rows, shuffled: Rows): boolean {
  const before = fresh.flat();
  const { length } = shuffled.flat().filter((card, index) => card === before[index]);
  return length >= MANY_UNMOVED && length < before.length;
}

function deckProblem(deck: Rows): Problem {
  const wrong = differences(ALL_CARDS, deck.flat());
  const hint = deck.flat().some((card) => numberOf(card) === 0)
    ? 'The numbers start at 1, though indices start at 0.'
    : undefined;
  return wrong
    ? { message: `The deck is not the 52 cards. ${wrong}`, actual: rowsText(deck), hint }
    : undefined;
}

function displayProblem(decks: readonly Rows[]): Problem {
  const odd = decks.find((deck) => deck.some(({ length }) => length !== HIGHEST_NUMBER));
  if (!odd) return undefined;
  const lengths = odd.slice(0, HIGHEST_NUMBER).map(({ length }) => length);
  const message =
    odd.length === 1
      ? 'The whole deck is printed on one line.'
      : `The rows of the deck have ${lengths.join(', ')} cards.`;
  return { message, actual: rowsText(odd) };
}

function shuffleProblem(fresh: Rows, shuffled: Rows): Problem {
  const [before, after] = [fresh.flat(), shuffled.flat()];
  const cards = { actual: rowsText(shuffled) };
  if (before.toSorted().join() !== after.toSorted().join()) {
    const hint = 'A swap has to hold on to one card while the other takes its place.';
    return {
      message: `The shuffle changed the cards. ${differences(before, after) ?? ''}`.trim(),
      hint,
      ...cards,
    };
  }
  return fresh !== shuffled && before.join() === after.join() && isInOrder(shuffled)
    ? { message: 'The shuffle left every card in its place.', hint: IDLE_SHUFFLE, ...cards }
    : undefined;
}

/** The assignment does not say in which order the 21 are laid out, so any order passes. */
function selectionProblem(deck: readonly string[], layout: Rows): Problem {
  const [wanted, cards] = [deck.slice(0, TRICK_SIZE), layout.flat()];
  if (wanted.toSorted().join() === cards.toSorted().join()) return undefined;
  return {
    message:
      `These are not the first 21 cards of the shuffled deck. ${differences(wanted, cards) ?? ''}`.trim(),
    ...compared(layOut(wanted, CLASSIC), layout),
    hint:
      cards.join() === deck.slice(1, TRICK_SIZE + 1).join()
        ? 'The first card has index 0.'
        : undefined,
  };
}

/** The hand-out Square leaves toString to the student, so every solution passes through this. */
function bareObjects({ unreadableRow: said = '' }: TrickReading): Fault | undefined {
  const [example, type] = BARE_OBJECT.exec(said) ?? [];
  if (!example || !type) return undefined;
  return {
    cause: 'not-written',
    check: 'deck-display',
    message: `The cards print like "${example}", because ${type} has no toString method.`,
    next: `In ${type}, write toString, spelt exactly so, which returns text such as " r4" or "b12".`,
    said,
  };
}

function noLayout(
  { variant, unreadableRow, ending, question, decks }: TrickReading,
  awaited: string,
): Finding {
  if (variant && (variant.value === 'columns' || decks.length === 0)) {
    const message = `This trick uses ${variant.value}, as in ${quotedLine(variant.line)}. The checker follows the assignment: four colours, in 3 rows of 7.`;
    return { cause: 'other-trick', message };
  }
  const doubt =
    unreadableRow === undefined
      ? undefined
      : unreadable(unreadableRow, decks.length > 0 ? A_LAYOUT : awaited);
  // Before the table is laid, whatever is asked is a question of the program's own.
  const isAsking = ending === 'asks' || (ending === 'silence' && question.line !== '');
  return isAsking
    ? (doubt ?? unknownQuestion(question.line))
    : { ...leftOut(awaited, ending), doubt };
}
