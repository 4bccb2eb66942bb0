import assert from 'node:assert/strict';
import fc from 'fast-check';
import { decodeText } from '../../src/check/read/text';
import { fixture } from '../samples';
import { holds } from './helpers';
import {
  assertFails,
  assertPasses,
  ids,
  replaceLast,
  report,
  trickLog,
  withoutEcho,
} from './transcripts';

describe('a transcript of Mystery 21', () => {
  const sample = trickLog('231');
  const STAGES = [
    'deck',
    'deck-display',
    'shuffle',
    'first-21',
    'round-1',
    'round-2',
    'round-3',
    'reveal',
  ];

  for (const [style, text] of [
    ['as the assignment prints it', fixture('mystery21-sample.txt')],
    ['without its inputs', withoutEcho(sample)],
    ['with an answer that is no row', trickLog('2731')],
    [
      'with long card names',
      sample.replace(
        /\b([rbgy])(\d+)/g,
        (_, c, n) => `${{ r: 'Red', b: 'Blue', g: 'Green', y: 'Yellow' }[c]} ${n},`,
      ),
    ],
    [
      'with the card named before the last table',
      sample.replace(/(now\? 1\n)([^]*)(Aha.*\n)/, '$1$3$2'),
    ],
    ['with borders', sample.replace(/^( ?[rbgy]\d.*)$/gm, '| $1 |\n+-----+')],
    [
      'twice, between shell lines',
      `$ java Board\n${sample}\n$ java Board\n${trickLog('123', 'other')}\n$`,
    ],
  ]) {
    it(`passes every stage ${style}`, () => {
      assert.deepEqual(ids(assertPasses('mystery21', text), 'passed'), STAGES);
    });
  }

  it('does not count the rounds when its top has scrolled away', () => {
    assertPasses('mystery21', sample.slice(sample.indexOf('in? 2') + 6));
  });

  it('passes any answers, echoed or not, and cut short anywhere', () => {
    holds(fc.nat(), fc.stringMatching(/^[123]{3}$/), fc.nat(), (seed, answers, cut) => {
      for (const text of [
        trickLog(answers, `seed: ${seed}`),
        withoutEcho(trickLog(answers, `seed: ${seed}`)),
      ]) {
        assertPasses('mystery21', text);
        assert.deepEqual(ids(report('mystery21', text.slice(0, cut % text.length)), 'failed'), []);
      }
    });
  });

  for (const [bug, text, check, words] of [
    [
      'the wrong row in the middle',
      sample.replace('in? 2', 'in? 1'),
      'round-1',
      /Row 1 was picked up last/,
    ],
    [
      'a lost card',
      replaceLast(sample, 'g13', 'g12'),
      'round-3',
      /Some cards were lost.*Missing: g13/,
    ],
    [
      'the wrong card named',
      sample.replace('is:  r9', 'is:  r2'),
      'reveal',
      /next to the right one/,
    ],
    [
      'two rounds',
      trickLog('23').replace(/Nearly there[^]*/, 'Your card is: g13\n'),
      'round-3',
      /after 2 of the 3 rounds/,
    ],
    ['a shuffle that loses a card', sample.replace('b5 y12', 'b5 b5'), 'shuffle', /Missing: y12/],
  ]) {
    it(`fails ${bug}`, () => assertFails('mystery21', text, check, words));
  }
});

describe('a saved file', () => {
  it('reads the same in UTF-8, UTF-16 and Windows-1252', () => {
    const text = `Café déjà vu\r\n${fixture('mot-sample.txt')}`;
    const marked = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [
      Buffer.from(text),
      Buffer.from(`\ufeff${text}`),
      Buffer.from(text, 'latin1'),
      marked,
      Buffer.from(marked).swap16(),
    ]) {
      assert.equal(decodeText(bytes), text);
    }
  });

  it('is UTF-8 however few of its letters show that', () => {
    const prose = 'Het is een van de kaarten die de speler niet heeft, en dat is de reden. '.repeat(
      40,
    );
    for (const sign of ['é', '’', '♥', 'ł', '語', '\uFFFD']) {
      for (const text of [sign, `${prose}${sign}`, `${' '.repeat(200_000)}${sign}`]) {
        assert.equal(decodeText(Buffer.from(text)), text);
      }
    }
  });

  it("has Windows-1252's quotes, dashes and euro sign", () => {
    const bytes = Buffer.from('\x93Tr\xe8s bien\x94 \x96 it\x92s 5 \x80', 'latin1');
    assert.equal(decodeText(bytes), '“Très bien” – it’s 5 €');
  });
});
