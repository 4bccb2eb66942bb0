import assert from 'node:assert/strict';
import fc from 'fast-check';
import { rememberAids } from '../../src/controller/lastingAids';
import { percent, percentPair } from '../../src/games/mot/coach/percent';
import { mot } from '../../src/games/mot/game';
import { MotPresenter } from '../../src/games/mot/presenter';
import { MOT_EASY_WIN, MOT_FULL, MOT_SAMPLE } from '../samples';
import {
  adviceOf,
  WINNING,
  LOSING,
  controllerFor,
  holds,
  motPresenter,
  played,
  playing,
  settled,
} from './helpers';

async function withAid(aid, request, inputs) {
  const made = playing(request, inputs);
  await made.controller.setAid(aid, true);
  return made;
}

describe('percentages', () => {
  it('read 0% and 100% only when certain', () => {
    assert.deepEqual(
      [0, 1e-9, 0.004, 0.786, 0.996, 1].map((chance) => percent(chance)),
      ['0%', '<1%', '<1%', '79%', '>99%', '100%'],
    );
  });

  it('differ whenever the chances do', () => {
    holds(fc.double({ min: 0, max: 0.9, noNaN: true }), fc.integer({ min: 1, max: 8 }), (a, n) => {
      assert.notEqual(...percentPair(a, a + 10 ** -n));
    });
  });
});

describe('a hint', () => {
  for (const [cards, best, sentence] of [
    [MOT_SAMPLE, [0], 'Drawing is best. Your chance to win is 79%. Playing blue 4 gives 72%.'],
    ['r1 b2', [0], 'Drawing is best. Your chance to win is 72%. No card can be played.'],
    ['r1 r2', [1], 'Playing red 2 is best. Your chance to win is 100%. Drawing gives 86%.'],
    [
      'r1 r1 r1 g2 g2',
      [0],
      'Drawing is best. Your chance to win is 63.91%. Playing red 1 gives 63.90%.',
    ],
    [
      MOT_EASY_WIN,
      [1, 2],
      /^Playing red 2 or red 3 is best\. Your chance to win is 100%\. Drawing gives \d\d%\.$/,
    ],
    [MOT_FULL, [8], 'Playing green 1 is best. Your chance to win is 100%. Drawing loses.'],
  ]) {
    it(`for ${cards} says: ${sentence}`, async () => {
      const { controller } = await withAid('hint', cards);
      assert[typeof sentence === 'string' ? 'equal' : 'match'](adviceOf(controller), sentence);
      assert.deepEqual(controller.snapshot().view.coach.best, best);
    });
  }

  it('goes with the next move, and makes the game a helped one', async () => {
    const { controller, seen } = await withAid('hint', WINNING.seed);
    controller.input(WINNING.moves[0]);
    assert.deepEqual(controller.snapshot().view.coach.best, []);
    for (const move of WINNING.moves.slice(1)) controller.input(move);
    await settled();
    assert.equal(seen.games[0].helped, true);
  });

  it('loads the table only on first use, and reports one that is missing', async () => {
    let reads = 0;
    const { controller, seen } = controllerFor(
      new MotPresenter(() => Promise.reject(new Error(`no file ${++reads}`))),
    );
    controller.input('0');
    await controller.setAid('array', true);
    assert.equal(reads, 0);
    await controller.setAid('hint', true);
    assert.deepEqual(seen.warnings, ['Could not open the hint: no file 1']);
    assert.deepEqual(controller.snapshot().aids, ['array']);
  });
});

describe('live odds', () => {
  it('are off at first, then label every choice from move to move', async () => {
    const { controller } = playing(MOT_SAMPLE);
    assert.equal(controller.snapshot().view.coach, undefined);
    await controller.setAid('odds', true);
    assert.deepEqual(controller.snapshot().view.coach.labels, { 0: '79%', 2: '62%', 3: '72%' });
    controller.input('3');
    assert.deepEqual(controller.snapshot().view.coach.labels, { 0: '72%', 1: '66%' });
  });

  it('stay on for a new game, for the same cards again, and on the way back', async () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    await controller.setAid('odds', true);
    await controller.setAid('array', true);
    for (const step of ['restart', 'playAgain', 'undo', 'previousGame']) {
      controller[step]();
      const { aids, view } = controller.snapshot();
      assert.deepEqual(aids, ['odds'], step);
      assert.match(view.coach.labels[0], /%/);
    }
  });
});

describe('the review', () => {
  it('splits each move into choice and luck, and lists the costliest choice first', async () => {
    const { controller } = await withAid('review', MOT_SAMPLE, '310');
    const { moves, mistakes, summary } = controller.snapshot().view.coach.review;
    assert.deepEqual(
      moves.map(({ words, before, chosen, after }) => [
        words.move,
        words.better,
        (100 * (before - chosen)).toFixed(1),
        Math.abs(after - chosen) > 1e-8,
      ]),
      [
        ['Played blue 4', 'Drawing', '6.5', false],
        ['Played blue 5', 'Drawing', '6.3', false],
        ['Drew green 5', undefined, '0.0', true],
      ],
    );
    moves.slice(1).forEach(({ before }, n) => assert.ok(Math.abs(before - moves[n].after) < 1e-8));
    assert.deepEqual(
      mistakes.map(({ after }) => after),
      [0, 1],
    );
    assert.match(mistakes[0].text, /played blue 4, .* of 72%\. Drawing would have given 79%/);
    assert.match(summary.join(' '), /79% to win.*a better move each time.*draws were/);
  });

  for (const [first, second, feedback] of [
    ['3', '0', /the best move\. Your chance to win is 79%\. Last time it was 72%/],
    ['2', '3', /^That is better than last time\. .* is 72%\. Drawing gives 79%/],
    ['3', '2', /^That is worse than last time\. .* is 62%/],
    ['3', '3', /^That is no better than last time\. .* is 72%/],
  ]) {
    it(`judges ${second} as a second try after ${first}, even after a reload`, async () => {
      const { controller: before, storage } = await withAid('review', MOT_SAMPLE, first);
      before.retry(0);
      await settled();
      const { controller } = controllerFor(motPresenter(), storage);
      await new Promise((resolve) => controller.onChange(resolve));
      assert.match(adviceOf(controller), /Last time you played/);
      controller.input(second);
      assert.match(adviceOf(controller), feedback);
      controller.leaveRetry();
      assert.deepEqual(
        [controller.history.line, controller.can.redo, controller.can.nextGame],
        [[first], false, false],
      );
    });
  }

  it('ignores a second try at a move that was never made', () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    controller.retry(1);
    controller.leaveRetry();
    assert.deepEqual(controller.history.line, ['3']);
  });

  it('after the end gives the next game unaided', async () => {
    const { controller, seen } = await withAid('review', LOSING.seed, LOSING.moves);
    controller.begin(played(mot, WINNING.seed));
    for (const move of WINNING.moves) controller.input(move);
    await settled();
    assert.deepEqual(
      seen.games.map(({ helped }) => helped),
      [false, false],
    );
  });

  it('gives the record its share of best moves', async () => {
    const { controller } = playing('r1 r2 then r3', '011');
    controller.begin(played(mot, 'r1 r2'));
    controller.input('1');
    await controller.setAid('record', true);
    assert.match(controller.snapshot().record.remark, /75% of the time with help \(3 of 4\)/);
  });

  it('shows no best move and no odds when a second try asks for a better move', async () => {
    const { controller, storage } = playing(MOT_SAMPLE, '31');
    rememberAids(controller, storage);
    for (const aid of ['odds', 'hint', 'review']) await controller.setAid(aid, true);
    controller.retry(1);
    await settled();
    const resumed = controllerFor(motPresenter(), storage).controller;
    rememberAids(resumed, storage);
    await resumed.setAid('feedback', true);
    for (const table of [controller, resumed]) {
      assert.match(adviceOf(table), /Find a better move/);
      assert.deepEqual(table.snapshot().view.coach.best, []);
      assert.doesNotMatch(JSON.stringify(table.snapshot()), /%/);
    }
  });

  it('does not compare with last time once the moves before a second try are changed', async () => {
    const { controller } = await withAid('review', MOT_SAMPLE, '30');
    controller.retry(1);
    controller.undo();
    controller.redo();
    assert.match(adviceOf(controller), /Last time/);
    controller.undo();
    controller.input('2');
    assert.doesNotMatch(adviceOf(controller), /last time/i);
  });
});

describe('the array view', () => {
  const stepsAfter = async (request, inputs) =>
    (await withAid('array', request, inputs)).controller.snapshot().view.array;
  const row = ({ cells, count, read, written }) =>
    `${cells.map((c) => (c ? c.color[0] + c.number : '-')).join(' ')} |${count}|${read}|${written ?? ''}`;

  it('shows the tests and then the three writes of a play', async () => {
    const steps = await stepsAfter(MOT_SAMPLE, '3');
    assert.deepEqual(steps.slice(2).map(row), [
      'r4 b5 r6 b4 y9 - - - - |5|3|',
      'r4 b5 r6 b4 y9 - - - - |5|0,3|',
      'b4 b5 r6 b4 y9 - - - - |5|3|0',
      'b4 b5 r6 y9 y9 - - - - |5|4|3',
      'b4 b5 r6 y9 - - - - - |5||4',
      'b4 b5 r6 y9 - - - - - |4||count',
    ]);
    assert.match(steps[3].text, /blue 4 match red 4\? Yes, they have the same number,/);
  });

  it('shows the last card being copied onto itself', async () => {
    const step = (await stepsAfter('r1 b2 r3', '2'))[5];
    assert.equal(row(step), 'r3 b2 r3 - - - - - - |3|2|2');
    assert.match(step.text, /chosen card is also the last/);
  });

  it('shows a draw', async () => {
    const steps = await stepsAfter(MOT_SAMPLE, '0');
    assert.equal(row(steps.at(-2)), 'r4 b5 r6 b4 y9 g5 - - - |5||5');
  });

  for (const [request, input, text] of [
    [MOT_SAMPLE, '9', /from 0 to 8\? No, .* INVALID/],
    [MOT_SAMPLE, '6', /position 6 hold a card\? No, it is null/],
    [MOT_SAMPLE, '4', /yellow 9 match red 4\? No, both/],
    [MOT_FULL, '0', /count is 9, so .* the game is lost/],
  ]) {
    it(`ends on the test that ${input} fails`, async () => {
      const steps = await stepsAfter(request, input);
      assert.match(steps.at(-1).text, text);
      assert.ok(steps.every(({ written }) => written === undefined));
    });
  }
});
