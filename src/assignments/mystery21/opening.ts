// The stages before the first question. A fault in one need not keep the later ones from credit.

import { leftOut, unknownQuestion, unreadable } from '../../check/judge/commonFindings';
import type { Finding } from '../../check/judge/finding';
import type { Fault, Step } from '../../check/judge/referee';
import type { Seen } from '../../check/read/text';
import { BARE_OBJECT } from '../../check/read/vocabulary';
import { COLORS, shortName } from '../../core/face';
import { CardDeck, HIGHEST_NUMBER, TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC, layOut } from '../../games/mystery21/grid';
import { noShuffledDeck, otherTrick, UNWRITTEN, WRONG } from './findings';
import type { TrickReading } from './read';
import { compared, differences, numberOf, rowsText, type MysteryTurn, type Rows } from './rows';

const ALL_CARDS = new CardDeck().cards.map(shortName);
const IN_ORDER_SHARE = 0.7;
/** A fair shuffle leaves this many cards in their places once in billions of times. */
const MANY_UNMOVED = 13;
const A_LAYOUT = '21 cards in 3 rows of 7, written like "r9"';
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
  const stage = (check: string, problem: Finding | undefined, ...grids: Seen<Rows>[]): void => {
    if (!problem) passed.push(check);
    else faults.push({ ...problem, check, doubt: doubtAbout(...grids) });
  };
  if (first) {
    stage('deck', deckProblem(first.value), first);
    stage('deck-display', displayProblem(decks.map(({ value }) => value)), ...decks);
    if (shuffled) stage('shuffle', shuffleProblem(first.value, shuffled.value), first, shuffled);
  }
  const isUnshuffled = !shuffled && layout !== undefined && isInOrder(layout.value);
  if (isUnshuffled) {
    stage('shuffle', { ...WRONG.stillInOrder(), mayBeUnwritten: true }, layout);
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
    const { unreadableRow: row } = seen;
    // A deck in a form that we cannot read is still a deck.
    gaps.push(
      row === undefined
        ? { ...UNWRITTEN.noDeck(), check: 'deck-display' }
        : { ...unreadable(row, 'a row of the deck'), cause: 'unseen', check: 'deck-display' },
    );
  }
  if (!shuffled && !(first && isUnshuffled)) {
    for (const check of ['shuffle', 'first-21']) gaps.push({ ...noShuffledDeck(), check });
    if (first) {
      notes.push(
        'The shuffled deck was not printed. Print it, so that the shuffle can be checked.',
      );
    }
  }
  if (first && shuffled && first !== shuffled && isBarelyShuffled(first.value, shuffled.value)) {
    notes.push('The shuffle leaves many cards in their places. Are there enough swaps?');
  }
  const grid = layout.value;
  const cards = grid.flat();
  const shown = compared(undefined, grid);
  const dealtFrom = shuffled ?? (isUnshuffled ? first : undefined);
  if (dealtFrom) {
    stage('first-21', selectionProblem(dealtFrom.value.flat(), grid), dealtFrom, layout);
  } else if (new Set(cards).size < TRICK_SIZE || cards.some((card) => !ALL_CARDS.includes(card))) {
    stage('first-21', { ...WRONG.not21Cards(), ...shown, inherits: ['deck'] }, layout);
  }
  if (seen.raggedRows) {
    const finding = WRONG.wrongTableRows(seen.raggedRows.map(({ length }) => length));
    stage(
      'first-21',
      { ...finding, actual: rowsText(seen.raggedRows), inherits: ['deck-display'] },
      layout,
    );
  }
  if (ending === 'exit') {
    faults.push({ ...leftOut('a question about the row', ending), check: 'round-1' });
  }
  const next =
    ending === 'exit'
      ? undefined
      : { start: cards, grid, answered: 0, hasStrayed: false, candidates: cards, question };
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

function deckProblem(deck: Rows): Finding | undefined {
  if (!differences(ALL_CARDS, deck.flat())) return undefined;
  return { ...WRONG.wrongDeck(ALL_CARDS, deck.flat()), actual: rowsText(deck) };
}

function displayProblem(decks: readonly Rows[]): Finding | undefined {
  // With a wrong number of cards, which is the deck's fault, the last row or all alike are short.
  const isTidy = (deck: Rows): boolean =>
    (deck.length > 1 && deck.slice(0, -1).every(({ length }) => length === HIGHEST_NUMBER)) ||
    (deck.length === COLORS.length && new Set(deck.map(({ length }) => length)).size === 1);
  const odd = decks.find((deck) => !isTidy(deck));
  return odd && { ...WRONG.wrongDeckRows(odd.map(({ length }) => length)), actual: rowsText(odd) };
}

function shuffleProblem(fresh: Rows, shuffled: Rows): Finding | undefined {
  const [before, after] = [fresh.flat(), shuffled.flat()];
  const cards = { actual: rowsText(shuffled) };
  if (before.toSorted().join() !== after.toSorted().join()) {
    return { ...WRONG.shuffleChangedCards(before, after), ...cards };
  }
  return fresh !== shuffled && before.join() === after.join() && isInOrder(shuffled)
    ? { ...WRONG.idleShuffle(), ...cards }
    : undefined;
}

/** The assignment does not say in which order the 21 are laid out, so any order passes. */
function selectionProblem(deck: readonly string[], layout: Rows): Finding | undefined {
  const [wanted, cards] = [deck.slice(0, TRICK_SIZE), layout.flat()];
  if (wanted.toSorted().join() === cards.toSorted().join()) return undefined;
  return { ...WRONG.notTheFirst21(deck, cards), ...compared(layOut(wanted, CLASSIC), layout) };
}

/** The hand-out Square leaves toString to the student, so every solution passes through this. */
function bareObjects({ unreadableRow: said = '' }: TrickReading): Fault | undefined {
  const [example, type] = BARE_OBJECT.exec(said) ?? [];
  if (!example || !type) return undefined;
  return { ...UNWRITTEN.bareObjects(example, type), check: 'deck-display', said };
}

function noLayout(
  { variant, unreadableRow, ending, question, decks }: TrickReading,
  awaited: string,
): Finding {
  if (variant && (variant.value === 'columns' || decks.length === 0)) {
    return otherTrick(variant.value, variant.line);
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
