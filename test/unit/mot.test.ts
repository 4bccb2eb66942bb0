import assert from 'node:assert/strict';
import fc from 'fast-check';
import { longName } from '../../src/core/face';
import { cleanTranscript } from '../../src/core/printout';
import { seededRandom } from '../../src/core/random';
import { Card } from '../../src/games/mot/card';
import { demonstrateCard } from '../../src/games/mot/cardDemo';
import { mot } from '../../src/games/mot/game';
import { applyInput, cardsOf, outcomeOf, positionOf } from '../../src/games/mot/rules';
import { MOT_EASY_WIN, MOT_FULL, MOT_NEAR_LOSS, MOT_SAMPLE } from '../samples';
import { assertRefused, faces, holds, played } from './helpers';

const names = (position) => cardsOf(position).map(String);
const positionWith = (cards) => positionOf(cards.map((face) => Card.of(face)));
const red4 = () => Card.of({ color: 'red', number: 4 });

describe('Card', () => {
  it('takes valid values', () => {
    const card = red4();
    card.setColor('green');
    for (const number of [1, 9]) {
      card.setNumber(number);
      assert.deepEqual([card.getColor(), card.getNumber()], ['green', number]);
    }
    assert.equal(card.toString(), 'green 9');
  });

  it('ignores invalid values', () => {
    const card = red4();
    for (const color of ['purple', '', 'Blue', 'blue ']) card.setColor(color);
    for (const number of [0, 10, -1, 2.5, NaN]) card.setNumber(number);
    assert.equal(card.toString(), 'red 4');
  });

  it('equals only a card of the same colour and number', () => {
    assert.ok(red4().equals(red4()));
    assert.ok(!red4().equals(Card.of({ color: 'red', number: 5 })));
    assert.ok(!red4().equals(Card.of({ color: 'blue', number: 4 })));
  });

  it('demonstrates each method with its real result', () => {
    const text = demonstrateCard(seededRandom('demo', 'test'));
    const first = new Card(seededRandom('demo', 'test'));
    assert.match(text, new RegExp(`a = new Card\\(\\) +${first}\n`));
    assert.match(text, /a\.setColor\("purple"\) +red 4\n/);
    assert.match(text, /a\.equals\(b\) +false\n.*\na\.equals\(b\) +true\n/);
  });
});

describe('the rules of Mot', () => {
  const showing = faces(9, { minLength: 2, maxLength: 9 });

  it('allow exactly the matching cards, and fill the gap with the last card', () => {
    holds(showing, fc.integer({ min: 1, max: 8 }), (cards, cell) => {
      const before = positionWith(cards);
      const after = applyInput(before, String(cell), red4());
      const [discard, chosen] = [cards[0], cards[cell]];
      if (chosen && (chosen.color === discard.color || chosen.number === discard.number)) {
        const expected = cards.with(0, chosen).with(cell, cards.at(-1)).slice(0, -1);
        assert.deepEqual(names(after), expected.map(longName));
        assert.equal(after.count, expected.length);
        assert.deepEqual(after.cells.slice(after.count), Array(9 - after.count).fill(null));
      } else {
        assert.equal(after, undefined);
      }
      assert.deepEqual(names(before), cards.map(longName), 'the earlier position is unchanged');
    });
  });

  it('draw into the first free cell, and lose on a tenth card', () => {
    holds(showing, (cards) => {
      const after = applyInput(positionWith(cards), '0', red4());
      if (cards.length === 9) assert.equal(outcomeOf(after), 'lost');
      else assert.deepEqual(names(after), [...cards.map(longName), 'red 4']);
    });
  });

  it('refuse all that is not a whole number from 0 to 8', () => {
    for (const input of ['', ' ', '9', '-1', '2.0', '2 3', 'two', '0x2', '2e0', '9'.repeat(400)]) {
      assertRefused(played(mot, MOT_SAMPLE).play(input), /^Positions go from 1 to 8/);
    }
  });

  it('ignore spaces and a trailing CR', () => {
    assert.equal(played(mot, MOT_SAMPLE).play('  3 \r').value.move, '3');
  });

  it('say why a card cannot be played', () => {
    const game = played(mot, MOT_SAMPLE);
    assertRefused(game.play('4'), /^Yellow 9 is neither red nor a 4\.$/);
    assertRefused(game.play('5'), /^Position 5 is empty\.$/);
    assertRefused(played(mot, 'r8 b1').play('1'), /nor an 8/);
  });

  it('list the last card, then WINNER', () => {
    const game = played(mot, MOT_EASY_WIN, ['1', '1']);
    assert.equal(game.outcome, 'won');
    assert.ok(cleanTranscript(game).endsWith('Your current cards:\n0: red 3\nWINNER\n'));
    assertRefused(game.play('0'), /over/);
  });

  it('list nine cards with no play, then LOSER with no prompt', () => {
    const game = played(mot, MOT_NEAR_LOSS, ['0']);
    assert.equal(game.outcome, 'lost');
    assert.ok(cleanTranscript(game).endsWith('8: green 9\nLOSER\n'));
  });

  it('go on at nine cards with a play, where 0 loses', () => {
    assert.equal(played(mot, MOT_FULL).outcome, undefined);
    assert.equal(played(mot, MOT_FULL, ['8']).state.position.count, 8);
    assert.ok(cleanTranscript(played(mot, MOT_FULL, ['0'])).endsWith('new card: 0\nLOSER\n'));
  });
});
