import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { checkTranscript } from '../../src/check/transcript/checkTranscript';
import { varietyOf } from '../../src/assignments/mot/variety';
import { range } from '../../src/core/lists';
import { ALL_CARDS } from '../../src/games/mot/coach/successors';
import { PROMPT } from '../../src/games/mot/console';
import { mot } from '../../src/games/mot/game';
import { fixture, MOT_FULL, MOT_NEAR_LOSS } from '../samples';
import { assertRefused, holds, playing } from './helpers';
import {
  assertFails,
  assertPasses,
  ids,
  replaceLast,
  report,
  trickLog,
  withoutEcho,
} from './transcripts';

const motLog = (cards, inputs) => playing(cards, inputs).seen.log;

describe('a transcript of Mot', () => {
  const sample = fixture('mot-sample.txt');
  const SAMPLE_SHOWS = [
    'opening',
    'valid-cards',
    'draw',
    'invalid-mismatch',
    'match-color',
    'match-number',
    'move-first',
  ];

  it('passes the sample for what it shows, and needs the input to judge a refusal', () => {
    assert.deepEqual(ids(assertPasses('mot', sample), 'passed'), SAMPLE_SHOWS);
    assert.deepEqual(
      ids(assertPasses('mot', withoutEcho(sample)), 'passed'),
      SAMPLE_SHOWS.filter((id) => id !== 'invalid-mismatch'),
    );
  });

  it('passes any game by the rules, echoed or not, and cut short anywhere', () => {
    const inputs = fc.array(fc.integer({ min: -1, max: 9 }).map(String), {
      minLength: 1,
      maxLength: 60,
    });
    holds(fc.nat(), inputs, fc.nat(), (seed, typed, cut) => {
      for (const text of [
        motLog(`seed: ${seed}`, typed),
        withoutEcho(motLog(`seed: ${seed}`, typed)),
      ]) {
        assertPasses('mot', text);
        assert.deepEqual(ids(report('mot', text.slice(0, cut % text.length)), 'failed'), []);
      }
    });
  });

  for (const [style, restyle] of [
    [
      'shell and IDE lines',
      (t) => `PS C:\\Users\\lab 7> java MotGame\n${t}\nProcess finished with exit code 130\n$ `,
    ],
    [
      'colour codes and CRLF',
      (t) => t.replace(/red/g, '\x1b[31mred\x1b[0m').replaceAll('\n', '\r\n'),
    ],
    ['other labels', (t) => t.replace(/^(\d): (\w+) (\d)/gm, 'Card [$1] -> $3 of $2')],
    [
      'capitals and no spaces',
      (t) => t.replace(/^(\d): (\w+) (\d)/gm, (_, i, c, n) => `${i})${c.toUpperCase()}${n}`),
    ],
    ['no positions', (t) => t.replace(/^\d: /gm, '')],
    ['a named discard', (t) => t.replace(/^0: /gm, 'Discard pile: ')],
    ['one line per listing', (t) => t.replace(/\n(?=[1-8]: )/g, ' | ')],
    ['a prompt on its own line', (t) => t.replaceAll(PROMPT, 'Which card? (1-8, or 0 to draw)\n')],
    [
      'remarks about cards',
      (t) => t.replace(': 3\n', ': 3\nYou moved card 3, blue 4, onto red 4.\n'),
    ],
    [
      'the rows that the assignment prints twice',
      (t) => replaceLast(t, '0: blue 5\n', '0: blue 5\n1: yellow 9\n2: red 6\n0: blue 5\n'),
    ],
    ['a second run after it', (t) => `${t}^C\n$ java MotGame\n${motLog('g1 y2 g3 y7 b8', '2')}`],
  ]) {
    it(`reads the sample with ${style}`, () => {
      const passed = ids(assertPasses('mot', restyle(sample)), 'passed');
      assert.deepEqual(
        SAMPLE_SHOWS.filter((id) => !passed.includes(id)),
        [],
      );
    });
  }

  it('judges what is left when its top has scrolled away', () => {
    const { notes, checks } = assertPasses('mot', sample.slice(sample.indexOf('3: blue 4')));
    assert.match(notes.join(), /start in the middle/);
    assert.ok(ids({ checks }, 'passed').includes('draw'));
  });

  it('makes other wording a note', () => {
    const text = motLog('r1 r2 r3 r4 r5', '81111')
      .replace('INVALID POSITION', 'Nope')
      .replace('WINNER', 'You won!');
    assert.match(
      assertPasses('mot', text).notes.join(),
      /INVALID POSITION.*"Nope".*WINNER.*"You won!"/,
    );
  });

  it('accepts both readings of nine cards', () => {
    const stuck = motLog(MOT_NEAR_LOSS, '0').replace('Welcome to MOT!', '');
    const full = motLog(MOT_FULL, '0').replace('Welcome to MOT!', '');
    for (const [text, check] of [
      [stuck, 'nine-stuck'],
      [stuck.replace('LOSER', `${PROMPT}0\nLOSER`), 'nine-stuck'],
      [stuck.replace(/: 0\n[^]*/, ': 0\nLOSER'), 'nine-stuck'],
      [full, 'draw-at-nine'],
      [full.replace('LOSER', `You have a play.\n${PROMPT}`), 'draw-at-nine'],
    ]) {
      assert.ok(ids(assertPasses('mot', text), 'passed').includes(check), text);
    }
  });

  const game = motLog('r1 r2 b3 g4 y5 then g7', '10');
  const won = motLog('r1 r2 r3 r4 r5', '1111');
  for (const [bug, text, check, words] of [
    [
      'a shift',
      game.replace('1: yellow 5\n2: blue 3\n3: green 4', '1: blue 3\n2: green 4\n3: yellow 5'),
      'move-first',
      /moved left/,
    ],
    ['an alias', game.replace('0: red 2', '0: yellow 5'), 'move-first', /hold the same object/],
    [
      'a gap',
      game.replace('1: yellow 5\n2: blue 3\n3: green 4', '2: blue 3\n3: green 4\n4: yellow 5'),
      'move-first',
      /gap was left/,
    ],
    [
      'a last card that stays',
      game.replace('1: yellow 5\n2: blue 3\n3: green 4', '$&\n4: yellow 5'),
      'move-first',
      /should become empty/,
    ],
    [
      'an unreal number',
      game.replace('green 7', 'green 10'),
      'valid-cards',
      /"green 10" is not a card/,
    ],
    [
      'an unreal colour',
      game.replace('green 7', 'null 7'),
      'valid-cards',
      /"null 7" is not a card/,
    ],
    [
      'a draw that changes a card',
      replaceLast(game, '3: green 4', '3: green 7'),
      'draw',
      /already showing has changed/,
    ],
    ['four opening cards', game.replace('4: yellow 5\n', ''), 'opening', /4 cards/],
    [
      'a needless refusal',
      replaceLast(game, 'Your', 'INVALID POSITION\nYour'),
      'draw',
      /printed too/,
    ],
    [
      'an early win',
      `${game.slice(0, -PROMPT.length)}WINNER\n`,
      'win',
      /still cards beside the discard pile/,
    ],
    ['both verdicts', `${won}LOSER\n`, 'win', /both WINNER and LOSER/],
    [
      'an end with no verdict',
      won.replace('WINNER', 'Process finished with exit code 0'),
      'win',
      /ended .* without printing WINNER/,
    ],
    ['a draw nobody asked for', game.replace(`${PROMPT}0\n`, ''), 'draw', /drew a card by itself/],
    ['the wrong verdict', won.replace('WINNER', 'LOSER'), 'win', /said that it was lost/],
    ['a game that goes on after the win', won.replace('WINNER', PROMPT), 'win', /asked again/],
    [
      'a loss with a play',
      motLog('r1 g2 g3 g4 g5 then g6 g7 g8 g1', '0000').slice(0, -PROMPT.length) + 'LOSER',
      'nine-playable',
      /green 1 at position 8 could be played/,
    ],
  ]) {
    it(`fails ${bug}, echoed or not`, () => {
      for (const saved of [text, withoutEcho(text)]) assertFails('mot', saved, check, words);
    });
  }

  it('fails a crash, whatever the exception', () => {
    const crash = (input, name) =>
      `${game}${input}\nException in thread "main" java.${name}\n\tat MotGame.main(MotGame.java:9)\n`;
    assertFails(
      'mot',
      crash(9, 'lang.ArrayIndexOutOfBoundsException: 9'),
      'invalid-range',
      /crashed/,
    );
    assert.equal(report('mot', crash('x', 'util.InputMismatchException')).verdict, 'fail');
    assertFails('mot', crash('', 'util.NoSuchElementException'), 'runs', /NoSuchElement/);
  });

  it('shortens a card of endless digits or letters in its message', () => {
    const log = motLog('red 4, blue 5, red 6, blue 4, yellow 9', '3');
    for (const card of ['1'.repeat(500), `${'x'.repeat(500)} 9`]) {
      const { checks } = checkTranscript(
        ASSIGNMENTS.mot,
        log.replace('3: yellow 9', `3: ${card}`),
      ).value;
      const { message } = checks.find(({ status }) => status === 'failed');
      assert.ok(message.length < 100, message);
    }
  });

  it('is unchecked when it cannot be read, quoting the line', () => {
    const { verdict, reason } = report('mot', sample.replace(/(\d): \w+ \d/g, '$1: Card@1b6d'));
    assert.equal(verdict, 'unchecked');
    assert.match(reason, /could not read "0: Card@1b6d"\. It expected a card/);
    for (const text of ['', 'hello', trickLog('231')])
      assert.equal(report('mot', text).verdict, 'unchecked');
  });

  it('is refused over 10 MB', () => {
    assertRefused(checkTranscript(mot.id, ' '.repeat(10 * 2 ** 20 + 1)), /10 MB/);
  });
});

describe('a missing colour or number', () => {
  const dealsWithout = (word, count) => {
    const cards = ALL_CARDS.map(String).filter((card) => !card.includes(word));
    return [range(count).map((n) => cards[n % cards.length])];
  };

  it('is reported only past one chance in a million', () => {
    assert.deepEqual(
      [141, 142].map((n) => varietyOf(dealsWithout('9', n)).absent),
      [[], ['9']],
    );
    assert.deepEqual(
      [55, 56].map((n) => varietyOf(dealsWithout('red', n)).absent),
      [[], ['red']],
    );
  });

  it('is not reported from one sequence dealt many times, or one card', () => {
    const { cards, absent, repeats } = varietyOf(
      range(50).flatMap((n) => dealsWithout('9', 5 + (n % 20))),
    );
    assert.deepEqual([cards, absent, repeats], [24, [], true]);
    assert.deepEqual(varietyOf([Array(500).fill('red 1')]).absent, []);
  });
});
