import assert from 'node:assert/strict';
import fc from 'fast-check';
import { composed } from '../../src/core/composed';
import { shortName } from '../../src/core/face';
import { mot } from '../../src/games/mot/game';
import { cardsOf } from '../../src/games/mot/rules';
import { nextCard } from '../../src/games/mot/state';
import { mystery21 } from '../../src/games/mystery21/game';
import { fixture } from '../samples';
import { dealt, holds } from './helpers';

/** Chi-squared against equal counts, within five standard deviations of its mean. */
function assertUniform(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  assert.equal(counts.size, kinds);
  const expected = values.length / kinds;
  const chi2 = [...counts.values()].reduce((sum, n) => sum + (n - expected) ** 2 / expected, 0);
  assert.ok(Math.abs(chi2 - (kinds - 1)) < 5 * Math.sqrt(2 * (kinds - 1)), `chi² is ${chi2}`);
}

const seeds = (count) => Array.from({ length: count }, (_, n) => `lab ${n}`);
const deckOf = (seed) => dealt(mystery21, { seed }).state.shuffledDeck.map(shortName);

describe('seeded deals', () => {
  it('never change, since saves and codes hold only the seed', () => {
    for (const golden of JSON.parse(fixture('seeds.json'))) {
      const game = dealt(mot, { seed: golden.seed }, ['0', '0', '0']);
      assert.equal(cardsOf(game.state.position).join(', '), golden.motAfterThreeDraws);
      assert.equal(deckOf(golden.seed).join(' '), golden.mystery21);
    }
  });

  it('are the same however an accent was typed, and whatever spaces surround the seed', () => {
    assert.deepEqual(deckOf(' cafe\u0301 '), deckOf('caf\u00e9'));
    assert.notDeepEqual(deckOf('cafe'), deckOf('caf\u00e9'));
  });

  it('compose a pile of accents exactly as normalize does', () => {
    // Marks of several classes, two of one class, some that split and some that never move.
    const marks = [...'\u0301\u0300\u0323\u0334\u0345\u0344\u0f73\u034f\u09cb\u05b0\u{1d165}'];
    const pile = fc.string({ unit: fc.constantFrom(...marks), minLength: 30, maxLength: 60 });
    const letter = fc.constantFrom('', 'a', '\u1ec7', '\u03b1', '\u1100\u1161', '\ud800');
    holds(fc.array(fc.tuple(letter, pile), { maxLength: 3 }), (parts) => {
      const text = parts.flat().join('');
      assert.equal(composed(text), text.normalize('NFC'));
    });
  });

  it('give uniform, independent Mot cards', () => {
    const states = seeds(26_000).map((seed) => dealt(mot, { seed }).state);
    for (let cell = 0; cell < 5; cell++) {
      assertUniform(
        states.map(({ position }) => String(position.cells[cell])),
        36,
      );
    }
    assertUniform(
      states.map((state) => `${state.position.cells[0]} ${nextCard(state)}`),
      36 * 36,
    );
    assertUniform(
      states.map((state) => `${nextCard(state)} ${nextCard({ ...state, drawn: 1 })}`),
      36 * 36,
    );
  });

  it('shuffle every card to every place equally often', () => {
    const places = seeds(4000).flatMap((seed) => deckOf(seed).map((card, at) => `${card} ${at}`));
    assertUniform(places, 52 * 52);
  });
});
