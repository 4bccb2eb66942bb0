// Mangles good input for each reader, which must answer with a value or a sentence.
// The test run has a cap on memory, and each call one on time, so that a hang fails.

import assert from 'node:assert/strict';
import { runInNewContext } from 'node:vm';
import { checkTranscript } from '../../src/check/checkTranscript';
import { detectGame } from '../../src/check/detectGame';
import { judgeCardClass } from '../../src/check/mot/cardClass';
import { crashIn, crashSite } from '../../src/check/read/crash';
import { reportAsText } from '../../src/check/reportText';
import { Scorecard } from '../../src/check/scorecard';
import { readGameRequest } from '../../src/core/gameRequest';
import { seededRandom } from '../../src/core/random';
import { success } from '../../src/core/result';
import { readSave } from '../../src/core/storage/save';
import { mot } from '../../src/games/mot/game';
import { mystery21 } from '../../src/games/mystery21/game';
import { readJava } from '../../src/run/languages/java/javaSource';
import { fixture, MOT_SAMPLE, MYSTERY_DECK, variantCode } from '../samples';
import { playing } from './helpers';

const RUNS = Number(process.env.MOT_RUNS ?? 200);
const SCRAPS = [
  ...' \n\r\t\0:;,.-?()[]"/*0189rbé\ud800\u202e',
  'red ',
  '99999999999',
  '\x1b[',
  '\x1b]',
  'null',
  'then',
  'WINNER\n',
  'LOSER\n',
  '0: ',
  'row? ',
  'Welcome\n',
];

function mangle(text, random) {
  for (let edits = 1 + random(4); edits > 0; edits--) {
    const from = random(text.length + 1);
    const to = from + random(random(2) ? 4 : 80);
    const piece = random(2) ? text.slice(from, to) : SCRAPS[random(SCRAPS.length)];
    // A long run of one piece is what makes a careless pattern take for ever.
    const times = random(40) === 0 ? Math.floor(60_000 / (piece.length + 1)) : random(3);
    text = text.slice(0, from) + piece.repeat(times) + text.slice(to);
  }
  return text;
}

/** Changes one value somewhere in the JSON, since mangled text would rarely still be JSON. */
function mangleJson(text, random) {
  const odd = [null, -1, 1.5, 2 ** 53, '', [], {}, true, undefined, 'magician', 7];
  const save = JSON.parse(text, (_key, value) => {
    if (random(25) > 0) return value;
    return typeof value === 'string' && random(2) ? mangle(value, random) : odd[random(odd.length)];
  });
  return JSON.stringify(save ?? null);
}

const asText = (result) => (result.ok ? success(reportAsText(result.value)) : result);
const motLogs = [
  fixture('mot-sample.txt'),
  playing('r1 r2 r3 r4 r5', '9011111').seen.log,
  playing('seed: 1', '00000').seen.log,
];
const TRACE =
  'Traceback (most recent call last):\n  File "a.py", line 3\nIndexError: x\n    at y (a.py:1:2)\n';

const READERS = [
  [
    'Mot cards and codes',
    [MOT_SAMPLE, motLogs[0], ...fixture('codes-v1.json').match(/MOT1[\w-]+/g)],
    (text) => readGameRequest(mot, text),
  ],
  [
    'Mystery 21 cards and codes',
    [MYSTERY_DECK, variantCode('magician')],
    (text) => readGameRequest(mystery21, text),
  ],
  [
    'Mot saves',
    [fixture('save-v1-mot.json')],
    (text) => readSave(mot, JSON.parse(text)),
    mangleJson,
  ],
  [
    'Mystery 21 saves',
    [fixture('save-v1-mystery21.json')],
    (text) => readSave(mystery21, JSON.parse(text)),
    mangleJson,
  ],
  [
    'Mot output',
    [...motLogs, ...motLogs.map((log) => log.replace(/: \d\n/g, ': '))],
    (text) => asText(checkTranscript('mot', text)),
  ],
  [
    'Mystery 21 output',
    [fixture('mystery21-sample.txt')],
    (text) => asText(checkTranscript('mystery21', text)),
  ],
  ['stack traces', [TRACE], (text) => success([crashIn(text), crashSite(text, ['a.py'])])],
  [
    'Card answers',
    ['@card\tdone\tred\t4\tred 4\n'.repeat(260)],
    (text) => success([judgeCardClass(text, new Scorecard('mot'))]),
  ],
  [
    'Java sources',
    ['package a; /* b */ class C { char d = \'"\'; void main() { "e\\"" } } // f'],
    (text) => success([readJava('C.java', text), detectGame(text)]),
  ],
];

describe('mangled input gets a value or a clear error', function () {
  this.timeout(0);
  for (const [name, samples, read, change = mangle] of READERS) {
    it(name, () => {
      const random = seededRandom('fuzz', name);
      for (let run = 0; run < RUNS; run++) {
        const text = change(samples[random(samples.length)], random);
        try {
          const result = runInNewContext('read(text)', { read, text }, { timeout: 20_000 });
          if (result.ok) assert.ok(result.value);
          else assert.match(result.error, /^\P{Cc}{10,400}$/u);
        } catch (cause) {
          throw new Error(`Run ${run}: ${JSON.stringify(text.slice(0, 2500))}`, { cause });
        }
      }
    });
  }
});
