import assert from 'node:assert/strict';
import { fullUnless } from '../platform';
import {
  assertVerdict,
  check,
  judgeFully,
  firstFailure,
  javaCard,
  python,
  reportOn,
  withBug,
} from './helpers';

describe('the seed', () => {
  for (const bug of [
    'shifts the cards left',
    'crashes when the last card is played',
    'draws onto the discard pile',
    'matches by number only',
  ]) {
    it(`gives the same report again, and another gives other cards: ${bug}${fullUnless(/last card/.test(bug))}`, async () => {
      const folder = withBug(bug);
      const withSeed = (seed) => check('mot', [folder, '--seed', seed]);
      const [first, again] = [await withSeed('a'), await withSeed('a')];
      const other = await judgeFully('mot', folder, { seed: 'b' });
      assert.deepEqual([first.verdict, first.seed, first.repeatable], ['fail', 'a', true]);
      assert.equal(again.stdout, first.stdout);
      assert.notEqual(firstFailure(other).transcript, firstFailure(first).transcript);
    });
  }

  for (const number of [
    '(int) (Math.random() * 3) * 3 + new Random().nextInt(3)',
    '(int) (((java.util.function.DoubleSupplier) Math::random).getAsDouble() * 3) * 3 + new Random() {}.nextInt(3)',
    'new java.util.ArrayList<Integer>(java.util.Arrays.asList(0, 1, 2, 3, 4, 5, 6, 7, 8)) {{ ((java.util.function.Consumer<java.util.List<?>>) java.util.Collections::shuffle).accept(this); }}.get(0)',
    'java.util.concurrent.ThreadLocalRandom.current().nextInt(9)',
  ]) {
    it(`fixes ${number}${fullUnless(number.includes('Math.random()'))}`, async () => {
      const report = await judgeFully('mot', javaCard(['generator.nextInt(9)', number]));
      assert.deepEqual([report.verdict, report.repeatable, report.notes], ['pass', true, []]);
    });
  }

  it('fixes Collections.shuffle and random_device', async () => {
    for (const program of ['mystery21/java-reworded', 'mystery21/cpp']) {
      assert.equal((await reportOn({ program })).repeatable, true, program);
    }
  });

  it('cannot fix a program that seeds from the clock, which is checked all the same', async () => {
    const report = await judgeFully(
      'mot',
      python(['import random', 'import random, time\nrandom.seed(int(time.time()))']),
    );
    assertVerdict(report, 'pass');
    assert.equal(report.repeatable, false);
    assert.match(report.notes.join(), /cannot repeat the deals/);
  });
});
