import assert from 'node:assert/strict';
import { readGameRequest } from '../../src/core/gameRequest';
import { AIDS } from '../../src/core/presenter';
import { writeGameCode } from '../../src/core/storage/gameCode';
import { mot } from '../../src/games/mot/game';
import { MOT_SAMPLE } from '../samples';
import {
  controllerFor,
  MemoryRecord,
  MemoryStorage,
  WINNING,
  motPresenter,
  LOSING,
  played,
  playing,
  settled,
} from './helpers';

const { seed, moves: win } = WINNING;
const pasted = (request, moves) =>
  readGameRequest(mot, writeGameCode(played(mot, request, [...moves])).value).value.history;

async function play(controller, moves) {
  for (const move of moves) controller.input(move);
  await settled();
}

async function opened(controller, aid) {
  await controller.setAid(aid, true);
  return controller.snapshot();
}

describe('a win', () => {
  const another = (controller) => controller.begin(played(mot, seed));
  /** Each leaves the controller in a game that the rest of `win` finishes. */
  const WAYS = {
    unaided: {
      'from a seed': another,
      'from a code with no moves': (controller) => controller.begin(pasted(seed, '')),
      'from a seed that was typed twice': (controller) => [0, 1].map(() => another(controller)),
      async 'after a review that was still empty'(controller) {
        another(controller);
        await controller.setAid('review', true);
      },
      async 'after a game with every aid but the odds open'(controller) {
        for (const aid of AIDS.filter((name) => name !== 'odds'))
          await controller.setAid(aid, true);
        another(controller);
      },
      async 'in a game returned to from one with the odds on'(controller) {
        another(controller);
        controller.newGame();
        await controller.setAid('odds', true);
        controller.previousGame();
      },
    },
    helped: {
      'from a code with moves': (controller) => controller.begin(pasted(seed, win.slice(0, -1))),
      async 'after a review of its first move'(controller) {
        another(controller);
        controller.input(win[0]);
        await controller.setAid('review', true);
      },
      async 'with the odds still on from the game before'(controller) {
        await controller.setAid('odds', true);
        another(controller);
      },
      'in a second try'(controller) {
        controller.begin(played(mot, seed));
        controller.input('0');
        controller.retry(0);
      },
      'from a seed that was played before'(controller) {
        another(controller);
        controller.input('0');
        another(controller);
      },
      'from a seed that was tried out in a later game'(controller) {
        another(controller);
        another(controller);
        controller.input('0');
        controller.previousGame();
      },
    },
  };
  for (const [column, ways] of Object.entries(WAYS)) {
    for (const [way, arrange] of Object.entries(ways)) {
      it(`${way} is ${column}`, async () => {
        const { controller, seen } = playing(LOSING.seed);
        await arrange(controller);
        await play(controller, win.slice(controller.history.played));
        assert.deepEqual(
          seen.games.map(({ outcome, helped }) => [outcome, helped]),
          [['won', column === 'helped']],
        );
      });
    }
  }

  it('with chosen cards is helped', async () => {
    const { record } = await opened(playing('r1 r2', '1').controller, 'record');
    assert.deepEqual([record.unaided.played, record.helped.won], [0, 1]);
  });
});

describe('the streak', () => {
  it('is said after a win, apart for games with help, and goes with the game', async () => {
    const { controller } = controllerFor(motPresenter());
    const streakAfter = async (request, moves) => {
      // Otherwise the same seed would count as known cards, and two games could end at one time.
      for (let n = 0; n < 10; n++) {
        controller.newGame();
        controller.input('0');
      }
      controller.begin(played(mot, request));
      for (const start = Date.now(); Date.now() === start;) await settled();
      await play(controller, moves);
      return controller.snapshot().status.streak;
    };
    assert.equal(await streakAfter(seed, win), 'Your streak is 1 win.');
    assert.equal(await streakAfter('r1 r2', '1'), 'Your streak with help is 1 win.');
    assert.equal(await streakAfter(seed, win), 'Your streak is 2 wins. That is your best so far.');
    assert.equal(await streakAfter(LOSING.seed, LOSING.moves), '');
    assert.equal(await streakAfter(seed, win), 'Your streak is 1 win. Your best is 2.');
    controller.playAgain();
    assert.equal(controller.snapshot().status.streak, '');
  });
});

describe('copied moves', () => {
  const rated = async (controller) =>
    (await opened(controller, 'review')).view.coach.review.moves.map(({ number }) => number);

  it('of a pasted code are left out of the review, also after a reload', async () => {
    const { controller, storage } = controllerFor(motPresenter());
    controller.begin(pasted(MOT_SAMPLE, '31'));
    await play(controller, '0');
    assert.deepEqual(await rated(controller), [3]);
    assert.deepEqual(await rated(controllerFor(motPresenter(), storage).controller), [3]);
  });

  it("of a finished game are all reviewed, as somebody else's", async () => {
    const { controller, seen } = controllerFor(motPresenter());
    controller.begin(pasted('r1 r2 then r3', '011'));
    assert.deepEqual(await rated(controller), [1, 2, 3]);
    const { summary, mistakes } = controller.snapshot().view.coach.review;
    assert.doesNotMatch(summary.join() + mistakes[0].text, /\byou/i);
    assert.deepEqual(seen.games, []);
  });

  it('of a second try are left out of the review, until the player replaces them', async () => {
    const { controller } = playing(MOT_SAMPLE, '310');
    controller.retry(2);
    controller.input('0');
    assert.deepEqual(await rated(controller), [3]);
    controller.undo();
    controller.undo();
    controller.input('0');
    assert.deepEqual(await rated(controller), [2]);
  });

  it('are left out of the share of best moves', async () => {
    const { controller } = controllerFor(motPresenter());
    controller.begin(pasted('r1 r2 then r3', '0'));
    await play(controller, '11');
    assert.match((await opened(controller, 'record')).record.remark, /\(2 of 2\)/);
    controller.retry(2);
    await play(controller, '1');
    assert.match((await opened(controller, 'record')).record.remark, /\(3 of 3\)/);
  });
});

describe('a finished game', () => {
  const windowOn = (storage, record) => controllerFor(motPresenter(), storage, record);

  async function unwritten(storage = new MemoryStorage(), record = new MemoryRecord()) {
    const made = windowOn(storage, record);
    record.failing = true;
    made.controller.begin(played(mot, seed));
    await play(made.controller, win);
    assert.deepEqual(record.games, []);
    return made;
  }

  it('is recorded from each of two windows that restored it', async () => {
    const { storage, record } = playing(seed);
    await settled();
    const [a, b] = [windowOn(storage, record), windowOn(storage, record)];
    await play(a.controller, win);
    await play(b.controller, '000000');
    assert.deepEqual(
      record.games.map(({ outcome }) => outcome),
      ['won', 'lost'],
    );
  });

  it('that cannot be written is reported once, and counts meanwhile', async () => {
    const { controller, seen } = await unwritten();
    assert.equal((await opened(controller, 'record')).record.unaided.won, 1);
    assert.equal(seen.warnings.length, 1);
    assert.match(seen.warnings[0], /not lost: the disk is full/);
  });

  const CHANCES = {
    'when the record is opened': ({ controller }) => controller.setAid('record', true),
    'when the next game ends'({ controller }) {
      controller.begin(played(mot, LOSING.seed));
      return play(controller, LOSING.moves);
    },
    'after a restart': ({ storage, record }) => windowOn(storage, record),
  };
  for (const [when, act] of Object.entries(CHANCES)) {
    it(`that could not be written is written ${when}`, async () => {
      const made = await unwritten();
      made.record.failing = false;
      await act(made);
      await settled();
      assert.equal(made.record.games.filter(({ outcome }) => outcome === 'won').length, 1);
      assert.equal(made.storage.get('mot.unrecorded'), undefined);
    });
  }

  it('that waits to be written is not forgotten by another window', async () => {
    const [storage, record] = [new MemoryStorage(), new MemoryRecord()];
    const other = windowOn(storage, record);
    await unwritten(storage, record);
    await other.controller.setAid('record', true);
    record.failing = false;
    windowOn(storage, record);
    await settled();
    assert.equal(record.games.length, 1);
  });

  it('that waits to be written goes when the record is reset', async () => {
    const { keeper, storage, record } = await unwritten();
    await keeper.reset();
    record.failing = false;
    assert.deepEqual((await keeper.read()).games, []);
    assert.deepEqual((await windowOn(storage, record).keeper.read()).games, []);
  });
});
