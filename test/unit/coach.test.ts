import assert from 'node:assert/strict';
import fc from 'fast-check';
import { percent, percentPair, points } from '../../src/games/mot/coach/percent';
import { mot } from '../../src/games/mot/game';
import { MotPresenter } from '../../src/games/mot/presenter';
import { MOT_EASY_WIN, MOT_FULL, MOT_SAMPLE } from '../samples';
import { controllerFor, holds, motPresenter, played, playing, settled } from './helpers';

const status = (controller) => controller.snapshot().status.text;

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

  it('show a small change as more than none', () => {
    assert.deepEqual([0.042, -0.00008, 1e-12].map(points), ['+4.2', '−0.008', '0']);
  });
});

describe('a hint', () => {
  for (const [cards, best, sentence] of [
    [MOT_SAMPLE, [0], 'Draw: 79% to win. Playing blue 4 leaves 72%.'],
    ['r1 b2', [0], 'Draw: 72% to win. No card can be played.'],
    ['r1 r2', [1], 'Play red 2: 100% to win. Drawing leaves 86%.'],
    ['r1 r1 r1 g2 g2', [0], 'Draw: 63.91% to win. Playing red 1 leaves 63.90%.'],
    [MOT_EASY_WIN, [1, 2], /^Play red 2 or red 3 \(a tie\): 100% to win\. Drawing leaves \d\d%\.$/],
    [MOT_FULL, [8], 'Play green 1: 100% to win. Drawing loses.'],
  ]) {
    it(`for ${cards} says: ${sentence}`, async () => {
      const { controller } = await withAid('hint', cards);
      assert[typeof sentence === 'string' ? 'equal' : 'match'](status(controller), sentence);
      assert.deepEqual(controller.snapshot().view.coach.best, best);
    });
  }

  it('goes with the next move, and makes the game a helped one', async () => {
    const { controller, seen } = await withAid('hint', MOT_EASY_WIN);
    controller.input('1');
    assert.deepEqual(controller.snapshot().view.coach.best, []);
    controller.input('1');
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
});

describe('the review', () => {
  it('splits each move into choice and luck, and lists the costliest choice first', async () => {
    const { controller } = await withAid('review', MOT_SAMPLE, '310');
    const { moves, mistakes, summary } = controller.snapshot().view.coach.review;
    assert.deepEqual(
      moves.map(({ words }) => [words.move, words.choice, words.luck === '0']),
      [
        ['Played blue 4', '−6.5', true],
        ['Played blue 5', '−6.3', true],
        ['Drew green 5', '0', false],
      ],
    );
    moves.slice(1).forEach(({ before }, n) => assert.ok(Math.abs(before - moves[n].after) < 1e-8));
    assert.deepEqual(
      mistakes.map(({ after }) => after),
      [0, 1],
    );
    assert.match(mistakes[0].text, /^Move 1: you played blue 4, which left 72%.* 79%\.$/);
    assert.match(summary, /79% to win.*choices made −12\.8.*Best choices: 0 of 2\.$/);
  });

  for (const [first, second, feedback] of [
    ['3', '0', /That is the best choice: 79% to win, against 72% last time\.$/],
    ['2', '3', /Better than last time: 72% against 62%\. Drawing kept 79%\.$/],
    ['3', '2', /Worse than last time: 62% against 72%\./],
    ['3', '3', /No better than last time: 72%\./],
  ]) {
    it(`judges ${second} as a second try after ${first}, even after a reload`, async () => {
      const { controller: before, storage } = await withAid('review', MOT_SAMPLE, first);
      before.retry(0);
      await settled();
      const { controller } = controllerFor(motPresenter(), storage);
      await new Promise((resolve) => controller.onChange(resolve));
      assert.match(status(controller), /^Last time you played/);
      controller.input(second);
      assert.match(status(controller), feedback);
      controller.leaveRetry();
      assert.deepEqual([controller.history.line, controller.canRedo], [[first], false]);
    });
  }

  it('ignores a second try at a move that was never made', () => {
    const { controller } = playing(MOT_SAMPLE, '3');
    controller.retry(1);
    controller.leaveRetry();
    assert.deepEqual(controller.history.line, ['3']);
  });

  it('after the end leaves the next game unaided, and the record gains the best choices', async () => {
    const { controller, seen } = await withAid('review', 'r1 r2 then r3', '011');
    controller.begin(played(mot, 'r1 r2'));
    controller.input('1');
    await controller.setAid('record', true);
    assert.deepEqual(
      seen.games.map(({ helped }) => helped),
      [false, false],
    );
    assert.equal(controller.snapshot().record.remark, 'Best choices: 75% unaided (3 of 4).');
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
    assert.match(steps[3].text, /Colour: blue is not red\. Number: 4 is 4\. One match/);
  });

  it('shows the last card being copied onto itself', async () => {
    const step = (await stepsAfter('r1 b2 r3', '2'))[5];
    assert.equal(row(step), 'r3 b2 r3 - - - - - - |3|2|2');
    assert.match(step.text, /chosen cell is also the last/);
  });

  it('shows a draw', async () => {
    const steps = await stepsAfter(MOT_SAMPLE, '0');
    assert.equal(row(steps.at(-2)), 'r4 b5 r6 b4 y9 g5 - - - |5||5');
  });

  for (const [request, input, text] of [
    [MOT_SAMPLE, '9', /from 0 to 8\? No: INVALID/],
    [MOT_SAMPLE, '6', /cell 6 hold a card\? No, it is null/],
    [MOT_SAMPLE, '4', /yellow is not red\. Number: 9 is not 4\. Neither/],
    [MOT_FULL, '0', /count is 9, so the game is lost/],
  ]) {
    it(`ends on the test that ${input} fails`, async () => {
      const steps = await stepsAfter(request, input);
      assert.match(steps.at(-1).text, text);
      assert.ok(steps.every(({ written }) => written === undefined));
    });
  }
});
