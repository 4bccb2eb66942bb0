import assert from 'node:assert/strict';
import fc from 'fast-check';
import { COLORS } from '../../src/core/face';
import { mean, range } from '../../src/core/lists';
import { Card } from '../../src/games/mot/card';
import { bestInputs } from '../../src/games/mot/coach/hint';
import { positionKey } from '../../src/games/mot/coach/positionKey';
import { explore, solve } from '../../src/games/mot/coach/solver';
import { mot } from '../../src/games/mot/game';
import { OPENING_COUNT, positionOf } from '../../src/games/mot/rules';
import { loadCoach } from '../../src/cli/loadCoach';
import { fixture } from '../samples';
import { cli, dealt, faces, holds, played } from './helpers';

const assertNear = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);

describe('the solver', () => {
  let nodes, coach;
  before(() => {
    nodes = explore();
    coach = loadCoach('dist');
  });

  /** A random deal is a random pair of cards and three random draws. */
  function fromRandomDeal(chanceOf) {
    const expand = (node) =>
      node.position.count === OPENING_COUNT ? chanceOf(node) : mean(node.afterDraw.map(expand));
    const pairs = COLORS.flatMap((color) =>
      range(9).map((n) =>
        positionOf([Card.of({ color: 'red', number: 1 }), Card.of({ color, number: n + 1 })]),
      ),
    );
    return mean(pairs.map((pair) => expand(nodes.get(positionKey(pair)))));
  }

  it('finds 43,188 positions', () => {
    const counts = range(9).map(
      (n) => [...nodes.values()].filter(({ position }) => position.count === n + 1).length,
    );
    assert.deepEqual(counts, [1, 4, 17, 65, 239, 834, 2838, 9325, 29865]);
  });

  it('wins 74.8% of random deals, by the table that ships', () => {
    assertNear(
      fromRandomDeal(({ position }) => coach.chanceOf(position)),
      0.74820799,
      1e-8,
    );
  });

  for (const [name, chance, pick] of [
    ['that never draws while it can play @full', 0.47602939, (plays) => Math.max(...plays)],
    ['that plays at random @full', 0.37793115, mean],
  ]) {
    it(`rates a player ${name}`, () => {
      solve(nodes, (draw, plays) => (plays.length > 0 ? pick(plays) : draw));
      assertNear(
        fromRandomDeal((node) => node.chance),
        chance,
        1e-8,
      );
    });
  }

  it('finds that drawing beats every play in 6,592 of 12,584 positions', () => {
    const both = [...nodes.values()].filter((n) => n.afterDraw.length && n.afterPlay.length);
    const drawWins = both.filter(({ position }) => `${bestInputs(coach.oddsOf(position))}` === '0');
    assert.deepEqual([drawWins.length, both.length], [6592, 12584]);
  });

  it('agrees with an independent solver', () => {
    for (const line of fixture('mot-odds.jsonl').trim().split('\n')) {
      const { cards, win, byInput } = JSON.parse(line);
      const odds = coach.oddsOf(played(mot, cards).state.position);
      assertNear(odds.win, win, 1e-8);
      assert.deepEqual(
        odds.choices.map(({ input }) => String(input)),
        Object.keys(byInput),
      );
      for (const { input, chance } of odds.choices) assertNear(chance, byInput[input], 1e-8);
    }
  });

  it('wins as often as it says in 3,000 seeded games through the rules @full', () => {
    const wins = range(3000).map((seed) => {
      const history = dealt(mot, { seed: String(seed) });
      while (!history.outcome) {
        history.play(String(bestInputs(coach.oddsOf(history.state.position))[0]));
      }
      return history.outcome === 'won' ? 1 : 0;
    });
    // Three standard deviations.
    assertNear(mean(wins), 0.7482, 0.024);
  });

  it('gives one key however colours and numbers are renamed and the hand is ordered', () => {
    const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });
    const keyOf = (list) => positionKey(positionOf(list.map((face) => Card.of(face))));
    const cards = faces(9, { minLength: 1, maxLength: 9 });
    holds(cards, shuffled([...COLORS]), shuffled(range(9)), (list, colors, numbers) => {
      const [discard, ...hand] = list.map(({ color, number }) => ({
        color: colors[COLORS.indexOf(color)],
        number: numbers[number - 1] + 1,
      }));
      assert.equal(keyOf([discard, ...hand.reverse()]), keyOf(list));
    });
  });
});

describe('mot odds', () => {
  it('prints JSON', () => {
    const { stdout, status } = cli(['odds', 'red 4, blue 5, red 6, blue 4, yellow 9', '--json']);
    const { win, byInput } = JSON.parse(stdout);
    assert.equal(status, 0);
    assertNear(win, 0.786644, 1e-6);
    assert.deepEqual(Object.keys(byInput), ['0', '2', '3']);
    assertNear(byInput[2], 0.615039, 1e-6);
  });

  it('prints a table, and takes a list without quotes', () => {
    assert.match(
      cli(['odds', 'r4', 'b5', 'r6', 'b4', 'y9']).stdout,
      /^Input.*\n0 +Draw +78\.66% +best\n2 +Play red 6 +61\.50%\n3 /,
    );
  });

  it('says when the game is already lost', () => {
    assert.match(
      cli(['odds', 'r1 g2 g3 g4 g5 g6 g7 g8 g9']).stdout,
      /no card can be played.* is 0%/,
    );
  });

  it('exits 2 on a card it cannot read', () => {
    const { status, stderr } = cli(['odds', 'r4 b0']);
    assert.equal(status, 2);
    assert.match(stderr, /"b0" is not a card/);
  });
});
