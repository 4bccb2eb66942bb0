// Mangles good input for each reader, which must answer with a value or a sentence.
// The test run has a cap on memory, and each call one on time, so that a hang fails.

import assert from 'node:assert/strict';
import { runInNewContext } from 'node:vm';
import { checkTranscript } from '../../src/check/checkTranscript';
import { detectGame } from '../../src/check/detectGame';
import { CARD_CALLS, CARD_CHECKS, judgeCardClass } from '../../src/check/mot/cardClass';
import { crashIn, crashSite } from '../../src/check/read/crash';
import { reportAsText, summaryOf } from '../../src/check/reportText';
import { Scorecard } from '../../src/check/scorecard';
import { readGameRequest } from '../../src/core/gameRequest';
import { seededRandom } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { readSave } from '../../src/core/storage/save';
import { Card } from '../../src/games/mot/card';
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

const SENTENCE = /^\P{Cc}{10,400}$/u;

/** Returns whether there was a value. */
function assertValueOrSentence(result) {
  if (result.ok) assert.ok(result.value);
  else assert.match(result.error, SENTENCE);
  return result.ok;
}

const asGame = (game) => (text) => assertValueOrSentence(readGameRequest(game, text));
const asSave = (game) => (text) => assertValueOrSentence(readSave(game, JSON.parse(text)));

/** Returns whether it passed. Any other verdict has to say why. */
function assertExplained(report) {
  const failures = report.checks.filter(({ status }) => status === 'failed');
  assert.equal(report.verdict === 'fail', failures.length > 0);
  if (report.verdict === 'unchecked') assert.match(report.reason, SENTENCE);
  for (const { message } of failures) assert.match(message, SENTENCE);
  assert.ok(reportAsText(report).endsWith(`${summaryOf(report)}\n`));
  return report.verdict === 'pass';
}

const asTranscript = (game) => (text) => assertExplained(unwrap(checkTranscript(game, text)));

function asStackTrace(text) {
  const [crash, site] = [crashIn(text), crashSite(text, ['a.py'])];
  if (crash !== undefined) assert.match(crash, /^(?=[\w.]*(Error|Exception))\P{Cc}{5,201}$/u);
  if (site) {
    const linesNamed = Array.from(text.matchAll(/a\.py(?::|", +line +)(\d+)/g), ([, n]) =>
      Number(n),
    );
    assert.ok(linesNamed.includes(site.line), `line ${site.line}`);
  }
  // Whatever a program printed before it, a whole trace is found.
  const crashed = `${text}\n${TRACE.replace(': x', ': the real one').replaceAll('a.py', 'b.py')}`;
  assert.equal(crashIn(crashed), 'IndexError: the real one');
  assert.deepEqual(crashSite(crashed, ['b.py']), { name: 'b.py', line: 3 });
  return crash !== undefined;
}

/** What the probe prints for a correct Card. */
function rightCardAnswers() {
  const random = seededRandom('fuzz', 'cards');
  let card, kept;
  const answers = CARD_CALLS.map((call) => {
    const [method, argument] = call.split(':');
    if (method === 'new') card = new Card(random);
    if (method === 'keep') kept = card;
    if (method === 'setColor') card.setColor(argument);
    if (method === 'setNumber') card.setNumber(Number(argument));
    const result = method === 'equals' ? card.equals(kept) : 'done';
    return `@card\t${result}\t${card.getColor()}\t${card.getNumber()}\t${card}\n`;
  });
  return answers.join('');
}

function asCardAnswers(text) {
  const judged = (answers) => {
    const scorecard = new Scorecard('mot');
    scorecard.expect(CARD_CHECKS);
    judgeCardClass(answers, scorecard);
    return scorecard.report();
  };
  // What a correct Card prints by itself, between the answers, never counts against it.
  const chatter = text.slice(0, 200).replaceAll('@', '');
  const { checks } = judged(CARD_ANSWERS.replaceAll('\n', () => `\n${chatter}`));
  assert.deepEqual(
    checks.filter(({ status }) => status !== 'passed'),
    [],
  );
  return assertExplained(judged(text));
}

function asJavaSource(text) {
  const { classes, mainClass } = readJava('C.java', text);
  for (const name of classes) assert.ok(text.includes(name.split('.').at(-1)), name);
  if (mainClass) assert.ok(classes.includes(mainClass) && text.includes('main'), mainClass);
  // No comment or string, whatever it holds, changes which class is started.
  const [comment, string] = [text.replaceAll('*/', '* /'), JSON.stringify(text)];
  const source = `/* ${comment} */ package p; class A { String s = ${string}; } class B { void main() {} }`;
  const read = readJava('B.java', source);
  assert.deepEqual([read.classes, read.mainClass], [['p.A', 'p.B'], 'p.B']);
  assert.equal(detectGame(`${text} MotGame WINNER LOSER discard`), 'mot');
  return mainClass !== undefined;
}

const CARD_ANSWERS = rightCardAnswers();
const motLogs = [
  fixture('mot-sample.txt'),
  playing('r1 r2 r3 r4 r5', '9011111').seen.log,
  playing('seed: 1', '00000').seen.log,
];
const TRACE = 'Traceback (most recent call last):\n  File "a.py", line 3\nIndexError: x\n';
const NODE_TRACE = 'TypeError: x\n    at y (a.py:1:2)\n';

/** Each reader asserts what must hold of any text, and returns whether it could use this one. */
const READERS = [
  [
    'Mot cards and codes',
    [MOT_SAMPLE, motLogs[0], ...fixture('codes-v1.json').match(/MOT1[\w-]+/g)],
    asGame(mot),
  ],
  ['Mystery 21 cards and codes', [MYSTERY_DECK, variantCode('magician')], asGame(mystery21)],
  ['Mot saves', [fixture('save-v1-mot.json')], asSave(mot), mangleJson],
  ['Mystery 21 saves', [fixture('save-v1-mystery21.json')], asSave(mystery21), mangleJson],
  [
    'Mot output',
    [...motLogs, ...motLogs.map((log) => log.replace(/: \d\n/g, ': '))],
    asTranscript('mot'),
  ],
  ['Mystery 21 output', [fixture('mystery21-sample.txt')], asTranscript('mystery21')],
  ['stack traces', [TRACE, NODE_TRACE], asStackTrace],
  ['Card answers', [CARD_ANSWERS], asCardAnswers],
  [
    'Java sources',
    ['package a; /* b */ class C { char d = \'"\'; void main() { "e\\"" } } // f'],
    asJavaSource,
  ],
];

describe("an exception in a Card's constructor", () => {
  it('is reported without its control codes', () => {
    const scorecard = new Scorecard('mot');
    scorecard.expect(CARD_CHECKS);
    judgeCardClass('@card\tthrew Error: \x07\x9b2J\n', scorecard);
    assert.equal(scorecard.report().checks[0].message, 'new Card() threw Error: \uFFFD\uFFFD2J.');
  });
});

describe('mangled input gets a value or a clear error', function () {
  this.timeout(0);
  for (const [name, samples, read, change = mangle] of READERS) {
    it(name, () => {
      const random = seededRandom('fuzz', name);
      const usable = new Set();
      for (let run = 0; run < RUNS; run++) {
        const text = change(samples[random(samples.length)], random);
        try {
          usable.add(runInNewContext('read(text)', { read, text }, { timeout: 20_000 }));
        } catch (cause) {
          throw new Error(`Run ${run}: ${JSON.stringify(text.slice(0, 2500))}`, { cause });
        }
      }
      assert.deepEqual(usable, new Set([true, false]), 'The mangling must reach both outcomes.');
    });
  }
});
