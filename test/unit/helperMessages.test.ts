// A program shares its streams with the helper, so anything may arrive that looks like a message.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { explain } from '../../src/check/explain/trace/explain';
import { inWords } from '../../src/check/judge/finding';
import { seededRandom } from '../../src/core/random';
import { EventSplitter } from '../../src/run/process/helperEvents';
import { Scratch } from '../../src/run/project/scratch';
import { Recorder } from '../../src/run/play/recorder';
import { troubleWith } from '../../src/run/play/trouble';
import { folderWith } from '../check/helpers';
import { mangle, mangleJson, RUNS, SENTENCE } from './mangle';

const LINES = ['pos = ask()', 'cards[0] = cards[pos]', 'cards.pop(pos)'];
const CARDS = [
  ['red 1', 'red 2', 'blue 3', 'green 4'],
  ['red 2', 'red 2', 'blue 3', 'green 4'],
  ['red 2', 'blue 3', 'green 4'],
];
const FAILURE = {
  cardsBefore: CARDS[0],
  cardsExpected: ['red 2', 'green 4', 'blue 3'],
  cardsActual: CARDS[2],
};
const STOPS = [2, 3, 1].map((line, at) =>
  JSON.stringify({
    stack: [{ file: 'mot.py', line, scope: 'main' }],
    changed: { main: { isScope: true, fields: { cards: { id: '1' } } }, 1: { items: CARDS[at] } },
  }),
);
const TROUBLES = [
  'crash&what=IndexError%3A+no+card&at=mot.py%3A2&at=mot.py%3A3',
  'busy&at=mot.py%3A2&at=mot.py%3A3\n\x1emot?kind=busy&at=mot.py%3A1&at=mot.py%3A3',
  'window',
  'console',
];

const asMessage = (text) => `\x1emot?kind=${text}\n`;

function assertIsLine({ file, line }, own) {
  assert.equal(file, own);
  assert.ok(Number.isSafeInteger(line) && line >= 1, `line ${line}`);
}

async function fuzz(name, attempt) {
  const random = seededRandom('fuzz', name);
  const hadLine = new Set();
  for (let run = 0; run < RUNS; run++) {
    try {
      hadLine.add(await attempt(random));
    } catch (cause) {
      throw new Error(`Run ${run}`, { cause });
    }
  }
  assert.deepEqual(hadLine, new Set([true, false]), 'The mangling must reach both outcomes.');
}

describe("a helper's mangled messages", function () {
  this.timeout(0);

  it('of a crash or a hang give a sentence, and no line but one of the program', async () => {
    const folder = folderWith({ 'mot.py': LINES.join('\n') });
    const scratch = await Scratch.create();
    await scratch.copy(folder, []);
    const setting = {
      program: { sourceRoot: scratch.project },
      scratch,
      patience: { timeLimit: 15 },
    };
    const answer = { ending: 'cut', overtime: 'busy', text: '', step: { next: {} } };
    await fuzz('troubles', async (random) => {
      const text = mangle(asMessage(TROUBLES[random(TROUBLES.length)]), random);
      const { events } = new EventSplitter().split(text);
      const child = { events: (kind) => events.filter((event) => event.get('kind') === kind) };
      const trouble = await troubleWith({ child }, answer, 1, setting);
      const { locations = [] } = trouble;
      assert.match(inWords(trouble).message, SENTENCE);
      for (const place of locations) assertIsLine(place, join(folder, 'mot.py'));
      return locations.length > 0;
    }).finally(() => scratch.remove());
  });

  it("of a tracer give steps through the program's own lines, or none", () =>
    fuzz('steps', (random) => {
      const recorder = new Recorder();
      const splitter = new EventSplitter((piece) => recorder.listener('out', piece));
      for (const stop of STOPS) {
        const change = [mangle, mangleJson, mangleJson, String][random(4)];
        splitter.split(asMessage(`step&stop=${change(stop, random)}`));
      }
      const sources = new Map([['mot.py', { file: 'own.py', lines: LINES }]]);
      const recording = recorder.recording(String);
      const { locations = [], trace = [] } = explain(
        ASSIGNMENTS.mot.table,
        FAILURE,
        recording,
        sources,
      );
      for (const place of [...locations, ...trace]) {
        assertIsLine(place, 'own.py');
        assert.equal(place.code, LINES[place.line - 1]);
      }
      return locations.length > 0;
    }));
});
