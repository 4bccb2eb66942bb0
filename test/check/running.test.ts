import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../../scripts/lib/until';
import { startVirtualDisplay } from '../../src/run/display';
import { findTool } from '../../src/run/findTool';
import { itOnUnix } from '../platform';
import {
  assertCanOpenWindows,
  check,
  edited,
  folderWith,
  idsOf,
  isRunning,
  PROGRAMS,
  reportOn,
  withStatus,
} from './helpers';

const java = (...edits) => edited('mot/java-plain', 'MotGame.java', ...edits);
const python = (code) => join(folderWith({ 'mot.py': code }), 'mot.py');
const firstFailure = (report) => withStatus(report, 'failed')[0];
const READ = 'int pos = scan.nextInt();';

function assertVerdict(report, verdict, message) {
  assert.deepEqual(
    [report.verdict, report.code],
    [verdict, { pass: 0, fail: 1, unchecked: 3 }[verdict]],
    report.stdout,
  );
  if (message) assert.match(firstFailure(report)?.message ?? report.reason, message);
}

/** A PATH with only these programs on it. */
function pathWith(...names) {
  const folder = folderWith();
  for (const name of names) symlinkSync(findTool([name]), join(folder, name));
  return { PATH: folder, JAVA_HOME: '' };
}

describe('finding and building a program', () => {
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
    assertVerdict(await check('mystery21', [folder]), 'pass');
  });

  it("links a compiler error to the student's own line", async () => {
    const folder = java([READ, 'int pos = scan.nextInt()']);
    const report = await check('mot', [folder]);
    assertVerdict(report, 'fail', /does not compile: ';' expected/);
    const [{ file, line }] = firstFailure(report).locations;
    assert.equal(file, join(folder, 'MotGame.java'));
    assert.match(readFileSync(file, 'utf8').split('\n')[line - 1], /nextInt/);
  });

  it('names a missing compiler, and what to install', async () => {
    const report = await check('mot', [join(PROGRAMS, 'mot/java-plain')], { env: pathWith() });
    assertVerdict(report, 'unchecked', /javac was not found.*Install a Java Development Kit/);
  });

  itOnUnix("takes the system's stand-in for Python as no Python", async () => {
    const folder = folderWith({
      python3: '#!/bin/sh\necho "xcode-select: note: No developer tools"; exit 1',
    });
    chmodSync(join(folder, 'python3'), 0o755);
    assertVerdict(
      await check('mot', [python('')], { env: { PATH: folder } }),
      'unchecked',
      /Install Python 3/,
    );
  });

  it('runs a command with no shell, and says when there is no such command', async () => {
    const cli = join(process.cwd(), 'dist/cli.js');
    assertVerdict(await check('mot', ['--', process.execPath, cli, 'play', 'mot']), 'pass');
    assertVerdict(
      await check('mystery21', ['--', process.execPath, cli, 'play', 'mystery21']),
      'pass',
    );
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
      /hold back its output/,
    );
    if (process.platform === 'linux') assertVerdict(await check('mot', args.slice(2)), 'pass');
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

describe('a program with a window', () => {
  const env = () => ({ ...pathWith('javac', 'java'), DISPLAY: '', WAYLAND_DISPLAY: '' });

  itOnUnix('is unchecked with no display at all, or launched few times on a real one', async () => {
    assertCanOpenWindows();
    const folder = join(PROGRAMS, 'mystery21/java-swing');
    let display;
    if (process.platform === 'linux') {
      assertVerdict(await check('mystery21', [folder], { env: env() }), 'unchecked', /no display/);
      display = await startVirtualDisplay('.', new AbortController().signal);
    }
    const report = await check('mystery21', [folder], {
      env: { ...env(), DISPLAY: display?.env.DISPLAY },
    }).finally(() => display?.stop());
    assertVerdict(report, 'pass');
    assert.deepEqual([report.games, idsOf(report, 'not-reached')], [4, ['all-starts']]);
    assert.match(report.stderr, /^The program's window opens for each game[^\n]*\n$/);
  });
});

describe('a program in trouble', () => {
  it('has its crash linked to its line, in Java and in Python', async () => {
    for (const [bug, exception, code] of [
      ['crashes on an empty cell', /crashed: java.lang.NullPointerException/, /getColor/],
      ['crashes when the last card is played', /crashed: IndexError/, /\[/],
    ]) {
      const report = await reportOn({ bug });
      assertVerdict(report, 'fail', exception);
      const [{ file, line }] = firstFailure(report).locations;
      assert.match(readFileSync(file, 'utf8').split('\n')[line - 1], code);
    }
  });

  it('is stopped in an endless loop', async () => {
    const report = await check('mot', [
      java([READ, `${READ} while (pos == 0) {}`]),
      '--time-limit',
      '3',
    ]);
    assertVerdict(report, 'fail', /endless loop/);
    assert.deepEqual(idsOf(report, 'failed'), ['draw']);
  });

  it('is stopped in a flood of output, of which little is kept', async () => {
    const report = await check('mot', [python('while True: print("INVALID POSITION")')]);
    assertVerdict(report, 'fail', /printed over 256 kB.*"INVALID POSITION"/);
    assert.ok(report.stdout.length < 50_000);
  });

  it('is unchecked, not failed, when its cards cannot be read', async () => {
    const report = await check('mot', [
      python('print("0: rouge quatre\\n1: bleu cinq")\ninput("Carte? ")'),
      '--time-limit',
      '2',
    ]);
    assertVerdict(
      report,
      'unchecked',
      /Could not read "0: rouge quatre"\. Expected a card, listed like/,
    );
  });

  it('cannot steer the terminal that shows its report', async () => {
    const { stdout } = await check('mot', [python('print("\\x1b]0;x\\x07\\x1b[2Jhi\\x08\\x9b")')], {
      json: false,
    });
    assert.match(stdout, /Transcript:\n +hi\n/);
  });

  for (const how of ['ends', 'is cancelled']) {
    itOnUnix(`leaves no process and no scratch folder behind when its check ${how}`, async () => {
      const traces = join(folderWith(), 'traces');
      const program = python(
        [
          'import os, subprocess, sys, time',
          'helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])',
          'open(os.environ["TRACES"], "w").write(f"{os.getpid()}|{helper.pid}|{os.getcwd()}|")',
          'time.sleep(600)',
        ].join('\n'),
      );
      const limit = how === 'ends' ? '3' : '600';
      const checking = check('mot', [program, '--time-limit', limit], { env: { TRACES: traces } });
      const [, ...left] = await until('the program', () =>
        /(.+)\|(.+)\|(.+)\|/.exec(readFileSync(traces, 'utf8')),
      );
      if (how === 'is cancelled') checking.child.kill('SIGINT');
      assert.equal((await checking).code, how === 'ends' ? 1 : 130);
      assert.ok(!existsSync(left.pop()));
      await until('both processes to be gone', () => !left.some(isRunning));
    });
  }
});

describe('a correct program with habits', () => {
  const pause = (ms) => `try { Thread.sleep(${ms}); } catch (Exception e) {}`;
  const HEADING = 'System.out.println("Your current cards:");';
  for (const [habit, ...edits] of [
    [
      'pauses for seconds after its first heading',
      [HEADING, `${HEADING} if (first) { ${pause(4000)} } first = false;`],
      ['public class MotGame {', 'public class MotGame { static boolean first = true;'],
    ],
    [
      'waits for Enter before it deals',
      [
        'System.out.println("Welcome to MOT!");',
        'System.out.println("Nine cards and you lose. Press enter to start"); scan.nextLine();',
      ],
    ],
    [
      'asks for a name, and whether to explain the rules',
      [
        'System.out.println("Welcome to MOT!");',
        'System.out.print("What is your name? "); scan.next(); System.out.println("Instructions? (y/n)"); scan.next();',
      ],
    ],
    ['lists its empty cells', ['if (cards[i] != null) {', '{']],
    [
      'names the top card in its prompt',
      ['System.out.print("Pick', 'System.out.print("Top card: " + cardArray[0] + ". Pick'],
    ],
    [
      'refuses on standard error',
      ['pos > 8) {\n                System.out', 'pos > 8) {\n                System.err'],
    ],
  ]) {
    it(`passes when it ${habit}`, async () =>
      assertVerdict(await check('mot', [java(...edits)]), 'pass'));
  }
});

describe('a correct trick', () => {
  it('passes when it takes no bare Enter for "press enter"', async () => {
    const source = readFileSync(join(PROGRAMS, 'mystery21/java-plain/Board.java'), 'utf8');
    const folder = folderWith({ 'Board.java': source.replaceAll('.nextLine()', '.next()') });
    assertVerdict(await check('mystery21', [folder]), 'pass');
  });
});

describe('a failure', () => {
  it('gives the cards before, the input, both listings, the rule, a hint and the transcript', async () => {
    const { before, input, expected, actual, rule, hint, transcript, replay } = firstFailure(
      await reportOn({ bug: 'shifts the cards left' }),
    );
    const cards = (listing) => listing.split('\n').map((line) => line.slice(3));
    assert.equal(cards(expected)[input], cards(before).at(-1));
    assert.equal(cards(actual)[input], cards(before)[Number(input) + 1]);
    assert.deepEqual(replay, { cards: cards(before).join(', '), inputs: [input] });
    assert.match(rule, /three writes/);
    assert.match(hint, /moved left; only the last card should move/);
    assert.ok(
      transcript.startsWith('Welcome to MOT!') &&
        transcript.includes(`card: ${input}\nYour current cards:\n${actual}`),
    );
  });

  it('leaves half-finished work its earlier stages', async () => {
    const report = await reportOn({ bug: 'stops after showing the 21 cards' });
    assert.deepEqual(idsOf(report, 'passed'), [
      'runs',
      'deck',
      'deck-display',
      'shuffle',
      'first-21',
    ]);
  });
});
