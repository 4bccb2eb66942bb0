// Undo, redo and the steps between games, where a player can lose track of the cards or lose a game.

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { shortName } from '../../src/core/face';
import { range } from '../../src/core/lists';
import { mot } from '../../src/games/mot/game';
import { cardsOf } from '../../src/games/mot/rules';
import { mystery21 } from '../../src/games/mystery21/game';
import { mysteryPresenter } from '../../src/games/mystery21/presenter';
import { MOT_EASY_WIN, MOT_FULL, MOT_SAMPLE, variantGame } from '../samples';
import { controllerFor, dealt, holds, motPresenter, played, playing, settled } from './helpers';

const JUMPS = ['undo', 'redo', 'restart', 'previousGame', 'nextGame', 'retry', 'leaveRetry'];
const repeat = (times, action) => range(times).forEach(() => action());

/** Plays at random, and gives `check` all that each jump printed. */
function afterEveryJump(presenter, begin, inputFor, check) {
  const kind = fc.constantFrom(...JUMPS, 'undo', 'begin', ...Array(9).fill('input'));
  const made = new Set();
  holds(fc.nat(99), fc.array(fc.tuple(kind, fc.nat(99)), { minLength: 25 }), (first, steps) => {
    const { controller, seen } = controllerFor(presenter);
    controller.begin(begin(first));
    for (const [kind, n] of steps) {
      const { revision, history } = controller;
      seen.log = '';
      if (kind === 'input') controller.input(inputFor(history.state, n));
      else if (kind === 'begin') controller.begin(begin(n));
      else controller[kind](n % (history.played + 1));
      if (kind === 'input' || controller.revision === revision) continue;
      made.add(kind);
      check(seen.log, controller.history.state);
    }
  });
  assert.equal(made.size, JUMPS.length + 1);
}

describe('after any jump, the last cards printed are the current ones', () => {
  it('in Mot', () => {
    afterEveryJump(
      motPresenter(),
      (n) => dealt(mot, { seed: String(n), cards: ['', MOT_EASY_WIN, MOT_FULL][n % 3] }),
      (_, n) => String(n % 2 ? 0 : n % 3),
      (log, { position }) => {
        const lastListing = log.slice(log.lastIndexOf('\n0: '));
        assert.deepEqual(lastListing.match(/(?<=^\d: ).+/gm), cardsOf(position).map(String));
      },
    );
  });

  it('in every way to play Mystery 21', () => {
    const variants = ['', '3x3', '5x5', '3x11', 'magician', 'magician27'];
    afterEveryJump(
      mysteryPresenter,
      (n) => dealt(mystery21, { seed: String(n), variant: variants[n % variants.length] }),
      ({ kind, gathers, pile }, n) => {
        if (kind === 'trick') return String((n % 3) + 1);
        return gathers.length < 3 ? ['123', '213', '321'][n % 3] : shortName(pile[n % 21]);
      },
      (log, { grid }) => {
        const rows = (log.match(/^( *[rbgy]\d+)+$/gm) ?? []).map((row) => row.trim().split(/ +/));
        assert.deepEqual(
          rows.slice(-grid.length),
          grid.map((row) => row.map(shortName)),
        );
      },
    );
  });
});

describe('repeated Undo', () => {
  it('stops at the deal, and says where earlier games are', () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    controller.newGame();
    const { history } = controller;
    controller.input('0');
    repeat(20, () => controller.undo());
    assert.equal(controller.history, history);
    assert.deepEqual([history.played, controller.can.undo], [0, false]);
    assert.match(controller.snapshot().status.notice, /earlier games/);
  });

  it('reverses only the last of several New Games', () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    const games = range(4).map(() => (controller.newGame(), controller.history));
    repeat(20, () => controller.undo());
    assert.equal(controller.history, games[2]);
    repeat(20, () => controller.redo());
    assert.equal(controller.history, games[3]);
  });

  it('never leaves a game that Previous Game went to, nor does Redo', () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    repeat(2, () => controller.newGame());
    controller.previousGame();
    const { history } = controller;
    for (const step of ['undo', 'redo']) {
      repeat(5, () => controller[step]());
      assert.equal(controller.history, history);
    }
  });

  it('steps back through the moves that came with a game', () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    const pasted = played(mot, MOT_EASY_WIN, ['1', '1']);
    controller.begin(pasted);
    assert.doesNotMatch(controller.snapshot().status.notice, /Undo/);
    repeat(5, () => controller.undo());
    assert.equal(controller.history, pasted);
    assert.equal(pasted.played, 0);
  });
});

describe('a move in an earlier game keeps the newer one', () => {
  for (const wayBack of ['previousGame', 'undo']) {
    it(`after ${wayBack}`, () => {
      const { controller } = playing(MOT_SAMPLE, '3');
      controller.begin(played(mot, 'lab 3'));
      if (wayBack === 'previousGame') controller.input('0');
      const { deal, line } = controller.history;
      controller[wayBack]();
      controller.input('1');
      assert.deepEqual([controller.history.line, controller.can.redo], [['3', '1'], false]);
      controller.nextGame();
      assert.deepEqual([controller.history.deal, controller.history.line], [deal, line]);
    });
  }
});

describe('the switch between the ways to play', () => {
  it('deals only for a way that has no game under way', () => {
    const { controller } = controllerFor(mysteryPresenter);
    const variants = ['', 'magician', 'magician27'];
    const games = variants.map((variant) => (controller.playVariant(variant), controller.history));
    assert.equal(new Set(games).size, 3);
    for (const n of [2, 0, 1, 1, 2, 0]) {
      controller.playVariant(variants[n]);
      assert.equal(controller.history, games[n]);
    }
  });

  const finishTrick = (controller) => ['', '2', '2', '2'].forEach((row) => controller.input(row));

  it('leads back to the game that was left, wherever it is among the others', () => {
    const { controller } = controllerFor(mysteryPresenter);
    controller.begin(variantGame('magician'));
    controller.playVariant('');
    finishTrick(controller);
    controller.playVariant('magician');
    controller.playVariant('');
    const { history } = controller;
    assert.equal(history.played, 0);
    controller.turnToVariant('magician');
    controller.turnToVariant('');
    assert.equal(controller.history, history);
  });

  it('leads back to a finished trick, also after a reload', async () => {
    const { controller, storage } = controllerFor(mysteryPresenter);
    finishTrick(controller);
    const { gameKey } = controller.snapshot();
    controller.turnToVariant('magician');
    await settled();
    for (const one of [controllerFor(mysteryPresenter, storage).controller, controller]) {
      repeat(2, () => one.turnToVariant(''));
      assert.deepEqual([one.snapshot().gameKey, one.history.outcome], [gameKey, 'ended']);
    }
  });

  it('keeps a half-played performance through a long run of tricks', () => {
    const { controller } = controllerFor(mysteryPresenter);
    controller.turnToVariant('magician');
    controller.input('213');
    repeat(15, () => (controller.newGame(), finishTrick(controller)));
    controller.turnToVariant('magician');
    assert.deepEqual(controller.history.line, ['213']);
  });
});

describe('the ten kept games', () => {
  const abandon = (controller) => (controller.newGame(), controller.input('0'));
  const outcomes = (slot) => slot.load().entries.map(({ history }) => history.outcome);

  it('lose an abandoned game before one that was just won', async () => {
    const { controller, slot } = controllerFor(motPresenter());
    repeat(9, () => abandon(controller));
    controller.begin(played(mot, MOT_EASY_WIN));
    repeat(2, () => controller.input('1'));
    repeat(9, () => abandon(controller));
    await settled();
    assert.deepEqual(outcomes(slot), ['won', ...Array(9).fill(undefined)]);
  });

  it('count an early game that was won later as a late one, also after a reload', async () => {
    const first = playing(MOT_EASY_WIN, '1');
    repeat(9, () => abandon(first.controller));
    repeat(9, () => first.controller.previousGame());
    first.controller.input('1');
    await settled();
    const { controller, slot } = controllerFor(motPresenter(), first.storage);
    repeat(5, () => abandon(controller));
    await settled();
    assert.ok(outcomes(slot).includes('won'));
  });
});
