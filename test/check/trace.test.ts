import assert from 'node:assert/strict';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findTool } from '../../src/run/process/findTool';
import { itOnUnix } from '../platform';
import { leadOf } from '../stages';
import {
  assertVerdict,
  check,
  judgeFully,
  folderWith,
  java,
  python,
  reportOn,
  script,
  trick,
  withBug,
} from './helpers';

/** Each pattern is for one location in turn, written as "label: code". */
function assertLines(report, ...patterns) {
  assertVerdict(report, 'fail');
  const { locations = [] } = leadOf(report);
  const lines = locations.map(({ message, code }) => `${message}: ${code}`);
  patterns.forEach((pattern, at) => assert.match(lines[at] ?? '', pattern, lines.join('\n')));
}

function assertNoLine(report) {
  assertVerdict(report, 'fail');
  assert.equal(leadOf(report).locations, undefined);
}

const FILL_GAP = 'cards[pos] = cards[-1]';
const REFUSE = 'print(CODES["red"] + "INVALID POSITION" + RESET)';
const DEAL = 'return [pile[0::3], pile[1::3], pile[2::3]]';

const TWO_LISTS = `
import random
colors = [random.choice(["red", "green", "blue", "yellow"]) for i in range(5)]
numbers = [random.randint(1, 9) for i in range(5)]
while len(colors) > 1:
    for i in range(len(colors)):
        print(f"{i}: {colors[i]} {numbers[i]}")
    p = int(input("Pick a card, or 0 to draw: "))
    if p == 0 and len(colors) == 9:
        break
    if p == 0:
        colors.append(random.choice(["red", "green", "blue", "yellow"]))
        numbers.append(random.randint(1, 9))
    elif 0 < p < len(colors) and (colors[p] == colors[0] or numbers[p] == numbers[0]):
        colors[0], numbers[0] = colors[p], numbers[p]
        colors[p] = colors[-1]
        colors.pop()
        numbers.pop(p)
    else:
        print("INVALID POSITION")
print("WINNER" if len(colors) == 1 else "LOSER")
`;

describe('the trace of a wrong cell', () => {
  it('names the last write and the line that aliased two cells, in Java', async () => {
    const report = await reportOn({
      bug: 'aliases the discard and the chosen card',
      isTraced: true,
    });
    assertLines(
      report,
      /^This line last set position 0: cardArray\[pos\]\.set/,
      /^This line put one object in two positions: cardArray\[0\] = cardArray\[pos\]/,
    );
    const { trace, cardsBefore, cardsActual, input } = leadOf(report);
    assert.deepEqual(trace[0].cards.filter(Boolean), cardsBefore);
    assert.deepEqual(trace.at(-1).cards.filter(Boolean), cardsActual);
    const aliasing = trace.find(({ shared }) => shared);
    assert.deepEqual(aliasing.shared, [[0, Number(input)]]);
    assert.equal(aliasing.code, 'cardArray[0] = cardArray[pos];');
    for (const { file, line, code } of trace) {
      assert.equal(readFileSync(file, 'utf8').split('\n')[line - 1].trim(), code);
    }
  });

  it('names the write that copied a colour and left the number, in Java', async () => {
    const folder = java(['cardArray[0].setNumber(cardArray[pos].getNumber());', '']);
    assertLines(
      await judgeFully('mot', folder),
      /^This line last set position 0: cardArray\[0\]\.setColor/,
    );
  });

  it('finds colours and numbers that lie in two lists', async () => {
    const report = await judgeFully('mot', script(TWO_LISTS));
    assertLines(report, /^This line last set position \d: numbers\.pop\(p\)/);
  });

  it('has steps but no line where a write is missing', async () => {
    const report = await judgeFully('mot', python([FILL_GAP, 'pass']));
    assertNoLine(report);
    assert.ok(leadOf(report).trace.some(({ code }) => code === 'cards.pop()'));
  });

  it('does not blame a right swap for the removal that should follow it', async () => {
    const swap = 'cards[pos], cards[-1] = cards[-1], cards[pos]';
    assertNoLine(await judgeFully('mot', python([FILL_GAP, swap], ['cards.pop()', 'pass'])));
  });
});

describe('the trace of a wrong message', () => {
  it('follows a flag back to the loop that set it, in Java', async () => {
    assertLines(
      await reportOn({ bug: 'overlooks a play at position 8', isTraced: true }),
      /^This line printed LOSER: System/,
      /^This condition was tested on the way: if \(lost\)/,
      /^This condition was tested on the way: .*canMove/,
      /^This condition was tested on the way: .*cards\.length - 1/,
    );
  });

  it('finds the test in a game that has returned its verdict', async () => {
    assertLines(
      await reportOn({ bug: 'overlooks a play at position 1', isTraced: true }),
      /^This line printed LOSER: print/,
      /^This condition was tested on the way: if .*stuck/,
      /^This condition was tested on the way: .*cards\[2:\]/,
    );
  });

  it('names the refusal and the test that failed', async () => {
    const report = await judgeFully('mot', python(['other.color or', 'other.color and']));
    assertLines(
      report,
      /^This line printed INVALID POSITION: print/,
      /^This condition was tested on the way: if .*matches/,
      /^This condition was tested on the way: .*other\.color and/,
    );
  });

  it('has steps to a crash, though its game alone would pass for unfinished work', async () => {
    // With this seed, the empty cell is the first wrong input of the first game.
    const report = await judgeFully('mot', withBug('crashes on an empty cell'), { seed: '6' });
    assertLines(report, /^It crashed here: .*getColor\(\) == null/);
    assert.match(leadOf(report).trace.at(-1).code, /getColor\(\) == null/);
  });

  it('names the line that ended the program', async () => {
    assertLines(
      await reportOn({ bug: 'quits on -1', isTraced: true }),
      /^This line ended the program: .*SystemExit/,
    );
  });

  it('names the loop that prints without end', async () => {
    const endless = `while pos != 0:\n                ${REFUSE}`;
    const report = await judgeFully('mot', python([REFUSE, endless]));
    assertLines(report, /^This loop never ends: while pos != 0:/);
  });
});

describe('the trace of a wrong round', () => {
  it('blames the pick-up and not the right deal after it, in Java', async () => {
    assertLines(
      await reportOn({ bug: 'gathers wrongly for answer 3 only', isTraced: true }),
      /^This line chose \w+ for row \d, column \d: cardsCopy/,
      /^It was called from here: pickUpAndDeal\(2, 1, 3\)/,
    );
  });

  it('blames the deal and not the right pick-up before it, in Java', async () => {
    const report = await reportOn({ bug: 'deals by rows', isTraced: true });
    assertLines(report, /^This line last set row \d, column \d: selectedCards\[i\] = cardsCopy/);
  });

  it('blames the line that made three rows of one list', async () => {
    const deal = [
      'new = [[None] * 7] * 3',
      'for i in range(21): new[i % 3][i // 3] = pile[i]',
      'return new',
    ];
    const report = await judgeFully('mystery21', trick([DEAL, deal.join('\n    ')]));
    assertLines(report, /^This line put the same list in two rows: new = /);
  });

  it('gives no line where the pile cannot be read', async () => {
    const folder = trick(
      ['rows[0] + chosen + rows[1]', '[card[::-1] + "0" for card in chosen + rows[0] + rows[1]]'],
      [DEAL, 'return [[card[-2::-1] for card in pile[row::3]] for row in range(3)]'],
    );
    const report = await judgeFully('mystery21', folder);
    assertNoLine(report);
    assert.ok(leadOf(report).trace);
  });
});

describe('a report stands without a trace', () => {
  const WRONG_GAP = 'cards[pos] = cards[-2]';

  it('if the move has too many steps', async () => {
    const slow = `for i in range(5000):\n                pass\n            ${WRONG_GAP}`;
    const report = await judgeFully('mot', python([FILL_GAP, slow]));
    assertNoLine(report);
    assert.equal(leadOf(report).trace, undefined);
  });

  it('if the move goes differently under the tracer', async () => {
    const shy = 'cards[pos] = cards[0 if __import__("sys").gettrace() else -2]';
    const report = await judgeFully('mot', python([FILL_GAP, shy]));
    assertNoLine(report);
    assert.equal(leadOf(report).trace, undefined);
  });

  itOnUnix('if the JDK cannot compile the tracer', async () => {
    const javac = `#!/bin/sh\ncase "$*" in *Tracer.java*) exit 1;; esac\nexec "${findTool(['javac'])}" "$@"\n`;
    const bin = folderWith({ javac });
    chmodSync(join(bin, 'javac'), 0o755);
    const cache = folderWith();
    const env = { PATH: bin + delimiter + process.env.PATH, JAVA_HOME: '', XDG_CACHE_HOME: cache };
    const report = await check('mystery21', [withBug('deals by rows')], { env });
    assertNoLine(report);
    assert.equal(report.lead, 'round-1');
    assert.doesNotMatch(readdirSync(cache, { recursive: true }).join(), /Tracer/);
  });
});
