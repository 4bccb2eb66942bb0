import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../src/assignments/assignments';
import { blameLoop } from '../../src/check/explain/trace/blameLoop';
import { explain } from '../../src/check/explain/trace/explain';
import { range } from '../../src/core/lists';
import { EventSplitter } from '../../src/run/process/helperEvents';
import { cacheFor, keep } from '../../src/run/languages/java/jdkTools';
import { Recorder } from '../../src/run/play/recorder';
import { folderWith } from '../check/helpers';

const BEFORE = ['red 1', 'red 2', 'blue 3', 'green 4'];
const WRONG_PLAY = {
  cardsBefore: BEFORE,
  cardsExpected: ['red 2', 'green 4', 'blue 3'],
  cardsActual: ['red 2', 'blue 3', 'green 4'],
};

/** Each row is a line of code, the lists that it leaves changed, and what it prints. */
function recorded(lists, rows) {
  const holders = (changed = {}) =>
    Object.fromEntries(Object.entries(changed).map(([id, items]) => [id, { items }]));
  const fields = Object.fromEntries(Object.keys(lists).map((id) => [id, { id }]));
  const start = { main: { isScope: true, fields }, ...holders(lists) };
  const lines = [...new Set(rows.map(([code]) => code)), 'pos = ask()'];
  const recording = [...rows, ['pos = ask()']].map(([code, , printed = ''], at) => ({
    stack: [{ file: 'mot.py', line: lines.indexOf(code) + 1, scope: 'main' }],
    changed: at === 0 ? start : holders(rows[at - 1][1]),
    printed,
  }));
  return { recording, sources: new Map([['mot.py', { file: 'mot.py', lines }]]) };
}

function explained(failure, lists, rows) {
  const { recording, sources } = recorded(lists, rows);
  return explain(ASSIGNMENTS.mot.table, failure, recording, sources);
}

const codesOf = (lines) => lines?.map(({ code }) => code);

describe('explaining a recorded move', () => {
  it('goes by the list that the game uses, and not by a copy or a name', () => {
    const { locations } = explained(WRONG_PLAY, { cards: BEFORE, x: BEFORE }, [
      ['x[0] = x[1]', { x: BEFORE.with(0, 'red 2') }],
      ['x.pop(1)', { x: WRONG_PLAY.cardsActual }],
      ['cards[:] = x', { cards: WRONG_PLAY.cardsActual }],
    ]);
    assert.deepEqual(codesOf(locations), ['x.pop(1)']);
  });

  it('gives nothing where no list holds the cards', () => {
    const rows = [['cards.pop(1)', { cards: ['yellow 9'] }]];
    assert.deepEqual(explained(WRONG_PLAY, { cards: ['yellow 9', 'red 2'] }, rows), {});
  });

  it('blames no write where the array is right and only its listing is wrong', () => {
    const rows = [['play(cards)', { cards: WRONG_PLAY.cardsExpected }]];
    const { locations, trace } = explained(WRONG_PLAY, { cards: BEFORE }, rows);
    assert.equal(locations, undefined);
    assert.deepEqual(trace[0].cards.filter(Boolean), WRONG_PLAY.cardsExpected);
  });

  it('does not blame the swap that begins a right play', () => {
    const cardsActual = ['green 4', 'red 1', 'blue 3'];
    const { locations } = explained({ ...WRONG_PLAY, cardsActual }, { cards: BEFORE }, [
      ['swap(0, pos)', { cards: ['red 2', 'red 1', 'blue 3', 'green 4'] }],
      ['cards[0] = cards.pop()', { cards: cardsActual }],
    ]);
    assert.deepEqual(codesOf(locations), ['cards[0] = cards.pop()']);
  });

  it('shows a listing as one step, which leads to nothing', () => {
    const listing = BEFORE.flatMap((card) => [['for c in cards:'], ['print(c)', {}, `${card}\n`]]);
    const refusal = { cardsBefore: BEFORE, said: 'INVALID POSITION' };
    const { locations, trace } = explained(refusal, { cards: BEFORE }, [
      ['if pos < 2:'],
      ...listing,
      ['for c in cards:'],
      ['print("INVALID POSITION")', {}, 'INVALID POSITION\n'],
    ]);
    assert.deepEqual(codesOf(locations), ['print("INVALID POSITION")', 'if pos < 2:']);
    assert.deepEqual([trace.length, trace[1].printed], [4, `${BEFORE.join('\n')}\n`]);
  });
});

describe('finding the loop of a flood', () => {
  const loopOf = (textAt) => {
    const turns = range(20).flatMap((n) => [['while True:'], ['print(text)', {}, textAt(n)]]);
    const run = recorded({}, [['print("Hello")', {}, 'Hello\n'], ...turns]);
    return codesOf(blameLoop(run));
  };

  it('passes over what was printed before it', () => {
    assert.deepEqual(
      loopOf(() => 'INVALID POSITION\n'),
      ['while True:'],
    );
  });

  it('names no line while the output has yet to repeat', () => {
    assert.deepEqual(
      loopOf((n) => `card ${n}\n`),
      [],
    );
  });
});

describe('the recorder', () => {
  const STEP = '\x1emot?kind=step&stop={"stack":[],"changed":{}}\n';
  function recorderOf(chunks) {
    const recorder = new Recorder();
    const splitter = new EventSplitter((piece) => recorder.listener('out', piece));
    for (const chunk of chunks) splitter.split(chunk);
    return recorder;
  }

  it('gives each stop its own output, however the stream is cut', () => {
    const recorder = recorderOf([...`${STEP}one${STEP}${STEP}two\n`]);
    const printed = recorder.recording(String).map((stop) => stop.printed);
    assert.deepEqual([printed, recorder.full.aborted], [['one', '', 'two\n'], false]);
  });

  it('is full after 3,000 stops, or after a flood within one', () => {
    const long = recorderOf([STEP.repeat(4000)]);
    assert.deepEqual([long.full.aborted, long.recording(String).length], [true, 3000]);
    assert.ok(recorderOf([STEP, 'again\n'.repeat(1000)]).full.aborted);
  });

  it('keeps nothing of a tracer that gave up', () => {
    assert.deepEqual(recorderOf([STEP, '\x1emot?kind=untraceable\n']).recording(String), []);
  });
});

describe("the cache of a JDK's tools", () => {
  it('is another for another compiler', async () => {
    const folder = folderWith({ javac8: '', javac25: '' });
    const cache = await cacheFor(join(folder, 'javac8'));
    assert.equal(await cacheFor(join(folder, 'javac8')), cache);
    assert.notEqual(await cacheFor(join(folder, 'javac25')), cache);
  });

  it('keeps the classes of the first check, and no litter of the second', async () => {
    const root = join(folderWith(), 'new');
    const cache = join(root, 'tools');
    for (const text of ['first', 'second']) await keep(folderWith({ 'A.class': text }), cache);
    assert.equal(readFileSync(join(cache, 'A.class'), 'utf8'), 'first');
    assert.deepEqual(readdirSync(root), ['tools']);
  });
});
