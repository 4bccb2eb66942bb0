import assert from 'node:assert/strict';
import fc from 'fast-check';
import { longName } from '../../src/core/face';
import { writeCards } from '../../src/core/cardList';
import { readGameRequest } from '../../src/core/gameRequest';
import { History } from '../../src/core/history';
import { chunks } from '../../src/core/lists';
import { unwrap } from '../../src/core/result';
import { PROMPT } from '../../src/games/mot/console';
import { mot } from '../../src/games/mot/game';
import { mystery21 } from '../../src/games/mystery21/game';
import { fixture, MOT_SAMPLE, MYSTERY_DECK } from '../samples';
import { assertRefused, faces, holds } from './helpers';

/** As the command line gets a paste, and the two ways in which an input box may. */
const arrivals = (text) => ['\n', '\r\n', ' ', ''].map((end) => text.replaceAll('\n', end));

function assertReads(game, paste, cards, draws = '') {
  for (const text of arrivals(paste)) {
    const request = readGameRequest(game, text);
    const deal = request.value?.history.deal;
    assert.deepEqual([deal?.cards, deal?.draws], [cards, draws], `${text}: ${request.error}`);
    if (!draws) assert.equal(game.chooseCards(text).value.cards, cards);
  }
}

function assertNames(game, paste, card) {
  for (const text of arrivals(paste)) {
    const { error = 'accepted' } = readGameRequest(game, text);
    assert.ok(error.includes(`"${card}`), `${text}: ${error}`);
  }
}

describe('a pasted Mot listing', () => {
  const headings = fc.constantFrom(
    '',
    '\uFEFFYour current cards:',
    'Turn 3, your 5 cards:',
    '--- Your cards ---',
    'here is your hand',
    'Turn 3',
    'You drew green 5.\nТвои карты:',
  );
  const prompts = fc.constantFrom(
    '',
    PROMPT,
    'Enter 1-8, or 0 to draw: 2',
    'Which card do you want to play? (1-8, or 0 to draw)\n3',
    'Your move (0 draws a card) > 1\nINVALID POSITION',
    'Pick a card, then press Enter. Position must be 1-8',
    'Type a card (like red 4):',
    'LOSER',
  );
  const styles = fc.constantFrom(
    (cell, color, number) => `${cell}: ${color} ${number}`,
    (cell, color, number) => `Card ${cell}: ${color} ${number}`,
    (cell, color, number) => `${cell} ${color} ${number}`,
    (cell, color, number) => `${cell}: ${color}, ${number}`,
    (cell, color, number) => `  [${cell}] ${color} ${number}`,
    (cell, color, number) => `${cell} - ${color} ${number}`,
    (cell, color, number) => `Slot ${cell} ${color} ${number}`,
    (cell, color, number) => `${cell}) ${color} ${number}`,
    (cell, color, number) => `cards[${cell}] = ${color} ${number}`,
    (cell, color, number) => `${cell}: \x1b[31m${color} ${number}\x1b[0m`,
  );
  const hands = faces(9, { minLength: 2, maxLength: 9 });
  const screen = (heading, hand, style, prompt) =>
    [heading, ...hand.map(({ color, number }, cell) => style(cell, color, number)), prompt].join(
      '\n',
    );

  it('is read under any heading and prompt, and the last of several counts', () => {
    const turns = fc.array(hands, { minLength: 1, maxLength: 3 });
    holds(headings, turns, styles, prompts, (heading, shown, style, prompt) => {
      const paste = shown.map((hand) => screen(heading, hand, style, prompt)).join('\n');
      assertReads(mot, paste, writeCards(shown.at(-1)));
    });
  });

  it('has its misspelt card named, wherever that is', () => {
    const slips = fc.constantFrom('bleu', 'gren', 'purple', 'rouge');
    holds(
      headings,
      hands,
      styles,
      prompts,
      slips,
      fc.nat(),
      (heading, hand, style, prompt, color, n) => {
        const wrong = hand.with(n % hand.length, { color, number: 5 });
        const paste = [hand, wrong]
          .map((cards) => screen(heading, cards, style, prompt))
          .join('\n');
        assertNames(mot, paste, color);
      },
    );
  });

  it('has a hole named, wherever that is, and is never closed up', () => {
    const long = faces(9, { minLength: 3, maxLength: 9 });
    const holes = fc.constantFrom('null', 'None', 'undefined', '(empty)');
    holds(
      headings,
      long,
      styles,
      prompts,
      holes,
      fc.nat(),
      (heading, hand, style, prompt, hole, n) => {
        const at = n % (hand.length - 1);
        const paste = screen(heading, hand.with(at, { color: '@', number: '@' }), style, prompt);
        const [whole, ...squeezed] = arrivals(paste.replace(/@.*@/, hole));
        assertRefused(readGameRequest(mot, whole), new RegExp(`^Position ${at} is empty, but`));
        for (const text of squeezed) assert.equal(readGameRequest(mot, text).ok, false, text);
      },
    );
  });

  for (const [paste, hole] of [
    ['0: red 4 2: blue 5', /^Position 1 is empty, but "blue 5" comes after it\./],
    ['Card 0: red 4 Card 1: red 5 Card 2: - Card 3: blue 5', /^Position 2 is empty/],
    ['[red 4, null, blue 5, null]', /^There is "null" between "red 4" and "blue 5"\./],
    ['[null, red 4, blue 5]', /^There is "null" before "red 4"\./],
    ["[ 'red 4', <1 empty item>, 'blue 5' ]", /^There is "<1 empty item>" between/],
    ["['red 4', '', 'blue 5']", /^There is "''" between/],
    ['r4 b5 then g5 null y1', /^There is "null" between "g5" and "y1"/],
  ]) {
    it(`names the hole in ${paste}`, () => assertRefused(readGameRequest(mot, paste), hole));
  }

  it('needs no numbers', () => {
    holds(hands, hands, fc.constantFrom(', ', '\n', ' | '), (first, last, between) => {
      const show = (hand) => `Turn 3, your 5 cards:\n${hand.map(longName).join(between)}\n`;
      assertReads(mot, `${show(first)}Enter 1-8, or 0 to draw: 2\n${show(last)}`, writeCards(last));
    });
  });

  for (const [paste, cards, draws] of [
    [fixture('mot-sample.txt'), 'b5y9r6g5'],
    ['1. red 4\n2. blue 5\n1. green 1\n2. green 2', 'g1g2'],
    ['0: red 4 (discard)\n1: blue 5\n2: null\n3: null', 'r4b5'],
    ['0 red 4\n1 blue 5 \n2 cards left', 'r4b5'],
    ['Discard: red 4\nYour hand:\n1: blue 5\n2: red 6\nMove?', 'r4b5r6'],
    ['Top card: red 4\nHand: blue 5, red 6', 'r4b5r6'],
    ["[('red', 4), ('blue', 5)]", 'r4b5'],
    ['[red 4, blue 5, null, null]', 'r4b5'],
    ['0: red 4\n1: null\n2: blue 5\nYour cards:\n0: green 1\n1: green 2', 'g1g2'],
    ['Cards: r4b5', 'r4b5'],
    [`0: red 4\n1: blue 5\n${PROMPT} then green 5 then y1`, 'r4b5', 'g5y1'],
  ]) {
    it(`reads ${JSON.stringify(paste.slice(0, 50))}`, () => assertReads(mot, paste, cards, draws));
  }

  for (const [paste, card] of [
    ['bleu 5, red 4', 'bleu 5'],
    ['red 4, blue', 'blue'],
    ['r4 x5', 'x5'],
    ['r4 b5 gs g6 r3', 'gs'],
    ['r4 b5 7', '7'],
    ['Red 4, Blue 5, Vert, Red 6, Red 7', 'Vert'],
    ['0: xx\n1: b5\n2: g6', 'xx'],
    ['0: bleu 4\n1: gren 5', 'bleu'],
    ['Rouge 4 Blue 5 Red 6', 'Rouge 4'],
    ['red 4, blue 5, green five', 'green'],
    ['red 4, blue 5, jaune 6\nYour move:', 'jaune 6'],
    ['0: red 4\n1: blue 10\n2: red 6', 'blue 10'],
    ['0: red 4\n1: blue\n2: red 6\n3: red 7', 'blue'],
    ['0: 4 red 1: 5 blue', 'red'],
    ['Current: red 4\nHand: blue 5, red 6', 'red 4'],
    ['r4 b5 then bleu 5', 'bleu 5'],
    [`0: red 4\n1: blue 5\n${PROMPT} then x5`, 'x5'],
  ]) {
    it(`names ${card} in ${JSON.stringify(paste)}`, () => assertNames(mot, paste, card));
  }

  it('is not what a save or a code may hold', () => {
    const deal = { seed: '', cards: 'Cards: r1 r2 Cards: r3 r4', draws: '', variant: '' };
    assertRefused(History.of(mot, deal), /is not a card/);
  });
});

describe('a pasted Mystery 21 deck', () => {
  const deck = MYSTERY_DECK.split(' ');
  const [top, other] = [deck.slice(0, 21), deck.slice(21, 42)];
  const sample = fixture('mystery21-sample.txt');
  const grid = (cards, row = (text) => text) =>
    chunks(cards, 7)
      .map((line, at) => row(line.join(' '), at + 1))
      .join('\n');

  it('is the shuffled one that follows the fresh one', () => {
    const decks = sample.slice(0, sample.indexOf('Selecting'));
    assertReads(mystery21, decks, deck.join(''));
    assertReads(mystery21, decks.replace(/After.*/, ''), deck.join(''));
  });

  it('has a hole named', () => {
    assertRefused(readGameRequest(mystery21, deck.with(2, 'null').join(' ')), /"r5" and "r2"/);
  });

  it('is the last grid of a whole game', () => {
    assertReads(mystery21, sample, 'b4g13r5g6r10r8r3y11y4g1r9y2b7g2b2g8y6r2y7r4b12');
  });

  for (const row of [
    (text) => text,
    (text, n) => `Row ${n}: ${text}`,
    (text, n) => `${n}: ${text}`,
    (text, n) => `${text}   <- ${n}`,
  ]) {
    const paste = (cards) =>
      `The table\n${grid(other, row)}\n=====\nQuestion 1 of 3\nRow (1/2/3): 2\nThe table\n${grid(cards, row)}\nChoose a card, then press Enter`;

    it(`may have rows like "${row('r4 r5', 1)}"`, () => {
      assertReads(mystery21, paste(top), top.join(''));
      for (let at = 0; at < top.length; at++) {
        const text = paste(top.with(at, 'x4')).replaceAll('\n', ' ');
        assertNames(mystery21, text, 'x4');
      }
    });
  }
});

describe('what New Game With… understood', () => {
  const shown = (game, text) => {
    const { kind, reading } = unwrap(readGameRequest(game, text));
    return `${kind} / ${reading}`;
  };

  it('is a seed when a card is only part of a name', () => {
    for (const seed of [
      'lab 3 group B2',
      'lab 3 B2',
      'Lab 1: B2',
      'Section B2, Tuesday',
      'room B2 team G3',
      'team red 4',
      'red, 4',
      'Mr Green, 12 period 3',
      'a1b2-b3c4',
      'test run r4b5',
      'now and then 2',
      'my mot1-games',
    ]) {
      const expected = `seed / The seed is "${seed}". Everyone who types it gets the same deal.`;
      assert.equal(shown(mot, seed), expected);
    }
  });

  it('lists the cards and the draws', () => {
    assert.equal(
      shown(mot, MOT_SAMPLE),
      'cards / 5 cards, discard pile first: red 4, blue 5, red 6, blue 4, yellow 9. 1 draw: green 5.',
    );
    assert.equal(
      shown(mystery21, MYSTERY_DECK),
      `cards / 52 cards, top card first: ${MYSTERY_DECK}.`,
    );
    assert.match(shown(mot, `r1 r2 then ${'g5 '.repeat(900)}`), /900 draws: .{200}…\.$/);
  });
});
