// The stages before the first question. A fault in one need not keep the later ones from credit.

import { shortName } from '../../core/face';
import { CardDeck, HIGHEST_NUMBER, TRICK_SIZE } from '../../games/mystery21/cardDeck';
import { CLASSIC, layOut } from '../../games/mystery21/grid';
import { lastLine } from '../read/text';
import type { Fault, Reply, Step } from '../referee';
import { asksForRow, differences, readGrids, rowsText, type Grids, type Rows } from './grids';
import type { MysteryTurn } from './referee';

const ALL_CARDS = new CardDeck().cards.map(shortName);
const IN_ORDER_SHARE = 0.7;

type Problem = Omit<Fault, 'kind' | 'check'> | undefined;

export function judgeOpening({ text, ending }: Reply): Step<MysteryTurn> {
  const grids = readGrids(text);
  const layout = grids.layouts.at(-1);
  // A deck that the text breaks off in cannot be judged.
  const isBrokenOff =
    ending === 'cut' && !layout && grids.after.length <= 1 && grids.others.length === 0;
  const decks = grids.decks.filter(
    (deck, index) =>
      !isBrokenOff || index < grids.decks.length - 1 || deck.flat().length >= ALL_CARDS.length,
  );
  const [first] = decks;
  const shuffled = decks.length > 1 ? decks.at(-1) : decks.find((deck) => !isInOrder(deck));

  const [passed, faults, notes]: [string[], Fault[], string[]] = [[], [], []];
  const stage = (check: string, problem: Problem): void => {
    if (problem) faults.push({ kind: 'wrong', check, ...problem });
    else passed.push(check);
  };
  if (first) {
    stage('deck', deckProblem(first));
    stage('deck-display', displayProblem(decks));
    if (shuffled) stage('shuffle', shuffleProblem(first, shuffled));
    else if (layout && isInOrder(layout)) {
      stage('shuffle', { message: 'The cards are still in order.' });
    }
  }
  if (!layout) {
    const check = ['deck', 'shuffle', 'first-21'][Math.min(decks.length, 2)] ?? 'deck';
    return { check, passed, faults: [...faults, noLayout(check, grids, { text, ending })] };
  }

  if (!shuffled) {
    notes.push('The shuffled deck was not printed, so the stages that need it were not checked.');
  }
  const cards = layout.flat();
  const isPlayable = new Set(cards).size === TRICK_SIZE;
  if (shuffled) stage('first-21', selectionProblem(shuffled.flat(), layout));
  else if (!isPlayable || cards.some((card) => !ALL_CARDS.includes(card))) {
    stage('first-21', {
      message: 'These are not 21 different cards of the deck.',
      actual: rowsText(layout),
    });
  }
  if (ending === 'exit') {
    faults.push({ kind: 'missing', check: 'round-1', message: 'a question about the row' });
  }
  const goesOn = isPlayable && ending !== 'exit';
  const wasAsked = grids.after.slice(-2).some(asksForRow);
  const next = goesOn
    ? { start: cards, grid: layout, answered: 0, candidates: cards, wasAsked }
    : undefined;
  if (!next && faults.length === 0) {
    stage('first-21', { message: 'A card is laid out twice.', actual: rowsText(layout) });
  }
  return { check: 'round-1', passed, faults, notes, dealt: cards, next };
}

/** Most cards follow the one before, as in a deck made colour by colour or number by number. */
function isInOrder(rows: Rows): boolean {
  const cards = rows.flat();
  const follows = (card: string, before = ''): boolean =>
    card.startsWith(before.charAt(0))
      ? Number(card.slice(1)) === Number(before.slice(1)) + 1
      : card.slice(1) === before.slice(1);
  return (
    cards.filter((card, index) => follows(card, cards[index - 1])).length >=
    IN_ORDER_SHARE * cards.length
  );
}

function deckProblem(deck: Rows): Problem {
  const wrong = differences(ALL_CARDS, deck.flat());
  const hint = deck.flat().some((card) => card.slice(1) === '0')
    ? 'The numbers start at 1, though indices start at 0.'
    : undefined;
  return wrong
    ? { message: `The deck is not the 52 cards. ${wrong}`, actual: rowsText(deck), hint }
    : undefined;
}

function displayProblem(decks: readonly Rows[]): Problem {
  const odd = decks.find((deck) => deck.some(({ length }) => length !== HIGHEST_NUMBER));
  return (
    odd && {
      message: `The rows of the deck have ${odd.map(({ length }) => length).join(', ')} cards.`,
      actual: rowsText(odd),
    }
  );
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
    ? { message: 'The shuffle left every card in its place.', ...cards }
    : undefined;
}

/** The assignment does not say in which order the 21 are laid out, so any order passes. */
function selectionProblem(deck: readonly string[], layout: Rows): Problem {
  const [wanted, cards] = [deck.slice(0, TRICK_SIZE), layout.flat()];
  if (wanted.toSorted().join() === cards.toSorted().join()) return undefined;
  return {
    message:
      `These are not the first 21 cards of the shuffled deck. ${differences(wanted, cards) ?? ''}`.trim(),
    expected: rowsText(layOut(wanted, CLASSIC)),
    actual: rowsText(layout),
    hint:
      cards.join() === deck.slice(1, TRICK_SIZE + 1).join()
        ? 'The first card has index 0.'
        : undefined,
  };
}

function noLayout(check: string, { others }: Grids, { text, ending }: Reply): Fault {
  const message = '21 cards in 3 rows of 7, written like "r9"';
  const odd = others.at(-1);
  if (ending === 'exit' || (ending === 'cut' && (odd ?? check !== 'deck'))) {
    return { kind: 'missing', check, message };
  }
  const line = odd
    ? rowsText(odd.slice(0, 1))
    : text.split('\n').find((row) => (row.match(/\d+/g) ?? []).length >= CLASSIC.columns);
  return line
    ? { kind: 'unreadable', check, message, line: lastLine(line) }
    : { kind: 'missing', check, message };
}
