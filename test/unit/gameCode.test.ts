import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readGameRequest } from '../../src/core/gameRequest';
import { cleanTranscript } from '../../src/core/printout';
import { readGameCode, writeGameCode } from '../../src/core/storage/gameCode';
import { mot } from '../../src/games/mot/game';
import { mystery21 } from '../../src/games/mystery21/game';
import { fixture, MYSTERY_DECK, variantCode } from '../samples';
import { assertRefused, dealt, holds, played } from './helpers';

const codeOf = (history) => writeGameCode(history).value;

describe('game codes', () => {
  const game = played(mot, 'lab 3', ['0', '0']);
  const code = codeOf(game);

  it('hold the deal and the moves of any game', () => {
    const inputs = fc.array(fc.constantFrom('', '0', '1', '2', '3', '4'), { maxLength: 40 });
    holds(
      fc.constantFrom(mot, mystery21),
      fc.string({ unit: 'grapheme' }),
      inputs,
      (rules, seed, typed) => {
        const history = dealt(rules, { seed });
        for (const input of typed) history.play(input);
        const copy = readGameRequest(rules, codeOf(history)).value.history;
        assert.equal(cleanTranscript(copy), cleanTranscript(history));
      },
    );
  });

  it('of format 1 still open', () => {
    for (const { game, code, transcriptEnd } of JSON.parse(fixture('codes-v1.json'))) {
      const history = readGameCode({ mot, mystery21 }[game], code).value;
      assert.ok(cleanTranscript(history).endsWith(transcriptEnd), code);
    }
  });

  it('survive chat and mail', () => {
    const mangled = [
      `  ${code}\n`,
      `\`${code}\``,
      `"${code}".`,
      code.toLowerCase(),
      code.replaceAll('-', '\u2011'),
      code.replaceAll('-', ''),
      code.replace(/.{7}/g, '$&\r\n> '),
      code.replace(/.{3}/g, '$& \u200b'),
      `Code: ${code}`,
      `I lost at Mot 3 times with red 4, blue 5. Try ${code}, it's 2 moves in!`,
      `Voilà le code${code}merci`,
      `try ${code.replaceAll('-', '').toLowerCase()} now`,
    ];
    for (const text of mangled) {
      assert.equal(codeOf(readGameRequest(mot, text).value.history), code, text);
    }
  });

  it('are refused after any one slip, and never taken for a seed', () => {
    for (const { index } of code.matchAll(/\w/g)) {
      const [head, tail] = [code.slice(0, index), code.slice(index + 1)];
      const slips = [...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((letter) => [
        head + letter + tail,
        head + letter + code.slice(index),
      ]);
      slips.push(head + tail, head + tail.slice(0, 1) + code[index] + tail.slice(1));
      for (const slip of slips) {
        // A letter before or after the whole code is only the text around it.
        if (slip.replaceAll('-', '').includes(code.replaceAll('-', ''))) continue;
        assert.equal(readGameRequest(mot, slip).ok, false, slip);
      }
    }
  });

  it('are refused when cut short', () => {
    for (let end = 5; end < code.length; end++) {
      assertRefused(readGameRequest(mot, code.slice(0, end)), /mistyped or incomplete/);
    }
  });

  it('are refused when cut short inside a sentence', () => {
    for (let end = 10; end < code.length; end++) {
      assertRefused(readGameRequest(mot, `Code: ${code.slice(0, end)} !`), /mistyped/);
    }
  });

  it('say what they hold', () => {
    const { kind, reading } = readGameRequest(mot, code).value;
    assert.deepEqual(
      [kind, reading],
      ['code', 'This is a game code with 2 moves played. Seed "lab 3".'],
    );
    assert.equal(
      readGameRequest(mot, codeOf(played(mot, 'r4 b5'))).value.reading,
      'This is a game code with 0 moves played. 2 cards, discard pile first: red 4, blue 5.',
    );
    assert.match(readGameRequest(mystery21, variantCode('magician')).value.reading, /: magician/);
  });

  it('name the game they belong to', () => {
    assertRefused(readGameCode(mot, codeOf(played(mystery21, MYSTERY_DECK))), /for Mystery 21/);
  });

  it('are neither read nor written over 64 kB', () => {
    assertRefused(readGameCode(mot, code.padEnd(65_537, 'A')), /64 kB/);
    assertRefused(writeGameCode(dealt(mot, { seed: 'x'.repeat(50_000) })), /64 kB/);
  });
});
