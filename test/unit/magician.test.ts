import assert from 'node:assert/strict';
import { longName } from '../../src/core/face';
import { range } from '../../src/core/lists';
import { cleanTranscript } from '../../src/core/printout';
import { readGameCode, writeGameCode } from '../../src/core/storage/gameCode';
import { mystery21 } from '../../src/games/mystery21/game';
import { orderPlacing } from '../../src/games/mystery21/grid';
import { rightPlaces, secretRow } from '../../src/games/mystery21/magician';
import { methodOf, targetInWords, verdictOf } from '../../src/games/mystery21/magicianVerdict';
import { mysteryPresenter } from '../../src/games/mystery21/presenter';
import { variantGame } from '../samples';
import { assertRefused, controllerFor, settled } from './helpers';

const ALL_PLACES = range(27).map((n) => [...n.toString(3).padStart(3, '0')].map(Number));

function opening(variant, start, target) {
  const { state } = variantGame(variant);
  return { ...state, secret: state.pile[start], target: target ?? state.target };
}

function orderFor(state, place, swapOthers = false) {
  const row = secretRow(state);
  const others = orderPlacing(row, 0, 3).slice(1);
  if (swapOthers) others.reverse();
  return others
    .toSpliced(place, 0, row)
    .map((n) => n + 1)
    .join(' ');
}

function perform(state, places, { swapOthers, name = (end) => end.secret } = {}) {
  for (const place of places) {
    state = mystery21.play(state, orderFor(state, place, swapOthers)).value.state;
  }
  return mystery21.play(state, longName(name(state))).value.state;
}

describe('Be the Magician', () => {
  it('is won from all 21 starts, with the outer rows either way round', () => {
    for (const start of range(21)) {
      for (const swapOthers of [false, true]) {
        const end = perform(opening('magician', start), [1, 1, 1], { swapOthers });
        assert.equal(mystery21.outcome(end), 'won');
        assert.match(verdictOf(end).text, /did every round right/);
      }
    }
  });

  it('calls any other win luck, and blames a loss on a wrong gather that a retry mends', () => {
    const outcomes = new Set();
    for (const start of range(21)) {
      for (const places of ALL_PLACES.filter((all) => all.some((place) => place !== 1))) {
        const end = perform(opening('magician', start), places);
        const { text, lostAfter } = verdictOf(end);
        outcomes.add(mystery21.outcome(end));
        if (mystery21.outcome(end) === 'won') {
          assert.match(text, /you were lucky/);
          continue;
        }
        assert.match(text, /You chose it, but it ended at position/);
        assert.notEqual(places[lostAfter], 1);
        const mended = places.map((place, round) => (round < lostAfter ? place : 1));
        assert.equal(mystery21.outcome(perform(opening('magician', start), mended)), 'won');
      }
    }
    assert.equal(outcomes.size, 2);
  });

  it('is lost by naming another card', () => {
    const end = perform(opening('magician', 0), [1, 1, 1], { name: ({ pile }) => pile[0] });
    assert.deepEqual([mystery21.outcome(end), verdictOf(end).lostAfter], ['lost', 3]);
  });

  it('reaches all 729 pairs of start and target with 27 cards, by the base-3 digits alone', () => {
    for (const start of range(27)) {
      for (const target of range(27)) {
        const state = opening('magician27', start, target);
        assert.equal(perform(state, rightPlaces(state)).pile.indexOf(state.secret), target);
      }
    }
  });

  it('explains position 16 as 0, 2, 1, dealt to row 1, column 6', () => {
    const state = opening('magician27', 0, 15);
    const { text, gathers } = methodOf(state);
    assert.match(text, /base 3, 15 is written 120, because it is 1×9 \+ 2×3 \+ 0×1/);
    assert.deepEqual(gathers, [
      { digit: 0, place: 'first' },
      { digit: 2, place: 'third' },
      { digit: 1, place: 'second' },
    ]);
    assert.equal(targetInWords(state), 'position 16 (row 1, column 6)');
  });

  it('shows the table the same for every secret that fits the answers', () => {
    const shown = range(7).map((start) => {
      const state = opening('magician', start);
      const history = { state, played: 0, deal: { variant: 'magician' }, stateAfter: () => state };
      const scene = { history, held: [], aids: new Set(['spoiler', 'explanation']) };
      return JSON.stringify([mysteryPresenter.view(scene), mysteryPresenter.advise(scene)]);
    });
    assert.equal(new Set(shown).size, 1);
  });

  it('refuses what is no order, and a card that is not on the table', () => {
    const history = variantGame('magician');
    for (const input of ['', '1 2', '1 1 2', '1 2 4', '1 2 3 1', 'abc']) {
      assertRefused(history.play(input), /once each/);
    }
    for (const input of ['2,1,3', ' 321 ', '1 2 3\r']) assert.ok(history.play(input).ok);
    const [a, b] = history.state.pile.map(longName);
    for (const input of ['', 'pink 3', `${a}, ${b}`])
      assertRefused(history.play(input), /Name one/);
  });

  it('puts back a row in hand on Undo, before it takes back a gather', () => {
    const { controller } = controllerFor(mysteryPresenter);
    const table = () => [controller.snapshot().view.table.held, controller.history.line];
    controller.begin(variantGame('magician'));
    for (const row of '21331') controller.hold(row);
    assert.deepEqual(table(), [[3, 1], ['213']]);
    for (const expected of [
      [[3], ['213']],
      [[], ['213']],
      [[], []],
    ]) {
      assert.ok(controller.can.undo);
      controller.undo();
      assert.deepEqual(table(), expected);
    }
  });

  it('stays in a new performance when Undo puts back its first row', () => {
    const { controller } = controllerFor(mysteryPresenter);
    controller.newGame();
    controller.playVariant('magician');
    controller.hold('2');
    for (let n = 0; n < 3; n++) controller.undo();
    const { variant, table } = controller.snapshot().view;
    assert.deepEqual([variant, table.held], ['magician', []]);
  });

  it('does not show the method of the next challenge, or count it as helped', async () => {
    const { controller, seen } = controllerFor(mysteryPresenter);
    controller.begin(variantGame('magician27'));
    for (const aid of ['explanation', 'spoiler']) await controller.setAid(aid, true);
    assert.ok(controller.snapshot().view.method);
    controller.playAgain();
    assert.equal(controller.snapshot().view.method, undefined);
    await controller.setAid('explanation', true);
    assert.equal(controller.snapshot().view.method, undefined);

    const { history } = controller;
    for (const place of rightPlaces(history.state))
      controller.input(orderFor(history.state, place));
    controller.input(longName(history.state.secret));
    await settled();
    assert.deepEqual([seen.games[0].outcome, seen.games[0].helped], ['won', false]);
    assert.ok(controller.snapshot().view.method);
    controller.playAgain();
    assert.equal(controller.snapshot().view.method, undefined);
  });

  it('is won by following the hints, which count as help', async () => {
    const { controller, seen } = controllerFor(mysteryPresenter);
    controller.begin(variantGame('magician27'));
    const { history } = controller;
    while (history.played < 3) {
      const [, place] = /pick up row \d (\w+)/.exec((await controller.hint()).text);
      controller.input(orderFor(history.state, ['first', 'second', 'third'].indexOf(place)));
    }
    assert.equal(await controller.hint(), undefined);
    controller.input(longName(history.state.pile[history.state.target]));
    await settled();
    assert.deepEqual([seen.games[0].outcome, seen.games[0].helped], ['won', true]);
  });

  it('has a code, a save, a transcript and a record, where the method counts as help', async () => {
    const { controller, storage, seen } = controllerFor(mysteryPresenter);
    controller.begin(variantGame('magician27'));
    await controller.setAid('spoiler', true);
    const { history } = controller;
    for (const place of rightPlaces(history.state))
      controller.input(orderFor(history.state, place));
    assert.equal(controller.snapshot().view.table.ending, undefined);
    controller.input(longName(history.state.secret));
    await settled();

    assert.match(cleanTranscript(history), /My card is in row \d\.\nRound 3 of 3[^]*WINNER\n$/);
    assert.deepEqual(
      readGameCode(mystery21, writeGameCode(history).value).value.state,
      history.state,
    );
    assert.deepEqual(
      controllerFor(mysteryPresenter, storage).controller.history.state,
      history.state,
    );
    assert.deepEqual([seen.games[0].outcome, seen.games[0].helped], ['won', true]);
  });
});
