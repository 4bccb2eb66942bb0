import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/core/lists';
import { findTool } from '../../src/run/process/findTool';
import { PYTHONS } from '../../src/run/languages/python/buildPython';
import { itOnUnix, itUnlessWine } from '../platform';
import {
  assertVerdict,
  c,
  check,
  judge,
  edited,
  firstFailure,
  folderWith,
  java,
  javaScript,
  pathWith,
  plus,
  PROGRAMS,
  python,
  sourceOf,
} from './helpers';

const READ = 'int pos = scan.nextInt();';
const GAME = sourceOf('mot/python/mot.py');
const BROKEN = GAME.replace('"WINNER"', '"LOSER"');

describe('finding a program', () => {
  it('finds the game from any of its files, beside a broken exercise', async () => {
    const read = (name) => readFileSync(join(PROGRAMS, 'mot/java-plain', name), 'utf8');
    const folder = folderWith({
      'Card.java': `\ufeff${read('Card.java')}`,
      'MotGame.java': Buffer.from(`\ufeff${read('MotGame.java')}`, 'utf16le'),
      'Lab1.java': 'class Lab1 { public static void main(String[] a) { oops',
    });
    assertVerdict(await check('mot', [join(folder, 'Card.java')]), 'pass');
  });

  it('runs a Board that has no main by constructing it', async () => {
    const folder = edited('mystery21/java-plain', 'Board.java', ['void main(', 'void unused(']);
    assertVerdict(await judge('mystery21', folder), 'pass');
  });

  it('names the one that it ran, and passes over backup copies and other scripts', async () => {
    const folder = plus(python(), {
      'mot copy.py': BROKEN,
      'mot (2).py': BROKEN,
      'old/mot.py': BROKEN,
      'hello.py': 'print("Hello")',
    });
    const report = await judge('mot', folder);
    assertVerdict(report, 'pass');
    assert.equal(report.program, join(folder, 'mot.py'));
    assertVerdict(
      await check('mot', [join(folder, 'mot copy.py')]),
      'fail',
      /said that it was lost/,
    );
  });

  it('refuses a folder of several, and lists them', async () => {
    const folder = plus(folderWith({ 'a/mot.py': GAME, 'b/game.py': BROKEN }), {
      'c/mot.c': sourceOf('mot/c/mot.c'),
    });
    const report = await judge('mot', folder);
    assertVerdict(report, 'unchecked', /3 programs.*a.mot\.py, b.game\.py, c.mot\.c/);
    assert.equal(report.games, 0);
  });

  it('never starts a file that is unlike the game', async () => {
    const mark = join(folderWith(), 'started');
    const folder = folderWith({ 'tidy.py': `open(${JSON.stringify(mark)}, "w")\ninput("Sure? ")` });
    for (const path of [folder, join(folder, 'tidy.py')]) {
      assertVerdict(await check('mot', [path]), 'unchecked', /No program here looks like/);
    }
    assert.ok(!existsSync(mark));
    assertVerdict(await check('mystery21', [python()]), 'unchecked', /No program here looks like/);
  });

  it('copies the sources, however many other files come before them', async () => {
    const clutter = Object.fromEntries(range(2100).map((n) => [`a${n}.txt`, '']));
    const folder = folderWith({
      ...clutter,
      'mot.py': 'from z.game import *\nprint(play())',
      'z/game.py': GAME,
    });
    const report = await judge('mot', folder);
    assertVerdict(report, 'pass');
    assert.match(report.notes.join(), /did not copy all the files/);
  });

  itOnUnix('shows the name of a file as plain text', async () => {
    const folder = folderWith({ 'mot\x1b[2J\x07.py': GAME });
    const runs = [[folder], [join(folder, '\x1b[2J')], ['--\x1b[2J'], ['--', '\x1b[2J']];
    for (const args of runs) {
      const { stdout, stderr } = await check('mot', args, { json: false });
      assert.match(stdout + stderr, /\[2J/);
      assert.doesNotMatch(stdout + stderr, /[^\n\P{Cc}]/u);
    }
  });
  it('exits 2 on a wrong call', async () => {
    for (const args of [
      [],
      ['nowhere'],
      ['.', '--transcript', 'x'],
      ['.', '--time-limit', 'soon'],
      ['--transcript', '.'],
    ]) {
      const { code, stderr } = await check('mot', args);
      assert.equal(code, 2);
      assert.match(stderr, /^error: [^\n]+\n$/);
    }
  });
});

describe('building a program', () => {
  it("links a compiler error to the student's own line", async () => {
    const folder = java([READ, 'int pos = scan.nextInt()']);
    const report = await judge('mot', folder);
    assertVerdict(report, 'fail', /does not compile: ';' expected/);
    const [{ file, line }] = firstFailure(report).locations;
    assert.equal(file, join(folder, 'MotGame.java'));
    assert.match(readFileSync(file, 'utf8').split('\n')[line - 1], /nextInt/);
  });

  it('names a missing compiler, and what to install', async () => {
    const report = await check('mot', [join(PROGRAMS, 'mot/java-plain')], { env: pathWith() });
    assertVerdict(report, 'unchecked', /javac was not found.*Install a Java Development Kit/);
  });

  itOnUnix('prefers the JDK of JAVA_HOME to that on PATH', async () => {
    const home = folderWith({ 'bin/javac': '#!/bin/sh\necho "I am at home"; exit 1' });
    chmodSync(join(home, 'bin/javac'), 0o755);
    const report = await check('mot', [java()], { env: { JAVA_HOME: home } });
    assertVerdict(report, 'unchecked', /bin.javac did not run properly/);
    assert.match(report.stdout, /I am at home/);
  });

  it('takes C from several files, beside another exercise', async () => {
    const [whole] = /struct card new_card[^]*?\n}\n/.exec(sourceOf('mot/c/mot.c'));
    const folder = plus(c([whole, 'struct card new_card(void);']), {
      'deal.c': `#include <stdlib.h>\nstruct card { int color; int number; };\n${whole}`,
      'hello.c': 'int main(void) { return 0; }',
    });
    assertVerdict(await judge('mot', folder), 'pass');
  });

  itUnlessWine('its GCC 5 has no <optional>')(
    'takes C++17 with a header and its source',
    async () => {
      const folder = edited('mystery21/cpp', 'mystery21.cpp', [
        'using namespace std;',
        '#include "title.h"\nusing namespace std;\nauto shown = title();',
      ]);
      plus(folder, {
        'title.h': '#include <optional>\nstd::optional<int> title();',
        'title.cpp': '#include "title.h"\nstd::optional<int> title() { return 21; }',
      });
      assertVerdict(await judge('mystery21', folder), 'pass');
    },
  );

  it("takes a JavaScript program's own node_modules", async () => {
    const folder = javaScript(['(n) => Math.floor(Math.random() * n)', "require('dice')"]);
    plus(folder, {
      'node_modules/dice/index.js': 'module.exports = (n) => (Math.random() * n) | 0;',
    });
    assertVerdict(await judge('mot', folder), 'pass');
  });

  it('runs the short form of Java 25, or says that the JDK is too old', async () => {
    const source = sourceOf('mot/java-plain/MotGame.java')
      .replace('public class MotGame {', '')
      .replace(/}\s*$/, '')
      .replace('main(String[] args)', 'main()')
      .replaceAll('public static ', '')
      .replace('Scanner scan = new Scanner(System.in);', '')
      .replace('scan.nextInt()', 'Integer.parseInt(IO.readln())');
    const report = await check('mot', [plus(java(), { 'MotGame.java': source })]);
    const { stdout, stderr } = spawnSync('javac', ['-version'], { encoding: 'utf8' });
    if (/javac (\d+)/.exec(stdout + stderr)[1] >= 25) assertVerdict(report, 'pass');
    else assertVerdict(report, 'unchecked', /needs Java 25 or later/);
  });

  itOnUnix("takes the system's stand-in for Python as no Python", async () => {
    const folder = folderWith({
      python3: '#!/bin/sh\necho "xcode-select: note: No developer tools"; exit 1',
    });
    chmodSync(join(folder, 'python3'), 0o755);
    assertVerdict(
      await check('mot', [python()], { env: { PATH: folder } }),
      'unchecked',
      /Install Python 3/,
    );
  });
});

describe("a command of the user's own", () => {
  const cli = join(process.cwd(), 'dist/cli.js');

  it('passes both of our own games @full', async () => {
    for (const game of ['mot', 'mystery21']) {
      assertVerdict(await check(game, ['--', process.execPath, cli, 'play', game]), 'pass');
    }
  });

  it('runs a command with no shell, and says when there is no such command', async () => {
    assertVerdict(
      await check('mot', ['--', 'true; echo']),
      'unchecked',
      /"true; echo" was not found/,
    );
  });

  it('gets round the buffering of a C program built elsewhere, or else says so', async () => {
    const program = join(folderWith(), 'mot');
    execFileSync(findTool(['gcc', 'clang']), [join(PROGRAMS, 'mot/c/mot.c'), '-o', program]);
    const args = ['--time-limit', '1', '--', program];
    assertVerdict(
      await check('mot', args, { env: pathWith() }),
      'unchecked',
      /waiting in a buffer/,
    );
    if (process.platform === 'linux') assertVerdict(await check('mot', args.slice(2)), 'pass');
  });

  it('is unchecked, not failed, when it only falls silent', async () => {
    const folder = python([
      'if pos == 0 or',
      'if pos == 0: __import__("time").sleep(600)\n            if pos == 0 or',
    ]);
    const command = [findTool(PYTHONS), join(folder, 'mot.py')];
    assertVerdict(
      await check('mot', ['--time-limit', '3', '--', ...command]),
      'unchecked',
      /stopped answering/,
    );
  });
});
