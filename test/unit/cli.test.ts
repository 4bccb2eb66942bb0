import assert from 'node:assert/strict';
import { PROMPT } from '../../src/games/mot/console';
import { fixture, MOT_CARDS, MOT_EASY_WIN, MYSTERY_DECK } from '../samples';
import { cli } from './helpers';

describe('mot play', () => {
  const motSample = ['play', 'mot', '--cards', MOT_CARDS, '--draws', 'green 5'];
  const trickSample = ['play', 'mystery21', '--cards', MYSTERY_DECK];

  it('replays the Mot sample line for line, and exits 1 as the input ends first', () => {
    const { stdout, status } = cli(motSample, '3\n1\n1\n0\n');
    assert.equal(stdout, `${fixture('mot-sample.txt')}${PROMPT}\n`);
    assert.equal(status, 1);
  });

  it('replays the Mystery 21 sample line for line, around patter of its own', () => {
    const { stdout, status } = cli(trickSample, '\n2\n3\n1\n\n');
    const patter = /^(You pick|I ask only|Hold on|The cards have moved|Nearly there|$)/;
    assert.deepEqual(
      stdout.split('\n').filter((line) => !patter.test(line)),
      fixture('mystery21-sample.txt').trimEnd().split('\n'),
    );
    assert.equal(status, 0);
  });

  it('reads input saved on Windows like any other', () => {
    const clean = cli(motSample, '3\n1\n1\n0\n').stdout;
    assert.equal(cli(motSample, '\uFEFF3\r\n1\r\n1\r\n0').stdout, clean);
  });

  it('exits 0 when the game ends', () => {
    const { stdout, status } = cli(['play', 'mot', '--cards', MOT_EASY_WIN], '1\n1\nmore\n');
    assert.ok(stdout.endsWith('WINNER\n'));
    assert.equal(status, 0);
  });

  it('offers another go when no card fits', () => {
    const { stdout, status } = cli(trickSample, '\n1\n1\n1\ny\n\n2\n3\n1\n');
    assert.match(
      stdout,
      /No card was in all three rows[^]*Type y to start again[^]*Your card is: {2}r9/,
    );
    assert.equal(status, 0);
  });

  it('deals by the seed', () => {
    const deal = (seed) => cli(['play', 'mot', '--seed', seed]).stdout;
    assert.equal(deal('lab 3'), deal('lab 3'));
    assert.notEqual(deal('lab 3'), deal('lab 4'));
  });

  for (const [args, message] of [
    [[], /Usage/],
    [['play'], /Usage/],
    [['play', 'chess'], /unknown command 'chess'/],
    [['play', 'mot', '--cards', 'red 4, pink 2'], /"pink 2"/],
    [['play', 'mot', '--cards', ''], /2 to 9 cards/],
    [['play', 'mot', '--seed'], /argument missing/],
    [['play', 'mystery21', '--draws', 'r1'], /unknown option/],
  ]) {
    it(`exits 2 with a message for: mot ${args.join(' ')}`, () => {
      const { stdout, stderr, status } = cli(args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
      assert.doesNotMatch(stderr, /\n\s+at /);
    });
  }
});
