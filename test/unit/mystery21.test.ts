import assert from 'node:assert/strict';
import { shortName } from '../../src/core/face';
import { cleanTranscript } from '../../src/core/printout';
import { CardDeck } from '../../src/games/mystery21/cardDeck';
import { mystery21 } from '../../src/games/mystery21/game';
import { rowOf } from '../../src/games/mystery21/grid';
import { phaseOf, revealedCard } from '../../src/games/mystery21/trick';
import { MYSTERY_DECK } from '../samples';
import { assertRefused, played } from './helpers';

describe('Mystery 21', () => {
  it('has a deck of 52 different cards that gives its first 21', () => {
    const deck = new CardDeck();
    assert.equal(new Set(deck.cards.map(shortName)).size, 52);
    assert.deepEqual(deck.first(), deck.cards.slice(0, 21));
  });

  it('brings all 21 starting positions to the centre', () => {
    for (let start = 0; start < 21; start++) {
      const game = played(mystery21, 'any seed', ['']);
      const card = game.state.grid.flat()[start];
      while (!game.outcome) game.play(String(rowOf(game.state.grid, card) + 1));
      assert.equal(game.played, 4);
      assert.equal(game.state.grid[1][3], card);
      assert.equal(revealedCard(game.state), card);
    }
  });

  it('refuses exactly six answer sequences, and names no card for them', () => {
    const refused = [];
    for (let n = 0; n < 27; n++) {
      const answers = [...n.toString(3).padStart(3, '0')].map((digit) => String(Number(digit) + 1));
      const game = played(mystery21, MYSTERY_DECK, ['', ...answers]);
      if (phaseOf(game.state) !== 'impossible') continue;
      refused.push(answers.join(''));
      assert.match(cleanTranscript(game), /No card was in all three rows/);
      assert.doesNotMatch(cleanTranscript(game), /Your card is/);
    }
    assert.deepEqual(refused, ['111', '133', '211', '233', '311', '333']);
  });

  it('spends no round on an answer that is not a row', () => {
    const game = played(mystery21, MYSTERY_DECK, ['']);
    for (const input of ['0', '4', '', 'two', '1.5']) assertRefused(game.play(input), /1, 2 or 3/);
    assert.equal(game.state.answers.length, 0);
  });

  it('completes 21 chosen cards to a whole deck', () => {
    const top = MYSTERY_DECK.split(' ').slice(0, 21);
    const deck = played(mystery21, top.join(' ')).state.shuffledDeck.map(shortName);
    assert.deepEqual(deck.slice(0, 21), top);
    assert.equal(new Set(deck).size, 52);
  });

  it('refuses too few cards, a repeated card, and draws', () => {
    assertRefused(mystery21.chooseCards('r1 r2'), /21 to 52 .* has 2/);
    assertRefused(mystery21.chooseCards(`${MYSTERY_DECK} r4`), /red 4 is in the list twice/);
    assertRefused(mystery21.chooseCards(MYSTERY_DECK, 'r1'), /draws no cards/);
  });
});
