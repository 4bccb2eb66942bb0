import assert from 'node:assert/strict';
import { join } from 'node:path';
import { viewOfStep } from '../../src/check/stepping/stepView';
import { Variables } from '../../src/check/stepping/variables';
import { leadOf } from '../../src/check/report/report';
import { anyOpening, wrongMoveOf } from '../../src/run/live/recordMove';
import { filesOf } from '../zips';
import { folderWith, judgeFully, plus, python, script, trick } from './helpers';
import { playing, walkOf } from './playing';
import {
  MOT_BUG,
  MOT_STAGES,
  motWork,
  MYSTERY_BUG,
  MYSTERY_STAGES,
  mysteryWork,
} from './stageByStage';

const codeAfter = (walk, ...strides) =>
  strides.map((stride) => (walk.take(stride), walk.halt.at.code));
const namesIn = (picture) =>
  picture.cells.map(({ name }) => name).filter((name) => name !== 'empty');

function variablesAt(walk) {
  const [variables, [call]] = [new Variables(walk), walk.halt.calls];
  const all = variables.scopesOf(call).flatMap(({ holder }) => variables.within(holder));
  return {
    shown: Object.fromEntries(all.map(({ name, text }) => [name, text])),
    value: (expression) => variables.evaluate(expression, call)?.text,
    stack: walk.halt.calls.map((each) => variables.nameOf(each)),
  };
}

describe('stepping through a move', () => {
  it('opens a wrong move in Java at the line of its report, and goes every way from there', async () => {
    const folder = folderWith({ ...filesOf('media/starter/mot'), ...motWork(MOT_STAGES, MOT_BUG) });
    const report = await judgeFully('mot', folder);
    const { cardsActual, cardsExpected } = leadOf(report);
    // The report is older than this edit.
    plus(folder, { 'MotGame.java': `\n\n${motWork(MOT_STAGES, MOT_BUG)['MotGame.java']}` });
    const walk = await walkOf('mot', folder, wrongMoveOf(report));
    assert.equal(walk.halt.at.code, MOT_BUG.wrong);
    assert.match(viewOfStep(walk).text, /Position 0 and position \d hold the same object/);
    assert.deepEqual(namesIn(viewOfStep(walk).expected), cardsExpected);
    const { shown, value } = variablesAt(walk);
    assert.deepEqual([shown.stuck, shown.keyboard], ['false', 'Scanner']);
    assert.equal(value('cardArray[count - 1]'), shown.last);
    assert.match(shown.last, /^[a-z]+ \d: Card \{color: /);
    assert.match(value('last.color'), /^"[a-z]+"$/);
    assert.deepEqual(['cardArray.length', 'last.getColor()', 'nothing'].map(value), [
      '9',
      undefined,
      undefined,
    ]);

    assert.deepEqual(codeAfter(walk, 'into'), ['return color;']);
    assert.deepEqual(variablesAt(walk).stack, ['Card.getColor', 'MotGame.main']);
    assert.equal(variablesAt(walk).value('color'), value('last.color'));
    const nulling = 'cardArray[count - 1] = null;';
    assert.deepEqual(codeAfter(walk, 'out', 'over', 'back', 'next', 'previous', 'previous'), [
      MOT_BUG.wrong,
      nulling,
      MOT_BUG.wrong,
      nulling,
      MOT_BUG.wrong,
      'cardArray[0] = cardArray[pos];',
    ]);
    const isNulling = ({ code }) => code === nulling;
    assert.deepEqual([walk.runTo(isNulling, 1), walk.runTo(isNulling, 1)], [true, false]);
    assert.deepEqual(namesIn(viewOfStep(walk).pictures[0]), cardsActual);
    assert.match(viewOfStep(walk).text, /The move is over/);
    assert.deepEqual([walk.runTo(isNulling, -1), walk.halt.at.code], [true, nulling]);
  });

  it('shows every kind of variable as Java and Python write it', async () => {
    const java = folderWith({
      'MotGame.java': `import java.util.*;
public class MotGame {
  static boolean won = true;
  public static void main(String[] args) {
    char letter = 'r'; long big = 1L << 40; double half = 0.5; Boolean boxed = false;
    boolean[] flags = {true, false}; int[] many = new int[200]; Random chance = new Random();
    StringBuilder text = new StringBuilder("é→"); Set<Integer> set = new HashSet<>(Arrays.asList(3));
    Map<String, Integer> map = new HashMap<>(); map.put("red", 4);
    System.out.println("Done");
  }
}`,
    });
    const inPython = script(
      'import math\ndef f(): pass\nwon, half, pair, none, big = True, 0.5, ("r", 4), None, 2 ** 40\nkinds = {"red": [1]}\nprint("Done")',
    );
    const [fromJava, fromPython] = await Promise.all(
      [java, inPython].map(async (folder) => {
        const walk = await walkOf('mot', folder, anyOpening());
        walk.runTo(({ code }) => code.includes('Done'), 1);
        return variablesAt(walk);
      }),
    );
    const { many, ...rest } = fromJava.shown;
    assert.deepEqual(rest, {
      ...{ args: '[]', letter: "'r'", big: '1099511627776', half: '0.5', boxed: 'false' },
      ...{ flags: '[true, false]', chance: 'Random', text: 'StringBuilder {text: "é→"}' },
      ...{ set: '[3]', map: 'HashMap {red: 4}', won: 'true' },
    });
    assert.deepEqual([many.slice(0, 5), fromJava.value('many.length')], ['[0, 0', '200']);
    assert.deepEqual(fromPython.shown, {
      ...{ won: 'True', half: '0.5', pair: "('r', 4)", none: 'None', big: '1099511627776' },
      kinds: "{'red': [1]}",
    });
    assert.equal(fromPython.value('kinds["red"][-1]'), '1');
  });

  it('draws the pile of a right round as it is gathered', () =>
    playing('mystery21', trick(), async (player) => {
      await player.type('');
      const before = player.cards;
      await player.type('1');
      const walk = await player.walk();
      assert.deepEqual(viewOfStep(walk).pictures.map(namesIn), [before]);
      const piles = [];
      for (; viewOfStep(walk).canGoOn; walk.take('next')) {
        piles.push(viewOfStep(walk).pictures.find(({ title }) => title === 'pile'));
      }
      assert.deepEqual(
        namesIn(piles.find((pile) => pile?.cells.length === 21)).slice(7, 14),
        before.slice(0, 7),
      );
      assert.deepEqual(namesIn(viewOfStep(walk).pictures[0]), player.cards);
    }));

  it('draws the table, and not the deck, in a round that moves no card', () => {
    const work = mysteryWork(MYSTERY_STAGES, MYSTERY_BUG);
    const folder = folderWith({ ...filesOf('media/starter/mystery21'), ...work });
    return playing('mystery21', folder, async (player) => {
      await player.type('', '2');
      assert.equal(viewOfStep(await player.walk()).pictures[0].title, 'table');
    });
  });

  it('deals the cards of an opening one by one, and ends a crash on its line', () =>
    playing('mot', python(), async (player) => {
      const deal = await player.walk();
      assert.deepEqual(namesIn(viewOfStep(deal).pictures[0]), []);
      deal.take('last');
      assert.deepEqual(namesIn(viewOfStep(deal).pictures[0]), player.cards);
      await player.type('abc');
      assert.match(viewOfStep(await player.walk()).text, /crashes on line \d+/);
    }));

  it('keeps the start of a loop that never ends', async () => {
    const walk = await walkOf('mot', script('n = 0\nwhile n != 7:\n    n += 2\n'), anyOpening());
    walk.take('last');
    assert.match(viewOfStep(walk).text, /too long to record/);
    assert.ok(Number(variablesAt(walk).shown.n) > 1000);
  });

  it('begins at the named line, where a shuffle is too long to record on the way there', async () => {
    const folder = script('for n in range(9999):\n    last = n\ndeal = last\nprint(deal)\n');
    const locations = [{ file: join(folder, 'mot.py'), line: 3, code: 'deal = last' }];
    const walk = await walkOf('mot', folder, { ...anyOpening(), locations });
    assert.deepEqual([walk.halt.at.line, variablesAt(walk).shown.last], [3, '9998']);
  });

  it('says why a move cannot be stepped through', async () => {
    const move = { ...anyOpening(), lines: ['0'], from: 0, cardsBefore: ['red 1'] };
    await assert.rejects(walkOf('mot', python(), move), /did not reach the same cards/);
    await assert.rejects(
      walkOf('mot', join('test/programs/mot/javascript'), move),
      /Java and Python/,
    );
  });
});
