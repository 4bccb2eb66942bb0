import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { until } from '../../scripts/lib/until';
import { findSlips } from '../../src/check/explain/slips/findSlips';
import { reachesOut } from '../../src/run/languages/java/javaReach';
import { findJdk } from '../../src/run/languages/java/jdkTools';
import { WarmCompiler } from '../../src/run/languages/java/warmCompiler';
import { pythonCopier } from '../../src/run/languages/python/pythonCopier';
import { leadOf } from '../stages';
import { filesOf } from '../zips';
import { javaCode, pythonCodes } from './compiling';
import {
  check,
  folderWith,
  isRunning,
  java,
  judgeFully,
  plus,
  python,
  sourceOf,
  trick,
  withBug,
} from './helpers';
import { motWork } from './stageByStage';

const search = (game, folder, options) =>
  judgeFully(game, folder, { findsCause: true, ...options });
const linesOf = (report) =>
  leadOf(report).locations?.map(({ role, code }) => `${role}: ${code}`) ?? [];

function assertCause(report, expected) {
  const [first, ...others] = linesOf(report);
  assert.match(
    first ?? 'no line',
    new RegExp(`^cause: .*${expected.source}`),
    linesOf(report).join('\n'),
  );
  assert.ok(others.every((line) => line.startsWith('symptom')));
}

describe('the cause is proved and comes first,', () => {
  it('in a bound of a Java loop, after a report without it, and the change is never shown', async () => {
    let early;
    const folder = java(['int i = 1; i < cards.length;', 'int i = 2; i < cards.length;']);
    const report = await search('mot', folder, { onEarlyReport: (it) => (early = it) });
    assertCause(report, /int i = 2/);
    assert.match(leadOf(report).locations[0].question, /first turn and on its last/);
    assert.match(report.next, /^Fix line \d+ of MotGame\.java/);
    assert.doesNotMatch(JSON.stringify(report), /i = \(?1\)?; i < cards|Copies/);
    assert.deepEqual(
      [early.headline, early.stages, linesOf(early)],
      [report.headline, report.stages, []],
    );
    assert.match(readFileSync(join(folder, 'MotGame.java'), 'utf8'), /int i = 2/);
  });

  it('in a method of Card, with no game yet', async () => {
    const card = sourceOf('mot/java-plain/Card.java').replace('newNumber <= 9', 'newNumber < 9');
    assertCause(await search('mot', folderWith({ 'Card.java': card })), /newNumber < 9/);
  });

  it('in work that is unfinished, beside a class that opens a window @full', async () => {
    const work = motWork(['deal', 'draw']);
    const folder = folderWith({
      ...filesOf('media/starter/mot'),
      ...work,
      'MotGame.java': work['MotGame.java'].replace(/= 5;/, '= 4; Table.show();'),
      // Copies run without a display, so this would crash in one.
      'Table.java':
        'class Table { static void show() { if (Boolean.getBoolean("java.awt.headless")) new javax.swing.JFrame(); } }',
    });
    assertCause(await search('mot', folder), /= 4; Table/);
  });

  it('in the deck, from the command line, and is the same on one core', async () => {
    const folder = trick(['range(1, 14)', 'range(1, 13)']);
    const report = await check('mystery21', [folder], { findsCause: true });
    assertCause(report, /range\(1, 13\)/);
    const again = await search('mystery21', folder, { lanes: 1, seed: report.seed });
    assert.deepEqual(again.checks, report.checks);
  });

  it('in a second Python file, where a slip explains it', async () => {
    const folder = plus(
      trick(
        ['import random', 'import random, mixing'],
        ['random.shuffle(deck)', 'deck = mixing.mixed(deck)'],
      ),
      {
        'mixing.py':
          'import random\ndef mixed(cards):\n    cards = random.shuffle(cards)\n    return cards\n',
      },
    );
    const report = await search('mystery21', folder);
    assertCause(report, /cards = random\.shuffle/);
    assert.match(leadOf(report).explanation, /is `None`.*returns `None`/);
  });

  it("in Mot's opening, whose listing leaves out the discard pile", async () => {
    const report = await search(
      'mot',
      python(['in enumerate(cards):', 'in list(enumerate(cards))[1:]:']),
    );
    assert.match(report.headline, /leaves out the discard pile/);
    assertCause(report, /enumerate\(cards\)/);
  });

  it('and is not a line whose change only switches the faulty part off @full', async () => {
    assertCause(
      await search('mot', withBug('is lost whenever no card matches')),
      /if stuck\(cards\)/,
    );
  });
});

describe('no line is called the cause', () => {
  it('where either of two lines could be changed @full', async () => {
    const folder = trick(
      ['rows[1][3]', 'rows[1][middle + 1]'],
      ['import random', 'import random\nmiddle = 3'],
    );
    const { locations } = leadOf(await search('mystery21', folder));
    const suspects = locations.filter(({ message }) => message === 'The mistake may be here');
    assert.deepEqual(suspects.map(({ code }) => /middle( \+ 1| = 3)/.exec(code)?.[1]).sort(), [
      ' + 1',
      ' = 3',
    ]);
    assert.ok(locations.every(({ role }) => role === 'symptom'));
  });

  it('where no small change helps, though the shuffle still gets a line', async () => {
    const swaps =
      'for a in range(52):\n        b = random.randrange(52)\n        deck[a] = deck[b]\n        deck[b] = "r1"';
    const report = await search('mystery21', trick(['random.shuffle(deck)', swaps]));
    assert.match(linesOf(report).join('\n'), /^symptom: deck\[[ab]\] = [^\n]*$/);
    assert.match(report.next, /The mistake shows on that line, but it may be earlier\.$/);
  });

  it('in a program that writes a file, of which no changed copy is run', async () => {
    const log = join(folderWith(), 'log');
    const writes = `import random\nopen(bytes.fromhex("${Buffer.from(log).toString('hex')}").decode(), "a").write(str(7))`;
    const report = await search(
      'mystery21',
      trick(['rows[1][3]', 'rows[1][2]'], ['import random', writes]),
    );
    assert.ok(linesOf(report).every((line) => line.startsWith('symptom')));
    assert.match(report.notes.join(), /did not search for the line/);
    assert.match(readFileSync(log, 'utf8'), new RegExp(`^7{${report.games},${report.games + 4}}$`));
  });
});

describe('a program counts as reaching out of its process', () => {
  // prettier-ignore
  for (const [statement, reaches] of [
    ['new java.io.PrintWriter("scores.txt");', true],
    ['new java.io.File("scores.txt").delete();', true],
    ['java.util.function.Predicate<java.io.File> p = java.io.File::delete;', true],
    ['java.nio.file.Files.write(null, new byte[0]);', true],
    ['new java.util.Formatter("scores.txt");', true],
    ['new ProcessBuilder("cls").start();', true],
    ['Runtime.getRuntime().exec("cls");', true],
    ['new java.net.Socket();', true],
    ['new java.io.FileWriter("scores.txt") {};', true],
    ['new Thread(new Runnable() { public void run() { new StringBuilder(); new java.util.ArrayList<String>(); } });', false],
    ['javax.imageio.ImageIO.read(new java.io.File("red.png")); Thread.sleep(args.length);', false],
    ['System.out.println(new java.util.Scanner(System.in).nextLine() + args.clone()[0]); System.exit(0);', false],
  ]) {
    it(`${reaches ? 'with' : 'not with'} ${statement}`, async () => {
      const code = await javaCode({ 'A.java': `class A { void f(String[] args) throws Exception { ${statement} } }` });
      assert.equal(reachesOut(code), reaches);
    });
  }

  for (const game of ['mot', 'mystery21']) {
    it(`not with the hand-outs of ${game}`, async () => {
      const files = Object.entries(filesOf(`media/starter/${game}`)).filter(([name]) =>
        name.endsWith('.java'),
      );
      assert.equal(reachesOut(await javaCode(Object.fromEntries(files))), false);
    });
  }

  it('in Python, unless all that it uses is known to be harmless', () => {
    const reaching = [
      'open("a")',
      'import os\nos.system("cls")',
      'from os import system',
      'import subprocess',
      'import socket as s',
      'from pathlib import Path',
      'import io\nio.open("a")',
      '__import__("os")',
    ];
    const harmless = ['import random, sys, time', 'import os', 'from random import *'];
    const reaches = pythonCodes([...reaching, ...harmless]).map(
      (code) => pythonCopier(code).reachesOut,
    );
    assert.deepEqual(reaches, [...reaching.map(() => true), ...harmless.map(() => false)]);
  });
});

describe('the search', () => {
  it('leaves a very long program alone, and so does the hunt for slips', () => {
    const [short, long] = pythonCodes([10, 5000].map((lines) => 'lost == True\n'.repeat(lines)));
    assert.deepEqual(
      [findSlips(short).length, findSlips(long).length, long.isLarge],
      [10, 0, true],
    );
  });

  it('can be cancelled', async () => {
    const cancel = new AbortController();
    const searching = search('mot', python(['in cards[1:])', 'in cards[2:])']), {
      signal: cancel.signal,
      onEarlyReport: () => setImmediate(() => cancel.abort()),
    });
    await assert.rejects(searching, { name: 'AbortError' });
  });
});

describe('the warm compiler', () => {
  it('serves one request after another, outlives a crash, and ends when it is idle', async () => {
    const compiler = new WarmCompiler(2000);
    const folder = folderWith({ 'A.java': 'class A {}' });
    const request = {
      jdk: await findJdk([]),
      resources: resolve('dist'),
      out: folder,
      files: [join(folder, 'A.java')],
    };
    const compile = async () => {
      assert.deepEqual((await compiler.compile(request, new AbortController().signal)).errors, []);
      return compiler.pid;
    };
    try {
      const [first, second] = await Promise.all([compile(), compile()]);
      assert.equal(second, first);
      assert.ok(existsSync(join(folder, 'A.class')));
      process.kill(first, 'SIGKILL');
      const third = await compile();
      assert.notEqual(third, first);
      await until('the compiler to end', () => !isRunning(third));
    } finally {
      await compiler.close();
    }
  });
});
