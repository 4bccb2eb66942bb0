// Mangles good input for each reader, which must answer with a value or a sentence.
// The test run has a cap on memory, and each call one on time, so that a hang fails.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { checkTranscript } from '../../src/check/transcript/checkTranscript';
import { detectGame } from '../../src/assignments/detectGame';
import { CARD_CALLS, judgeCardClass } from '../../src/assignments/mot/cardClass';
import { crashEnding } from '../../src/check/read/crash';
import { classIn } from '../../src/check/read/javaClass';
import { fullReport, shortReport, summaryOf } from '../reportForms';
import { Scorecard } from '../../src/check/judge/scorecard';
import { readGameRequest } from '../../src/core/gameRequest';
import { seededRandom } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { readSave } from '../../src/core/storage/save';
import { Card } from '../../src/games/mot/card';
import { mot } from '../../src/games/mot/game';
import { mystery21 } from '../../src/games/mystery21/game';
import { EventSplitter } from '../../src/run/process/helperEvents';
import { readJava } from '../../src/run/languages/java/javaSource';
import { fixture, MOT_SAMPLE, MYSTERY_DECK, variantCode } from '../samples';
import { playing } from './helpers';
import { mangle, mangleJson, RUNS, SENTENCE } from './mangle';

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
  for (const asText of [shortReport, fullReport]) {
    assert.ok(asText(report).endsWith(`${summaryOf(report)}\n`));
  }
  assert.ok(shortReport(report).split('\n').length <= 40);
  return report.verdict === 'pass';
}

const asTranscript = (game) => (text) =>
  assertExplained(unwrap(checkTranscript(ASSIGNMENTS[game], text)));

function asStackTrace(text) {
  const crash = crashEnding(text);
  if (crash) assert.match(crash.what, /^\P{Cc}{1,201}$/u);
  // Whatever a program printed before it, a whole trace is found.
  const crashed = `${text}\n${TRACE.replace(': x', ': the real one').replaceAll('a.py', 'b.py')}`;
  assert.deepEqual(crashEnding(crashed), {
    what: 'IndexError: the real one',
    frames: [{ file: 'b.py', line: 3 }],
  });
  return crash !== undefined;
}

/** A pipe may cut the output anywhere. */
function asEvents(text) {
  const split = (chunks) => {
    const splitter = new EventSplitter();
    const parts = [...chunks, '\n'].map((chunk) => splitter.split(chunk));
    return [
      parts.map((part) => part.text).join(''),
      parts.flatMap(({ events }) => events.map(String)),
    ];
  };
  const [printed, events] = split([text]);
  assert.deepEqual(split(text.match(/[^]{1,3}/g) ?? []), [printed, events]);
  if (events.length === 0) assert.equal(printed, `${text}\n`);
  return events.length > 0;
}

/** What the probe reports for a correct Card. */
function rightCardAnswers() {
  const random = seededRandom('fuzz', 'cards');
  let card, kept;
  return CARD_CALLS.map((call) => {
    const [method, argument] = call.split(':');
    if (method === 'new') card = new Card(random);
    if (method === 'keep') kept = card;
    if (method === 'back') card = kept;
    if (method === 'setColor') card.setColor(argument);
    if (method === 'setNumber') card.setNumber(Number(argument));
    const result = method === 'equals' ? card.equals(kept) : 'done';
    const values = {
      call: result,
      getColor: card.getColor(),
      getNumber: card.getNumber(),
      toString: card,
      fields: card,
    };
    return Object.fromEntries(
      Object.entries(values).map(([name, value]) => [
        name,
        { status: 'returned', value: String(value) },
      ]),
    );
  });
}

function mangleAnswer(text, random) {
  const answers = JSON.parse(text);
  const results = Object.values(answers[random(answers.length)]);
  const result = results[random(results.length)];
  result.status = ['returned', 'returned', 'threw', 'missing', 'other-type', 'hung'][random(6)];
  result.value = mangle(result.value, random);
  return JSON.stringify(answers);
}

function reportOnCard(answers) {
  const file = 'test/programs/mot/java-plain/Card.java';
  const { code } = readJava(file, readFileSync(file, 'utf8'));
  const scorecard = new Scorecard(ASSIGNMENTS.mot);
  judgeCardClass(classIn([{ file, code }], 'Card'), answers, scorecard);
  return scorecard.report();
}

const asCardAnswers = (text) => assertExplained(reportOnCard(JSON.parse(text)));

function asJavaSource(text) {
  const { classes, mainClass } = readJava('C.java', text);
  for (const name of classes) assert.ok(name === 'C' || text.includes(name), name);
  if (mainClass) assert.ok(classes.includes(mainClass) && text.includes('main'), mainClass);
  // No comment or string, whatever it holds, changes which class is started.
  const [comment, string] = [text.replaceAll('*/', '* /'), JSON.stringify(text)];
  const source = `/* ${comment} */ package p; class A { String s = ${string}; } class B { void main() {} }`;
  const read = readJava('B.java', source);
  assert.deepEqual([read.packagePath, read.classes, read.mainClass], [['p'], ['A', 'B'], 'B']);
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
const EVENT = '\x1emot?kind=read\n';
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
  ['Card answers', [JSON.stringify(CARD_ANSWERS)], asCardAnswers, mangleAnswer],
  ['output with events', [`0: red 4\n${EVENT}Pick: ${EVENT}`, 'Pick: '], asEvents],
  [
    'Java sources',
    ['package a; /* b */ class C { char d = \'"\'; void main() { "e\\"" } } // f'],
    asJavaSource,
  ],
];

describe("an exception in a Card's constructor", () => {
  it('is reported without its control codes', () => {
    const call = { status: 'threw', value: 'Error: \x07\x9b2J' };
    assert.equal(
      reportOnCard([{ ...CARD_ANSWERS[0], call }]).checks[0].message,
      'new Card() crashed with "Error: <U+0007><U+009B>2J".',
    );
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
