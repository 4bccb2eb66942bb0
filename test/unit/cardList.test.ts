import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readCards, writeCards } from '../../src/core/cardList';
import { longName, shortName } from '../../src/core/face';
import { readGameRequest } from '../../src/core/gameRequest';
import { mot } from '../../src/games/mot/game';
import { assertRefused, faces, holds } from './helpers';

describe('the card reader', () => {
  const spellings = fc.constantFrom(
    longName,
    shortName,
    (face) => longName(face).toUpperCase(),
    (face) => `${face.color}${face.number}`,
    (face) => `"${face.color}\u00a0${face.number}"`,
  );
  const separators = fc.constantFrom(' ', ', ', ',', '; ', '\n', '\r\n', '\t', ' and ');

  it('reads any spelling with any separator', () => {
    holds(faces(13), spellings, separators, (cards, spell, separator) => {
      assert.deepEqual(readCards(cards.map(spell).join(separator), 13).value, cards);
    });
  });

  it('reads nothing but cards, since saves and single cards rely on it', () => {
    assertRefused(readCards('Not red 4', 9), /"Not"/);
    assertRefused(readCards('r4 b5 Or: g1 g2', 9), /"Or:"/);
  });

  it('reads back what it writes', () => {
    holds(faces(13), (cards) => assert.deepEqual(readCards(writeCards(cards), 13).value, cards));
  });

  it('names the card it cannot read', () => {
    assertRefused(readCards('red 4, purple 5, blue 1', 9), /"purple 5"/);
    assertRefused(readCards('red 4, blue', 9), /"blue"/);
    assertRefused(readCards('red 4.5', 9), /"red 4.5"/);
    assertRefused(
      readCards('r4 r10', 9),
      /"r10" is not a card, because the numbers go from 1 to 9/,
    );
    assertRefused(readCards('r0', 9), /"r0"/);
  });

  it('keeps control codes out of its errors', () => {
    assert.ok(!readCards('\x1b[2Jred', 9).error.includes('\x1b'));
  });

  it('refuses more than 64 kB', () => {
    assertRefused(readCards('r1 '.repeat(22_000), 9), /64 kB/);
  });
});

describe('New Game With…', () => {
  const dealFor = (text) => readGameRequest(mot, text).value.history.deal;

  it('tells seeds from cards', () => {
    for (const seed of ['lab 3', 'Tuesday', '2026', 'red', 'группа 7', 'Mr. Green']) {
      assert.deepEqual(dealFor(seed), { seed, cards: '', draws: '', variant: '' });
    }
    const { cards, draws } = dealFor('RED 4; Blue5 then g5, y1');
    assert.deepEqual([cards, draws], ['r4b5', 'g5y1']);
  });

  it('does not take mistyped cards for a seed, unless told to', () => {
    assertRefused(readGameRequest(mot, 'red 4, bleu 5'), /"bleu 5".*seed:/);
    assertRefused(readGameRequest(mot, 'red 4'), /2 to 9 cards/);
    assert.equal(dealFor('seed: red 4').seed, 'red 4');
  });

  it('asks for something when given nothing', () => {
    assertRefused(readGameRequest(mot, '  '), /Type a seed/);
  });
});
